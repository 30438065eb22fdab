"""Bring features on both sides of the 180th meridian into the longitudes of a grid."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import shapely

from ..core.arrays import Doubles
from ..raster.grid import Grid
from .features import Features
from .geometry import POLYGON, parse_wkb


def wrap_longitudes(features: Features, grid: Grid | None) -> Features:
    """Write each longitude as a grid in degrees does: -179.9 is 180.1 on one that ends at 181.

    Features must be in the grid's CRS. With a projected grid, or none, they stay as they are.
    """
    if grid is None or not (full_turn := grid.full_turn):
        return features

    def wrap(vertices: Doubles) -> Doubles:
        turns = np.round((vertices[:, :1] - grid.middle_x) / full_turn)
        return vertices - turns * [full_turn, 0]

    shapes = parse_wkb(features.geometries)
    with np.errstate(invalid="ignore"):
        from_middle = np.abs(shapely.bounds(shapes)[:, ::2] - grid.middle_x).max(axis=1)
    # Beyond a turn and a half they are no longitudes, and the layer's CRS is wrong.
    to_wrap = np.flatnonzero((from_middle > full_turn / 2) & (from_middle < 1.5 * full_turn))
    geometries = list(features.geometries)
    for index, wrapped in zip(to_wrap, shapely.transform(shapes[to_wrap], wrap), strict=True):
        west, _, east, _ = wrapped.bounds
        # An outline of the whole world would collapse, or turn inside out.
        collapsed = west == east and shapely.get_dimensions(wrapped) == POLYGON
        if east - west < full_turn / 4 and not collapsed:
            geometries[index] = wrapped.wkb
    return replace(features, geometries=geometries)
