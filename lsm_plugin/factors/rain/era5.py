"""Reading total precipitation from the NetCDF, GRIB and ZIP files of the Climate Data Store."""

from __future__ import annotations

import re
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal
from scipy.io import netcdf_file

from ...core.arrays import Doubles, Indices, Integers
from ...core.errors import InputError
from ...raster.file import explain_read_errors

MAX_UNPACKED_BYTES = 50_000_000_000
MILLIMETRES_PER_UNIT = {"m": 1000.0, "mm": 1.0, "kg m**-2": 1.0, "kg/(m^2)": 1.0}
HOURS_PER_UNIT = {"seconds": 1 / 3600, "minutes": 1 / 60, "hours": 1.0, "days": 24.0}
TIME_UNITS = re.compile(r"(?P<unit>\w+) since (?P<day>\d{4}-\d\d-\d\d)(?:[ T](?P<time>\d\d:\d\d))?")
CLASSIC_NETCDF_SIGNATURES = (b"CDF\x01", b"CDF\x02")


@dataclass(frozen=True, kw_only=True)
class RainFile:
    """The precipitation in one file, by time step, row and column."""

    name: str
    """The name of the download, for messages."""
    hours: Integers
    """The time of each step, in hours since 1970, UTC."""
    latitudes: Doubles
    """The centre of each row."""
    longitudes: Doubles
    """The centre of each column."""
    read: Callable[[Indices, slice, slice], Doubles]
    """Reads millimetres for some steps (ascending), rows and columns; NaN at sea."""


def open_rain_files(path: Path, scratch: Path) -> list[RainFile]:
    """Open one download. It may be a ZIP of several files, whatever its name ends in.

    A ZIP is unpacked into the folder `scratch`.

    Raises
    ------
    InputError
        If the download is damaged, or holds no total precipitation.
    """
    files = []
    with explain_read_errors(path.name):
        for member in _unpack(path, scratch) if zipfile.is_zipfile(path) else [path]:
            driver = gdal.IdentifyDriverEx(str(member), allowed_drivers=["GRIB", "netCDF", "HDF5"])
            if driver is None:
                continue
            open_file = _open_grib if driver.ShortName == "GRIB" else _open_netcdf
            if file := open_file(member, path.name):
                files.append(file)
    if not files:
        raise InputError(
            "'{file}' has no total precipitation ('tp'). Download that variable of hourly "
            "ERA5-Land, as NetCDF or GRIB.",
            file=path.name,
        )
    return files


