"""Simulated hourly rain, in NetCDF files as ERA5-Land delivers them."""

from datetime import datetime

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
ACCUMULATED = RAIN.cumsum(axis=1).reshape(120, 9, 10) / 1000
EXPECTED = {
    "rain_first": RAIN[:2].sum(axis=(0, 1)),
    "rain_second": RAIN[3].sum(axis=0),
    "rain_total": RAIN[[0, 1, 3]].sum(axis=(0, 1)),
    "rain_peak": RAIN[[0, 1, 3]].max(axis=(0, 1)),
}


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
