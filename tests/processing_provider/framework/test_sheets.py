"""Outputs as sheets under a VRT, and resuming them."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import band_names, info, load, raster, read, smooth
from in_qgis import refused, run
from lsm.lsm_plugin.raster import sheets
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsProcessingFeedback, QgsRasterLayer


@pytest.fixture(autouse=True)
def _small_sheets(monkeypatch):
    monkeypatch.setattr(sheets, "SHEET_SIDE", 1024)


def write_map(seed):
    field = np.tile(smooth(seed, (250, 250), 3), (5, 9))
    field[:40, :40] = np.nan
    return raster("map.tif", field)


def interrupt_classify(after_percent=60, **parameters):
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent > after_percent and feedback.cancel())
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        run("classify", **parameters, feedback=feedback)


def test_a_vrt_equals_a_geotiff_and_can_be_moved():
    parameters = {"INPUT": write_map(0)}
    run("classify", **parameters, OUTPUT="c.tif", RESULTS="c.json")
    run("classify", **parameters, OUTPUT="first/a & b.vrt", RESULTS="first/v.json")
    shutil.move("first", "moved")
    np.testing.assert_array_equal(read("moved/a & b.vrt"), read("c.tif"))
    assert load("moved/v.json")["classes"] == load("c.json")["classes"]
    assert len(list(Path("moved/a & b_sheets").iterdir())) == 6
    assert info("moved/a & b.vrt")["bands"][0]["metadata"] == info("c.tif")["bands"][0]["metadata"]
    layer = QgsRasterLayer("moved/a & b.vrt")
    assert layer.renderer().classes()[-1].label == "Very high"
    with refused("would overwrite"):
        run("stack", LAYERS=["moved/a & b_sheets/000000_000000.tif"], OUTPUT="moved/a & b.vrt")


def test_one_pass_may_write_a_vrt_and_a_geotiff(region):
    parameters = {"MODEL": region / "model.lsm", "STACK": region / "stack.tif"}
    run("predict", **parameters, OUTPUT="s.vrt", OUT_OF_FOLD="o.tif")
    np.testing.assert_array_equal(read("s.vrt"), read(region / "susceptibility.tif"))
    np.testing.assert_array_equal(read("o.tif"), read(region / "out_of_fold.tif"))
    run("stack", LAYERS=[parameters["STACK"]], OUTPUT="stack.vrt")
    assert band_names("stack.vrt") == band_names(parameters["STACK"])
    run("predict", **parameters | {"STACK": "stack.vrt"}, OUTPUT="again.tif")
    np.testing.assert_array_equal(read("again.tif"), read("s.vrt"))


@pytest.mark.parametrize("changed", [False, True])
def test_an_interrupted_run_resumes_unless_its_input_changed(changed):
    parameters = {"INPUT": write_map(0), "BREAKS": "-1,0,1,2"}
    interrupt_classify(**parameters, OUTPUT="c.vrt")
    assert not Path("c.vrt").exists()
    if changed:
        write_map(1)
    done = run("classify", **parameters, OUTPUT="c.vrt", RESULTS="v.json")
    assert ("Resuming" in done.log) != changed
    run("classify", **parameters, OUTPUT="c.tif", RESULTS="c.json")
    np.testing.assert_array_equal(read("c.vrt"), read("c.tif"))
    assert load("v.json")["classes"] == load("c.json")["classes"]
    assert not Path("c.vrt.unfinished").exists()


def test_a_change_under_nested_vrts_is_seen_and_their_sources_are_protected():
    gdal.BuildVRT("mosaic.vrt", [write_map(0)]).Close()
    gdal.Warp("warped.vrt", "mosaic.vrt").Close()
    parameters = {"INPUT": "warped.vrt", "BREAKS": "-1,0,1,2"}
    interrupt_classify(**parameters, OUTPUT="c.vrt")
    write_map(1)
    assert "Resuming" not in run("classify", **parameters, OUTPUT="c.vrt").log
    with refused("would overwrite"):
        run("classify", **parameters, OUTPUT="map.tif")


def test_a_cancel_at_the_very_end_loses_no_sheet():
    parameters = {"INPUT": write_map(0), "BREAKS": "-1,0,1,2", "OUTPUT": "c.vrt"}
    interrupt_classify(99.9, **parameters)
    assert "6 of 6 sheets" in run("classify", **parameters).log


def test_a_new_vrt_takes_the_old_ones_sheets_and_their_pyramids_away():
    run("stack", LAYERS=[write_map(0)], OUTPUT="s.vrt")
    with gdal.Open("s_sheets/000000_000000.tif") as sheet:
        sheet.BuildOverviews("NEAREST", [2])
    Path("s_sheets/notes.txt").touch()
    run("stack", LAYERS=[raster("small.tif", np.ones((9, 9)))], OUTPUT="s.vrt")
    assert {path.name for path in Path("s_sheets").iterdir()} == {"000000_000000.tif", "notes.txt"}
