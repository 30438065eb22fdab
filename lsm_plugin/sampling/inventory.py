"""A landslide inventory, cleaned and placed on a grid.

A landslide has the cells whose centres it covers. One that covers none takes the cell under its
*inner point*, a point that is sure to lie on it, so that small landslides are not lost.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.arrays import Bytes, Doubles, Indices, Integers, Mask
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr_noop
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.runner import scan_tiles
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..vector.burning import Burner
from ..vector.features import Features
from ..vector.geometry import Shapes, convex_hull, envelopes, inner_points, split_parts

TileResult = TypeVar("TileResult")

# Why features are left out. These texts are also keys in results files.
NO_GEOMETRY = tr_noop("without a geometry")
DUPLICATE = tr_noop("with the same geometry as another")
OFF_THE_MAP = tr_noop("off the raster")

# A multipart feature that spreads at least so far is a dissolved layer of many landslides.
DISSOLVED_METRES = 1000.0
DISSOLVED_RATIO = 10.0  # times the size of its median part

HULL_MARGIN_SHARE = 0.05  # of the hull's diagonal
MAX_HULL_MARGIN = 500.0  # metres
MIN_HULL_MARGIN = 5  # cells
MOSTLY_MAPPED = 0.5  # a hull that covers this share of the raster stands for all of it


class Hull(NamedTuple):
    """The convex hull of the landslides, with a margin."""

    polygon: shapely.Geometry
    margin: float
    """In metres."""


@dataclass(frozen=True, kw_only=True)
class Inventory:
    """Distinct landslides, largest first, so that a small one is burnt on top of a large one."""

    name: str
    """The layer, as messages call it."""
    burner: Burner
    """The landslides' shapes and the grid."""
    features: Integers
    """Each landslide's index in the layer. The parts of a dissolved feature share one."""
    rows: Integers
    columns: Integers
    """With `rows`, the cell under each landslide's inner point. It may lie off the grid."""
    dropped: Counter[str]
    """The number of features that were left out, by untranslated reason."""

    @classmethod
    def of(cls, layer: Features, grid: Grid, job: Job, *, may_be_empty: bool = False) -> Inventory:
        """Place a layer's landslides on a grid, without those that are empty, copies or off it.

        Raises
        ------
        InputError
            If none lies on the grid. With `may_be_empty`, a layer without any is accepted.
        """
        feature_indices, feature_shapes = layer.shapes()
        feature_of_shape, shapes = _split_dissolved(feature_shapes, grid)
        job.check_cancelled()
        # The geometry breaks ties, so that the order of features does not matter.
        distinct = np.unique(shapely.to_wkb(shapes), return_index=True)[1]
        by_size = distinct[np.argsort(-shapely.area(shapes[distinct]), kind="stable")]
        kept = by_size[Burner.of(shapes[by_size], grid).near(grid.whole)]
        if not len(kept) and (len(distinct) or not may_be_empty):
            raise InputError(
                "None of the {count:,} features of layer '{layer}' lies on the raster. "
                "Check the layer's CRS, geometry, filter and selection.",
                count=len(layer.geometries),
                layer=layer.name,
            )
        job.check_cancelled()
        dropped = {
            NO_GEOMETRY: len(layer.geometries) - len(feature_indices),
            DUPLICATE: len(shapes) - len(distinct),
            OFF_THE_MAP: len(distinct) - len(kept),
        }
        rows, columns = grid.cells_at(*inner_points(shapes[kept]))
        return cls(
            name=layer.name,
            burner=Burner.of(shapes[kept], grid),
            features=feature_indices[feature_of_shape[kept]].astype(np.int64),
            rows=rows,
            columns=columns,
            dropped=Counter({reason: count for reason, count in dropped.items() if count}),
        )

    @property
    def grid(self) -> Grid:
        return self.burner.grid

    def on_grid(self, grid: Grid) -> Inventory:
        """Return the same landslides on another grid of the same CRS."""
        if grid == self.grid:
            return self
        rows, columns = grid.cells_at(*inner_points(self.burner.shapes))
        return replace(self, burner=replace(self.burner, grid=grid), rows=rows, columns=columns)

    @property
    def diagonals(self) -> Doubles:
        """The diagonal of each landslide's bounding box, in metres."""
        return _diagonals(self.burner.shapes, self.grid)

    def inner_points_in(self, window: Window) -> tuple[Indices, tuple[Integers, Integers]]:
        """Return the landslides whose inner point is in a window, and its row and column there."""
        inside = np.flatnonzero(window.contains(self.rows, self.columns))
        return inside, (self.rows[inside] - window.row, self.columns[inside] - window.column)

    def hull(self) -> Hull:
        """Compute the area that is presumed to have been mapped, if the user gives none."""
        hull = convex_hull(self.burner.shapes)
        diagonal = _diagonals(np.array([hull]), self.grid)[0]
        margin = min(MAX_HULL_MARGIN, HULL_MARGIN_SHARE * diagonal)
        margin = max(margin, MIN_HULL_MARGIN * max(self.grid.cell_metres))
        polygon = hull.buffer(margin / max(self.grid.metres_per_unit), quad_segs=4)
        return Hull(polygon, float(margin))

    def presumed_mapped_area(self, job: Job) -> Burner | None:
        """Return the hull with a warning, to validate on, or None if it is most of the raster.

        Ground that nobody searched is not stable ground, and would distort a map's scores.
        """
        west, south, east, north = self.grid.bounds
        hull = self.hull().polygon
        share = hull.area / ((east - west) * (north - south))
        if share >= MOSTLY_MAPPED:
            return None
        job.warn(
            "The landslides of '{layer}' span {share:.0%} of the raster, so only that part is "
            "tested. If more was searched for landslides, give the mapped area (AREA).",
            layer=self.name,
            share=share,
        )
        return Burner.of(np.array([hull]), self.grid)

    def cells(self, job: Job) -> Integers:
        """List every landslide cell on the grid, as three rows: its landslide, row and column."""

        def list_cells(tile: Window, landslide_at: NDArray[np.int32]) -> Integers:
            rows, columns = np.nonzero(landslide_at >= 0)
            return np.array([landslide_at[rows, columns], rows + tile.row, columns + tile.column])

        covered = np.hstack(list(self._scan_burnt(list_cells, job)))
        small = np.flatnonzero(self._needs_inner_point(covered[0]))
        return np.hstack([covered, [small, self.rows[small], self.columns[small]]])

    def as_mask(self, job: Job) -> Source:
        """Burn a raster with 1 on landslide cells and 0 elsewhere. It is held as a bit a cell."""
        bits = np.zeros((self.grid.height, math.ceil(self.grid.width / 8)), np.uint8)

        def pack(tile: Window, landslide_at: NDArray[np.int32]) -> tuple[Window, NDArray, Bytes]:
            covered = landslide_at >= 0
            byte_aligned = np.pad(covered, ((0, 0), (tile.column % 8, 0)))
            return tile, np.unique(landslide_at[covered]), np.packbits(byte_aligned, axis=1)

        burnt_landslides = [np.zeros(0, np.int32)]
        for tile, landslides, packed in self._scan_burnt(pack, job):
            burnt_landslides.append(landslides)
            bits[_byte_slices(tile)] |= packed
        small = self._needs_inner_point(np.concatenate(burnt_landslides))
        byte, bit = np.divmod(self.columns[small], 8)
        np.bitwise_or.at(bits, (self.rows[small], byte), (0b1000_0000 >> bit).astype(np.uint8))

        def unpack(window: Window) -> Values:
            cells = np.unpackbits(bits[_byte_slices(window)], axis=1)[:, window.column % 8 :]
            return cells[None, :, : window.width].astype(np.float32)

        band = Band(self.name, quantity=quantities.LANDSLIDES)
        return Derived(self.name, self.grid, (band,), unpack, ())

    def _scan_burnt(
        self, function: Callable[[Window, NDArray[np.int32]], TileResult], job: Job
    ) -> Iterator[TileResult]:
        """Yield `function(tile, each cell's landslide or -1)` for the tiles near a landslide."""
        return scan_tiles(
            lambda tile: function(tile, self.burner.indices(tile)),
            self.grid,
            job,
            wanted=lambda tile: len(self.burner.near(tile)) > 0,
        )

    def _needs_inner_point(self, burnt_landslides: NDArray) -> Mask:
        """Tell which landslides were burnt into no cell, and have their inner point on the grid."""
        on_grid = self.grid.whole.contains(self.rows, self.columns)
        return on_grid & (np.bincount(burnt_landslides, minlength=len(self.features)) == 0)


