import numpy as np
import pyproj
import pytest
from helpers import CELL, NORTH, WEST, band_names, hills, info, raster, read
from in_qgis import refused, run
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsRasterLayer, QgsRasterRange

INNER = np.s_[1:-1, 1:-1]


def terrain(dem, **parameters):
    run("terrain", DEM=dem, OUTPUT="terrain.tif", **parameters)
    return {name: read("terrain.tif", name) for name in band_names("terrain.tif")}


def gdaldem(dem, mode, **options):
    gdal.DEMProcessing("gdaldem.tif", str(dem), mode, **options)
    return read("gdaldem.tif")


def turn(first, second):
    return np.abs((first - second + 180) % 360 - 180)


def assert_same(first, second, atol=1e-3):
    for name, values in first.items():
        np.testing.assert_allclose(second[name], values, atol=atol, err_msg=name)


@pytest.mark.parametrize("real", [False, True])
def test_equals_gdaldem(real, request):
    dem = raster("dem.tif", hills())
    if real:
        dem = request.getfixturevalue("data") / "balakot/AW3D30.tif"
    ours = terrain(dem)
    for name in ("slope", "tri", "tpi"):
        theirs = gdaldem(dem, name)
        known = ~np.isnan(theirs)
        assert known.mean() > 0.9
        np.testing.assert_allclose(ours[name][known], theirs[known], atol=2e-3)
    aspect = gdaldem(dem, "aspect")
    # gdaldem sums heights in float32, which blurs the direction of nearly flat ground.
    assert np.nanmax(turn(ours["aspect"], aspect) * np.tan(np.radians(ours["slope"]))) < 2e-3
    shade = gdaldem(dem, "hillshade")
    assert np.nanmax(np.abs(1 + ours["hillshade"] * 254 / 255 - shade)) < 0.51


def test_edges_equal_gdaldems_extrapolation():
    dem = raster("dem.tif", hills())
    ours, theirs = terrain(dem)["slope"], gdaldem(dem, "slope", computeEdges=True)
    np.testing.assert_allclose(ours[1:-1], theirs[1:-1], atol=2e-3)
    np.testing.assert_allclose(ours[:, 1:-1], theirs[:, 1:-1], atol=2e-3)


def test_curvatures_of_a_quadric_on_oblong_cells():
    y, x = np.mgrid[20:-21:-1, -20:21] * np.array([4.0, 10.0])[:, None, None]
    a, b, c, d, e = 2e-3, -1e-3, 1.5e-3, 0.13, -0.21
    heights = a * x**2 + b * y**2 + c * x * y + d * x + e * y
    ours = terrain(raster("dem.tif", heights, transform=(WEST, 10, 0, NORTH, 0, -4)))
    p, q = 2 * a * x + c * y + d, 2 * b * y + c * x + e
    expected = {
        "curvature": np.full_like(x, -200 * (a + b)),
        "profile_curvature": 200 * (a * p**2 + b * q**2 + c * p * q) / (p**2 + q**2),
        "plan_curvature": -200 * (a * q**2 + b * p**2 - c * p * q) / (p**2 + q**2),
        "slope": np.degrees(np.arctan(np.hypot(p, q))),
    }
    aspect = np.arctan2(-p, -q)
    expected["sei"] = expected["slope"] * np.cos(aspect - np.pi)
    for name, values in expected.items():
        np.testing.assert_allclose(ours[name][INNER], values[INNER], atol=1e-3, err_msg=name)
    assert turn(ours["aspect"], np.degrees(aspect))[INNER].max() < 0.01


def test_a_plane_keeps_its_slope_at_borders_corners_and_voids():
    rows, columns = np.indices((20, 20))
    heights = 500 + 9.0 * rows + 12.0 * columns
    heights[5:8, 5:9] = heights[12, 12] = np.nan
    ours = terrain(raster("dem.tif", heights))
    for values in ours.values():
        np.testing.assert_array_equal(np.isnan(values), np.isnan(heights))
    known = ~np.isnan(heights)
    np.testing.assert_allclose(ours["slope"][known], np.degrees(np.arctan(0.5)), atol=1e-4)
    np.testing.assert_allclose(ours["curvature"][known], 0, atol=1e-5)


def test_flats_have_no_aspect():
    ours = terrain(raster("dem.tif", np.full((5, 5), 7.0)))
    assert (ours["aspect"] == -1).all()
    assert not any(ours[name].any() for name in ("slope", "sei", "plan_curvature"))


@pytest.mark.parametrize(
    ("crs", "transform"),
    [("EPSG:4326", (10, 0.05, 0, 70, 0, -0.05)), ("EPSG:3857", (1e6, 5000, 0, 9e6, 0, -5000))],
)
def test_true_metres_at_each_latitude(crs, transform):
    rows, columns = np.indices((600, 9))
    x, y = transform[0] + (columns + 0.5) * transform[1], transform[3] + (rows + 0.5) * transform[5]
    longitude, latitude = pyproj.Transformer.from_crs(crs, 4326, always_xy=True).transform(x, y)
    geod = pyproj.Geod(ellps="WGS84")
    across = geod.inv(longitude[:, 0], latitude[:, 0], longitude[:, 1], latitude[:, 1])[2]
    down = geod.inv(longitude[:-2, 0], latitude[:-2, 0], longitude[2:, 0], latitude[2:, 0])[2] / 2
    heights = 500.0 * columns + 400.0 * (rows % 10)
    slope = terrain(raster("dem.tif", heights, crs=crs, transform=transform))["slope"][1:-1, 4]
    expected = np.degrees(np.arctan(np.hypot(500 / across[1:-1], 400 / down)))
    even = np.isin(np.arange(1, 599) % 10, range(1, 9))
    np.testing.assert_allclose(slope[even], expected[even], rtol=1e-4)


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
    assert turn(coarse["aspect"], direction).max() < 0.01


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
