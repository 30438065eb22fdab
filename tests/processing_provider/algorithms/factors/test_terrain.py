"""The `terrain` algorithm: its inputs, units and cell sizes. The engine's tests check formulas."""

import numpy as np
import pytest
from dems import angle_between
from helpers import CELL, NORTH, WEST, band_names, hills, info, raster, read
from in_qgis import refused, run
from lsm.lsm_plugin.factors.terrain_catalogue import EXTENDED_FACTORS, TERRAIN_CHOICES, WIDE_FACTORS
from qgis.core import QgsApplication, QgsCoordinateReferenceSystem, QgsRasterLayer, QgsRasterRange


def terrain(dem, **parameters):
    run("terrain", DEM=dem, OUTPUT="terrain.tif", **parameters)
    return {name: read("terrain.tif", name) for name in band_names("terrain.tif")}


def assert_same(first, second, atol=1e-3):
    for name, values in first.items():
        np.testing.assert_allclose(second[name], values, atol=atol, err_msg=name)


@pytest.mark.parametrize("void", [-9999, -32768, -3.4e38, np.inf, -np.inf])
def test_undeclared_voids(void):
    heights = hills()
    heights[10:14, 20:30] = np.nan
    clean = terrain(raster("clean.tif", heights))
    assert_same(clean, terrain(raster("dem.tif", np.nan_to_num(heights, nan=void))), atol=0)


def test_crs_and_nodata_set_only_in_the_project():
    heights = hills()
    heights[3, 3] = np.nan
    clean = terrain(raster("clean.tif", heights))
    layer = QgsRasterLayer(raster("dem.tif", np.nan_to_num(heights), crs=""), "my dem")
    with refused("my dem", "CRS"):
        run("terrain", DEM=layer, OUTPUT="out.tif")
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32632"))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(0, 0)])
    assert_same(clean, terrain(layer), atol=0)


def test_feet_scale_and_south_up():
    heights = np.round(hills())
    clean = terrain(raster("clean.tif", heights), FACTORS=["elevation", "slope", "tri"])
    foot = 1200 / 3937
    in_feet = {"crs": "EPSG:2227", "transform": (6e6, CELL / foot, 0, 2e6, 0, -CELL / foot)}
    feet = raster("feet.tif", heights / 0.3048, **in_feet)
    with refused("feet", "Z_UNIT"):
        run("terrain", DEM=feet, OUTPUT="out.tif")
    assert_same(clean, terrain(feet, Z_UNIT="feet"))
    assert_same(clean, terrain(raster("declared.tif", heights / 0.3048, UnitType="ft", **in_feet)))
    packed = (heights * 10 - 5000).astype(np.int16)
    assert_same(clean, terrain(raster("packed.tif", packed, Scale=0.1, Offset=500)))
    upward = (WEST, CELL, 0, NORTH - len(heights) * CELL, 0, CELL)
    assert_same(clean, terrain(raster("upward.tif", heights[::-1], transform=upward)))


def test_coarser_cells_average_the_fine_factors():
    dem = raster("dem.tif", hills((60, 72)))
    fine, coarse = terrain(dem), terrain(dem, CELL_SIZE=90)
    assert info("terrain.tif")["geoTransform"][1] == 90

    def mean(values):
        return values.reshape(20, 3, 24, 3).mean(axis=(1, 3))

    np.testing.assert_allclose(coarse["slope"], mean(fine["slope"]), atol=1e-4)
    direction = np.angle(mean(np.exp(1j * np.radians(fine["aspect"]))), deg=True)
    assert angle_between(coarse["aspect"], direction).max() < 0.01


def test_partly_covered_coarse_cells_have_a_value():
    dem = raster("dem.tif", hills((294, 294)) / 30, transform=(WEST, 1, 0, NORTH, 0, -1))
    coarse = terrain(dem, CELL_SIZE=30, FACTORS=["elevation", "aspect", "flow_direction"])
    assert not any(np.isnan(values).any() for values in coarse.values())
    assert coarse["elevation"][-1, -1] == pytest.approx(read(dem)[270:, 270:].mean())


def test_wrong_dems():
    raster("dem.tif", hills())
    raster("centimetres.tif", hills() * 100)
    raster("colour.tif", np.stack([hills()] * 3))
    raster("void.tif", np.full((9, 9), np.nan))
    raster("mislabelled.tif", hills(), crs="EPSG:4326")
    with refused("dem", "finer"):
        run("terrain", DEM="dem.tif", CELL_SIZE=0.001, OUTPUT="out.tif")
    for name, cause in (
        ("centimetres", "not on Earth"),
        ("colour", "3 bands"),
        ("void", "no data"),
        ("mislabelled", "not degrees"),
    ):
        with refused(name, cause):
            run("terrain", DEM=f"{name}.tif", OUTPUT="out.tif")


def test_the_dialog_offers_the_catalogue_in_its_order():
    algorithm = QgsApplication.processingRegistry().algorithmById("lsm:terrain")
    assert algorithm.parameterDefinition("FACTORS").options() == list(TERRAIN_CHOICES)


def test_wide_factors_on_a_plane_with_voids_and_on_a_dome():
    y, x = np.indices((70, 80)) * 10.0
    plane, fine = 500 + 0.3 * x - 0.4 * y, (WEST, 10, 0, NORTH, 0, -10)
    plane[20:30, 30:50] = np.nan
    run(
        "terrain",
        DEM=raster("plane.tif", plane, transform=fine),
        FACTORS="extended",
        OUTPUT="t.tif",
    )
    assert band_names("t.tif") == list(EXTENDED_FACTORS)
    for name in WIDE_FACTORS[:8]:
        expected = np.degrees(np.arctan(0.5)) if name.startswith("slope") else 0
        np.testing.assert_allclose(read("t.tif", name), expected + 0 * plane, atol=2e-3)
    assert read("t.tif", "relief_100m")[50, 20] == pytest.approx(140)
    assert read("t.tif", "valley_depth_100m")[50, 20] == pytest.approx(70)
    dome = 900 - 1e-3 * ((x - 400) ** 2 + (y - 350) ** 2)
    run(
        "terrain",
        DEM=raster("dome.tif", dome, transform=fine),
        FACTORS="curvature_100m,curvature,tpi_30m",
        OUTPUT="d.tif",
    )
    assert band_names("d.tif") == ["curvature_100m", "curvature", "tpi_30m"]
    np.testing.assert_allclose(read("d.tif")[21:-21, 21:-21], 0.4, atol=1e-4)
    np.testing.assert_allclose(read("d.tif", "tpi_30m")[3:-3, 3:-3], 2e-3 * 400, atol=1e-3)
