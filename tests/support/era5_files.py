"""Simulated hourly rain, in NetCDF and GRIB files as ERA5-Land delivers them."""

import struct
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
from scipy.io import netcdf_file

LATITUDES, LONGITUDES = np.arange(44.5, 43.65, -0.1), np.arange(-0.4, 0.55, 0.1)
START = datetime(2023, 5, 1)
EPISODES = "first=2023-05-01/2023-05-02; second=2023-05-04"
RAIN = np.random.default_rng(0).exponential(2, (5, 24, 9, 10)) * (
    np.random.default_rng(1).random((5, 24, 1, 1)) < 0.4
)
"""Millimetres by day, hour ending, row and column."""
HOURS = np.arange(1, 121)
"""Of each step, since START."""
ACCUMULATED = RAIN.cumsum(axis=1).reshape(120, 9, 10) / 1000
"""Metres by step, row and column, as ERA5-Land stores them."""
EXPECTED = {
    "rain_first": RAIN[:2].sum(axis=(0, 1)),
    "rain_second": RAIN[3].sum(axis=0),
    "rain_total": RAIN[[0, 1, 3]].sum(axis=(0, 1)),
    "rain_peak": RAIN[[0, 1, 3]].max(axis=(0, 1)),
}
"""The bands that EPISODES should give."""
TEMPERATURE, PRECIPITATION = 167, 228  # ECMWF's parameter numbers


def netcdf(
    path, metres, hours=HOURS, *, old=False, longitudes=LONGITUDES, latitudes=LATITUDES, start=START
):
    """`old` is the store's earlier layout: packed, hours since 1900, and two data versions."""
    time = "time" if old else "valid_time"
    with netcdf_file(path, "w") as file:
        since = (start - datetime(1900 if old else 1970, 1, 1)).total_seconds() / 3600 + hours
        axes = {
            time: since if old else since * 3600,
            "expver": [1, 5],
            "latitude": latitudes,
            "longitude": longitudes,
        }
        if not old:
            del axes["expver"]
        for name, values in axes.items():
            file.createDimension(name, len(values))
            file.createVariable(name, "d", (name,))[:] = values
        file.variables[time].units = (
            "hours since 1900-01-01 00:00:00.0" if old else "seconds since 1970-01-01"
        )
        rain = file.createVariable("tp", "h" if old else "f", tuple(axes))
        rain.units = "m"
        if old:
            rain.scale_factor, rain.add_offset, rain._FillValue = 1e-6, 0.03, np.int16(-32767)
            packed = np.stack([np.rint((metres - 0.03) / 1e-6)] * 2, axis=1)
            packed[50:, 0] = packed[:50, 1] = -32767
            metres = packed
        rain[:] = metres
    return path


def grib(path, metres):
    """GRIB 1 as ECMWF writes it: a forecast from 00:00, steps 1 to 24, a bitmap for the sea."""

    def int24(value):
        return (abs(round(value)) | (0x800000 if value < 0 else 0)).to_bytes(3, "big")

    def section(body):
        body += bytes((len(body) + 3) % 2)
        return int24(len(body) + 3) + body

    corners = [
        int24(1000 * v) for v in (LATITUDES[0], LONGITUDES[0], LATITUDES[-1], LONGITUDES[-1])
    ]
    grid = bytes([0, 255, 0, 0, 10, 0, 9]) + b"".join(corners[:2]) + b"\x80" + b"".join(corners[2:])
    grid += struct.pack(">HHB4x", 100, 100, 0)
    with Path(path).open("wb") as file:
        for index, field in enumerate(metres):
            day, step = START + timedelta(index // 24), index % 24 + 1
            for parameter, values in ((TEMPERATURE, field + 0.01), (PRECIPITATION, field)):
                land = ~np.isnan(values)
                product = [128, 98, 145, 255, 0xC0, parameter, 1, 0, 0]
                product += [day.year - 2000, day.month, day.day]
                product += [0, 0, 1, 0, step, 4, 0, 0, 0, 21, 0, 0, 0]
                packed = np.rint(values[land] * 2**19).astype(">u2").tobytes()
                body = section(bytes(product)) + section(grid)
                body += section(bytes([6, 0, 0]) + np.packbits(land).tobytes())
                body += section(bytes([8, 0x80, 19, 0, 0, 0, 0, 16]) + packed)
                file.write(b"GRIB" + int24(len(body) + 12) + b"\x01" + body + b"7777")
    return path