def _unpack(path: Path, scratch: Path) -> Iterator[Path]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError(f"it unpacks to over {MAX_UNPACKED_BYTES / 1e9:g} GB")
            for member in archive.infolist():
                # Numbered, since a member's own name may repeat or point outside the folder.
                target = scratch / f"{len(list(scratch.iterdir()))}{Path(member.filename).suffix}"
                with archive.open(member) as packed, target.open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
                yield target
    except (zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(error) from error


def _millimetres_per(unit: str) -> float:
    if unit not in MILLIMETRES_PER_UNIT:
        raise ValueError(f"precipitation is in '{unit}', not metres")
    return MILLIMETRES_PER_UNIT[unit]


def _open_netcdf(path: Path, name: str) -> RainFile | None:
    with path.open("rb") as file:
        is_classic = file.read(4) in CLASSIC_NETCDF_SIGNATURES
    if is_classic:  # libnetcdf reads zeros past the end of a cut-off file; scipy refuses it
        netcdf_file(path).close()
    dataset = gdal.OpenEx(str(path), gdal.OF_MULTIDIM_RASTER, allowed_drivers=["netCDF"])
    group = dataset.GetRootGroup()
    variables = group.GetMDArrayNames()
    if "tp" not in variables:
        return None

    def open_variable(usual_name: str, other_name: str) -> gdal.MDArray:
        use_other = usual_name not in variables and other_name in variables
        return group.OpenMDArray(other_name if use_other else usual_name)

    rain = group.OpenMDArray("tp")
    time = open_variable("valid_time", "time")
    hours = _hours_since_1970(time)
    latitude, longitude = open_variable("latitude", "lat"), open_variable("longitude", "lon")
    if max(latitude.GetDimensionCount(), longitude.GetDimensionCount()) > 1:
        raise ValueError("its cells do not follow latitude and longitude")
    dimensions = [dimension.GetName() for dimension in rain.GetDimensions()]
    # In a time series at one place, latitude and longitude have no dimension.
    axes = [
        axis.GetDimensions()[0].GetName()
        for axis in (time, latitude, longitude)
        if axis.GetDimensionCount()
    ]
    to_millimetres = _millimetres_per(rain.GetUnit() or "m")

    def read(steps: Indices, rows: slice, columns: slice) -> Doubles:
        slices = dict(zip(axes, (slice(steps[0], steps[-1] + 1), rows, columns), strict=False))
        view = rain[tuple(slices.get(dimension, slice(None)) for dimension in dimensions)]
        stored = view.ReadAsArray().astype(np.float64)
        stored[stored == rain.GetNoDataValueAsDouble()] = np.nan
        stored = np.moveaxis(stored, [dimensions.index(axis) for axis in axes], range(len(axes)))
        # Final and preliminary data may lie along one more axis, each filling the other's gaps.
        stored = np.fmax.reduce(stored.reshape(*stored.shape[: len(axes)], -1), axis=-1)
        values = (stored * (rain.GetScale() or 1) + (rain.GetOffset() or 0)) * to_millimetres
        return values[steps - steps[0]].reshape(len(steps), *(stored.shape[1:] or (1, 1)))

    return RainFile(
        name=name,
        hours=hours,
        latitudes=np.atleast_1d(latitude.ReadAsArray()).astype(np.float64),
        longitudes=np.atleast_1d(longitude.ReadAsArray()).astype(np.float64),
        read=read,
    )


def _hours_since_1970(time: gdal.MDArray) -> Integers:
    units = TIME_UNITS.match(time.GetUnit())
    if not units or units["unit"] not in HOURS_PER_UNIT or time.GetDimensionCount() != 1:
        raise ValueError("its time axis is not understood")
    origin = np.datetime64(f"{units['day']}T{units['time'] or '00:00'}", "m")
    hours = origin.astype(np.int64) / 60 + time.ReadAsArray() * HOURS_PER_UNIT[units["unit"]]
    return np.rint(hours).astype(np.int64)


def _open_grib(path: Path, name: str) -> RainFile | None:
    dataset = gdal.OpenEx(str(path), gdal.OF_RASTER, allowed_drivers=["GRIB"])
    metadata = {
        number: dataset.GetRasterBand(number).GetMetadata()
        for number in range(1, dataset.RasterCount + 1)
    }
    rain_bands = [number for number, tags in metadata.items() if tags.get("GRIB_ELEMENT") == "TP"]
    if not rain_bands:
        return None
    to_millimetres = _millimetres_per(metadata[rain_bands[0]]["GRIB_UNIT"].strip("[]"))
    seconds = [int(metadata[number]["GRIB_VALID_TIME"].split()[0]) for number in rain_bands]
    west, column_step, _, north, _, row_step = dataset.GetGeoTransform()

    def read(steps: Indices, rows: slice, columns: slice) -> Doubles:
        window = columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start
        layers = []
        for step in steps:
            band = dataset.GetRasterBand(rain_bands[step])
            values = band.ReadAsArray(*window)
            values[values == band.GetNoDataValue()] = np.nan
            layers.append(values)
            band.FlushCache()
        return np.array(layers) * to_millimetres

    return RainFile(
        name=name,
        hours=np.array(seconds) // 3600,
        latitudes=north + (np.arange(dataset.RasterYSize) + 0.5) * row_step,
        longitudes=west + (np.arange(dataset.RasterXSize) + 0.5) * column_step,
        read=read,
    )
