"""Distance to features, measured to the geometry itself, on or off the grid."""

from __future__ import annotations

import numpy as np
import shapely

from ..core.arrays import Doubles, Floats, Indices
from ..core.errors import InputError
from ..core.job import Job
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.plane import Plane
from ..raster.source import Derived, Source
from ..raster.window import Window
from ..vector.burning import Burner
from ..vector.features import Features
from ..vector.geometry import POLYGON, Shapes
from ..vector.segments import Segments

MAX_SEGMENT_CELLS = 32  # a longer segment is divided, since it bends when projected
MAX_GAP_METRES = 500_000.0  # a layer that lies farther from the grid is in the wrong CRS


def distance_to_features(layer: Features, grid: Grid, job: Job, name: str = "") -> Source:
    """Compute the distance in metres from each cell's centre to the nearest feature.

    It is 0 inside a polygon. The band is called `name`, by default 'distance_to_' and the layer's.

    Raises
    ------
    InputError
        If the layer has no geometry, or all of it lies very far from the grid.
    """
    shapes = layer.parts()[1]
    if not len(shapes):
        raise InputError(
            "Layer '{layer}' has no features with a geometry. Check its filter and selection.",
            layer=layer.name,
        )
    plane = Plane.of(grid)
    segments = Segments.of(*_split_into_segments(shapes, plane), plane)
    job.check_cancelled()
    refuse_far_layer(segments.distances_to_box(*plane.bounding_box()), layer.name)
    polygons = Burner.of(shapes[shapely.get_dimensions(shapes) == POLYGON], grid)

    def measure(window: Window) -> Floats:
        metres = segments.distances(window)
        if len(polygons.near(window)):
            metres[polygons.indices(window) >= 0] = 0
        return metres[None]

    name = name.strip() or f"distance_to_{layer.name}"
    band = Band(name, unit="m", source=layer.source or layer.name, quantity=quantities.DISTANCE)
    return Derived(layer.name, grid, (band,), measure, ())


def refuse_far_layer(gaps: Doubles, layer: str) -> None:
    """Raise an InputError if every gap between a feature and the grid, in metres, is very large."""
    if not np.any(gaps < MAX_GAP_METRES):
        raise InputError(
            "Every feature of layer '{layer}' is over {limit:g} km from the raster. Check its CRS.",
            layer=layer,
            limit=MAX_GAP_METRES / 1000,
        )


def _split_into_segments(shapes: Shapes, plane: Plane) -> tuple[Doubles, Indices, Indices]:
    """All vertices, and the indices of each segment's start and end. A point is both."""
    is_polygon = shapely.get_dimensions(shapes) == POLYGON
    lines = np.concatenate([shapes[~is_polygon], shapely.get_rings(shapes[is_polygon])])
    if plane.crs:
        has_length = shapely.length(lines) > 0
        longest = MAX_SEGMENT_CELLS * plane.grid.cell_x
        lines[has_length] = shapely.segmentize(lines[has_length], longest)
    vertices, line_of_vertex = shapely.get_coordinates(lines, return_index=True)
    starts = np.flatnonzero(line_of_vertex[1:] == line_of_vertex[:-1])
    points = np.flatnonzero(np.bincount(line_of_vertex)[line_of_vertex] == 1)
    return vertices.T, np.append(starts, points), np.append(starts + 1, points)
