"""Pieces of remote rasters, kept on disk until the run that wanted them has finished."""

from __future__ import annotations

import hashlib
import shutil
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np
import requests
from osgeo import gdal, osr

from ..core.errors import InputError
from ..core.executor import in_order
from ..core.files import cache_folder
from ..core.job import Job
from ..raster.file import Raster, close_files, open_raster
from ..raster.grid import Bounds, Grid, Window
from ..raster.source import Source, Values, blank, read_in_pieces
from ..raster.strict import strict_gdal
from .catalog import Catalog, Item
from .network import is_remote, without_secrets

Result = TypeVar("Result")
Opener = Callable[[str], Raster]
"""Opens an asset's href."""

CONNECTIONS = 8
PIECE = 512  # cells on a side
KEPT_DAYS = 14  # for a run that was never resumed
DRIVERS = ("GTiff", "JP2OpenJPEG")  # none that can point on to other files


def degrees_of(grid: Grid) -> Bounds:
    bounds = grid.bounds_in(osr.GetUserInputAsWKT("EPSG:4326"))
    if bounds is None:
        raise InputError("The grid has no place on the globe. Check its CRS.")
    return bounds


def with_assets(catalog: Catalog, item: Item, work: Callable[[Opener], Result], job: Job) -> Result:
    """Do some work on an item's assets, trying again, with a new token, if reading fails."""
    network, attempt = catalog.network, 0
    while True:
        paths: list[str] = []

        def open_asset(href: str, attempt: int = attempt, paths: list[str] = paths) -> Raster:
            url = catalog.url_of(href, afresh=attempt > 0 and not paths)
            if is_remote(url):
                paths.append(f"/vsicurl/{url}")
                # These threads end with the run, and their settings with them.
                for key, value in network.gdal_options(url).items():
                    gdal.SetThreadLocalConfigOption(key, value)
            return open_raster(paths[-1] if is_remote(url) else url, item.id, drivers=DRIVERS)

        try:
            with strict_gdal(), gdal.quiet_errors():
                return work(open_asset)
        except (InputError, requests.RequestException) as error:
            cause = error.__cause__ if isinstance(error, InputError) else error
            if cause is None:
                raise
            if attempt == network.retries or not (paths or cause is error):
                raise InputError(
                    "Item '{item}' of '{catalog}' cannot be read ({reason}). Check the connection, "
                    "and run again: what has been fetched is kept.",
                    item=item.id,
                    catalog=catalog.name,
                    reason=without_secrets(cause),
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
            return in_parallel(self.fetch, [piece], self.job.part(0, 0))[0]

    def fetch(self, piece: Window) -> Values:
        values = with_assets(
            self.catalog, self.item, lambda opener: self.view(opener).read(piece), self.job
        )
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = self.folder / f"{uuid.uuid4().hex}.npy"
        np.save(partial, values)
        partial.replace(self._path(piece))
        return values

    def has(self, piece: Window) -> bool:
        return self._path(piece).exists()

    def _path(self, piece: Window) -> Path:
        hrefs = [asset["href"].split("?")[0] for asset in self.item.assets.values()]
        return self.folder / f"{_digest(self.item.id, self.item.properties, hrefs, piece)}.npy"


def resume_folder(*identity: object) -> Path:
    """The same folder for the same request. Those that nobody came back for are removed."""
    root = cache_folder() / "downloads"
    for old in root.glob("*"):
        if old.exists() and time.time() - old.stat().st_mtime > KEPT_DAYS * 86_400:
            shutil.rmtree(old, ignore_errors=True)
    return root / _digest(*identity)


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
    in_parallel(lambda task: task[0].fetch(task[1]).size, tasks, job)


def mosaic(layers: Sequence[Fetched], window: Window) -> Values:
    """Earlier layers lie on top."""
    values = layers[0].read(window)
    for layer in layers[1:]:
        if (gaps := np.isnan(values)).any():
            values[gaps] = layer.read(window)[gaps]
    return values


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]
