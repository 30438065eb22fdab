"""The maps in a report: a raster over a hillshade, and the sampled points."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import shapely
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, Normalize, to_rgba
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from numpy.typing import NDArray

from ...core.job import Job
from ...core.language import tr
from ...raster.align import align
from ...raster.file import open_raster
from ...raster.grid import Grid
from ...raster.lineage import lineage_of
from ...raster.runner import thumbnail
from ...raster.source import Source
from ...sampling.mapped_area import mapped_area_edge
from ..document import Figure
from ..styles import colour_ramp, legend_entries
from .drawing import BLUE, GREY, ORANGE, Chart, new_map, shorten

if TYPE_CHECKING:
    from ...sampling.sample import Sample

MAX_LEGEND_ENTRIES = 25
MAX_SCENARIO_LENGTH = 60
# The light comes from the north-west at 45°, so this much of it falls along each axis.
LIGHT_ALONG_AN_AXIS = 0.707
# Marker areas, in square points.
INK_FOR_ALL_LANDSLIDES = 6000
SMALLEST_MARKER, LARGEST_MARKER, LEGEND_MARKER = 0.3, 10, 30


@dataclass(frozen=True)
class MapContext:
    """What the maps of a report need beyond its results files."""

    job: Job
    _: KW_ONLY
    heights: Source | None = None
    """Heights in metres, for a hillshade."""
    sample: Sample | None = None
    """The sampled points. Only the run that drew them has them."""

    def raster_figure(self, path: Path | None, caption: str) -> Iterator[Figure]:
        """Yield a figure that maps the raster, or nothing if the raster was not kept."""
        if path:
            yield Figure(caption, partial(raster_map, path, self.job, self.heights))


def raster_map(path: Path, job: Job, heights: Source | None = None) -> Chart:
    """Map the first band of a raster in its own style, over a hillshade if there are heights."""
    raster = open_raster(path).select_bands([0])
    band, grid = raster.bands[0], raster.grid
    values = thumbnail(raster, job)
    lineage = lineage_of(raster)
    chart, axes = new_map(grid.bounds, grid.metres_per_unit)
    if scenario := lineage.subject.scenario:
        changes = shorten(scenario, MAX_SCENARIO_LENGTH)
        axes.set_title(tr("Scenario: {changes}", changes=changes), color=ORANGE)
    outline = _plot_mapped_area(axes, mapped_area_edge(lineage.mapped_area, grid))
    if band.labels:
        entries = legend_entries(band)
        image = np.zeros((*values.shape, 4))
        for entry in entries:
            image[values == entry.code] = to_rgba(entry.colour)
        swatches = [
            Patch(facecolor=entry.colour, edgecolor=GREY, label=shorten(entry.label))
            for entry in entries[:MAX_LEGEND_ENTRIES]
        ]
        _add_legend(chart, [*reversed(swatches), *outline])
    else:
        stops = colour_ramp(band, path)
        scale = ScalarMappable(
            Normalize(stops[0].value, stops[-1].value),
            LinearSegmentedColormap.from_list("", [stop.colour for stop in stops]),
        )
        image = scale.to_rgba(np.ma.masked_invalid(values))
        chart.colorbar(scale, ax=axes, shrink=0.6, label=shorten(band.name))
        if outline:
            axes.legend(handles=outline, loc="upper right")
    if heights:
        image = _shade(image, thumbnail(align(heights, grid, may_miss=True), job), grid)
    west, south, east, north = grid.bounds
    axes.imshow(image, extent=(west, east, south, north), aspect=axes.get_aspect())
    return chart


def sample_map(sample: Sample) -> Chart:
    """Map the landslide points, the first draw of stable points, and the mapped area."""
    grid, points = sample.area.grid, sample.points
    chart, axes = new_map(grid.bounds, grid.metres_per_unit)
    size = INK_FOR_ALL_LANDSLIDES / sample.findings.positives
    size = float(np.clip(size, SMALLEST_MARKER, LARGEST_MARKER))
    for label, shown, colour in (
        (tr("Stable point"), ~points.labels & (points.draws <= 1), BLUE),
        (tr("Landslide"), points.labels, ORANGE),
    ):
        axes.scatter(points.x[shown], points.y[shown], size, colour, linewidths=0, label=label)
    _plot_mapped_area(axes, list(shapely.get_rings(sample.area.shapes)))
    handles, _ = axes.get_legend_handles_labels()
    _add_legend(chart, handles[::-1], marker_scale=math.sqrt(LEGEND_MARKER / size))
    return chart


def _shade(image: NDArray, heights: NDArray, grid: Grid) -> NDArray:
    """Lay an RGBA image on white, and darken the slopes that face away from the light."""
    pixel_width, pixel_height = np.multiply(grid.cell_metres, grid.width / heights.shape[1])
    rise_south, rise_east = map(np.nan_to_num, np.gradient(heights, pixel_height, pixel_width))
    steepness = np.sqrt(1 + rise_east**2 + rise_south**2)
    light = (1 + LIGHT_ALONG_AN_AXIS * (rise_east + rise_south)) / steepness  # 1 on flat ground
    colour, opacity = image[..., :3], image[..., 3:]
    on_white = colour * opacity + 1 - opacity
    return on_white * (0.5 + 0.45 * light.clip(0, 1.1))[..., None]


def _plot_mapped_area(axes: Axes, rings: Sequence[shapely.LinearRing]) -> list[Line2D]:
    if not rings:
        return []
    # A NaN lifts the pen, so all the rings are one line with one entry in the legend.
    corners = np.concatenate([[*ring.coords, (np.nan, np.nan)] for ring in rings])
    return axes.plot(*corners.T, color="black", linewidth=1.2, label=tr("Mapped area"))


def _add_legend(chart: Chart, handles: Sequence[Artist], marker_scale: float = 1) -> None:
    chart.legend(handles=handles, loc="upper right", frameon=False, markerscale=marker_scale)
