"""Distance to features, measured to the geometry itself, on or off the grid."""

from __future__ import annotations

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.plane import Plane
from ..raster.source import Derived, Source, Values
from ..vector.features import POLYGON, Burner, Features, Shapes
from ..vector.segments import Segments

STRAIGHT = 32  # cells; a longer side is divided, since it bends when projected
FARTHEST = 500_000.0  # metres


def distance(layer: Features, grid: Grid, job: Job, name: str = "") -> Source:
    """Metres from each cell's centre to the nearest feature; 0 inside a polygon."""
    shapes = layer.parts()[1]
    if not len(shapes):
        raise InputError(
            "Layer '{layer}' has no features with a geometry. Check its filter and selection.",
            layer=layer.name,
        )
    plane = Plane.of(grid)
    segments = Segments.of(*_vertices(shapes, plane), plane)
    job.check_cancelled()
    refuse_far(segments.gaps(*plane.outline()), layer.name)
    polygons = Burner.of(shapes[shapely.get_dimensions(shapes) == POLYGON], grid)

    def measure(window: Window) -> Values:
        metres = segments.distances(window)
        if len(polygons.near(window)):
            metres[polygons.indices(window) >= 0] = 0
        return metres[None]

    name = name.strip() or f"distance_to_{layer.name}"
    band = Band(name, unit="m", source=layer.source or layer.name, quantity=quantities.DISTANCE)
    return Derived(layer.name, grid, (band,), measure, ())


def refuse_far(gaps: Doubles, layer: str) -> None:
    if not np.any(gaps < FARTHEST):
        raise InputError(
            "Every feature of layer '{layer}' is over {limit:g} km from the raster. Check its CRS.",
            layer=layer,
            limit=FARTHEST / 1000,
        )


def _vertices(shapes: Shapes, plane: Plane) -> tuple[Doubles, NDArray, NDArray]:
    """All vertices, and the first and second of each segment. A point is both."""
    areas = shapely.get_dimensions(shapes) == POLYGON
    lines = np.concatenate([shapes[~areas], shapely.get_rings(shapes[areas])])
    if plane.crs:
        long = shapely.length(lines) > 0
        lines[long] = shapely.segmentize(lines[long], STRAIGHT * plane.grid.cell_x)
    vertices, line = shapely.get_coordinates(lines, return_index=True)
    joined, lone = (
        np.flatnonzero(line[1:] == line[:-1]),
        np.flatnonzero(np.bincount(line)[line] == 1),
    )
    return vertices.T, np.append(joined, lone), np.append(joined + 1, lone)