def _byte_slices(window: Window) -> tuple[slice, slice]:
    """Where a window lies in a mask that has eight columns in a byte."""
    across = slice(window.column // 8, math.ceil((window.column + window.width) / 8))
    return slice(window.row, window.row + window.height), across


def _split_dissolved(shapes: Shapes, grid: Grid) -> tuple[Indices, Shapes]:
    """Return the landslides, and for each the index of the shape that it came from.

    A shape is one landslide, unless it is many small parts far apart. Then each part is one.
    """
    shape_of_part, pieces = split_parts(shapes)
    part_counts = np.bincount(shape_of_part, minlength=len(shapes))
    first_part = np.cumsum(part_counts) - part_counts
    sizes = _diagonals(pieces, grid)
    sizes = sizes[np.lexsort((sizes, shape_of_part))]  # ascending within each shape
    lower_middle, upper_middle = first_part + (part_counts - 1) // 2, first_part + part_counts // 2
    median_size = (sizes[lower_middle] + sizes[upper_middle]) / 2
    compact = _diagonals(shapes, grid) < np.maximum(DISSOLVED_METRES, DISSOLVED_RATIO * median_size)
    # A shape that stays whole takes the place of its first part, and its other parts go.
    stays_whole = compact & (part_counts > 1)
    pieces[first_part[stays_whole]] = shapes[stays_whole]
    is_first_part = np.arange(len(pieces)) == first_part[shape_of_part]
    kept = ~stays_whole[shape_of_part] | is_first_part
    return shape_of_part[kept], pieces[kept]


def _diagonals(shapes: Shapes, grid: Grid) -> Doubles:
    west, east, south, north = envelopes(shapes)
    metres_per_x, metres_per_y = grid.metres_per_unit
    return np.hypot((east - west) * metres_per_x, (north - south) * metres_per_y)
