"""The GeoTIFFs that every stage writes."""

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

from ..core.integrity import cannot_write, check_auxiliary, check_whole
from ..core.job import Job
from ..core.sidecars import sheets_folder
from .bands import Band, write_band
from .grid import Grid, Window
from .source import NO_CODE
from .strict import strict_gdal

FORMAT_VERSION = 1
CREATION_OPTIONS = (
    "TILED=YES",
    "INTERLEAVE=BAND",
    "COMPRESS=ZSTD",
    "ZSTD_LEVEL=1",
    "BIGTIFF=IF_SAFER",
)
SOURCE = (
    '<SimpleSource><SourceFilename relativeToVRT="1">{file}</SourceFilename>'
    "<SourceBand>{band}</SourceBand>"
    '<SrcRect xOff="0" yOff="0" xSize="{sheet.width}" ySize="{sheet.height}"/>'
    '<DstRect xOff="{sheet.column}" yOff="{sheet.row}" '
    'xSize="{sheet.width}" ySize="{sheet.height}"/>'
    "</SimpleSource>"
)


@dataclass(frozen=True)
class Summary:
    """For each band: the exact count and extremes of the cells with data, and rough moments."""

    cells: NDArray[np.int64]
    lowest: NDArray[np.float64]
    highest: NDArray[np.float64]
    moments: NDArray[np.float64]
    """Count, sum and sum of squares of one cell in 64. They serve only to stretch colours."""

    def __add__(self, other: Summary) -> Summary:
        return Summary(
            self.cells + other.cells,
            np.fmin(self.lowest, other.lowest),
            np.fmax(self.highest, other.highest),
            self.moments + other.moments,
        )


def summarise(values: NDArray) -> Summary:
    rows = []
    for layer in values:
        thin = layer[::8, ::8].astype(np.float64).ravel()
        if layer.dtype == np.uint8:
            cells = np.count_nonzero(layer != NO_CODE)
            # Adding one wraps NO_CODE round to zero.
            extremes = (layer.min(), int((layer + 1).max()) - 1) if cells else (np.nan, np.nan)
            thin = thin[thin != NO_CODE]
        else:
            cells = layer.size - np.count_nonzero(np.isnan(layer))
            extremes = np.fmin.reduce(layer, axis=None), np.fmax.reduce(layer, axis=None)
            thin = thin[~np.isnan(thin)]
        rows.append((cells, *extremes, len(thin), thin.sum(), np.square(thin).sum()))
    table = np.array(rows, np.float64)
    return Summary(table[:, 0].astype(np.int64), table[:, 1], table[:, 2], table[:, 3:])


class Writer:
    """One output: float32 with NaN for no data, or bytes with NO_CODE."""

    def __init__(
        self, path: Path, grid: Grid, bands: Sequence[Band], job: Job, *, as_bytes: bool = False
    ) -> None:
        self.path, self.grid, self.bands, self.as_bytes = Path(path), grid, bands, as_bytes
        self._sheets = sheets_folder(self.path)
        self.is_mosaic = self._sheets is not None
        options = [*CREATION_OPTIONS, f"NUM_THREADS={job.threads}", "PHOTOMETRIC=MINISBLACK"]
        self.summary = summarise(np.full((len(bands), 1, 1), np.nan))
        with self._writing():
            self._dataset = gdal.GetDriverByName("VRT" if self.is_mosaic else "GTiff").Create(
                str(path),
                grid.width,
                grid.height,
                len(bands),
                gdal.GDT_Byte if as_bytes else gdal.GDT_Float32,
                [] if self.is_mosaic else options,
            )
            self._dataset.SetGeoTransform(grid.geotransform)
            self._dataset.SetProjection(grid.crs)
            self._dataset.SetMetadata(
                {"LSM_FORMAT": str(FORMAT_VERSION), "LSM_PROVENANCE": json.dumps(job.provenance)}
            )
            for number, band in enumerate(bands, start=1):
                target = self._dataset.GetRasterBand(number)
                target.SetNoDataValue(NO_CODE if as_bytes else np.nan)
                write_band(band, target)

    def write(self, tile: Window, values: NDArray, summary: Summary) -> None:
        self.summary += summary
        with self._writing():
            for number, layer in enumerate(values, start=1):
                band = self._dataset.GetRasterBand(number)
                band.WriteArray(np.ascontiguousarray(layer), tile.column, tile.row)
                band.FlushCache()

    def take(self, sheet: Window, file: Path, name: str, summary: Summary) -> None:
        """A finished GeoTIFF of one window: a VRT refers to it, and a GeoTIFF copies it."""
        self.summary += summary
        with self._writing():
            bands = {n: self._dataset.GetRasterBand(n) for n in range(1, len(self.bands) + 1)}
            if self._sheets:
                self._sheets.mkdir(exist_ok=True)
                try:  # the original stays, in case the run fails yet
                    (self._sheets / f"{name}.tif").hardlink_to(file)
                except OSError:  # as on exFAT
                    shutil.copyfile(file, self._sheets / f"{name}.tif")
                relative = escape(f"{self._sheets.name}/{name}.tif")
                for number, band in bands.items():
                    source = SOURCE.format(file=relative, band=number, sheet=sheet)
                    band.SetMetadataItem("source", source, "new_vrt_sources")
                return
            with gdal.Open(str(file)) as stored:
                for number, band in bands.items():
                    values = stored.GetRasterBand(number).ReadAsArray()
                    band.WriteArray(values, sheet.column, sheet.row)
                    band.FlushCache()

    def finish(self) -> None:
        # With statistics in the file, QGIS opens it at once and leaves no sidecar.
        with self._writing():
            for index in np.flatnonzero(self.summary.cells):
                lowest, highest = self.summary.lowest[index], self.summary.highest[index]
                count, total, squares = self.summary.moments[index]
                mean = total / count if count else (lowest + highest) / 2
                deviation = np.sqrt(max(squares / max(count, 1) - mean**2, 0))
                band = self._dataset.GetRasterBand(int(index) + 1)
                band.SetStatistics(lowest, highest, mean, deviation)
                band.SetMetadataItem("STATISTICS_APPROXIMATE", "YES")
            if self.release():
                raise RuntimeError(gdal.GetLastErrorMsg() or "the file could not be closed")
        if self.is_mosaic:
            check_whole(self.path)
        else:
            check_auxiliary(self.path)

    def release(self) -> bool:
        """Let go of the file, so that it can be renamed or removed. True if that lost data."""
        dataset, self._dataset = self._dataset, None
        # An exception in Close would leave the dataset half open.
        with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            gdal.ErrorReset()
            return dataset is not None and bool(
                dataset.Close() or gdal.GetLastErrorType() >= gdal.CE_Failure
            )

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with strict_gdal():
                yield
        except RuntimeError as error:
            raise cannot_write(self.path, error) from error
