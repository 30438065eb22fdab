"""Pieces of remote rasters, kept on disk until the run that wanted them has finished."""

from __future__ import annotations

import io
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np
import requests
from osgeo import gdal, osr

from ..core.errors import InputError
from ..core.executor import in_order
from ..core.job import Job
from ..core.resume import digest, write_whole
from ..raster.file import Raster, close_files, open_raster
from ..raster.grid import Bounds, Grid, Window, refuse_antimeridian
from ..raster.source import Source, Values, blank, read_in_pieces
from ..raster.strict import strict_gdal
from .catalog import Catalog, Item
from .certificates import refuse_untrusted
from .network import is_remote, without_secrets

Result = TypeVar("Result")
Opener = Callable[[str], Raster]
"""Opens an asset's href."""

CONNECTIONS = 8
PIECE = 512  # cells on a side
REGION = 4096  # cells on a side for one worker, which then fetches each block of a file once
DRIVERS = ("GTiff", "JP2OpenJPEG")  # none that can point on to other files


class AssetMissing(InputError):
    """Trying again cannot help."""


def degrees_of(grid: Grid) -> Bounds:
    bounds = grid.bounds_in(osr.GetUserInputAsWKT("EPSG:4326"))
    if bounds is None:
        raise InputError("The grid has no place on the globe. Check its CRS.")
    refuse_antimeridian(bounds[0], bounds[2])
    return bounds


def with_assets(catalog: Catalog, item: Item, work: Callable[[Opener], Result], job: Job) -> Result:
    """Do some work on an item's assets, trying again, with a new token, if reading fails."""
    network, attempt = catalog.network, 0
    while True:
        paths: list[str] = []

        def open_asset(href: str, attempt: int = attempt, paths: list[str] = paths) -> Raster:
            url = catalog.url_of(href, afresh=attempt > 0 and not paths)
            if is_remote(url):
                # These threads end with the run, and their settings with them.
                for key, value in network.gdal_options(url).items():
                    gdal.SetThreadLocalConfigOption(key, value)
                paths.append(f"/vsicurl/{url}")
            return open_raster(paths[-1] if is_remote(url) else url, item.id, drivers=DRIVERS)

        try:
            with strict_gdal(), gdal.quiet_errors():
                return work(open_asset)
        except (InputError, requests.RequestException) as error:
            refuse_untrusted(error.__cause__ or error, catalog.name)
            reason = without_secrets(error.__cause__ or error)
            missing = "code: 404" in reason or "No such file" in reason
            # A request that fails while a file's tags are read can look like any fault in them.
            if (
                missing
                or attempt == network.retries
                or (not paths and isinstance(error, InputError))
            ):
                raise (AssetMissing if missing else InputError)(
                    "Item '{item}' of '{catalog}' cannot be read ({reason}). Check the connection "
                    "and run again, which resumes; a composite can also skip the item (SKIP).",
                    item=item.id,
                    catalog=catalog.name,
                    reason=reason,
                ) from None
        finally:
            close_files()
        for path in paths:
            gdal.VSICurlPartialClearCache(path.split("?")[0])
        time.sleep(network.pause * 2**attempt)
        job.check_cancelled()
        attempt += 1


def in_parallel(work: Callable[..., Result], tasks: Sequence, job: Job) -> list[Result]:
    """For work that mostly waits on the network. Cancel does not wait for a stalled request."""
    return list(in_order(work, tasks, replace(job, threads=CONNECTIONS), abandon=True))


@dataclass(frozen=True)
class Fetched(Source):
    """One item on the grid. A piece is fetched once, whether by this run or an interrupted one."""

    catalog: Catalog
    item: Item
    view: Callable[[Opener], Source]
    """The item's one band on the grid."""
    folder: Path
    job: Job

    def read(self, window: Window) -> Values:
        return read_in_pieces(self._piece, self, window, PIECE)

    def _piece(self, piece: Window) -> Values:
        if not self.item.touches(degrees_of(self.grid.part(piece))):
            return blank(1, piece)
        try:
            return np.load(self._path(piece))
        except (FileNotFoundError, ValueError, EOFError):
            return in_parallel(self.fetch, [[piece]], self.job.quiet)[0]

    def fetch(self, pieces: list[Window]) -> Values:
        """Empties the list as it goes, and returns the last piece."""

        def work(opener: Opener) -> Values:
            source = self.view(opener)
            while True:
                self.job.check_cancelled()
                values, buffer = source.read(pieces[0]), io.BytesIO()
                np.save(buffer, values)
                write_whole(self._path(pieces.pop(0)), buffer.getvalue())
                if not pieces:
                    return values

        return with_assets(self.catalog, self.item, work, self.job)

    def has(self, piece: Window) -> bool:
        return self._path(piece).exists()

    def _path(self, piece: Window) -> Path:
        hrefs = [asset["href"].split("?")[0] for asset in self.item.assets.values()]
        return self.folder / f"{digest(self.item.id, self.item.properties, hrefs, piece)}.npy"


def fetch_all(layers: Sequence[Fetched], job: Job) -> None:
    grid = layers[0].grid
    pieces = [(piece, degrees_of(grid.part(piece))) for piece in grid.tiles(PIECE)]
    wanted = [
        (layer, piece) for layer in layers for piece, box in pieces if layer.item.touches(box)
    ]
    tasks = [(layer, piece) for layer, piece in wanted if not layer.has(piece)]
    if len(tasks) < len(wanted):
        job.info(
            "Resuming: {done:,} of {all:,} pieces are here.",
            done=len(wanted) - len(tasks),
            all=len(wanted),
        )
    folder = layers[0].folder
    folder.mkdir(parents=True, exist_ok=True)
    needed = sum(4 * piece.height * piece.width for _, piece in tasks)
    if needed > shutil.disk_usage(folder).free:
        raise InputError(
            "The download needs {size:.1f} GB in '{folder}' while it runs, which is more than is "
            "free. Narrow the area or the dates, or use larger cells.",
            size=needed / 1e9,
            folder=folder.parent,
        )
    regions: dict[tuple, tuple[Fetched, list[Window]]] = {}
    for layer, piece in tasks:
        key = layer.item.id, piece.row // REGION, piece.column // REGION
        regions.setdefault(key, (layer, []))[1].append(piece)
    in_parallel(lambda task: task[0].fetch(task[1]).size, list(regions.values()), job)


def mosaic(layers: Sequence[Source], window: Window) -> Values:
    """Earlier layers lie on top."""
    values = layers[0].read(window)
    for layer in layers[1:]:
        if (gaps := np.isnan(values)).any():
            values[gaps] = layer.read(window)[gaps]
    return values
