"""Features on both sides of 180 degrees, brought to the side that a grid counts from."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import shapely
from numpy.typing import NDArray

from ..raster.grid import Grid
from .features import Features


def in_grid_longitudes(features: Features, grid: Grid | None) -> Features:
    """Write each longitude as a grid in degrees does: -179.9 is 180.1 on one that ends at 181.

    Features must be in the grid's CRS. With a projected grid, or none, they stay as they are.
    """
    if grid is None or not (turn := grid.full_turn):
        return features

    def renumbered(xy: NDArray) -> NDArray:
        return xy - np.round((xy[:, :1] - grid.middle_x) / turn) * [turn, 0]

    with np.errstate(invalid="ignore"):
        stored = np.array([wkb or None for wkb in features.geometries], object)
        shapes = shapely.from_wkb(stored, on_invalid="ignore")
        reach = np.abs(shapely.bounds(shapes)[:, ::2] - grid.middle_x).max(axis=1)
    # Beyond a turn and a half they are no longitudes, and the layer's CRS is wrong.
    far = np.flatnonzero((reach > turn / 2) & (reach < 1.5 * turn))
    geometries = list(features.geometries)
    for index, shape in zip(far, shapely.transform(shapes[far], renumbered), strict=True):
        west, _, east, _ = shape.bounds
        # An outline of the whole world would collapse, or turn inside out.
        collapsed = west == east and shapely.get_dimensions(shape) == 2
        if east - west < turn / 4 and not collapsed:
            geometries[index] = shape.wkb
    return replace(features, geometries=geometries)
