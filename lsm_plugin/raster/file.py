"""Raster files as analysts have them, cleaned here, once, as they are read."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..core.errors import InputError
from ..core.names import unused_name
from .address import CACHED_BYTES, Address, open_files
from .bands import Band
from .grid import Grid, Window, refuse_false_degrees
from .origin import describe
from .source import NO_CODE, Source, Values, blank
from .strict import strict_gdal
from .strips import Strips

MAX_CELLS = 20_000_000_000
UNDECLARED_NODATA = -9999.0
LARGEST_VALUE = 1e30  # anything larger is a fill value or infinity
NARROW = 1024  # columns; up to here, strips are as good as tiles

Range = tuple[float, float]


@dataclass(frozen=True)
class Storage:
    """How one band's numbers are held."""

    number: int
    nodata: tuple[Range, ...]
    scale: float
    offset: float
    masked: bool
    is_byte: bool
    alpha: int = 0
    """The number of an alpha band that GDAL does not take for the mask; 0 for none."""
    declares_nodata: bool = False
    """The file or the project gives a nodata value."""


def close_files() -> None:
    """Those that this thread has read."""
    open_files.datasets.clear()


@dataclass(frozen=True)
class Raster(Source):
    address: Address
    storage: tuple[Storage, ...]
    files: tuple[str, ...]
    strips: Strips | None = field(default=None, repr=False, compare=False)

    def pick(self, indices: Sequence[int]) -> Raster:
        return replace(
            self,
            bands=tuple(self.bands[index] for index in indices),
            storage=tuple(self.storage[index] for index in indices),
        )

    def with_nodata(self, ranges: Sequence[Range]) -> Raster:
        storage = tuple(replace(each, nodata=(*each.nodata, *ranges)) for each in self.storage)
        return replace(self, storage=storage)

    def at(self, address: Address, grid: Grid) -> Raster:
        """The same bands, from another view of the file."""
        with strict_gdal(), reading(self.name):
            dataset = address.open()
            alpha, storage = _alpha(dataset), []
            for each in self.storage:
                own = _storage(dataset.GetRasterBand(each.number), (), alpha)
                nodata = (*own.nodata, *each.nodata)
                storage.append(replace(own, nodata=nodata, declares_nodata=each.declares_nodata))
        return replace(self, address=address, grid=grid, storage=tuple(storage), strips=None)

    def coarsened(self, metres: float) -> Raster:
        """The smallest of the file's overviews whose cells are no larger than that."""
        with reading(self.name):
            band, best = open_files.get(self.address, 0).GetRasterBand(1), self
            for level in range(band.GetOverviewCount()):
                width, height = band.GetOverview(level).XSize, band.GetOverview(level).YSize
                across, down = self.grid.width / width, self.grid.height / height
                if width < best.grid.width and across * self.grid.cell_metres[0] <= 1.01 * metres:
                    cells: dict = {
                        "cell_x": self.grid.cell_x * across,
                        "cell_y": self.grid.cell_y * down,
                    }
                    grid = replace(self.grid, width=width, height=height, **cells)
                    address = replace(self.address, overview=level)
                    best = replace(self, grid=grid, address=address, strips=None)
        return best

    def read(self, window: Window) -> Values:
        inside = window.overlap(self.grid.whole)
        if inside is None:
            return blank(len(self.bands), window)
        if inside == window:
            values = np.empty((len(self.bands), *window.shape), np.float32)
        else:
            values = blank(len(self.bands), window)
        part = values[(..., *inside.within(window))]
        with reading(self.name):
            if self.strips:
                self.strips.read(self._slab, self.storage, inside, part)
            else:
                self._fill(inside, part, part.nbytes)
        return values

    def _slab(self, window: Window) -> Values:
        values = np.empty((len(self.bands), *window.shape), np.float32)
        self._fill(window, values, CACHED_BYTES + 1)  # GDAL need not keep it too
        return values

    def _fill(self, window: Window, values: Values, cached_bytes: int) -> None:
        dataset = open_files.get(self.address, cached_bytes)
        for layer, storage in zip(values, self.storage, strict=True):
            band = dataset.GetRasterBand(storage.number)
            _read(band, window, layer)
            if storage.masked:
                layer[_read(band.GetMaskBand(), window) == 0] = np.nan
            if storage.alpha:
                layer[_read(dataset.GetRasterBand(storage.alpha), window) == 0] = np.nan
            _clean(layer, storage)

    def read_codes(self, window: Window) -> NDArray[np.uint8]:
        storage = self.storage[0]
        masked = storage.masked or storage.alpha
        plain = storage.is_byte and not masked and (storage.scale, storage.offset) == (1, 0)
        if not plain or window.overlap(self.grid.whole) != window:
            return super().read_codes(window)
        with reading(self.name):
            dataset = open_files.get(self.address, window.height * window.width)
            codes = _read(dataset.GetRasterBand(storage.number), window)
        if (NO_CODE, NO_CODE) not in storage.nodata and codes.max() == NO_CODE:
            return super().read_codes(window)
        for low, high in storage.nodata:
            if low < NO_CODE and high >= 0:
                codes[(codes >= low) & (codes <= high)] = NO_CODE
        return codes


