"""Where a raster file is, and the datasets that each thread holds open."""

from __future__ import annotations

import threading
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal

CACHED_BYTES = 32_000_000  # per thread
MAX_OPEN = 100  # datasets of a thread; a folder may hold more tiles than a process may open


@dataclass(frozen=True)
class Address:
    path: str
    drivers: tuple[str, ...] = ()
    """If given, the only formats that the file may be in."""
    overview: int = -1
    as_stored: bool = False
    """Whether rows and columns are left as the file has them, even if north is not up."""

    def for_workers(self) -> tuple[list[str], tuple]:
        """The files that a cluster must see, and this address from any working folder."""
        files = [str(Path(self.path).absolute())] if Path(self.path).exists() else []
        path = files[0] if files else self.path
        return files, (Address, (path, self.drivers, self.overview, self.as_stored))

    def open(self) -> gdal.Dataset:
        """North up, even if the file is not."""
        dataset = gdal.OpenEx(
            self.path,
            gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR,
            allowed_drivers=list(self.drivers),
            open_options=[f"OVERVIEW_LEVEL={self.overview}"] if self.overview >= 0 else [],
        )
        transform = dataset.GetGeoTransform(can_return_null=True)
        if self.as_stored or not transform:
            return dataset
        # An alpha band is passed on as it is: GDAL would take 255 in 16 bits for transparent.
        options = {
            "options": ["-nosrcalpha"],
            "format": "VRT",
            "outputType": gdal.GDT_Float32,
            "dstNodata": np.nan,
        }
        left, cell_x, row_x, top, column_y, cell_y = transform
        if row_x or column_y:
            return gdal.Warp("", dataset, **options)
        if cell_x < 0 or cell_y > 0:
            # Left to itself, GDAL would make the cells square.
            width, height = dataset.RasterXSize, dataset.RasterYSize
            west, east = sorted((left, left + width * cell_x))
            south, north = sorted((top, top + height * cell_y))
            bounds = (west, south, east, north)
            return gdal.Warp(
                "", dataset, outputBounds=bounds, width=width, height=height, **options
            )
        return dataset


class _OpenFiles(threading.local):
    """A thread's datasets. They close when the tile runner's threads end."""

    def __init__(self) -> None:
        self.datasets: dict[Address, gdal.Dataset] = {}
        self.bytes_read = 0

    def get(self, address: Address, about_to_read: int) -> gdal.Dataset:
        if address not in self.datasets:
            if len(self.datasets) >= MAX_OPEN:
                del self.datasets[next(iter(self.datasets))]
            self.datasets[address] = address.open()
        # GDAL's own limit is a share of the machine's memory, and is not ours to change.
        if self.bytes_read > CACHED_BYTES:
            for dataset in self.datasets.values():
                dataset.FlushCache()
            self.bytes_read = 0
        self.bytes_read += about_to_read
        return self.datasets[address]


open_files = _OpenFiles()
