"""distance, categories and stack."""

import json

import numpy as np
import pyproj
import pytest
from helpers import CELL, NORTH, WEST, at, band_names, box, hills, info, point, raster, read, vector
from in_qgis import refused, run
from osgeo import gdal, ogr


def metadata(path, band=0):
    return info(path)["bands"][band]["metadata"][""]


def labels(path, band=0):
    return json.loads(metadata(path, band)["LSM_LABELS"])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["point", "line", "polygon"])
def test_distance_equals_geos(kind, seed):
    rng = np.random.default_rng(seed)

    def shape():
        row, column = rng.uniform(-30, 130, 2)
        walk = np.cumsum(rng.normal(0, 3, (30, 2)), axis=0) + np.array([row, column])
        return {
            "point": f"POINT ({at(row, column)})",
            "line": f"LINESTRING ({', '.join(at(*place) for place in walk)})",
            "polygon": box(row, column, row + 9.3, column + 4.1),
        }[kind]

    shapes = [shape() for _ in range((1, 12, 150)[seed])]
    grid = raster("grid.tif", np.zeros((90, 110)))
    run("distance", INPUT=vector("things.gpkg", shapes), GRID=grid, OUTPUT="out.tif")
    assert band_names("out.tif") == ["distance_to_things"]
    geometries = [ogr.CreateGeometryFromWkt(wkt) for wkt in shapes]
    ours = read("out.tif")
    for row, column in rng.integers((90, 110), size=(300, 2)):
        centre = ogr.CreateGeometryFromWkt(point(row, column))
        expected = min(centre.Distance(each) for each in geometries)
        assert ours[row, column] == pytest.approx(expected, rel=1e-6, abs=1e-4)


def test_distance_on_a_grid_in_degrees_is_geodesic():
    grid = raster(
        "grid.tif", np.zeros((80, 90)), crs="EPSG:4326", transform=(9, 0.01, 0, 60, 0, -0.01)
    )
    well = vector("well.gpkg", ["POINT (520000 6620000)"])
    run("distance", INPUT=well, GRID=grid, OUTPUT="out.tif")
    place = pyproj.Transformer.from_crs(32632, 4326, always_xy=True).transform(520000, 6620000)
    rows, columns = np.indices((80, 90)) + 0.5
    ends = np.broadcast_arrays(9 + columns / 100, 60 - rows / 100, *place)
    np.testing.assert_allclose(read("out.tif"), pyproj.Geod(ellps="WGS84").inv(*ends)[2], atol=10)


def test_distance_to_nothing_or_to_another_continent():
    grid = raster("grid.tif", np.zeros((9, 9)))
    vector("empty.gpkg", [None])
    vector("far.gpkg", ["POINT (10 45)"])
    with refused("empty", "no features"):
        run("distance", INPUT="empty.gpkg", GRID=grid, OUTPUT="out.tif")
    with refused("far", "CRS"):
        run("distance", INPUT="far.gpkg", GRID=grid, OUTPUT="out.tif")


def test_categories_keep_names_and_small_polygons():
    shapes = [box(2, 2, 4, 4), box(0, 0, 10, 5), box(0, 5, 10, 8), box(0, 8, 5, 10)]
    rocks = vector("skały.gpkg", shapes, skała=["łupek, <b>", "花崗岩", " 花崗岩 ", None])
    grid = raster("grid.tif", np.zeros((10, 10)))
    run("categories", INPUT=rocks, FIELD="skała", GRID=grid, OUTPUT="out.tif")
    names, codes = labels("out.tif"), read("out.tif")
    assert band_names("out.tif") == ["skały"]
    assert [names[str(int(codes[cell]))] for cell in ((3, 3), (0, 0), (0, 6), (0, 9))] == [
        "łupek, <b>",
        "花崗岩",
        "花崗岩",
        "(blank)",
    ]
    assert np.isnan(codes[5:, 8:]).all()
    with refused("skały", "no field 'rock'", "'skała'"):
        run("categories", INPUT=rocks, FIELD="rock", GRID=grid, OUTPUT="other.tif")


def test_real_geology_equals_gdal_rasterize(data):
    grid, geology = data / "balakot/AW3D30.tif", data / "balakot/Geology.shp"
    run("categories", INPUT=geology, FIELD="unit", GRID=grid, OUTPUT="out.tif")
    with gdal.Translate("burnt.tif", "out.tif", scaleParams=[[0, 1, 0, 0]]) as canvas:
        gdal.Rasterize(canvas, str(geology), attribute="unit")
    assert (np.nan_to_num(read("out.tif")) == np.nan_to_num(read("burnt.tif"))).mean() > 0.9999


