"""Factors made from flow accumulation."""

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..raster.grid import Window
from ..raster.plane import Plane
from ..raster.runner import scan
from ..raster.source import Source, Values
from ..vector.segments import Segments
from .flow import Flow

MIN_GRADIENT = np.float32(0.001)  # m/m; keeps flat cells finite


def wetness_index(upstream: Values, slope: Values, row_width: Values) -> Values:
    """ln(a / tan slope), after Beven and Kirkby (1979), with a in m² per metre of contour."""
    return np.log((upstream + 1) * row_width[:, None] / _gradient(slope))


def stream_power(upstream: Values, slope: Values, row_width: Values) -> Values:
    """ln(a tan slope), after Moore et al. (1991)."""
    return np.log((upstream + 1) * row_width[:, None] * _gradient(slope))


def _gradient(slope: Values) -> Values:
    radians = slope * np.float32(np.pi / 180)
    # numpy vectorises sine and cosine on more processors than the tangent.
    return np.maximum(np.sin(radians) / np.cos(radians), MIN_GRADIENT)


def drain_heights(heights: Source, flow: Flow, km2: float, job: Job) -> Values:
    """For each cell, with the flow's border: the height at which its path first drains that area.

    A path that leaves the DEM before that ends at its last cell.
    """
    drains = np.full(flow.ways.shape, np.nan, np.float32)

    def mark(tile: Window) -> None:
        ends = (flow.drained(tile) >= km2) | flow.outlets(tile)
        drains[flow.slices(tile)] = np.where(ends, heights.read(tile)[0], np.float32("nan"))

    list(scan(mark, flow.grid, job))
    flow.inherit(drains.view(np.int32), drains.view(np.int32)[0, 0], job)
    return drains


def moisture_index(upstream: Values, hillshade: Values, curvature: Values) -> Values:
    """Iverson et al. (1997) as the Gradient Metrics toolbox has it, with inputs not normalised."""
    return np.float32(0.5) * hillshade + np.float32(0.35) * upstream + np.float32(0.15) * curvature


def streams(flow: Flow, km2: float, layer: str, job: Job) -> Segments:
    """The centres of the cells that drain at least that area, themselves included."""
    grid = flow.grid

    def cells(tile: Window) -> NDArray[np.int64]:
        return np.argwhere(flow.drained(tile) >= km2 * (1 - 1e-9)) + np.array(
            [tile.row, tile.column]
        )

    found = np.concatenate(list(scan(cells, grid, job)))
    if not len(found):
        largest = max(scan(lambda tile: np.nan_to_num(flow.drained(tile)).max(), grid, job))
        job.note(
            "No cell of '{layer}' drains {asked:g} km², so streams start at {used:.3g} km², half "
            "of its largest catchment. Set the stream area (STREAM_AREA) to choose.",
            layer=layer,
            asked=km2,
            used=largest / 2,
        )
        km2 = largest / 2
        found = np.concatenate([np.zeros((int(not largest), 2), int), *scan(cells, grid, job)])
    each = np.arange(len(found))
    return Segments.of(np.array(grid.centres(*found.T)), each, each, Plane.of(grid))
