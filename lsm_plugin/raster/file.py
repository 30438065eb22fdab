"""Reading raster files as sources.

This is the one place where the many ways of storing numbers are undone. Whatever a file has for
nodata values, masks, alpha bands, scales and offsets, it is read north up, as float32 with NaN.
"""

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

from ..core.arrays import Bytes
from ..core.errors import InputError
from ..core.names import unused_name
from .address import MAX_CACHED_BYTES, Address, open_files
from .band_origin import describe_band
from .bands import Band
from .gdal_errors import strict_gdal
from .grid import Grid, refuse_false_degrees
from .source import NO_CODE, Source, Values, nodata_array
from .strips import StripCache
from .window import Window

MAX_CELLS = 20_000_000_000  # in one band
UNDECLARED_NODATA = -9999.0  # is read as no data in every file, whether or not the file says so
LARGEST_VALUE = 1e30  # anything larger is a fill value or infinity
MAX_UNCACHED_WIDTH = 1024  # columns; up to here, a file in strips is as quick as a tiled one
CELL_SIZE_TOLERANCE = 1.01  # an overview's cells are rarely an exact multiple of the file's

Range = tuple[float, float]
"""The lowest and the highest of some values, both included."""


@dataclass(frozen=True)
class Storage:
    """How a file stores the numbers of one band."""

    number: int
    """The band's number in the file, counting from 1."""
    nodata: tuple[Range, ...]
    """The stored numbers that mean no data."""
    scale: float
    offset: float
    """A cell's value is its stored number times `scale`, plus `offset`."""
    masked: bool
    """Whether the file has a mask, shared by all bands, that marks the cells without data."""
    is_byte: bool
    """Whether the numbers are stored as unsigned bytes."""
    alpha: int = 0
    """The number of an alpha band that GDAL does not treat as the mask, or 0 if there is none."""
    declares_nodata: bool = False
    """Whether the file or the QGIS project gives a nodata value."""


@dataclass(frozen=True)
class Raster(Source):
    """A source that reads a raster file. Make one with `open_raster`.

    Each thread that reads it keeps the file open until the thread ends or calls `close_files`.
    """

    address: Address
    """How to open the file."""
    storage: tuple[Storage, ...]
    """How each of the bands is stored."""
    files: tuple[str, ...]
    """Every file that the raster depends on, including sidecars and the sources of a VRT."""
    strip_cache: StripCache | None = field(default=None, repr=False, compare=False)
    """Speeds up reading a wide file that is stored in strips. It is None for any other."""

    def select_bands(self, indices: Sequence[int]) -> Raster:
        """Return a raster that reads only the bands at `indices`, which count from 0."""
        return replace(
            self,
            bands=tuple(self.bands[index] for index in indices),
            storage=tuple(self.storage[index] for index in indices),
        )

    def with_nodata(self, ranges: Sequence[Range]) -> Raster:
        """Return the raster with more ranges of stored numbers read as no data, in all bands."""
        storage = tuple(replace(band, nodata=(*band.nodata, *ranges)) for band in self.storage)
        return replace(self, storage=storage)

    def with_address(self, address: Address, grid: Grid) -> Raster:
        """Return the same bands and nodata values from another view of the file, such as a VRT."""
        storage = []
        with strict_gdal(), explain_read_errors(self.name):
            dataset = address.open()
            alpha = _alpha_band_number(dataset)
            for old in self.storage:
                new = _storage_of(dataset.GetRasterBand(old.number), alpha=alpha)
                nodata = (*new.nodata, *old.nodata)
                storage.append(replace(new, nodata=nodata, declares_nodata=old.declares_nodata))
        return replace(self, address=address, grid=grid, storage=tuple(storage), strip_cache=None)

    def coarsened(self, metres: float) -> Raster:
        """Return the file's coarsest overview whose cells are at most `metres` wide.

        If it has no such overview, the raster is returned as it is.
        """
        coarsest = self
        with explain_read_errors(self.name):
            band = open_files.get(self.address).GetRasterBand(1)
            for level in range(band.GetOverviewCount()):
                width, height = band.GetOverview(level).XSize, band.GetOverview(level).YSize
                x_ratio, y_ratio = self.grid.width / width, self.grid.height / height
                is_fine_enough = x_ratio * self.grid.cell_metres[0] <= CELL_SIZE_TOLERANCE * metres
                if is_fine_enough and width < coarsest.grid.width:
                    grid = replace(
                        self.grid,
                        width=width,
                        height=height,
                        cell_x=self.grid.cell_x * x_ratio,
                        cell_y=self.grid.cell_y * y_ratio,
                    )
                    address = replace(self.address, overview=level)
                    coarsest = replace(self, grid=grid, address=address, strip_cache=None)
        return coarsest

    def read(self, window: Window) -> Values:
        on_grid = window.intersection(self.grid.whole)
        if on_grid is None:
            return nodata_array(len(self.bands), window)
        if on_grid == window:
            values = np.empty((len(self.bands), *window.shape), np.float32)
        else:
            values = nodata_array(len(self.bands), window)
        into = values[(..., *on_grid.slices_in(window))]
        with explain_read_errors(self.name):
            if self.strip_cache:
                self.strip_cache.read(on_grid, decode=self._read_slab, key=self.storage, into=into)
            else:
                self._read_into(into, on_grid, bytes_to_read=into.nbytes)
        return values

    def read_codes(self, window: Window) -> Bytes:
        # A shortcut for files that hold plain bytes, which need not pass through float32.
        storage = self.storage[0]
        has_mask = storage.masked or storage.alpha
        is_plain = storage.is_byte and not has_mask and (storage.scale, storage.offset) == (1, 0)
        if not is_plain or window.intersection(self.grid.whole) != window:
            return super().read_codes(window)
        with explain_read_errors(self.name):
            dataset = open_files.get(self.address, bytes_to_read=window.height * window.width)
            codes = _read_window(dataset.GetRasterBand(storage.number), window)
        if (NO_CODE, NO_CODE) not in storage.nodata and codes.max() == NO_CODE:
            return super().read_codes(window)  # in this file, 255 is a value
        for low, high in storage.nodata:
            if low < NO_CODE and high >= 0:
                codes[(codes >= low) & (codes <= high)] = NO_CODE
        return codes

    def _read_slab(self, window: Window) -> Values:
        values = np.empty((len(self.bands), *window.shape), np.float32)
        # Overstating the size makes GDAL drop its own copy of what the strip cache keeps.
        self._read_into(values, window, bytes_to_read=MAX_CACHED_BYTES + 1)
        return values

    def _read_into(self, values: Values, window: Window, *, bytes_to_read: int) -> None:
        dataset = open_files.get(self.address, bytes_to_read=bytes_to_read)
        for cells, storage in zip(values, self.storage, strict=True):
            band = dataset.GetRasterBand(storage.number)
            _read_window(band, window, into=cells)
            if storage.masked:
                cells[_read_window(band.GetMaskBand(), window) == 0] = np.nan
            if storage.alpha:
                cells[_read_window(dataset.GetRasterBand(storage.alpha), window) == 0] = np.nan
            _apply_nodata_and_scale(cells, storage)


