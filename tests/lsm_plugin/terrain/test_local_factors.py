"""The 3 x 3 terrain factors, against gdaldem and against surfaces whose answers are known."""

import numpy as np
import pyproj
import pytest
from dems import angle_between, derive, gdaldem
from helpers import NORTH, WEST, hills, raster

INNER = np.s_[1:-1, 1:-1]


@pytest.mark.parametrize("real", [False, True])
def test_equals_gdaldem(real, request):
    dem = raster("dem.tif", hills())
    if real:
        dem = request.getfixturevalue("data") / "balakot/AW3D30.tif"
    ours = derive(dem)
    for name in ("slope", "tri", "tpi"):
        theirs = gdaldem(dem, name)
        known = ~np.isnan(theirs)
        assert known.mean() > 0.9
        np.testing.assert_allclose(ours[name][known], theirs[known], atol=2e-3)
    aspect = gdaldem(dem, "aspect")
    # gdaldem sums heights in float32, which blurs the direction of nearly flat ground.
    assert (
        np.nanmax(angle_between(ours["aspect"], aspect) * np.tan(np.radians(ours["slope"]))) < 2e-3
    )
    shade = gdaldem(dem, "hillshade")
    assert np.nanmax(np.abs(1 + ours["hillshade"] * 254 / 255 - shade)) < 0.51


def test_edges_equal_gdaldems_extrapolation():
    dem = raster("dem.tif", hills())
    ours, theirs = derive(dem)["slope"], gdaldem(dem, "slope", computeEdges=True)
    np.testing.assert_allclose(ours[1:-1], theirs[1:-1], atol=2e-3)
    np.testing.assert_allclose(ours[:, 1:-1], theirs[:, 1:-1], atol=2e-3)


def test_curvatures_of_a_quadric_on_oblong_cells():
    y, x = np.mgrid[20:-21:-1, -20:21] * np.array([4.0, 10.0])[:, None, None]
    a, b, c, d, e = 2e-3, -1e-3, 1.5e-3, 0.13, -0.21
    heights = a * x**2 + b * y**2 + c * x * y + d * x + e * y
    ours = derive(raster("dem.tif", heights, transform=(WEST, 10, 0, NORTH, 0, -4)))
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
    assert angle_between(ours["aspect"], np.degrees(aspect))[INNER].max() < 0.01


def test_a_plane_keeps_its_slope_at_borders_corners_and_voids():
    rows, columns = np.indices((20, 20))
    heights = 500 + 9.0 * rows + 12.0 * columns
    heights[5:8, 5:9] = heights[12, 12] = np.nan
    ours = derive(raster("dem.tif", heights))
    for values in ours.values():
        np.testing.assert_array_equal(np.isnan(values), np.isnan(heights))
    known = ~np.isnan(heights)
    np.testing.assert_allclose(ours["slope"][known], np.degrees(np.arctan(0.5)), atol=1e-4)
    np.testing.assert_allclose(ours["curvature"][known], 0, atol=1e-5)


def test_flats_have_no_aspect():
    ours = derive(raster("dem.tif", np.full((5, 5), 7.0)))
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
    slope = derive(raster("dem.tif", heights, crs=crs, transform=transform))["slope"][1:-1, 4]
    expected = np.degrees(np.arctan(np.hypot(500 / across[1:-1], 400 / down)))
    even = np.isin(np.arange(1, 599) % 10, range(1, 9))
    np.testing.assert_allclose(slope[even], expected[even], rtol=1e-4)
