"""An output leaves alone the sidecar files of other layers, and the other layers of a database."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import shapely
from helpers import (
    box,
    classes_of,
    features_of,
    hills,
    info,
    point,
    raster,
    smooth,
    vector,
)
from in_qgis import refused, run
from lsm.lsm_plugin.core.sidecars import VECTOR_SUFFIXES
from osgeo import gdal, ogr
from output_cases import snapshot
from qgis.core import (
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsVectorLayer,
)


@pytest.fixture(autouse=True)
def _inputs(_in_own_folder):
    vector("slides.gpkg", [point(5, 5), point(30, 9), point(20, 40)])
    raster("plain.tif", hills())


def area(output, **changed):
    return run("studyarea", **{"INVENTORY": "slides.gpkg", "OUTPUT": output} | changed)


def exposure(**outputs):
    if not Path("classes.tif").exists():
        raster("classes.tif", classes_of(smooth(0, (50, 50), 3)))
    return run("exposure", CLASSES="classes.tif", ASSETS=["slides.gpkg"], **outputs)


def unchanged(old):
    return old.items() <= snapshot().items()


@pytest.mark.parametrize("ending", ["shp", "csv"])
@pytest.mark.parametrize("crs", ["EPSG:32632", "EPSG:4326"])
def test_a_grids_prj_is_shared_and_the_output_lies_where_it_should(crs, ending):
    gdal.Translate("site.asc", gdal.Warp("", "plain.tif", format="MEM", dstSRS=crs)).Close()
    area("expected.gpkg")
    old = snapshot()
    for _ in range(2):
        outputs = area(f"site.{ending}")
    assert unchanged(old)
    assert not Path("site.qml").exists()
    assert ("in the CRS of 'site.prj'" in outputs.log) == (crs == "EPSG:4326")
    gdal.VectorTranslate("back.gpkg", f"site.{ending}", dstSRS="EPSG:32632").Close()
    shapes = [features_of(name)[0]["shape"] for name in ("back.gpkg", "expected.gpkg")]
    assert shapely.hausdorff_distance(*shapes) < 0.01


@pytest.mark.parametrize(
    ("files", "output", "owner"),
    [
        (["site.asc"], "site.shp", "site.asc"),  # it would get a CRS
        (["site.asc", "site.prj"], "site.shp", "site.asc"),  # which cannot be read
        (["site.dbf"], "site.shp", "site.dbf"),
        (["site.dat"], "site.tab", "site.dat"),
        (["site.xml", "site.xsd"], "site.gml", "site.xml"),
        (["site.tsv", "site.csvt"], "site.csv", "site.tsv"),
    ],
)
def test_an_output_that_needs_another_layers_file_is_refused(files, output, owner):
    for name in files:
        Path(name).write_text("theirs")
    with refused(output, f"belongs to the layer '{owner}'", "another name"):
        area(output)


def test_an_input_table_is_not_given_the_outputs_crs():
    Path("site.csv").write_text(f"WKT,n\n{point(20, 20)},1\n{point(30, 40)},2\n")
    with refused("site.prj", "site.csv"):
        run("sample", STACK="plain.tif", INVENTORY="site.csv", STRATEGY="random", OUTPUT="site.shp")


@pytest.mark.parametrize("is_input", [True, False])
def test_another_rasters_world_file_and_style_stay(is_input):
    gdal.Translate("dem.tiff", "plain.tif", creationOptions=["TFW=YES"]).Close()
    Path("dem.qml").write_text("<qgis/>")
    old = snapshot()
    for _ in range(2):
        run("terrain", DEM="dem.tiff" if is_input else "plain.tif", CELL_SIZE=60, OUTPUT="dem.tif")
    assert unchanged(old)
    assert info("dem.tif")["geoTransform"][1] == 60


@pytest.mark.parametrize("sidecar", ["s.dbf", "s.prj", "s.cpg", "s.qml", "plain.tif.aux.xml"])
def test_no_output_may_be_named_as_a_sidecar(sidecar):
    area("s.shp")
    Path("plain.tif.aux.xml").write_text("<PAMDataset/>")
    with refused(sidecar, "belongs to the layer"):
        run("classify", INPUT="plain.tif", OUTPUT="c.tif", RESULTS=sidecar)


def test_an_input_is_not_removed_as_an_old_outputs_sidecar():
    raster("out.tif", hills())
    raster("out.tif.ovr", hills())
    with refused("would overwrite the input"):
        run("terrain", DEM="out.tif.ovr", OUTPUT="out.tif")


@pytest.mark.parametrize(
    ("output", "stale"), [("a.csv", "a.csvt"), ("a.gml", "a.gfs"), ("a.shp", "a.qix")]
)
def test_a_layers_own_stale_sidecar_goes(output, stale):
    area(output)
    Path(stale).write_text("stale")
    area(output)
    assert not Path(stale).exists()


def test_the_sheets_of_a_renamed_vrt_stay():
    run("terrain", DEM="plain.tif", OUTPUT="t.vrt")
    Path("t.vrt").rename("first.vrt")
    with refused("t_sheets", "first.vrt"):
        run("terrain", DEM="plain.tif", OUTPUT="t.vrt")


def test_results_of_a_maps_name_do_not_cost_it_its_style():
    run("classify", INPUT="plain.tif", OUTPUT="other.tif", RESULTS="c.json", REPORT="c.html")
    run("classify", INPUT="plain.tif", OUTPUT="c.tif", RESULTS="c.json")
    assert "Very high" in Path("c.qml").read_text()


@pytest.mark.parametrize("ending", VECTOR_SUFFIXES)
def test_every_format_opens_where_the_results_say(ending):
    for _ in range(2):
        outputs = exposure(OUTPUT=f"zones{ending}", TABLE=f"table{ending}")
    for name in ("OUTPUT", "TABLE"):
        assert [feature["rank"] for feature in QgsVectorLayer(outputs[name]).getFeatures()] in (
            [1],
            ["1"],
        )
    assert QgsVectorLayer(outputs["OUTPUT"]).renderer().type() == "graduatedSymbol"


@pytest.mark.parametrize("ending", VECTOR_SUFFIXES)
def test_an_output_without_features_is_not_taken_for_a_failed_one(ending):
    slides = [point(row, column) for row in range(2, 60, 5) for column in range(2, 70, 5)]
    inputs = {"STACK": "plain.tif", "INVENTORY": vector("everywhere.gpkg", slides)}
    assert Path(run("audit", **inputs, UNMAPPED=f"none{ending}")["UNMAPPED"]).exists()
    assert QgsVectorLayer(f"none{ending}").featureCount() <= 0


def counts(path):
    with ogr.Open(path) as store:
        return {layer.GetName(): layer.GetFeatureCount() for layer in store}


def table(name, database="all.gpkg"):
    return f"ogr:dbname='{database}' table=\"{name}\" (geom)"


def database(path="all.gpkg"):
    for number, name in enumerate(("roads", "wells")):
        mode = "update" if number else None
        gdal.VectorTranslate(path, "slides.gpkg", layerName=name, accessMode=mode).Close()
    return path


@pytest.mark.parametrize("path", ["all.gpkg", "all.sqlite"])
def test_a_database_of_several_layers_keeps_them(path):
    database(path)
    output = QgsProcessingOutputLayerDefinition(path, QgsProject.instance())
    for _ in range(2):
        outputs = area(output, INVENTORY=f"{path}|layername=wells")
    assert counts(path) == {"roads": 3, "wells": 3, "all": 1}
    assert outputs["OUTPUT"] == f"{path}|layername=all"
    assert list(outputs.context.layersToLoadOnCompletion()) == [outputs["OUTPUT"]]
    assert "holds other data" in outputs.log
    with refused("would overwrite the input"):
        area(path, INVENTORY=outputs["OUTPUT"])


def test_a_geopackage_keeps_its_raster_and_one_of_one_layer_is_replaced():
    gdal.Translate("both.gpkg", "plain.tif", creationOptions=["RASTER_TABLE=dem"]).Close()
    area("both.gpkg")
    assert (counts("both.gpkg"), info("both.gpkg")["size"]) == ({"both": 1}, [70, 60])
    vector("one.gpkg", [box(0, 0, 1, 1)] * 2)
    assert area("one.gpkg")["OUTPUT"] == "one.gpkg"
    assert counts("one.gpkg") == {"one": 1}


@pytest.mark.parametrize("path", ["new.gpkg", "new.sqlite", "new.db"])
def test_two_outputs_share_a_database(path):
    for _ in range(2):
        outputs = exposure(OUTPUT=table("My zones", path), TABLE=table("My-table", path))
        for name in ("OUTPUT", "TABLE"):
            assert [feature["rank"] for feature in QgsVectorLayer(outputs[name]).getFeatures()] == [
                1
            ]
    assert QgsVectorLayer(outputs["OUTPUT"]).crs().authid() == "EPSG:32632"
    with refused("both set"):
        exposure(OUTPUT=table("same", path), TABLE=table("SAME", path))


def test_a_layer_that_is_open_from_the_database_can_still_be_edited():
    wells = QgsVectorLayer(f"{database()}|layername=wells")
    assert wells.startEditing() and wells.deleteFeature(1)
    area(table("area"))
    assert wells.commitChanges()
    assert counts("all.gpkg") == {"roads": 3, "wells": 2, "area": 1}


@pytest.mark.parametrize("path", ["all.gpkg", "all.sqlite"])
@pytest.mark.parametrize("name", ["roads", "another"])
def test_a_run_that_fails_at_the_very_end_leaves_the_database(monkeypatch, name, path):
    before, replace = Path(database(path)).read_bytes(), os.replace

    def guarded(source, target):
        if Path(target).name == "r.json":
            raise PermissionError("in use")
        replace(source, target)

    monkeypatch.setattr(os, "replace", guarded)
    with pytest.raises(QgsProcessingException, match="old files stay"):
        exposure(OUTPUT=table(name, path), RESULTS="r.json")
    assert Path(path).read_bytes() == before


def test_a_database_that_is_being_written_to_is_refused():
    with closing(sqlite3.connect(database())) as other:
        other.execute("BEGIN IMMEDIATE")
        with refused("all.gpkg", "locked"):
            area(table("area"))
