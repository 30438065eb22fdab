"""Writing a raster tile by tile, as a GeoTIFF or as a VRT of sheets."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..core.arrays import Doubles, Integers
from ..core.integrity import check_aux_xml, check_complete, write_error
from ..core.job import Job
from ..core.sidecars import sheets_folder
from .band_metadata import write_band
from .bands import Band
from .gdal_errors import strict_gdal
from .grid import Grid
from .source import NO_CODE
from .window import Window

FORMAT_VERSION = 1
CREATION_OPTIONS = (
    "TILED=YES",
    "INTERLEAVE=BAND",
    "COMPRESS=ZSTD",
    "ZSTD_LEVEL=1",
    "BIGTIFF=IF_SAFER",
)
VRT_SOURCE = (
    '<SimpleSource><SourceFilename relativeToVRT="1">{file}</SourceFilename>'
    "<SourceBand>{band}</SourceBand>"
    '<SrcRect xOff="0" yOff="0" xSize="{sheet.width}" ySize="{sheet.height}"/>'
    '<DstRect xOff="{sheet.column}" yOff="{sheet.row}" '
    'xSize="{sheet.width}" ySize="{sheet.height}"/>'
    "</SimpleSource>"
)
SAMPLE_STEP = 8  # rows and columns between the cells that give a band's mean and deviation


@dataclass(frozen=True)
class Summary:
    """Statistics of the cells that have data, with an entry for each band.

    The summaries of tiles add up to that of the raster.
    """

    cells: Integers
    """The exact number of cells with data."""
    lowest: Doubles
    """The exact minimum, or NaN for a band without data."""
    highest: Doubles
    """The exact maximum, or NaN for a band without data."""
    moments: Doubles
    """The count, sum and sum of squares of a sample of the cells, with the shape (bands, 3).

    They depend on the tiling, and serve only to stretch colours.
    """

    def __add__(self, other: Summary) -> Summary:
        return Summary(
            cells=self.cells + other.cells,
            lowest=np.fmin(self.lowest, other.lowest),
            highest=np.fmax(self.highest, other.highest),
            moments=self.moments + other.moments,
        )


def summarise(values: NDArray) -> Summary:
    """Summarise a tile of float32 values or byte codes, of the shape (bands, rows, columns)."""
    rows = []
    for band in values:
        sample = band[::SAMPLE_STEP, ::SAMPLE_STEP].astype(np.float64).ravel()
        if band.dtype == np.uint8:
            count = np.count_nonzero(band != NO_CODE)
            # Adding one wraps NO_CODE round to zero, which takes it out of the maximum.
            extremes = (band.min(), int((band + 1).max()) - 1) if count else (np.nan, np.nan)
            sample = sample[sample != NO_CODE]
        else:
            count = band.size - np.count_nonzero(np.isnan(band))
            extremes = np.fmin.reduce(band, axis=None), np.fmax.reduce(band, axis=None)
            sample = sample[~np.isnan(sample)]
        rows.append((count, *extremes, len(sample), sample.sum(), np.square(sample).sum()))
    table = np.array(rows, np.float64)
    return Summary(
        cells=table[:, 0].astype(np.int64),
        lowest=table[:, 1],
        highest=table[:, 2],
        moments=table[:, 3:],
    )


class Writer:
    """One output raster, whose file is created at once, with its bands' metadata and provenance.

    Pass it to `write_tiles`, which fills and closes it, and then read `summary`. Only the thread
    that created a writer may use it, so a tile function must not. Any failure to write, such as a
    full disk, raises an error that names the file.

    Parameters
    ----------
    path
        A name that ends in .vrt gives a VRT of sheets (see `sheets`). Any other gives a GeoTIFF.
    job
        Supplies the provenance, and the number of threads that compress the file.
    as_bytes
        Store bytes, with `NO_CODE` for no data. By default cells are float32, with NaN.

    Attributes
    ----------
    summary
        The statistics of the cells that have been written so far.
    """

    def __init__(
        self, path: Path, grid: Grid, bands: Sequence[Band], job: Job, *, as_bytes: bool = False
    ) -> None:
        self.path = Path(path)
        self.grid = grid
        self.bands = bands
        self.as_bytes = as_bytes
        self.summary = summarise(np.full((len(bands), 1, 1), np.nan))
        self._sheets_folder = sheets_folder(self.path)
        self.is_vrt = self._sheets_folder is not None
        options = [*CREATION_OPTIONS, f"NUM_THREADS={job.threads}", "PHOTOMETRIC=MINISBLACK"]
        with self._writing():
            self._dataset = gdal.GetDriverByName("VRT" if self.is_vrt else "GTiff").Create(
                str(path),
                grid.width,
                grid.height,
                len(bands),
                gdal.GDT_Byte if as_bytes else gdal.GDT_Float32,
                [] if self.is_vrt else options,
            )
            self._dataset.SetGeoTransform(grid.geotransform)
            self._dataset.SetProjection(grid.crs)
            self._dataset.SetMetadata(
                {"LSM_FORMAT": str(FORMAT_VERSION), "LSM_PROVENANCE": json.dumps(job.provenance)}
            )
            for number, band in enumerate(bands, start=1):
                gdal_band = self._dataset.GetRasterBand(number)
                gdal_band.SetNoDataValue(NO_CODE if as_bytes else np.nan)
                write_band(band, gdal_band)

    def write(self, tile: Window, values: NDArray, summary: Summary) -> None:
        """Write a tile of the shape (bands, rows, columns). `summary` is `summarise(values)`."""
        self.summary += summary
        with self._writing():
            for number, cells in enumerate(values, start=1):
                self._write_cells(number, tile, cells)

    def add_sheet(self, sheet: Window, file: Path, name: str, summary: Summary) -> None:
        """Add the finished file of a sheet. A VRT links to it as `name`; a GeoTIFF copies it."""
        self.summary += summary
        with self._writing():
            if self._sheets_folder:
                self._link_sheet(sheet, file, self._sheets_folder / f"{name}.tif")
            else:
                self._copy_sheet(sheet, file)

    def finish(self) -> None:
        """Store the statistics, close the file, and check that nothing was lost."""
        with self._writing():
            self._store_statistics()
            if not self.close():
                raise RuntimeError(gdal.GetLastErrorMsg() or "the file could not be closed")
        if self.is_vrt:
            check_complete(self.path)
        else:
            check_aux_xml(self.path)

    def close(self) -> bool:
        """Close the file if it is open, and tell whether all of its data reached the disk.

        This raises nothing, so it is safe while cleaning up after an error.
        """
        dataset, self._dataset = self._dataset, None
        if dataset is None:
            return True
        # An exception in Close would leave the dataset half open.
        with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            gdal.ErrorReset()
            failed = dataset.Close() or gdal.GetLastErrorType() >= gdal.CE_Failure
        return not failed

    def _write_cells(self, number: int, window: Window, cells: NDArray) -> None:
        band = self._dataset.GetRasterBand(number)
        band.WriteArray(np.ascontiguousarray(cells), window.column, window.row)
        band.FlushCache()

    def _link_sheet(self, sheet: Window, file: Path, link: Path) -> None:
        link.parent.mkdir(exist_ok=True)
        try:
            link.hardlink_to(file)  # not moved, so that a run that fails later can still resume
        except OSError:  # exFAT, for one, has no hard links
            shutil.copyfile(file, link)
        relative_path = escape(f"{link.parent.name}/{link.name}")
        for number in range(1, len(self.bands) + 1):
            xml = VRT_SOURCE.format(file=relative_path, band=number, sheet=sheet)
            self._dataset.GetRasterBand(number).SetMetadataItem("source", xml, "new_vrt_sources")

    def _copy_sheet(self, sheet: Window, file: Path) -> None:
        with gdal.Open(str(file)) as dataset:
            for number in range(1, len(self.bands) + 1):
                self._write_cells(number, sheet, dataset.GetRasterBand(number).ReadAsArray())

    def _store_statistics(self) -> None:
        # With statistics in the file, QGIS opens it at once and leaves no sidecar.
        for index in np.flatnonzero(self.summary.cells):
            lowest, highest = self.summary.lowest[index], self.summary.highest[index]
            count, total, squares = self.summary.moments[index]
            mean = total / count if count else (lowest + highest) / 2
            deviation = np.sqrt(max(squares / max(count, 1) - mean**2, 0))
            band = self._dataset.GetRasterBand(int(index) + 1)
            band.SetStatistics(lowest, highest, mean, deviation)
            band.SetMetadataItem("STATISTICS_APPROXIMATE", "YES")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with strict_gdal():
                yield
        except RuntimeError as error:
            raise write_error(self.path, error) from error
