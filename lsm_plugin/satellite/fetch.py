"""Downloading remote rasters in square pieces, which stay on disk so that a run can resume."""

from __future__ import annotations

import io
import shutil
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import osr

from ..core.arrays import Floats
from ..core.digest import digest
from ..core.errors import InputError
from ..core.job import Job
from ..core.resume import write_atomically
from ..raster.grid import Bounds, Grid, refuse_antimeridian
from ..raster.source import Source, nodata_array, read_in_pieces
from ..raster.window import Window
from .assets import AssetOpener, in_parallel, with_assets
from .catalog import Catalog
from .items import Item

PIECE_SIDE = 512  # cells
REGION_SIDE = 4096  # cells; one worker takes a region, and so fetches each block of a file once
BYTES_PER_CELL = 4


def bounds_in_degrees(grid: Grid) -> Bounds:
    """Return the grid's west, south, east and north bounds in degrees of WGS 84.

    Raises
    ------
    InputError
        If it cannot be placed on the globe, or crosses the antimeridian.
    """
    bounds = grid.bounds_in(osr.GetUserInputAsWKT("EPSG:4326"))
    if bounds is None:
        raise InputError("The grid has no place on the globe. Check its CRS.")
    refuse_antimeridian(bounds[0], bounds[2])
    return bounds


@dataclass(frozen=True, kw_only=True)
class CachedItem(Source):
    """One item as a band on the grid. Each piece is fetched once, by this run or an earlier one."""

    catalog: Catalog
    item: Item
    open_on_grid: Callable[[AssetOpener], Source]
    """Opens the item's assets, and makes the band from them."""
    folder: Path
    """Where the pieces are kept."""
    job: Job

    def read(self, window: Window) -> Floats:
        return read_in_pieces(self._read_piece, self, window, side=PIECE_SIDE)

    def _read_piece(self, piece: Window) -> Floats:
        if not self.item.touches(bounds_in_degrees(self.grid.subgrid(piece))):
            return nodata_array(1, piece)
        try:
            return np.load(self._path(piece))
        except (FileNotFoundError, ValueError, EOFError):  # removed or damaged since the download
            return in_parallel(self.fetch, [[piece]], self.job.quiet)[0]

    def fetch(self, pieces: Sequence[Window]) -> Floats:
        """Download one piece or more to the folder, and return the values of the last."""
        remaining = list(pieces)  # so that a retry goes on where the failure was

        def fetch_remaining(open_asset: AssetOpener) -> Floats:
            source = self.open_on_grid(open_asset)
            while remaining:
                self.job.check_cancelled()
                values = source.read(remaining[0])
                buffer = io.BytesIO()
                np.save(buffer, values)
                write_atomically(self._path(remaining.pop(0)), buffer.getvalue())
            return values

        return with_assets(self.catalog, self.item, fetch_remaining, self.job)

    def has(self, piece: Window) -> bool:
        """Tell whether the piece is on disk."""
        return self._path(piece).exists()

    def _path(self, piece: Window) -> Path:
        hrefs = [asset["href"].split("?")[0] for asset in self.item.assets.values()]
        return self.folder / f"{digest(self.item.id, self.item.properties, hrefs, piece)}.npy"


def fetch_all(layers: Sequence[CachedItem], job: Job) -> None:
    """Download every piece that is not on disk yet. The layers share one grid and one folder.

    Raises
    ------
    InputError
        If the disk has too little room, or an item cannot be read.
    """
    grid = layers[0].grid
    piece_bounds = [
        (piece, bounds_in_degrees(grid.subgrid(piece))) for piece in grid.tiles(PIECE_SIDE)
    ]
    needed = [
        (layer, piece)
        for layer in layers
        for piece, bounds in piece_bounds
        if layer.item.touches(bounds)
    ]
    missing = [(layer, piece) for layer, piece in needed if not layer.has(piece)]
    if len(missing) < len(needed):
        job.info(
            "Resuming: {done:,} of {all:,} pieces were downloaded before.",
            done=len(needed) - len(missing),
            all=len(needed),
        )
    cells = sum(piece.height * piece.width for _, piece in missing)
    _require_free_space(layers[0].folder, BYTES_PER_CELL * cells)

    layer_of_item = {layer.item.id: layer for layer in layers}
    pieces_by_region: dict[tuple[str, int, int], list[Window]] = defaultdict(list)
    for layer, piece in missing:
        region = layer.item.id, piece.row // REGION_SIDE, piece.column // REGION_SIDE
        pieces_by_region[region].append(piece)

    def fetch_region(region: tuple[str, int, int]) -> None:
        layer_of_item[region[0]].fetch(pieces_by_region[region])

    in_parallel(fetch_region, list(pieces_by_region), job)


def _require_free_space(folder: Path, byte_count: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if byte_count > shutil.disk_usage(folder).free:
        raise InputError(
            "The download needs {size:.1f} GB in '{folder}' while it runs, which is more than is "
            "free. Narrow the area or the dates, or use larger cells.",
            size=byte_count / 1e9,
            folder=folder.parent,
        )


def mosaic(layers: Sequence[Source], window: Window) -> Floats:
    """Read a window in which each cell comes from the first layer that has data there."""
    values = layers[0].read(window)
    for layer in layers[1:]:
        if (gaps := np.isnan(values)).any():
            values[gaps] = layer.read(window)[gaps]
    return values
