"""DEMs as analysts have them: each gives the heights of its clean twin, or is refused."""

from pathlib import Path

import numpy as np
import pytest
from dems import BASIN, COLUMNS, GROUND, ROWS, cells, derive, ground, write_dem_tiles
from helpers import CELL, NORTH, WEST, hills, info, raster, read, smooth
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.terrain import dem_collar
from osgeo import gdal

PLANE = 1000 - ROWS * CELL * np.tan(np.radians(25))


def assert_heights(path, expected, unit="auto"):
    result = cells(ground(path, unit))[0]
    np.testing.assert_allclose(result, np.asarray(expected, np.float32), rtol=1e-6)


@pytest.mark.parametrize("piece", [16, 1024])
@pytest.mark.parametrize("level", [0, -1, 255, 1000, 9999, -20_000])
def test_a_collar_is_left_out(level, piece, monkeypatch):
    monkeypatch.setattr(dem_collar, "PIECE_SIDE", piece)
    assert_heights(
        raster("dem.tif", np.where(BASIN, GROUND, level)), np.where(BASIN, GROUND, np.nan)
    )


def test_a_thin_collar_a_hole_of_zeros_and_a_collar_inside_nodata_are_left_out():
    holed = np.pad(np.where(np.hypot(ROWS - 30, COLUMNS - 30) < 4, 0, GROUND), 1)
    assert_heights(raster("thin.tif", holed), np.where(holed == 0, np.nan, holed))
    padded = np.pad(np.where(BASIN, GROUND, -1), 3, constant_values=np.nan)
    assert_heights(raster("padded.tif", padded), np.where(padded == -1, np.nan, padded))


@pytest.mark.parametrize("piece", [16, 1024])
@pytest.mark.parametrize("whole", [False, True])
def test_the_sea_is_left_out_but_not_a_polder_or_an_inland_flat(whole, piece, monkeypatch):
    monkeypatch.setattr(dem_collar, "PIECE_SIDE", piece)
    land = 2 * (COLUMNS - 25 + 4 * np.sin(ROWS / 6))
    heights = np.maximum(land.round() if whole else land, 0)
    sea = heights == 0
    heights[20:40, 40:55], heights[60:75, 40:55] = -3, 0
    heights[59, 39:56] = heights[75, 39:56] = heights[59:76, 39] = heights[59:76, 55] = 2.5
    job = Job(threads=1)
    result = cells(ground(raster("dem.tif", heights), job=job))[0]
    np.testing.assert_array_equal(np.isnan(result), sea)
    assert not job.warnings
    assert f"{sea.sum():,} cells" in job.notes[0]


