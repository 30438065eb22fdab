"""`bytype`: a model for each type of landslide, and their combined map."""

import numpy as np
from helpers import (
    band_names,
    box,
    load,
    points_of,
    raster,
    read,
    smooth,
    vector,
)
from in_qgis import run


def test_each_type_gets_its_own_model():
    rng = np.random.default_rng(0)
    slope, clay = 20 + 5 * smooth(0, (150, 150), 1), smooth(1, (150, 150), 1)
    raster("stack.tif", np.stack([slope, clay]), names=["slope", "clay"])
    kinds = {"fall": (slope > 27, 300), "flow": (clay > 1.4, 100), "topple": (clay > 1.4, 5)}
    cells = np.vstack(
        [rng.permutation(np.argwhere(where))[:count] for where, count in kinds.values()]
    )
    types = [name for name, (_, count) in kinds.items() for _ in range(count)]
    vector("slides.gpkg", [box(r, c, r + 1, c + 1) for r, c in cells], kind=types)
    inputs = {"STACK": "stack.tif", "INVENTORY": "slides.gpkg", "TYPE_FIELD": "kind"}
    run("sample", **inputs, TYPES="Flow", OUTPUT="flows.gpkg")
    points = points_of("flows.gpkg", "stack.tif")
    assert set(points["kind"][points["landslide"] == 1]) == {"flow"}
    stable = points["landslide"] == 0
    assert not set(zip(points["row"][stable], points["column"][stable], strict=True)) & set(
        map(tuple, cells)
    )
    quick = inputs | {"TUNING": "none", "FOLDS": 2, "OUTPUT": "all.tif", "TYPE_MAPS": "each.tif"}
    run("bytype", **quick, LEADING="lead.tif", RESULTS="r.json", REPORT="r.html")
    assert band_names("each.tif") == ["fall", "flow + topple"]
    assert [next(iter(each["importances"])) for each in load("r.json")["trainings"].values()] == [
        "slope",
        "clay",
    ]
    own = np.array([read("each.tif", name) for name in band_names("each.tif")])
    np.testing.assert_array_equal(read("all.tif"), own.max(axis=0))
    np.testing.assert_array_equal(read("lead.tif"), own.argmax(axis=0) + 1)
    run("bytype", **quick, COMBINATION="weighted")
    counts = np.array([each["landslides"] for each in load("r.json")["trainings"].values()])
    odds = np.tensordot(counts / counts.sum(), own / (1 - own), 1)
    np.testing.assert_allclose(read("all.tif"), odds / (1 + odds), atol=1e-5)
