"""A scenario is mapped only where training gives evidence."""

import numpy as np
import pytest
from helpers import box, point, raster, read, smooth, vector
from in_qgis import refused, run

CLASSES = ["", "Forest", "Bare", "Settlement", "Quarry", "Ice"]
COVER = np.uint8([1] * 60 + [2] * 37 + [3, 4, 5]).repeat(100).reshape(100, 100)


@pytest.fixture(autouse=True)
def _model(_in_own_folder):
    """Ten draws put 40 stable points on Settlement; Quarry has 40 cells of one landslide."""
    rng = np.random.default_rng(0)
    common = np.column_stack(np.divmod(rng.choice(9700, 1060, replace=False), 100)).tolist()
    cells = common + [(row, column) for row in (97, 98) for column in range(40)]
    vector(
        "points.gpkg",
        [point(*cell) for cell in cells],
        landslide=[1] * 100 + [0] * 1000 + [1] * 40,
        slide_id=[*range(1100), *[5000] * 40],
        draw=[0] * 100 + [*range(1, 11)] * 100 + [0] * 40,
    )
    depth = raster("depth.tif", rng.uniform(100, 200, COVER.shape))
    cover = raster("cover.tif", COVER, CategoryNames=CLASSES)
    run("stack", LAYERS=[depth], CATEGORICAL=[cover], OUTPUT="stack.tif")
    quick = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 0}
    run("train", STACK="stack.tif", SAMPLES="points.gpkg", **quick, MODEL="m.lsm")


def predict(scenario, **parameters):
    given = {"MODEL": "m.lsm", "STACK": "stack.tif", "OUTPUT": "map.tif"}
    return run("predict", **given, SCENARIO=scenario, **parameters)


def test_a_change_to_a_class_that_training_hardly_saw_is_refused():
    for scenario, words in (
        ("cover: Forest -> Settlement", ("'Settlement'", "come to 4,")),
        ("cover = Quarry", ("'Quarry'", "come to 1,")),
        ("cover: Forest -> Bare; cover: Quarry -> Ice", ("'Ice'", "come to 0,")),
    ):
        with refused("'cover'", "'Forest', 'Bare'", *words):
            predict(scenario)
    before = read(predict("")["OUTPUT"])
    after = read(predict("cover: Forest, Settlement -> Bare")["OUTPUT"])
    np.testing.assert_array_equal(after != before, np.isin(COVER, [1, 3]))


@pytest.mark.parametrize(("code", "label"), [(3, "Settlement"), (6, "Solar farm")])
def test_a_replacement_may_bring_a_rare_class_to_stray_cells_only(code, label):
    def later(name, cleared_rows, built_cells):
        cover = COVER.copy()
        cover[:cleared_rows] = 2
        cover.ravel()[:built_cells] = code
        return [raster(f"{name}.tif", cover, CategoryNames=[*CLASSES, "Solar farm"])]

    for name, *change in (("town", 60, 300), ("hamlet", 0, 20)):
        layers = later(name, *change)
        with refused(f"'{label}'", "hardly saw"):
            predict(f"cover = {name}", REPLACEMENTS=layers)
    before = read(predict("")["OUTPUT"])
    after = read(predict("cover = stray", REPLACEMENTS=later("stray", 30, 20))["OUTPUT"])
    assert np.flatnonzero((after != before).any(axis=1)).tolist() == list(range(30))


def test_a_change_that_lies_mostly_beyond_the_training_range_is_refused():
    site = vector("site.gpkg", [box(0, 0, 5, 5)])
    metres = raster("metres.tif", 0.15 + 0.01 * smooth(0, COVER.shape, 3))
    for scenario, given in (
        ("depth * 2", {}),
        ("depth = 400", {"WITHIN": site}),
        ("depth = metres", {"REPLACEMENTS": [metres]}),
    ):
        with refused("'depth'", "outside the 100", "smaller change"):
            predict(scenario, **given)
    assert "now lies outside" in predict("depth + 30").log
    assert "outside" not in predict("depth = 190").log