def open_raster(
    path: str | Path,
    name: str = "",
    *,
    crs: str = "",
    nodata: Sequence[Sequence[Range]] = (),
    dates: tuple[str, str] | None = None,
    drivers: tuple[str, ...] = (),
) -> Raster:
    """Make a source of a raster file. No cells are read yet.

    Parameters
    ----------
    path
        Anything that GDAL opens as a raster.
    name
        The layer's name for messages and for unnamed bands. By default it is the file's name.
    crs
        A CRS as WKT that overrides the file's, such as one that was set in the QGIS project.
    nodata
        For each band of the file, further ranges of stored numbers that mean no data.
    dates
        The first and last day of observation, as YYYY-MM-DD. They override those in the file.
    drivers
        The only GDAL drivers that may open the file. By default all may.

    Raises
    ------
    InputError
        If the file cannot be read, has no bands, is not georeferenced or is too large.
    """
    name = name or Path(path).stem
    address = Address(str(path), drivers)
    with strict_gdal(), explain_read_errors(name):
        dataset = address.open()
        grid = _grid_of(dataset, name, crs)
        numbers = [n for n in range(1, dataset.RasterCount + 1) if not _is_alpha(dataset, n)]
        if not numbers:
            raise InputError("Layer '{layer}' has no bands. Add one of its sublayers.", layer=name)
        alpha = _alpha_band_number(dataset)
        bands: list[Band] = []
        storage = []
        for number in numbers:
            band = describe_band(dataset, number, name if len(numbers) == 1 else f"{name}_{number}")
            unique_name = unused_name(band.name, (other.name for other in bands))
            source_name = band.source or name
            bands.append(
                replace(band, name=unique_name, source=source_name, dates=dates or band.dates)
            )
            more_nodata = nodata[number - 1] if nodata else ()
            storage.append(_storage_of(dataset.GetRasterBand(number), more_nodata, alpha=alpha))
        files = _files_of(dataset, str(path))
        block_width, block_height = dataset.GetRasterBand(numbers[0]).GetBlockSize()
    has_wide_strips = block_width >= grid.width > MAX_UNCACHED_WIDTH
    return Raster(
        name=name,
        grid=grid,
        bands=tuple(bands),
        address=address,
        storage=tuple(storage),
        files=files,
        strip_cache=StripCache(grid.whole, block_height) if has_wide_strips else None,
    )


