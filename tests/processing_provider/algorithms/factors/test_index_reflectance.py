"""`index`: reflectance however it is stored, and the dates of real scenes."""

import numpy as np
from helpers import (
    band_names,
    info,
    raster,
    read,
    smooth,
)
from in_qgis import refused, run


def test_the_index_is_the_same_however_reflectance_is_stored():
    red, nir = 0.06 + 0.01 * smooth(0, (20, 20), 2), 0.4 + 0.05 * smooth(1, (20, 20), 2)
    red, nir = red.round(4), nir.round(4)
    numbers = np.rint(np.stack([red, nir]) * 1e4 + 1000).astype(np.uint16)
    raster("plain.tif", np.stack([red, nir]))
    raster("declared.tif", numbers, Scale=1e-4, Offset=-0.1)
    raster("numbers.tif", numbers)
    raster("corrected.tif", numbers - 1000)
    bands = {"NIR_BAND": 2, "RED_BAND": 1, "OUTPUT": "ndvi.tif"}
    with refused("numbers", "SCALE and OFFSET"):
        run("index", NIR="numbers.tif", **bands)
    with refused("corrected", "already applied"):
        run("index", NIR="corrected.tif", SCALE=1e-4, OFFSET=-0.1, **bands)
    with refused("plain", "NIR_BAND"):
        run("index", NIR="plain.tif", RED="plain.tif", OUTPUT="ndvi.tif")
    with refused("SWIR"):
        run("index", NIR="plain.tif", INDEX="nbr", **bands)
    for layer, scaling in (
        ("plain", {}),
        ("declared", {}),
        ("numbers", {"SCALE": 1e-4, "OFFSET": -0.1}),
    ):
        run("index", NIR=f"{layer}.tif", DATE="2023-04-20", **scaling, **bands)
        np.testing.assert_allclose(read("ndvi.tif"), (nir - red) / (nir + red), atol=1e-6)
    assert info("ndvi.tif")["bands"][0]["metadata"][""]["LSM_DATES"] == "2023-04-20/2023-04-20"


def test_real_landsat_nbr_is_dated_by_its_name(data):
    nir, swir = (next((data / "brumadinho").glob(f"*20190130*B{n}.TIF")) for n in (5, 7))
    run("index", INDEX="nbr", NIR=nir, SWIR=swir, SCALE=2.75e-5, OFFSET=-0.2, OUTPUT="nbr.tif")
    first, second = (np.maximum(read(path) * 2.75e-5 - 0.2, 0) for path in (nir, swir))
    np.testing.assert_allclose(read("nbr.tif"), (first - second) / (first + second), atol=1e-4)
    assert band_names("nbr.tif") == ["nbr"]
    earlier = next((data / "brumadinho").glob("*20190114*B5.TIF"))
    with refused("2019-01-14, 2019-01-30"):
        run(
            "index", INDEX="nbr", NIR=earlier, SWIR=swir, SCALE=2.75e-5, OFFSET=-0.2, OUTPUT="x.tif"
        )
    assert info("nbr.tif")["bands"][0]["metadata"][""]["LSM_DATES"] == "2019-01-30/2019-01-30"
