"""Reading layers, and what outputs record about them."""

import json
from pathlib import Path

import pytest
from helpers import hills, info, raster
from in_qgis import refused, run
from lsm.processing_provider.framework.layers import public_source
from osgeo import gdal
from qgis.core import QgsVectorLayer


def test_a_truncated_input():
    whole = Path(raster("whole.tif", hills((300, 300)))).read_bytes()
    gdal.Translate("tiled.tif", "whole.tif", format="COG")
    Path("half.tif").write_bytes(Path("tiled.tif").read_bytes()[: len(whole) // 2])
    with refused("half", "cannot be read"):
        run("terrain", DEM="half.tif", OUTPUT="out.tif")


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
