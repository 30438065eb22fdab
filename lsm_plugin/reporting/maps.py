"""Small maps for reports."""

import math
from pathlib import Path

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ..core.job import Job
from ..mapping.classify import CLASS_COLOURS, CLASS_NAMES, CLASSES
from ..raster.file import open_raster
from ..raster.runner import overview
from ..sampling.sample import Sample
from .drawing import BLUE, GREY, ORANGE, map_frame


def class_map(path: Path, job: Job) -> Figure:
    classes = open_raster(path)
    figure, axes = map_frame(classes.grid.bounds, classes.grid.metres_per_unit)
    west, south, east, north = classes.grid.bounds
    axes.imshow(
        overview(classes, job),
        cmap=ListedColormap(CLASS_COLOURS),
        vmin=0.5,
        vmax=CLASSES + 0.5,
        extent=(west, east, south, north),
        aspect=axes.get_aspect(),
        interpolation_stage="rgba",
    )
    pairs = zip(CLASS_NAMES, CLASS_COLOURS, strict=True)
    _legend(axes, [Patch(facecolor=c, edgecolor=GREY, label=name) for name, c in pairs][::-1])
    return figure


def sample_map(sample: Sample) -> Figure:
    figure, axes = map_frame(sample.area.grid.bounds, sample.area.grid.metres_per_unit)
    points = sample.points
    size = float(np.clip(6000 / sample.findings.positives, 0.3, 10))
    for label, which, colour in (
        ("Stable point", ~points.labels & (points.draws <= 1), BLUE),
        ("Landslide", points.labels, ORANGE),
    ):
        axes.scatter(points.x[which], points.y[which], size, colour, linewidths=0, label=label)
    rings = shapely.get_rings(sample.area.shapes)
    outlines = [np.array([*ring.coords, (np.nan, np.nan)]) for ring in rings]
    axes.plot(*np.concatenate(outlines).T, color="black", linewidth=1.2, label="Mapped area")
    _legend(axes, axes.get_legend_handles_labels()[0][::-1], markerscale=math.sqrt(30 / size))
    return figure


def _legend(axes: Axes, handles: list, markerscale: float = 1) -> None:
    axes.legend(
        handles=handles,
        loc="upper left",
        bbox_to_anchor=(1, 1),
        frameon=False,
        markerscale=markerscale,
    )
