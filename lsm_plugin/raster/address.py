"""How to open a raster file, and the files that each thread keeps open.

A GDAL dataset must not be shared between threads. So a `Raster` holds only the file's address, and
each thread that reads it opens a dataset of its own.
"""

from __future__ import annotations

import threading
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal

MAX_CACHED_BYTES = 32_000_000  # that GDAL may keep for each thread
MAX_OPEN_FILES = 100  # for each thread; a folder may hold more tiles than a process may open


@dataclass(frozen=True)
class Address:
    """All that is needed to open a raster file again, in any thread or process."""

    path: str
    """Anything that GDAL opens: a file's path, a URL, or the text of a VRT."""
    drivers: tuple[str, ...] = ()
    """The only GDAL drivers that may open the file. If it is empty, all may."""
    overview: int = -1
    """The level of the overview to read, counting from 0, or -1 for the full resolution."""
    as_stored: bool = False
    """Whether rows and columns are left as the file has them, even if north is not up."""

    def for_workers(self) -> tuple[list[str], tuple]:
        """Prepare the address for being sent to a cluster, whose workers have other folders.

        Returns the files that the workers must be able to see, and this address with an absolute
        path, in the form that `__reduce__` gives to pickle.
        """
        files = [str(Path(self.path).absolute())] if Path(self.path).exists() else []
        path = files[0] if files else self.path
        return files, (Address, (path, self.drivers, self.overview, self.as_stored))

    def open(self) -> gdal.Dataset:
        """Open a new dataset. A rotated or flipped file is turned north up, unless `as_stored`."""
        dataset = gdal.OpenEx(
            self.path,
            gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR,
            allowed_drivers=list(self.drivers),
            open_options=[f"OVERVIEW_LEVEL={self.overview}"] if self.overview >= 0 else [],
        )
        return dataset if self.as_stored else _north_up(dataset)


def _north_up(dataset: gdal.Dataset) -> gdal.Dataset:
    transform = dataset.GetGeoTransform(can_return_null=True)
    if not transform:
        return dataset
    options = {
        # An alpha band is passed on as it is: GDAL would take 255 in 16 bits for transparent.
        "options": ["-nosrcalpha"],
        "format": "VRT",
        "outputType": gdal.GDT_Float32,
        "dstNodata": np.nan,
    }
    left, x_per_column, x_per_row, top, y_per_column, y_per_row = transform
    is_rotated = x_per_row or y_per_column
    is_flipped = x_per_column < 0 or y_per_row > 0
    if is_rotated:
        return gdal.Warp("", dataset, **options)
    if is_flipped:
        # Without the bounds and the size, GDAL would make the cells square.
        width, height = dataset.RasterXSize, dataset.RasterYSize
        west, east = sorted((left, left + width * x_per_column))
        south, north = sorted((top, top + height * y_per_row))
        bounds = (west, south, east, north)
        return gdal.Warp("", dataset, outputBounds=bounds, width=width, height=height, **options)
    return dataset


class _OpenFiles(threading.local):
    """The datasets of the current thread. They close when it ends, as the tile runner's do."""

    def __init__(self) -> None:
        self._datasets: dict[Address, gdal.Dataset] = {}
        self._cached_bytes = 0

    def get(self, address: Address, *, bytes_to_read: int = 0) -> gdal.Dataset:
        """Return this thread's dataset for an address, and keep GDAL's cache of cells small."""
        if address not in self._datasets:
            if len(self._datasets) >= MAX_OPEN_FILES:
                oldest = next(iter(self._datasets))
                del self._datasets[oldest]
            self._datasets[address] = address.open()
        # GDAL's own limit is a share of the machine's memory, and is not ours to change.
        if self._cached_bytes > MAX_CACHED_BYTES:
            for dataset in self._datasets.values():
                dataset.FlushCache()
            self._cached_bytes = 0
        self._cached_bytes += bytes_to_read
        return self._datasets[address]

    def close(self) -> None:
        """Close all of this thread's datasets."""
        self._datasets.clear()


open_files = _OpenFiles()
