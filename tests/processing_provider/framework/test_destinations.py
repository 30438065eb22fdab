"""Outputs in any format and folder never harm an input, a style or each other."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from helpers import hills, point, raster, read, vector
from in_qgis import refused, run
from osgeo import gdal, ogr


def test_an_output_never_replaces_an_input_or_another_output(region):
    dem = raster("dem.tif", hills())
    Path("link.tif").symlink_to(dem)
    gdal.BuildVRT("mosaic.vrt", [dem])
    for layer, output in ((dem, "dem.tif"), (dem, "link.tif"), ("mosaic.vrt", "dem.tif")):
        with refused("would overwrite the input"):
            run("terrain", DEM=layer, OUTPUT=output)
    np.testing.assert_array_equal(read(dem), hills())
    slides = vector("slides.gpkg", [point(20, 20), point(30, 40)])
    sampling = {"STACK": dem, "INVENTORY": slides, "STRATEGY": "random"}
    for output in (slides, "ogr:dbname='slides.gpkg' table=\"slides\" (geom)"):
        with refused("would overwrite the input"):
            run("sample", **sampling, OUTPUT=output)
    run("sample", **sampling, OUTPUT="ogr:dbname='slides.gpkg' table=\"samples\" (geom)")
    assert ogr.Open(slides).GetLayerCount() == 2
    with refused("both set"):
        run("predict", MODEL=region / "model.lsm", STACK=dem, OUTPUT="a.tif", OUT_OF_FOLD="a.tif")
    with refused("already has a 'dem.tif'"):
        run("sampledata", OUTPUT=Path.cwd())


@pytest.mark.parametrize(
    "output", ["copy", "ogr:dbname='./copy.gpkg' table=\"LANDSLIDES\" (geom)", "ogr:copy.gpkg"]
)
def test_the_inventory_is_safe_however_the_output_spells_it(region, output):
    Path("copy.gpkg").write_bytes((region / "landslides.gpkg").read_bytes())
    with refused("would overwrite the input"):
        run("sample", STACK=region / "stack.tif", INVENTORY="copy.gpkg", OUTPUT=output)


def test_a_vector_layers_style_is_not_replaced(region):
    Path("geology.qml").write_text("<qgis><renderer-v2/></qgis>")
    for _ in range(2):
        run(
            "categories",
            INPUT=region / "geology.gpkg",
            FIELD="unit",
            GRID=region / "dem.tif",
            OUTPUT="geology.tif",
        )
    assert Path("geology.qml").read_text() == "<qgis><renderer-v2/></qgis>"


@pytest.mark.parametrize("ending", ["geojson", "shp", "tab", "csv"])
def test_samples_train_alike_in_any_format(region, ending):
    stack, areas = region / "stack.tif", []
    for path in ("s.gpkg", f"s.{ending}"):
        run(
            "sample",
            STACK=stack,
            INVENTORY=region / "landslides.gpkg",
            EVENT_DATE="2023-05-16",
            OUTPUT=path,
        )
        done = run(
            "train", STACK=stack, SAMPLES=path, LEARNER="logistic", TUNING="none", MODEL="m.lsm"
        )
        areas.append(done["AUC_SPATIAL"])
    assert areas[1] == pytest.approx(areas[0])
    with refused("s.dxf", ".gpkg"):
        run("sample", STACK=stack, INVENTORY=region / "landslides.gpkg", OUTPUT="s.dxf")


def test_an_old_files_sidecars_go_with_it():
    dem = raster("dem.tif", hills())
    for name in ("out.tif", "out.tif.aux.xml", "out.tif.ovr", "out.qml"):
        Path(name).write_text("stale")
    run("terrain", DEM=dem, OUTPUT="out.tif")
    assert sorted(path.name for path in Path().glob("out*")) == ["out.qml", "out.tif"]
    assert "stale" not in Path("out.qml").read_text()


def test_two_runs_at_once_in_a_folder_with_any_name():
    folder = Path("frane è 滑坡 & co")
    folder.mkdir()
    dem = raster(folder / "wysokość.tif", hills((600, 600)))
    run("terrain", DEM=dem, OUTPUT="alone.tif")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: run("terrain", DEM=dem, OUTPUT=folder / "out.tif"), range(2)))
    np.testing.assert_array_equal(read(folder / "out.tif", "tri"), read("alone.tif", "tri"))
