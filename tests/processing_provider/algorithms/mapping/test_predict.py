"""`predict`: the map, its gaps, and stacks or models that do not suit it."""

import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
import xgboost
from helpers import band_names, info, read
from in_qgis import refused, run
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.model import load_model
from lsm.lsm_plugin.mapping.predict import predict
from lsm.lsm_plugin.raster.file import open_raster
from osgeo import gdal


def repacked(model, name, change):
    with zipfile.ZipFile(model) as old, zipfile.ZipFile("changed.lsm", "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return "changed.lsm"


def test_the_map_equals_xgboost_on_the_documented_columns(region):
    stack = region / "stack.tif"
    with zipfile.ZipFile(region / "model.lsm") as archive:
        manifest = json.loads(archive.read("manifest.json"))
        booster = xgboost.Booster(model_file=bytearray(archive.read("xgboost.ubj")))
    aspect = read(stack, "aspect")
    columns = {name: read(stack, name) for name in band_names(stack)}
    for part, function in (("sin", np.sin), ("cos", np.cos)):
        columns[f"aspect_{part}"] = np.where(aspect < 0, 0, function(np.radians(aspect)))
    for band in info(stack)["bands"]:
        for code, label in json.loads(band["metadata"][""].get("LSM_LABELS", "{}")).items():
            columns[f"{band['description']}={label}"] = columns[band["description"]] == int(code)
    table = np.column_stack([columns[name].ravel() for name in manifest["columns"]])
    expected = booster.inplace_predict(table)
    np.testing.assert_allclose(read(region / "susceptibility.tif").ravel(), expected, atol=1e-6)


def test_the_same_maps_at_any_tile_size_and_thread_count(region):
    model, stack = load_model(region / "model.lsm"), open_raster(region / "stack.tif")
    predict(model, stack, Path("a.tif"), Job(threads=1, tile_size=77), out_of_fold=Path("b.tif"))
    np.testing.assert_array_equal(read("a.tif"), read(region / "susceptibility.tif"))
    np.testing.assert_array_equal(read("b.tif"), read(region / "out_of_fold.tif"))


def test_bands_in_another_order_and_classes_under_other_codes(region):
    names = band_names(region / "stack.tif")
    gdal.Translate("other.tif", str(region / "stack.tif"), bandList=list(range(len(names), 0, -1)))
    with gdal.Open("other.tif", gdal.GA_Update) as dataset:
        band = dataset.GetRasterBand(names[::-1].index("geology") + 1)
        labels = json.loads(band.GetMetadataItem("LSM_LABELS"))
        band.WriteArray(100 - band.ReadAsArray())
        band.SetMetadataItem("LSM_LABELS", json.dumps({100 - int(c): n for c, n in labels.items()}))
    run("predict", MODEL=region / "model.lsm", STACK="other.tif", OUTPUT="map.tif")
    np.testing.assert_array_equal(read("map.tif"), read(region / "susceptibility.tif"))


def test_gaps_are_nodata_and_new_classes_are_mapped_and_both_are_counted(region):
    names = band_names(region / "stack.tif")
    with gdal.Translate("other.tif", str(region / "stack.tif")) as dataset:
        dataset.GetRasterBand(names.index("tri") + 1).WriteArray(np.full((2, 3), np.nan))
        dataset.GetRasterBand(names.index("geology") + 1).WriteArray(np.full((1, 7), 99), 0, 9)
    log = run("predict", MODEL=region / "model.lsm", STACK="other.tif", OUTPUT="map.tif").log
    assert "6 cells lack 'tri'" in log
    assert "cells are in a class of 'geology' that training never met" in log
    assert np.isnan(read("map.tif")).sum() == np.isnan(read("map.tif")[:2, :3]).sum() == 6


def test_a_missing_factor(region):
    with refused("dem", "'slope'", "same factors"):
        run("predict", MODEL=region / "model.lsm", STACK=region / "dem.tif", OUTPUT="map.tif")


def npy(array):
    buffer = io.BytesIO()
    np.save(buffer, array)
    return buffer.getvalue()


class Trap:
    def __reduce__(self):
        return Path.touch, (Path("executed"),)


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        (
            "manifest.json",
            lambda old: old.replace(b'"format_version": 1', b'"format_version": 2'),
            "newer",
        ),
        ("manifest.json", lambda old: b"[]", "damaged"),
        ("final/left.npy", lambda old: npy(np.load(io.BytesIO(old)) + np.int32(10**6)), "damaged"),
        ("final/left.npy", lambda old: npy(np.load(io.BytesIO(old)) * np.int32(0)), "damaged"),
        ("fold_1/column.npy", lambda old: npy(np.load(io.BytesIO(old)) + np.int32(99)), "damaged"),
        ("final/value.npy", lambda old: old[:500], "damaged"),
        ("final/value.npy", lambda old: npy(np.array([Trap()])), "damaged"),
    ],
)
def test_damaged_models_are_refused_and_never_executed(region, name, change, cause):
    model = repacked(region / "model.lsm", name, change)
    with refused("changed.lsm", cause):
        run("predict", MODEL=model, STACK=region / "stack.tif", OUTPUT="map.tif")


def test_a_truncated_model(region):
    Path("half.lsm").write_bytes((region / "model.lsm").read_bytes()[:20_000])
    with refused("half.lsm", "train again"):
        run("predict", MODEL="half.lsm", STACK=region / "stack.tif", OUTPUT="map.tif")