LEVEL_GROUND = {
    "lakes at the edge": np.maximum(GROUND, 990),
    "a plateau": np.minimum(GROUND, 1010),
    "a plain with a hill": 120 + np.maximum(200 - 8 * np.hypot(ROWS - 45, COLUMNS - 50), 0),
    "a polder": np.maximum(GROUND / 5 - 200, -4),
    "whole metres around sea level": (3 * smooth(1, (90, 100), 12)).round(),
    "terraces from 0 m": COLUMNS // 3,
    "terraces through 0 m": COLUMNS // 10 - 4,
    "high terraces": 500 + 5 * (ROWS // 9),
    "contours": (GROUND / 20).round() * 20,
    "a slope from 0 m": 6.0 * COLUMNS,
}


@pytest.mark.parametrize("name", LEVEL_GROUND)
def test_level_ground_is_kept(name):
    job = Job(threads=1)
    result = cells(ground(raster("dem.tif", LEVEL_GROUND[name]), job=job))[0]
    np.testing.assert_array_equal(result, LEVEL_GROUND[name].astype(np.float32))
    assert job.notes == job.warnings == []


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("kind", [np.int16, np.uint16, np.float32])
def test_an_alpha_band_is_the_mask_of_any_raster(kind, flipped):
    layers, order = np.stack([GROUND.round(), 255 * BASIN]).astype(kind), -1 if flipped else 1
    upward = (WEST, CELL, 0, NORTH - 90 * CELL, 0, CELL) if flipped else None
    with gdal.Open(raster("a.tif", layers[:, ::order], transform=upward), gdal.GA_Update) as file:
        file.GetRasterBand(2).SetColorInterpretation(gdal.GCI_AlphaBand)
    expected = np.where(BASIN, GROUND.round(), np.nan)
    np.testing.assert_array_equal(cells(open_raster("a.tif")), [expected])


@pytest.mark.parametrize(
    ("unit", "spelt", "metres"),
    [("feet", "ft", 0.3048), ("decimetres", "dm", 0.1), ("centimetres", "centimeter", 0.01)],
)
def test_other_units_are_refused_unless_given_or_declared(unit, spelt, metres):
    heights = 2 * (GROUND - 800)
    with pytest.raises(InputError, match=f"'dem'.*{unit}.*Z_UNIT"):
        ground(raster("dem.tif", heights / metres))
    assert_heights("dem.tif", heights, unit)
    assert_heights(raster("declared.tif", heights / metres, UnitType=spelt), heights)


@pytest.mark.parametrize("product", ["hillshade", "slope", "aspect"])
def test_products_of_a_dem_are_refused(product):
    dem = raster("dem.tif", hills((150, 150)) + 10 * smooth(1, (150, 150), 1.5))
    gdal.DEMProcessing("export.tif", dem, product).Close()
    with pytest.raises(InputError, match=r"'export'.*hillshade, a slope.*Z_UNIT"):
        ground("export.tif")
    assert_heights("export.tif", read("export.tif"), "metres")


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("factor", [(2, 2), (3, 3), (1.5, 1.5), (2.4, 2.4), (1, 2), (2.3, 3.1)])
def test_an_enlarged_dem_gives_its_real_cells(factor, whole):
    clean = raster("clean.tif", GROUND.round() if whole else GROUND)
    size = {"height": round(90 * factor[0]), "width": round(100 * factor[1])}
    gdal.Translate("dem.tif", clean, **size).Close()
    result = ground("dem.tif")
    assert result.grid.geotransform == pytest.approx(info(clean)["geoTransform"])
    np.testing.assert_array_equal(cells(result)[0], read(clean))


def test_an_enlarged_dem_that_was_then_clipped_gives_its_real_cells():
    large = np.where(BASIN.repeat(3, 0).repeat(3, 1), GROUND.repeat(3, 0).repeat(3, 1), 0)[1:, 2:]
    result = ground(raster("dem.tif", large, transform=(WEST + 20, 10, 0, NORTH - 10, 0, -10)))
    assert result.grid.geotransform == pytest.approx((WEST, CELL, 0, NORTH, 0, -CELL))
    np.testing.assert_array_equal(cells(result)[0], np.where(BASIN, GROUND, np.nan))


@pytest.mark.parametrize("factor", [2, 3])
def test_a_stepped_plane_has_the_planes_slope(factor):
    stepped = PLANE[::factor, ::factor].repeat(factor, 0).repeat(factor, 1)
    np.testing.assert_allclose(
        derive(raster("dem.tif", stepped), ["slope"])["slope"], 25, atol=1e-3
    )


def test_steps_that_cannot_be_taken_back_are_warned_of():
    gdal.Warp(
        "dem.tif", raster("coarse.tif", GROUND), dstSRS="EPSG:32633", xRes=10, yRes=10
    ).Close()
    ground("dem.tif", job=(job := Job(threads=1)))
    assert "nearest neighbour" in job.warnings[0]


@pytest.mark.parametrize("enlarged", [1, 3])
@pytest.mark.parametrize("degrees", [20, -65, 90])
def test_a_rotated_plane_has_the_planes_slope(degrees, enlarged):
    cos, sin = (CELL / enlarged * part(np.radians(degrees)) for part in (np.cos, np.sin))
    plane = np.where(BASIN, PLANE + 1000, 0).repeat(enlarged, 0).repeat(enlarged, 1)
    dem = raster("dem.tif", plane, transform=(WEST, cos, sin, NORTH, sin, -cos))
    slope, aspect = derive(dem, ["slope", "aspect"]).values()
    known = ~np.isnan(slope)
    assert known.sum() > 0.95 * BASIN.sum()
    np.testing.assert_allclose(slope[known], 25, atol=0.01)
    np.testing.assert_allclose(aspect[known], 180 - degrees, atol=0.01)


def test_tiles_join_across_180_degrees_and_a_missing_one_is_void():
    transform = (179.95, 0.001, 0, -17, 0, -0.001)
    write_dem_tiles(GROUND, transform, crs="EPSG:4326")
    Path("tiles/0_0.TIF").unlink()
    assert ground("tiles").grid.geotransform == pytest.approx(transform)
    assert_heights("tiles", np.where((ROWS < 40) & (COLUMNS < 50), np.nan, GROUND))


def test_real_dems_are_left_as_they_are(data):
    paths = [*data.glob("**/dem.tif"), data / "balakot/AW3D30.tif", data / "srtm/carpathians.tif"]
    for path in paths:
        job = Job(threads=1)
        assert ground(path, job=job).grid == open_raster(path).grid
        assert not job.notes
        # Emilia's is a DEM of 30 m, reprojected to 10 m by nearest neighbour.
        assert bool(job.warnings) == (path.parent.name == "emilia")
