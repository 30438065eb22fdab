"""Comparing coordinate reference systems, and transforming points between them."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from osgeo import osr

from ..core.arrays import Doubles


def spatial_reference(crs: str) -> osr.SpatialReference:
    """Parse a CRS from WKT, with x (or longitude) as its first axis whatever the WKT says."""
    reference = osr.SpatialReference(crs)
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


@lru_cache(maxsize=64)
def same_crs(first: str, second: str) -> bool:
    """Tell whether two WKT strings describe the same horizontal CRS. Heights are ignored."""
    if first == second:
        return True
    first_reference, second_reference = spatial_reference(first), spatial_reference(second)
    first_reference.StripVertical()
    second_reference.StripVertical()
    return bool(first_reference.IsSame(second_reference))


def transform_points(x: NDArray, y: NDArray, source: str, target: str) -> Doubles:
    """Transform points from the CRS `source` to the CRS `target`, both given as WKT.

    Returns an array of shape (points, 2), with x and y. A point that cannot be transformed is
    infinite.
    """
    with osr.ExceptionMgr(useExceptions=False):
        transformation = osr.CoordinateTransformation(
            spatial_reference(source), spatial_reference(target)
        )
        points = transformation.TransformPoints(np.column_stack([x, y]))
    return np.array(points)[:, :2]
