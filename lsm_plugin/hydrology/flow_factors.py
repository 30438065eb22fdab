"""The formulas of the terrain factors that come from flow routing, and what they can ask for.

Each formula works cell by cell on the arrays of one tile. Its parameters are named after local
factors, such as `slope` in degrees, or after the inputs that `flow_inputs` lists.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes
from ..core.job import Job
from ..raster.grid import Grid
from ..raster.source import Source, Values
from ..raster.window import Window
from .drainage import drainage_heights, stream_cells
from .flow import Flow
from .flow_kernels import SEA, VOID

MIN_GRADIENT = np.float32(0.001)  # m/m; keeps the indices finite on flat cells
HOLLOW_SHARE = 0.1  # of the stream area; hollows drain slopes long before they carry a stream

_ARCGIS_CODES = np.full(VOID + 1, np.nan, np.float32)
_ARCGIS_CODES[:8] = 2 ** np.arange(8)
_ARCGIS_CODES[SEA] = 0

WindowReader = Callable[[Window], NDArray]


def flow_inputs(
    heights: Source, flow: Flow, stream_km2: float, job: Job
) -> dict[str, Callable[[], WindowReader]]:
    """List what a flow factor can need, each with the call that prepares it for reading by window.

    Some take a pass over the whole DEM to prepare, so call only those that are needed.

    flow_direction
        As `Flow.flow_direction` codes it.
    accumulation
        The number of cells upstream, without the cell itself.
    cell_width
        The side of a square with the cell's area, in metres.
    stream_distance
        Metres in a straight line to the nearest cell that drains `stream_km2`.
    drainage_height
        The height in metres at which the cell's flow path meets a hollow or a stream.
    """

    def drainage_height() -> WindowReader:
        drainage = drainage_heights(heights, flow, stream_km2 * HOLLOW_SHARE, job)
        return lambda window: drainage.read(window)[0]

    return {
        "flow_direction": lambda: flow.flow_direction,
        "accumulation": lambda: flow.accumulation,
        "cell_width": lambda: _cell_widths(flow.grid),
        "stream_distance": lambda: stream_cells(flow, stream_km2, heights.name, job).distances,
        "drainage_height": drainage_height,
    }


def arcgis_direction(flow_direction: Bytes) -> Values:
    """Code D8 directions as ArcGIS does: 1 is east, 2 south-east, and so on. The sea gets 0."""
    return _ARCGIS_CODES[flow_direction]


def flow_accumulation(accumulation: Values) -> Values:
    """Return the number of cells upstream, without the cell itself."""
    return accumulation


def wetness_index(accumulation: Values, cell_width: Values, slope: Values) -> Values:
    """Compute the topographic wetness index, ln(a / tan(slope)), of Beven and Kirkby (1979).

    Here `a` is the upslope area per metre of contour, in m²/m. The tangent is raised to
    MIN_GRADIENT on flat cells.
    """
    return np.log((accumulation + 1) * cell_width / _gradient(slope))


def stream_power_index(accumulation: Values, cell_width: Values, slope: Values) -> Values:
    """Compute ln(a tan(slope)), after Moore et al. (1991), with `a` as in `wetness_index`."""
    return np.log((accumulation + 1) * cell_width * _gradient(slope))


def moisture_index(accumulation: Values, hillshade: Values, curvature: Values) -> Values:
    """Compute the integrated moisture index of Iverson et al. (1997).

    As in the Gradient Metrics toolbox, the inputs are not normalised.
    """
    return (
        np.float32(0.5) * hillshade + np.float32(0.35) * accumulation + np.float32(0.15) * curvature
    )


def distance_to_stream(stream_distance: Values, elevation: Values) -> Values:
    """Return the metres to the nearest stream, with NaN where the DEM has a void."""
    return stream_distance + 0 * elevation


def height_above_drainage(elevation: Values, drainage_height: Values) -> Values:
    """Compute HAND, the height above the nearest drainage, in metres. In a depression it is 0."""
    return np.maximum(elevation - drainage_height, 0)


def _gradient(slope: Values) -> Values:
    radians = slope * np.float32(np.pi / 180)
    # numpy vectorises sine and cosine on more processors than the tangent.
    return np.maximum(np.sin(radians) / np.cos(radians), MIN_GRADIENT)


def _cell_widths(grid: Grid) -> WindowReader:
    cell_x, cell_y = grid.cell_metres_by_row.astype(np.float32)
    row_widths = np.sqrt(cell_x * cell_y)
    return lambda window: row_widths[window.rows, None]
