"""The algorithm 'Rainfall from ERA5-Land'."""

import zipfile
from datetime import datetime
from pathlib import Path

import numpy as np
import pytest
from band_tags import band_tags
from era5_files import (
    ACCUMULATED,
    EPISODES,
    EXPECTED,
    HOURS,
    LATITUDES,
    LONGITUDES,
    RAIN,
    grib,
    netcdf,
)
from helpers import band_names, raster, read
from in_qgis import refused, run
from osgeo import gdal


def rainfall(files, **parameters):
    grid = raster(
        "grid.tif", np.zeros((9, 10)), crs="EPSG:4326", transform=(-0.45, 0.1, 0, 44.55, 0, -0.1)
    )
    return run(
        "rainfall",
        **{"INPUT": files, "EPISODES": EPISODES, "GRID": grid, "OUTPUT": "rain.tif"} | parameters,
    )


def zipped():
    with zipfile.ZipFile("download.nc", "w") as archive:
        archive.write(netcdf("a.nc", ACCUMULATED[:47], HOURS[:47]), "data_0.nc")
        archive.write(netcdf("b.nc", ACCUMULATED[47:], HOURS[47:]), "../data_1.nc")
        archive.writestr("readme.txt", "no rain here")
    return ["download.nc"]


FORMS = {
    "netcdf": lambda: [netcdf("a.nc", ACCUMULATED)],
    "old": lambda: [netcdf("a.nc", ACCUMULATED, old=True)],
    "hourly": lambda: [netcdf("a.nc", RAIN.reshape(120, 9, 10) / 1000)],
    "overlapping": lambda: [
        netcdf("b.nc", ACCUMULATED[30:], HOURS[30:]),
        netcdf("a.nc", ACCUMULATED[:60], HOURS[:60]),
    ],
    "0 to 360": lambda: [
        netcdf(
            "a.nc", np.roll(ACCUMULATED, -4, 2), longitudes=np.roll(LONGITUDES, -4).round(6) % 360
        )
    ],
    "south up": lambda: [netcdf("a.nc", ACCUMULATED[:, ::-1], latitudes=LATITUDES[::-1])],
    "grib": lambda: [grib("a.grib", ACCUMULATED)],
    "zip": zipped,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_download_gives_the_same_rain(form):
    rainfall(FORMS[form]())
    assert band_names("rain.tif") == list(EXPECTED)
    for name, expected in EXPECTED.items():
        np.testing.assert_allclose(read("rain.tif", name), expected, atol=0.005)
    tags = band_tags("rain.tif")
    assert (tags["LSM_ROLE"], tags["LSM_DATES"]) == ("trigger", "2023-05-01/2023-05-02")


@pytest.mark.parametrize("write", [netcdf, grib])
def test_coastal_land_takes_the_nearest_lands_rain(write):
    metres = ACCUMULATED.copy()
    metres[:, :, 8:] = np.nan
    rainfall([write("a.dat", metres)])
    np.testing.assert_allclose(read("rain.tif")[:, 9], EXPECTED["rain_first"][:, 7], atol=0.005)


def test_incomplete_damaged_or_contradictory_files_are_refused():
    netcdf("whole.nc", ACCUMULATED)
    netcdf("short.nc", ACCUMULATED[:95], HOURS[:95])
    netcdf("far.nc", ACCUMULATED, longitudes=LONGITUDES + 3)
    netcdf("other.nc", 2 * ACCUMULATED)
    netcdf("steady.nc", np.full_like(ACCUMULATED, 0.001))
    netcdf("holed.nc", np.where((HOURS == 30)[:, None, None], np.nan, ACCUMULATED))
    Path("half.nc").write_bytes(Path(zipped()[0]).read_bytes()[:9000])
    Path("cut.nc").write_bytes(Path("whole.nc").read_bytes()[:30_000])
    rainfall(["steady.nc"], STEPS="hourly")
    np.testing.assert_allclose(read("rain.tif"), 48, rtol=1e-6)
    netcdf("hourly.nc", RAIN.reshape(120, 9, 10) / 1000)
    with refused("not accumulated"):
        rainfall(["hourly.nc"], STEPS="accumulated", OUTPUT="other.tif")
    for words, files, episodes in (
        (("short.nc", "lacks 1 ", "2023-05-05 00:00"), ["short.nc"], EPISODES),
        (("holed.nc", "2023-05-02 06:00"), ["holed.nc"], EPISODES),
        (("far.nc", "does not cover"), ["far.nc"], EPISODES),
        (("other.nc", "different rain"), ["whole.nc", "other.nc"], EPISODES),
        (("steady.nc", "STEPS"), ["steady.nc"], EPISODES),
        (("cut.nc", "cannot be read"), ["cut.nc"], EPISODES),
        (("half.nc",), ["half.nc"], EPISODES),
        (("grid.tif", "'tp'"), ["grid.tif"], EPISODES),
        (("2023-05-03/2023-05-01",), ["whole.nc"], "a=2023-05-03/2023-05-01"),
        (("'total' is taken",), ["whole.nc"], "total=2023-05-01"),
    ):
        with refused(*words):
            rainfall(files, EPISODES=episodes, OUTPUT="other.tif")


def test_february_in_sierra_leone_equals_the_sum_of_the_days_totals(data):
    path = data / "era5-land/hourly-2025-02-sierra-leone.nc"
    with gdal.quiet_errors():
        gdal.Translate("grid.tif", f'NETCDF:"{path}":tp', bandList=[1], outputSRS="EPSG:4326")
        steps = 1000 * gdal.Open(f'NETCDF:"{path}":tp').ReadAsArray().astype(float)
    land = ~np.isnan(steps[0])
    run(
        "rainfall",
        INPUT=[path],
        EPISODES="feb=2025-02-01/2025-02-27",
        GRID="grid.tif",
        OUTPUT="r.tif",
    )
    assert steps[24::24].sum(axis=0)[land].max() > 10
    np.testing.assert_allclose(read("r.tif")[land], steps[24::24].sum(axis=0)[land], atol=1e-3)

    # The file ends at 23:00 on the 28th. With a dry last hour added, the month is whole.
    month = {"EPISODES": "feb=2025-02-01/2025-02-28", "GRID": "grid.tif", "OUTPUT": "r.tif"}
    with refused("2025-03-01 00:00"):
        run("rainfall", INPUT=[path], **month)
    group = gdal.OpenEx(str(path), gdal.OF_MULTIDIM_RASTER).GetRootGroup()
    axes = {f"{name}s": group.OpenMDArray(name).ReadAsArray() for name in ("latitude", "longitude")}
    march = netcdf("march.nc", steps[-1:] / 1000, np.array([0]), start=datetime(2025, 3, 1), **axes)
    run("rainfall", INPUT=[path, march], **month)
    np.testing.assert_allclose(
        read("r.tif")[land], (steps[24::24].sum(axis=0) + steps[-1])[land], atol=1e-3
    )
