"""Total precipitation from the files that the Climate Data Store delivers."""

from __future__ import annotations

import re
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal
from scipy.io import netcdf_file

from ..core.errors import InputError

MAX_UNPACKED_BYTES = 50_000_000_000
MILLIMETRES = {"m": 1000.0, "mm": 1.0, "kg m**-2": 1.0, "kg/(m^2)": 1.0}
HOURS = {"seconds": 1 / 3600, "minutes": 1 / 60, "hours": 1.0, "days": 24.0}


@dataclass(frozen=True)
class RainFile:
    name: str
    hours: NDArray[np.int64]
    """Since 1970, for each step."""
    latitudes: NDArray[np.float64]
    longitudes: NDArray[np.float64]
    read: Callable[[NDArray, slice, slice], NDArray[np.float64]]
    """Millimetres for some steps (ascending), rows and columns; NaN at sea."""


def rain_files(path: Path, scratch: Path) -> Iterator[RainFile]:
    """A download may be a ZIP of several files, whatever its name ends in."""
    found = False
    for member in _unpacked(path, scratch) if zipfile.is_zipfile(path) else [path]:
        driver = gdal.IdentifyDriverEx(str(member), allowed_drivers=["GRIB", "netCDF", "HDF5"])
        opener = driver and (_grib if driver.ShortName == "GRIB" else _netcdf)
        if file := opener and opener(member, path.name):
            found = True
            yield file
    if not found:
        raise InputError(
            "'{file}' has no total precipitation ('tp'). Download that variable of hourly "
            "ERA5-Land, as NetCDF or GRIB.",
            file=path.name,
        )


def _unpacked(path: Path, scratch: Path) -> Iterator[Path]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError(f"it unpacks to over {MAX_UNPACKED_BYTES / 1e9:g} GB")
            for member in archive.infolist():
                target = scratch / f"{len(list(scratch.iterdir()))}{Path(member.filename).suffix}"
                with archive.open(member) as packed, target.open("wb") as plain:
                    shutil.copyfileobj(packed, plain)
                yield target
    except (zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(error) from error


def _millimetres(unit: str) -> float:
    if unit not in MILLIMETRES:
        raise ValueError(f"precipitation is in '{unit}', not metres")
    return MILLIMETRES[unit]


def _netcdf(path: Path, name: str) -> RainFile | None:
    with path.open("rb") as file:
        classic = file.read(4) in (b"CDF\x01", b"CDF\x02")
    if classic:  # libnetcdf reads zeros past the end of a cut-off file; scipy refuses it
        netcdf_file(path).close()
    dataset = gdal.OpenEx(str(path), gdal.OF_MULTIDIM_RASTER, allowed_drivers=["netCDF"])
    group = dataset.GetRootGroup()
    variables = group.GetMDArrayNames()
    if "tp" not in variables:
        return None

    def variable(*names: str) -> gdal.MDArray:
        return group.OpenMDArray(next((each for each in names if each in variables), names[0]))

    rain, time = variable("tp"), variable("valid_time", "time")
    dimensions = [dimension.GetName() for dimension in rain.GetDimensions()]
    units = re.match(r"(\w+) since (\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d))?", time.GetUnit())
    if not units or units[1] not in HOURS or time.GetDimensionCount() != 1:
        raise ValueError("its time axis is not understood")
    start = np.datetime64(f"{units[2]}T{units[3] or '00:00'}", "m").astype(np.int64) / 60
    axes = [variable("latitude", "lat"), variable("longitude", "lon")]
    order = [
        each.GetDimensions()[0].GetName() for each in (time, *axes) if each.GetDimensionCount()
    ]
    factor = _millimetres(rain.GetUnit() or "m")

    def read(steps: NDArray, rows: slice, columns: slice) -> NDArray[np.float64]:
        parts = dict(zip(order, (slice(steps[0], steps[-1] + 1), rows, columns), strict=False))
        view = rain[tuple(parts.get(dimension, slice(None)) for dimension in dimensions)]
        raw = view.ReadAsArray().astype(np.float64)
        raw[raw == rain.GetNoDataValueAsDouble()] = np.nan
        raw = np.moveaxis(raw, [dimensions.index(each) for each in order], range(len(order)))
        # Final and preliminary data may lie along one more axis, each filling the other's gaps.
        raw = np.fmax.reduce(raw.reshape(*raw.shape[: len(order)], -1), axis=-1)
        values = (raw * (rain.GetScale() or 1) + (rain.GetOffset() or 0)) * factor
        return values[steps - steps[0]].reshape(len(steps), *(raw.shape[1:] or (1, 1)))

    hours = np.rint(start + time.ReadAsArray() * HOURS[units[1]]).astype(np.int64)
    latitudes, longitudes = (np.atleast_1d(axis.ReadAsArray()).astype(np.float64) for axis in axes)
    return RainFile(name, hours, latitudes, longitudes, read)


def _grib(path: Path, name: str) -> RainFile | None:
    dataset = gdal.OpenEx(str(path), gdal.OF_RASTER, allowed_drivers=["GRIB"])
    tags = {n: dataset.GetRasterBand(n).GetMetadata() for n in range(1, dataset.RasterCount + 1)}
    numbers = [n for n, items in tags.items() if items.get("GRIB_ELEMENT") == "TP"]
    if not numbers:
        return None
    factor = _millimetres(tags[numbers[0]]["GRIB_UNIT"].strip("[]"))
    west, width, _, north, _, height = dataset.GetGeoTransform()

    def read(steps: NDArray, rows: slice, columns: slice) -> NDArray[np.float64]:
        window = columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start
        layers = []
        for step in steps:
            band = dataset.GetRasterBand(numbers[step])
            layers.append(band.ReadAsArray(*window))
            layers[-1][layers[-1] == band.GetNoDataValue()] = np.nan
            band.FlushCache()
        return np.array(layers) * factor

    return RainFile(
        name,
        np.array([int(tags[n]["GRIB_VALID_TIME"].split()[0]) // 3600 for n in numbers]),
        north + (np.arange(dataset.RasterYSize) + 0.5) * height,
        west + (np.arange(dataset.RasterXSize) + 0.5) * width,
        read,
    )