def test_stack_aligns_layers_and_never_interpolates_codes():
    rows, columns = np.indices((40, 50))
    raster("first.tif", hills((40, 50)), names=["height"])
    raster("ramp.tif", 2.0 * rows + columns)
    raster("codes.tif", np.where(columns < 25, 10, 90).astype(np.uint8))
    raster(
        "rounded.tif",
        hills((40, 50), 1),
        transform=(WEST + 0.004, CELL, 0, NORTH - 0.003, 0, -CELL),
    )
    for name, method in (("ramp", "bilinear"), ("codes", "near")):
        gdal.Warp(
            f"{name}_wgs.tif", f"{name}.tif", dstSRS="EPSG:4326", resampleAlg=method, dstNodata=255
        )
    layers = ["first.tif", "ramp_wgs.tif", "rounded.tif"]
    run("stack", LAYERS=layers, CATEGORICAL=["codes_wgs.tif"], OUTPUT="out.tif")
    assert band_names("out.tif") == ["height", "ramp_wgs", "rounded", "codes_wgs"]
    assert metadata("out.tif", 3)["LSM_KIND"] == "categorical"
    inner = np.s_[3:-3, 3:-3]
    np.testing.assert_allclose(
        read("out.tif", "ramp_wgs")[inner], read("ramp.tif")[inner], atol=0.2
    )
    np.testing.assert_array_equal(read("out.tif", "rounded"), read("rounded.tif"))
    assert set(read("out.tif", "codes_wgs")[inner].ravel()) == {10, 90}


def test_fine_layers_are_summarised_without_their_voids():
    fine = {"transform": (WEST, 10, 0, NORTH, 0, -10)}
    values = np.tile(np.float32([[1, 2, 3], [4, -9999, 6], [7, 8, 9]]), (5, 5))
    codes = np.tile(np.uint8([[4, 4, 4], [4, 7, 4], [7, 7, 4]]), (5, 5))
    run(
        "stack",
        LAYERS=[raster("values.tif", values, **fine), raster("codes.tif", codes, **fine)],
        CATEGORICAL=["codes.tif"],
        GRID=raster("grid.tif", np.zeros((5, 5))),
        OUTPUT="out.tif",
    )
    assert band_names("out.tif") == ["values", "codes"]
    assert (read("out.tif", "values") == 5).all()
    assert (read("out.tif", "codes") == 4).all()


def test_stack_cut_to_an_area_with_two_layers_of_one_name(tmp_path):
    (tmp_path / "other").mkdir()
    layers = [raster("a.tif", hills()), raster("other/a.tif", hills(seed=1))]
    area = vector("area.gpkg", [box(10, 10, 20, 20), box(20, 20, 30, 30)])
    run("stack", LAYERS=layers, AREA=area, OUTPUT="out.tif")
    assert band_names("out.tif") == ["a", "a_2"]
    second = read("out.tif", "a_2")
    np.testing.assert_array_equal(second[:10, :10], hills(seed=1)[10:20, 10:20])
    assert second.shape == (20, 20)
    assert np.isnan(second[:10, 10:]).all()


def test_a_raster_that_names_its_classes_is_categorical(data):
    run(
        "stack",
        LAYERS=[data / "balakot/AW3D30.tif", data / "balakot/Geology.tif"],
        OUTPUT="out.tif",
    )
    assert metadata("out.tif", 1)["LSM_KIND"] == "categorical"
    assert labels("out.tif", 1)["2"] == "Salkhala"


@pytest.mark.parametrize("cell", [10, 31, 90])
def test_ground_beyond_a_resampled_layer_has_no_data(cell):
    side = 1860 // cell
    small = raster(
        "small.tif", np.full((side, side), 7.0), transform=(WEST + 5, cell, 0, NORTH, 0, -cell)
    )
    run("stack", LAYERS=[small], GRID=raster("grid.tif", np.zeros((600, 600))), OUTPUT="out.tif")
    values = read("out.tif")
    np.testing.assert_allclose(values[:59, 1:59], 7)
    assert np.isnan(values[64:]).all()
    assert np.isnan(values[:, 64:]).all()


def test_class_tiles_with_different_legends_are_not_mosaicked():
    grid = raster("grid.tif", np.zeros((4, 4)))
    for name in ("clay", "shale"):
        run(
            "categories",
            INPUT=vector(f"{name}.gpkg", [box(0, 0, 4, 4)], rock=[name]),
            FIELD="rock",
            GRID=grid,
            OUTPUT=f"{name}.tif",
        )
    gdal.BuildVRT("both.vrt", ["clay.tif", "shale.tif"])
    with refused("both", "same codes for different classes"):
        run("stack", LAYERS=["both.vrt"], OUTPUT="out.tif")


def test_wrong_stacks():
    raster("dem.tif", hills())
    raster("elsewhere.tif", hills(), transform=(0, 30, 0, 0, 0, -30))
    with refused("elsewhere", "does not overlap"):
        run("stack", LAYERS=["dem.tif", "elsewhere.tif"], OUTPUT="out.tif")
    with refused("dem", "whole numbers"):
        run("stack", LAYERS=["dem.tif"], CATEGORICAL=["dem.tif"], OUTPUT="out.tif")