def open_raster(
    path: str | Path,
    name: str = "",
    *,
    crs: str = "",
    nodata: Sequence[Sequence[Range]] = (),
    dates: tuple[str, str] | None = None,
    drivers: tuple[str, ...] = (),
) -> Raster:
    """Describe a file. `crs`, `nodata` (ranges for each band) and `dates` come from the project."""
    name, address = name or Path(path).stem, Address(str(path), drivers)
    with strict_gdal(), reading(name):
        dataset = address.open()
        grid = _grid(dataset, name, crs)
        stored = [dataset.GetRasterBand(n + 1) for n in range(dataset.RasterCount)]
        stored = [band for band in stored if band.GetColorInterpretation() != gdal.GCI_AlphaBand]
        if not stored:
            raise InputError("Layer '{layer}' has no bands. Add one of its sublayers.", layer=name)
        bands: list[Band] = []
        for each in stored:
            band = describe(
                dataset, each.GetBand(), name if len(stored) == 1 else f"{name}_{each.GetBand()}"
            )
            unique = unused_name(band.name, (other.name for other in bands))
            bands.append(
                replace(band, name=unique, source=band.source or name, dates=dates or band.dates)
            )
        alpha = _alpha(dataset)
        storage = tuple(_storage(each, nodata, alpha) for each in stored)
        files = _files(str(path), dataset)
        across, down = stored[0].GetBlockSize()
    strips = Strips(grid.whole, down) if across >= grid.width > NARROW else None
    return Raster(name, grid, tuple(bands), address, storage, files, strips)


@contextmanager
def reading(layer: str) -> Iterator[None]:
    try:
        yield
    except (RuntimeError, ValueError) as error:
        raise InputError(
            "Layer '{layer}' cannot be read ({reason}). "
            "If the file is damaged or incomplete, copy or export it again.",
            layer=layer,
            reason=str(error).splitlines()[0],
        ) from error


def _files(path: str, dataset: gdal.Dataset) -> tuple[str, ...]:
    """GDAL lists a VRT's sources, but not theirs."""
    files = list(dict.fromkeys([path, *(dataset.GetFileList() or ())]))
    seen = set(map(os.path.realpath, files))
    for file in itertools.islice(files, 1, None):  # grows as it is read
        if file.lower().endswith(".vrt") and Path(file).is_file():
            inner = gdal.Open(file).GetFileList()
            files += [each for each in inner if os.path.realpath(each) not in seen]
            seen.update(map(os.path.realpath, inner))
    return tuple(files)


def _grid(dataset: gdal.Dataset, name: str, crs: str) -> Grid:
    transform = dataset.GetGeoTransform(can_return_null=True)
    crs = crs or dataset.GetProjection()
    if not transform or not crs:
        raise InputError(
            "Layer '{layer}' has no position or no coordinate system. "
            "Set its CRS in the layer's properties, or georeference it.",
            layer=name,
        )
    west, cell_x, _, north, _, cell_y = transform
    grid = Grid(dataset.RasterYSize, dataset.RasterXSize, west, north, cell_x, -cell_y, crs)
    refuse_false_degrees(grid, name)
    if grid.height * grid.width > MAX_CELLS:
        raise InputError(
            "Layer '{layer}' has {cells:,} cells; the limit is {limit:,}. Clip it to the study "
            "area.",
            layer=name,
            cells=grid.height * grid.width,
            limit=MAX_CELLS,
        )
    return grid


def _alpha(dataset: gdal.Dataset) -> int:
    """The number of the alpha band; 0 for none."""
    for number in range(dataset.RasterCount, 1, -1):
        if dataset.GetRasterBand(number).GetColorInterpretation() == gdal.GCI_AlphaBand:
            return number
    return 0


def _storage(band: gdal.Band, project_nodata: Sequence[Sequence[Range]], alpha: int) -> Storage:
    ranges = list(project_nodata[band.GetBand() - 1]) if project_nodata else []
    declares_nodata = bool(ranges) or band.GetNoDataValue() is not None
    for value in (band.GetNoDataValue(), UNDECLARED_NODATA):
        if value is not None and abs(value) < LARGEST_VALUE:
            ranges.append((value, value))
    return Storage(
        number=band.GetBand(),
        nodata=tuple(ranges),
        scale=band.GetScale() or 1.0,
        offset=band.GetOffset() or 0.0,
        masked=bool(band.GetMaskFlags() & gdal.GMF_PER_DATASET),
        is_byte=band.DataType == gdal.GDT_Byte,
        alpha=0 if band.GetMaskFlags() & gdal.GMF_ALPHA else alpha,
        declares_nodata=declares_nodata,
    )


def _read(band: gdal.Band, window: Window, into: NDArray | None = None) -> NDArray:
    values = band.ReadAsArray(window.column, window.row, window.width, window.height, buf_obj=into)
    if values is None:
        raise RuntimeError(gdal.GetLastErrorMsg())
    return values


def _clean(values: Values, storage: Storage) -> None:
    lowest, highest = np.fmin.reduce(values, axis=None), np.fmax.reduce(values, axis=None)
    if lowest < -LARGEST_VALUE or highest > LARGEST_VALUE:
        values[np.abs(values) > LARGEST_VALUE] = np.nan
    for ends in storage.nodata:
        low, high = np.clip(ends, -LARGEST_VALUE, LARGEST_VALUE).astype(np.float32)
        if low <= highest and high >= lowest:
            values[(values >= low) & (values <= high)] = np.nan
    if (storage.scale, storage.offset) != (1, 0):
        values[:] = values.astype(np.float64) * storage.scale + storage.offset