def close_files() -> None:
    """Close the files that the calling thread has read. They open again when next read.

    Call this after reading outside the tile runner, or the files stay locked on Windows.
    """
    open_files.close()


@contextmanager
def explain_read_errors(layer: str) -> Iterator[None]:
    """Turn GDAL's errors and unparsable metadata into an `InputError` that names the layer."""
    try:
        yield
    except (RuntimeError, ValueError) as error:
        raise InputError(
            "Layer '{layer}' cannot be read ({reason}). "
            "If the file is damaged or incomplete, copy or export it again.",
            layer=layer,
            reason=str(error).splitlines()[0],
        ) from error


def _files_of(dataset: gdal.Dataset, path: str) -> tuple[str, ...]:
    """List the files behind a dataset. GDAL lists a VRT's sources, but not those of nested VRTs."""
    files = list(dict.fromkeys([path, *(dataset.GetFileList() or ())]))
    seen = set(map(os.path.realpath, files))
    for file in itertools.islice(files, 1, None):  # the list grows during the loop
        if file.lower().endswith(".vrt") and Path(file).is_file():
            sources = gdal.Open(file).GetFileList()
            files += [source for source in sources if os.path.realpath(source) not in seen]
            seen.update(map(os.path.realpath, sources))
    return tuple(files)


def _grid_of(dataset: gdal.Dataset, name: str, crs: str) -> Grid:
    transform = dataset.GetGeoTransform(can_return_null=True)
    crs = crs or dataset.GetProjection()
    if not transform or not crs:
        raise InputError(
            "Layer '{layer}' has no position or no coordinate system. "
            "Set its CRS in the layer's properties, or georeference it.",
            layer=name,
        )
    west, x_per_column, _, north, _, y_per_row = transform
    grid = Grid(
        height=dataset.RasterYSize,
        width=dataset.RasterXSize,
        west=west,
        north=north,
        cell_x=x_per_column,
        cell_y=-y_per_row,
        crs=crs,
    )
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


def _is_alpha(dataset: gdal.Dataset, number: int) -> bool:
    return dataset.GetRasterBand(number).GetColorInterpretation() == gdal.GCI_AlphaBand


def _alpha_band_number(dataset: gdal.Dataset) -> int:
    """Return the number of the last alpha band after the first band, or 0 if there is none."""
    return next((n for n in range(dataset.RasterCount, 1, -1) if _is_alpha(dataset, n)), 0)


def _storage_of(band: gdal.Band, more_nodata: Sequence[Range] = (), *, alpha: int) -> Storage:
    declared = band.GetNoDataValue()
    nodata = list(more_nodata)
    for value in (declared, UNDECLARED_NODATA):
        if value is not None and abs(value) < LARGEST_VALUE:
            nodata.append((value, value))
    return Storage(
        number=band.GetBand(),
        nodata=tuple(nodata),
        scale=band.GetScale() or 1.0,
        offset=band.GetOffset() or 0.0,
        masked=bool(band.GetMaskFlags() & gdal.GMF_PER_DATASET),
        is_byte=band.DataType == gdal.GDT_Byte,
        alpha=0 if band.GetMaskFlags() & gdal.GMF_ALPHA else alpha,
        declares_nodata=bool(more_nodata) or declared is not None,
    )


def _read_window(band: gdal.Band, window: Window, into: NDArray | None = None) -> NDArray:
    values = band.ReadAsArray(window.column, window.row, window.width, window.height, buf_obj=into)
    if values is None:
        raise RuntimeError(gdal.GetLastErrorMsg())
    return values


def _apply_nodata_and_scale(cells: Values, storage: Storage) -> None:
    """Turn the stored numbers of one band into values, in place."""
    # Knowing the extremes saves a pass for each nodata value that does not occur.
    lowest, highest = np.fmin.reduce(cells, axis=None), np.fmax.reduce(cells, axis=None)
    if lowest < -LARGEST_VALUE or highest > LARGEST_VALUE:
        cells[np.abs(cells) > LARGEST_VALUE] = np.nan
    for nodata_range in storage.nodata:
        low, high = np.clip(nodata_range, -LARGEST_VALUE, LARGEST_VALUE).astype(np.float32)
        if low <= highest and high >= lowest:
            cells[(cells >= low) & (cells <= high)] = np.nan
    if (storage.scale, storage.offset) != (1, 0):
        cells[:] = cells.astype(np.float64) * storage.scale + storage.offset
