"""Mapped landslides on a grid. One that covers no cell's centre takes the cell under it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.arrays import Indices
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr_noop
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.runner import Result, scan
from ..raster.source import Derived, Source, Values
from ..vector.features import Burner, Features, Shapes, convex_hull, envelopes, inner_points, parts

NO_GEOMETRY = tr_noop("without a geometry")
DUPLICATE = tr_noop("with the same geometry as another")
OFF_THE_MAP = tr_noop("off the raster")

DISSOLVED_SPREAD = 1000.0  # metres
DISSOLVED_RATIO = 10.0  # the spread over the size of the median part
MOSTLY_MAPPED = 0.5  # of the raster, for the hull
MAX_MARGIN = 500.0  # metres


@dataclass(frozen=True)
class Inventory:
    """Landslides, largest first, so that a small one shows on top of a large one."""

    name: str
    burner: Burner
    features: NDArray[np.int64]
    """Each landslide's index in the layer."""
    rows: NDArray[np.int64]
    columns: NDArray[np.int64]
    """With `rows`, the cell under a point inside each landslide."""
    dropped: Counter[str]

    @classmethod
    def of(cls, layer: Features, grid: Grid, job: Job, *, may_be_empty: bool = False) -> Inventory:
        indices, whole = layer.shapes()
        owners, shapes = _landslides_in(whole, grid)
        job.check_cancelled()
        # The geometry breaks ties, so that the order of features does not matter.
        first = np.unique(shapely.to_wkb(shapes), return_index=True)[1]
        ordered = first[np.argsort(-shapely.area(shapes[first]), kind="stable")]
        near = ordered[Burner.of(shapes[ordered], grid).near(grid.whole)]
        dropped = {
            NO_GEOMETRY: len(layer.geometries) - len(indices),
            DUPLICATE: len(shapes) - len(ordered),
            OFF_THE_MAP: len(ordered) - len(near),
        }
        if not len(near) and (len(ordered) or not may_be_empty):
            raise InputError(
                "None of the {count:,} features of layer '{layer}' lies on the raster. "
                "Check the layer's CRS, geometry, filter and selection.",
                count=len(layer.geometries),
                layer=layer.name,
            )
        job.check_cancelled()
        cells = grid.cells_at(*inner_points(shapes[near]))
        features = indices[owners[near]].astype(np.int64)
        return cls(layer.name, Burner.of(shapes[near], grid), features, *cells, +Counter(dropped))

    @property
    def grid(self) -> Grid:
        return self.burner.grid

    def on(self, grid: Grid) -> Inventory:
        """The same landslides on another grid of the same CRS."""
        if grid == self.grid:
            return self
        rows, columns = grid.cells_at(*inner_points(self.burner.shapes))
        return replace(self, burner=replace(self.burner, grid=grid), rows=rows, columns=columns)

    @property
    def diagonals(self) -> NDArray[np.float64]:
        """Of each landslide's extent, in metres."""
        return _diagonals(self.burner.shapes, self.grid)

    def anchored_in(self, window: Window) -> tuple[NDArray, tuple[NDArray, NDArray]]:
        """The landslides whose inner point is in the window, and its place there."""
        found = np.flatnonzero(window.holds(self.rows, self.columns))
        return found, (self.rows[found] - window.row, self.columns[found] - window.column)

    def hull(self) -> tuple[shapely.Geometry, float]:
        """The ground presumed mapped: the convex hull with a margin, and that margin in metres."""
        hull = convex_hull(self.burner.shapes)
        margin = min(MAX_MARGIN, 0.05 * _diagonals(np.array([hull]), self.grid)[0])
        margin = max(margin, 5 * max(self.grid.cell_metres))
        return hull.buffer(margin / max(self.grid.metres_per_unit), quad_segs=4), float(margin)

    def searched_ground(self, job: Job) -> Burner | None:
        """For a test without a mapped area: the hull, or None if that is most of the raster.

        Ground that nobody searched is not stable ground, and would flatter or wrong a map.
        """
        west, south, east, north = self.grid.bounds
        hull = self.hull()[0]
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

    def cells(self, job: Job) -> NDArray[np.int64]:
        """Rows of landslide, row and column, for every landslide cell on the grid."""

        def covered(tile: Window, indices: NDArray[np.int32]) -> NDArray[np.int64]:
            rows, columns = np.nonzero(indices >= 0)
            return np.array([indices[rows, columns], rows + tile.row, columns + tile.column])

        found = np.hstack(list(self._burnt(covered, job)))
        small = np.flatnonzero(self._anchored(found[0]))
        return np.hstack([found, [small, self.rows[small], self.columns[small]]])

    def _burnt(
        self, use: Callable[[Window, NDArray[np.int32]], Result], job: Job
    ) -> Iterator[Result]:
        return scan(
            lambda tile: use(tile, self.burner.indices(tile)),
            self.grid,
            job,
            wanted=lambda tile: len(self.burner.near(tile)) > 0,
        )

    def _anchored(self, burnt: NDArray) -> NDArray[np.bool_]:
        """Those that take the cell under their inner point, since they cover no centre."""
        on_grid = self.grid.whole.holds(self.rows, self.columns)
        return on_grid & (np.bincount(burnt, minlength=len(self.features)) == 0)

    def as_mask(self, job: Job) -> Source:
        """1 on landslide cells and 0 elsewhere. It is burnt once, and held as a bit a cell."""
        bits = np.zeros((self.grid.height, -(-self.grid.width // 8)), np.uint8)

        def pack(tile: Window, indices: NDArray[np.int32]) -> tuple[Window, NDArray, NDArray]:
            packed = np.packbits(np.pad(indices >= 0, ((0, 0), (tile.column % 8, 0))), axis=1)
            return tile, np.unique(indices[indices >= 0]), packed

        burnt = [np.zeros(0, np.int32)]
        for tile, seen, packed in self._burnt(pack, job):
            burnt.append(seen)
            bits[_bytes_of(tile)] |= packed
        anchored = self._anchored(np.concatenate(burnt))
        byte, bit = np.divmod(self.columns[anchored], 8)
        np.bitwise_or.at(bits, (self.rows[anchored], byte), (128 >> bit).astype(np.uint8))

        def unpack(window: Window) -> Values:
            cells = np.unpackbits(bits[_bytes_of(window)], axis=1)[:, window.column % 8 :]
            return cells[None, :, : window.width].astype(np.float32)

        band = Band(self.name, quantity=quantities.LANDSLIDES)
        return Derived(self.name, self.grid, (band,), unpack, ())


def _bytes_of(window: Window) -> tuple[slice, slice]:
    across = slice(window.column // 8, -(-(window.column + window.width) // 8))
    return slice(window.row, window.row + window.height), across


def _landslides_in(shapes: Shapes, grid: Grid) -> tuple[Indices, Shapes]:
    """A feature is one landslide, unless it is many small parts far apart: a dissolved layer."""
    owners, pieces = parts(shapes)
    counts, sizes = np.bincount(owners, minlength=len(shapes)), _diagonals(pieces, grid)
    ranked, starts = sizes[np.lexsort((sizes, owners))], np.cumsum(counts) - counts
    typical = (ranked[starts + (counts - 1) // 2] + ranked[starts + counts // 2]) / 2
    compact = _diagonals(shapes, grid) < np.maximum(DISSOLVED_SPREAD, DISSOLVED_RATIO * typical)
    whole = compact & (counts > 1)
    pieces[starts[whole]] = shapes[whole]
    kept = ~whole[owners] | (np.arange(len(pieces)) == starts[owners])
    return owners[kept], pieces[kept]


def _diagonals(shapes: Shapes, grid: Grid) -> NDArray[np.float64]:
    west, east, south, north = envelopes(shapes)
    per_x, per_y = grid.metres_per_unit
    return np.hypot((east - west) * per_x, (north - south) * per_y)
