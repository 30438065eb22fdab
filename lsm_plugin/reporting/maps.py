"""Small maps for reports."""

import math
from pathlib import Path

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, Normalize, to_rgba
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from numpy.typing import NDArray

from ..core.job import Job
from ..core.language import tr
from ..raster.align import align
from ..raster.file import open_raster
from ..raster.grid import Grid
from ..raster.lineage import lineage_of
from ..raster.runner import overview
from ..raster.source import Source
from ..sampling.mapped_area import mapped_area_edge
from ..sampling.sample import Sample
from .drawing import BLUE, GREY, ORANGE, map_frame, shortened
from .styles import class_colours, ramp


def layer_map(path: Path, job: Job, heights: Source | None = None) -> Figure:
    """A raster's first band in its own style, over a hillshade if there are heights."""
    layer = open_raster(path).pick([0])
    band, values = layer.bands[0], overview(layer, job)
    figure, axes = map_frame(layer.grid.bounds, layer.grid.metres_per_unit)
    lineage = lineage_of(layer)
    if scenario := lineage.subject.scenario:
        axes.set_title(tr("Scenario: {changes}", changes=shortened(scenario, 60)), color=ORANGE)
    edges = _outline(axes, mapped_area_edge(lineage.mapped_area, layer.grid))
    if band.labels:
        items, picture = class_colours(band), np.zeros((*values.shape, 4))
        for code, colour, _ in items:
            picture[values == code] = to_rgba(colour)
        shown = [
            Patch(facecolor=colour, edgecolor=GREY, label=shortened(label))
            for _, colour, label in items[:25]
        ]
        _legend(axes, [*shown[::-1], *edges])
    else:
        stops, colours = zip(*ramp(band, path), strict=True)
        scale = ScalarMappable(
            Normalize(stops[0], stops[-1]), LinearSegmentedColormap.from_list("", colours)
        )
        picture = scale.to_rgba(np.ma.masked_invalid(values))
        figure.colorbar(scale, ax=axes, shrink=0.6, label=shortened(band.name))
        if edges:
            axes.legend(handles=edges, loc="upper right")
    if heights:
        picture = _shaded(
            picture, overview(align(heights, layer.grid, may_miss=True), job), layer.grid
        )
    west, south, east, north = layer.grid.bounds
    axes.imshow(picture, extent=(west, east, south, north), aspect=axes.get_aspect())
    return figure


def _shaded(picture: NDArray, heights: NDArray, grid: Grid) -> NDArray:
    """Multiplied by the light, which flat ground leaves as it is."""
    across, down = np.multiply(grid.cell_metres, grid.width / heights.shape[1])
    east, south = (np.nan_to_num(rise) for rise in np.gradient(heights, down, across)[::-1])
    light = (1 + 0.707 * (east + south)) / np.sqrt(1 + east**2 + south**2)
    opaque = picture[..., :3] * picture[..., 3:] + 1 - picture[..., 3:]
    return opaque * (0.5 + 0.45 * light.clip(0, 1.1))[..., None]


def sample_map(sample: Sample) -> Figure:
    figure, axes = map_frame(sample.area.grid.bounds, sample.area.grid.metres_per_unit)
    points = sample.points
    size = float(np.clip(6000 / sample.findings.positives, 0.3, 10))
    for label, which, colour in (
        (tr("Stable point"), ~points.labels & (points.draws <= 1), BLUE),
        (tr("Landslide"), points.labels, ORANGE),
    ):
        axes.scatter(points.x[which], points.y[which], size, colour, linewidths=0, label=label)
    _outline(axes, list(shapely.get_rings(sample.area.shapes)))
    _legend(axes, axes.get_legend_handles_labels()[0][::-1], markerscale=math.sqrt(30 / size))
    return figure


def _outline(axes: Axes, rings: list[shapely.LinearRing]) -> list[Line2D]:
    if not rings:
        return []
    corners = np.concatenate([[*ring.coords, (np.nan, np.nan)] for ring in rings])
    return axes.plot(*corners.T, "k", linewidth=1.2, label=tr("Mapped area"))


def _legend(axes: Axes, handles: list, markerscale: float = 1) -> None:
    axes.figure.legend(handles=handles, loc="upper right", frameon=False, markerscale=markerscale)
