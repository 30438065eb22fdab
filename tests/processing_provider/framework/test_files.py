"""Outputs are whole or absent, and inputs are never harmed."""

import json
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from helpers import hills, info, point, raster, read, vector
from in_qgis import qgis_process_command, refused, run
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.stack import stacked
from lsm.lsm_plugin.factors.terrain import TerrainSettings, terrain
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.runner import save
from lsm.lsm_plugin.raster.strict import strict_gdal
from lsm.lsm_plugin.sampling.sample import SampleSettings, draw_sample
from lsm.lsm_plugin.vector.features import Features
from lsm.processing_provider.framework.layers import public_source
from osgeo import gdal, ogr
from qgis.core import QgsProcessingFeedback, QgsVectorLayer


class CancelAt(QgsProcessingFeedback):
    def __init__(self, percent):
        super().__init__()
        self.progressChanged.connect(lambda done: done >= percent and self.cancel())


@pytest.mark.parametrize("percent", [1, 12, 30, 85, 95])
def test_cancel_at_any_moment_leaves_the_old_files(region, percent):
    Path("classes.tif").write_text("old")
    with refused("Cancelled"):
        run(
            "map",
            feedback=CancelAt(percent),
            DEM=region / "dem.tif",
            INVENTORY=region / "landslides.gpkg",
            LEARNER="logistic",
            CLASSES="classes.tif",
            MODEL="m.lsm",
            SAMPLES="s.gpkg",
        )
    assert Path("classes.tif").read_text() == "old"


def test_ctrl_c_cancels_qgis_process(region):
    inputs = {"STACK": region / "stack.tif", "SAMPLES": region / "samples.gpkg"}
    with subprocess.Popen(
        qgis_process_command("train", **inputs, MODEL="out/m.lsm"),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        while not list(Path().glob("out/.lsm-*")) and process.poll() is None:
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        assert "Cancelled" in process.stderr.read()
    assert not list(Path("out").iterdir())


def test_a_truncated_input():
    whole = Path(raster("whole.tif", hills((300, 300)))).read_bytes()
    gdal.Translate("tiled.tif", "whole.tif", format="COG")
    Path("half.tif").write_bytes(Path("tiled.tif").read_bytes()[: len(whole) // 2])
    with refused("half", "cannot be read"):
        run("terrain", DEM="half.tif", OUTPUT="out.tif")


@pytest.mark.parametrize("room", [0.2, 0.999])
def test_a_full_disk(room):
    run("terrain", DEM=raster("dem.tif", hills((600, 600))), OUTPUT="whole.tif")
    limit = int(room * Path("whole.tif").stat().st_size)

    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    command = qgis_process_command("terrain", DEM="dem.tif", OUTPUT="out/t.tif")
    done = subprocess.run(
        command, capture_output=True, text=True, preexec_fn=limit_file_size, check=False
    )
    assert done.returncode
    assert "Free some disk space" in done.stderr
    assert "Traceback" not in done.stderr
    assert not list(Path("out").iterdir())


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


def test_outputs_record_their_inputs_and_settings():
    run("terrain", DEM=raster("dem.tif", hills()), FACTORS=["slope"], CELL_SIZE=60, OUTPUT="t.tif")
    record = json.loads(info("t.tif")["metadata"][""]["LSM_PROVENANCE"])
    assert record["algorithm"] == "lsm:terrain"
    assert record["inputs"]["DEM"][0]["name"] == "dem"
    assert record["settings"] == {
        "FACTORS": "slope",
        "Z_UNIT": "auto",
        "CELL_SIZE": 60,
        "STREAM_AREA": 1,
    }


@pytest.mark.parametrize(
    "source",
    [
        "/vsicurl/http://me:hunter2@127.0.0.1/a.gpkg?token=hunter2",
        "dbname='gis' host=127.0.0.1 user='me' password='a hunter2' table=\"slides\"",
        "PG:dbname=gis password=hunter2",
    ],
)
def test_secrets_are_not_recorded(source):
    # A provider that does not exist keeps the address without trying it.
    assert "hunter2" not in public_source(QgsVectorLayer(source, "layer", "none"))


@strict_gdal()
def test_the_same_stack_and_sample_at_any_tile_size(region):
    gdal.Warp("degrees.tif", str(region / "ndvi_before.tif"), dstSRS="EPSG:4326")
    with ogr.Open(str(region / "landslides.gpkg")) as store:
        slides = Features("slides", [bytes(f.geometry().ExportToWkb()) for f in store.GetLayer()])
    results = []
    for job in (Job(threads=2), Job(threads=1, tile_size=150)):
        layers = [
            terrain(
                open_raster(region / "dem.tif"), TerrainSettings(factors=["slope", "twi"]), job
            ),
            open_raster("degrees.tif"),
        ]
        stack = save(stacked(layers, layers[0].grid, job), Path(f"{job.threads}.tif"), job)[0]
        points = draw_sample(stack, slides, None, SampleSettings(), job).points
        results.append(
            (read(stack.files[0]), read(stack.files[0], "ndvi_before"), points.x, points.y)
        )
    for first, second in zip(*results, strict=True):
        np.testing.assert_array_equal(first, second)
