"""Checks that mapping units tile an area, and are not scattered over it as parcels are."""

from __future__ import annotations

import math

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from ..core.errors import InputError
from ..core.job import Job
from ..raster.grid import Grid
from ..raster.runner import values_at
from ..raster.source import Source
from ..vector.burning import Burner
from ..vector.geometry import Shapes, convex_hull

MIN_COVER = 2 / 3  # share of the area that the units span; slope units leave out plains and lakes
# Units are not scattered if this many contiguous patches of them hold this share of their area.
MAIN_PATCHES, MAIN_SHARE = 3, 0.9
PROBES = 512  # cells along the longer side of the coarse grid on which cover is measured


def refuse_scattered_units(
    stack: Source, units: Shapes, mapped_area: Shapes, layer: str, job: Job
) -> None:
    """Refuse units that leave out much of the ground between them, as parcels do.

    Their model would know only that kind of ground, and their classes would rank it against itself.
    The ground between units is what lies in their convex hull and in the mapped area, and has every
    factor. Where they form a few contiguous patches, such as catchments, it is only their holes.
    """
    probes = _probe_grid(units, stack.grid)
    covered, searched, spanned = (
        Burner.of(shapes, probes).indices(probes.whole) >= 0
        for shapes in (units, mapped_area, np.array([convex_hull(units)]))
    )
    if _in_few_patches(covered):
        spanned = ndimage.binary_fill_holes(covered)
    gaps = probes.centres(*np.nonzero(spanned & searched & ~covered))
    inside = np.count_nonzero(covered & searched)
    # Reading the stack can only shrink the gaps, by its voids and its sea.
    if inside >= MIN_COVER * (inside + len(gaps[0])):
        return
    values = values_at(stack, *stack.grid.cells_at(*gaps), job)
    spanned_cells = inside + np.count_nonzero(~np.isnan(values).any(axis=0))
    if inside < MIN_COVER * spanned_cells:
        raise InputError(
            "The units of layer '{layer}' are scattered: they cover {share:.1%} of the mapped "
            "ground that they span, and {least:.0%} is needed. Their classes would only rank them "
            "against each other. Use units that tile the ground, as from 'Slope units'. To rate "
            "parcels or sites, make the map of cells, and give its classes to 'Exposure' or to "
            "QGIS's 'Zonal statistics'.",
            layer=layer,
            share=inside / spanned_cells,
            least=MIN_COVER,
        )


def _probe_grid(units: Shapes, grid: Grid) -> Grid:
    """A coarse grid over the part of the units' extent that lies on `grid`."""
    extent = shapely.total_bounds(units)
    west, south = np.maximum(extent[:2], grid.bounds[:2])
    east, north = np.minimum(extent[2:], grid.bounds[2:])
    columns, rows = (east - west) / grid.cell_x, (north - south) / grid.cell_y
    step = max(1, columns / PROBES, rows / PROBES)
    width, height = (max(1, math.ceil(cells / step)) for cells in (columns, rows))
    return Grid(height, width, west, north, step * grid.cell_x, step * grid.cell_y, grid.crs)


def _in_few_patches(covered: NDArray[np.bool_]) -> bool:
    sizes = np.sort(np.bincount(ndimage.label(covered)[0][covered]))
    return bool(covered.any() and sizes[-MAIN_PATCHES:].sum() >= MAIN_SHARE * sizes.sum())
