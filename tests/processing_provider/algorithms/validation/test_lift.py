"""The lift test, against the published figures and the same statistics on whole arrays."""

from collections import Counter

import numpy as np
import pytest
from helpers import CELL, NORTH, WEST, box, classes_of, features_of, load, raster, smooth, vector
from in_qgis import refused, run
from sklearn.metrics import roc_auc_score


def lift(classes, footprint, **parameters):
    layers = {"CLASSES": raster("c.tif", classes), "FOOTPRINTS": [raster("f.tif", footprint)]}
    return run("lift", **layers | parameters, RESULTS="lift.json")


def test_the_papers_shares_give_its_lifts():
    """Tables 5 and 6: 12.7% over 11.9% raw, and 33.1% over 16.5% masked."""
    cells = {  # in the domain, high, disturbed
        (1, 1, 1): 3310, (1, 0, 1): 6690, (1, 1, 0): 105_590, (1, 0, 0): 544_410,
        (0, 1, 1): 500, (0, 0, 1): 19_500, (0, 1, 0): 9600, (0, 0, 0): 310_400,
    }  # fmt: skip
    table = np.repeat(np.uint8(list(cells)), list(cells.values()), axis=0)
    inside, high, disturbed = np.random.default_rng(0).permutation(table).T.reshape(3, 1000, 1000)
    done = lift(2 + 2 * high, disturbed, DOMAIN=raster("d.tif", inside))
    assert done["LIFT_RAW"] == pytest.approx(0.127 / 0.119) == pytest.approx(1.07, abs=0.005)
    assert done["LIFT"] == pytest.approx(0.331 / 0.165) == pytest.approx(2.00, abs=0.01)
    assert done["VERDICT"] == "better"
    verdict = load("lift.json")["verdict"]
    shares = "cover 16.5% of the tested slopes and hold 33.1% of the disturbed area"
    assert verdict.index(shares) < verdict.index("a lift of 2.01")
    # Cells are independent here, so the interval is near the binomial one.
    binomial = 1.96 * np.sqrt(0.331 * 0.669 / 10_000) / 0.165
    assert (done["LIFT_HIGH"] - done["LIFT_LOW"]) / 2 == pytest.approx(binomial, rel=0.3)


def test_base_rate_and_curve_are_over_what_the_sensor_saw():
    field = smooth(0, (200, 300), 2)
    classes, footprint = classes_of(field), np.float32(field + smooth(1, field.shape, 1) > 1.5)
    footprint[(field > 0) & (smooth(2, field.shape, 5) > 0)] = np.nan
    done = lift(classes, footprint, SUSCEPTIBILITY=raster("s.tif", field), REPORT="r.html")
    seen, high = ~np.isnan(footprint), classes >= 4
    assert done["LIFT"] == pytest.approx(high[footprint == 1].mean() / high[seen].mean())
    test = load("lift.json")["footprints"][0]
    assert test["raw"]["disturbed_by_class"] == np.bincount(classes[footprint == 1])[1:].tolist()
    share = footprint[seen].mean()
    area = share / 2 + (1 - share) * roc_auc_score(footprint[seen], field[seen])
    assert test["curve"]["area"] == pytest.approx(area)


def test_given_blocks_give_the_papers_percentile_interval():
    field = smooth(0, (300, 300), 2)
    high, disturbed = classes_of(field) >= 4, field + 2 * smooth(1, field.shape, 2) > 2
    lift(classes_of(field), disturbed, BLOCK_SIZE=900, RESAMPLES=4000)
    found = load("lift.json")["footprints"][0]["raw"]
    blocks = np.array([high, disturbed, high & disturbed]).reshape(3, 10, 30, 10, 30).sum((2, 4))
    blocks = blocks.reshape(3, 100)
    h, d, both = blocks[:, np.random.default_rng(5).integers(100, size=(4000, 100))].sum(axis=2)
    expected = np.percentile(both / d / (h / 90_000), [2.5, 97.5])
    np.testing.assert_allclose(found["percentile_interval"], expected, rtol=0.015)
    assert (found["blocks"], found["block_metres"]) == (100, pytest.approx(900))
    assert found["low"] < expected[0] < expected[1] < found["high"]


@pytest.mark.parametrize("cells", [2, 5, 10, 25])
def test_unrelated_smooth_maps_are_seldom_told_from_chance(cells):
    verdicts = Counter(
        lift(
            classes_of(smooth(2 * seed, (200, 200), cells)),
            smooth(2 * seed + 1, (200, 200), cells) > 1.2,
        )["VERDICT"]
        for seed in range(80)
    )
    assert verdicts["better"] + verdicts["worse"] <= 8
    # Always answering "inconclusive" would be no test.
    assert verdicts["chance" if cells <= 5 else "inconclusive"] >= (64 if cells != 10 else 1)


def test_related_maps_are_told_from_chance_in_both_directions():
    field, other = smooth(0, (200, 200), 3), smooth(1, (200, 200), 3)
    assert lift(classes_of(field), other + field > 1.5)["VERDICT"] == "better"
    assert lift(classes_of(field), other - field > 1.5)["VERDICT"] == "worse"
    assert lift(classes_of(field), other + field > 1.5, BLOCK_SIZE=60)["VERDICT"] == "inconclusive"


def test_a_pooled_lift_does_not_hide_a_poor_median_block():
    rng = np.random.default_rng(0)
    classes = rng.integers(1, 6, (300, 300)).astype(np.uint8)
    good = np.kron(rng.random((10, 10)) < 0.3, np.ones((30, 30), bool))
    chance = np.where(classes >= 4, np.where(good, 0.9, 0.03), 0.06)
    assert lift(classes, rng.random(classes.shape) < chance, BLOCK_SIZE=900)["LIFT"] > 1.5
    assert "in most places the map does no better than chance" in load("lift.json")["verdict"]


def test_polygons_other_grids_and_a_small_area_in_a_large_map():
    field = smooth(0, (900, 900), 1)
    disturbed = np.zeros(field.shape, bool)
    disturbed[:60, :60] = (field + smooth(1, field.shape, 0.5) > 1.5)[:60, :60]
    shapes = [box(r + 0.1, c + 0.1, r + 0.3, c + 0.3) for r, c in np.argwhere(disturbed)]
    finer = np.kron(disturbed[:60, :60], np.ones((3, 3), bool))
    raster("fine.tif", finer, transform=(WEST, CELL / 3, 0, NORTH, 0, -CELL / 3))
    footprints = [vector("slides.gpkg", shapes), "fine.tif", "f.tif"]
    area = vector("area.gpkg", [box(0, 0, 60, 60)])
    assert (
        lift(classes_of(field), disturbed, FOOTPRINTS=footprints, AREA=area)["VERDICT"] == "better"
    )
    first, second, third = (test["raw"] for test in load("lift.json")["footprints"])
    assert first == second == third


@pytest.mark.parametrize("value", [0, 1])
def test_an_empty_or_full_footprint_is_inconclusive(value):
    done = lift(
        classes_of(smooth(0, (50, 50), 2)), np.full((50, 50), value, np.uint8), REPORT="r.html"
    )
    assert (done["VERDICT"], done["LIFT_LOW"]) == ("inconclusive", None)


def test_layers_with_the_wrong_values_are_refused():
    field = smooth(0, (50, 50), 2)
    raster("c.tif", classes_of(field))
    raster("f.tif", field > 1)
    raster("values.tif", field)
    raster("from_zero.tif", classes_of(field) - 1)
    raster("nothing.tif", field > 99)
    for words, changed in (
        (("from_zero", "value 0"), {"CLASSES": "from_zero.tif"}),
        (("values", "1 to 5"), {"CLASSES": "values.tif"}),
        (("values", "1, 0 or nodata"), {"FOOTPRINTS": ["values.tif"]}),
        (("nothing", "in common"), {"DOMAIN": "nothing.tif"}),
    ):
        with refused(*words):
            run(
                "lift",
                **{"CLASSES": "c.tif", "FOOTPRINTS": ["f.tif"], "REPORT": "r.html"} | changed,
            )


def test_each_block_and_group_has_its_lift_within():
    rng = np.random.default_rng(0)
    classes = rng.integers(1, 6, (300, 300)).astype(np.uint8)
    classes[:30, :30] = 1
    high, rock = classes >= 4, np.broadcast_to(np.arange(300) < 140, classes.shape)
    disturbed = np.float32(rng.random(classes.shape) < np.where(high == rock, 0.3, 0.08))
    disturbed[30:60, :30], disturbed[270:] = 0, np.nan
    geology = vector(
        "g.gpkg", [box(0, 0, 300, 140), box(0, 140, 300, 300)], unit=["<flysch>", "clay"]
    )
    lift(classes, disturbed, BLOCK_SIZE=900, GROUPS=geology, BLOCKS="b.gpkg", REPORT="r.html")
    found, blocks = load("lift.json"), features_of("b.gpkg")
    assert found["footprints"][0]["raw"]["coverage"] == 0.9

    def lift_within(cells):
        return high[cells][disturbed[cells] == 1].mean() / high[cells].mean()

    lifts = {}
    for block in blocks:
        west, _, _, north = block["shape"].bounds
        row, column = round((NORTH - north) / CELL), round((west - WEST) / CELL)
        assert block["shape"].area == 900**2
        assert block["commonest"] == ("<flysch>" if column < 140 else "clay")
        if column == 0 and row < 60:
            assert block["verdict"] == ("sparse" if row else "missed")
            lifts.setdefault("<flysch>", []).extend([] if row else [0])
            continue
        assert block["lift"] == pytest.approx(
            lift_within(np.s_[row : row + 30, column : column + 30])
        )
        assert block["low"] < block["lift"] < block["high"]
        assert column == 120 or block["verdict"] == ("better" if column < 120 else "worse")
        lifts.setdefault(block["commonest"], []).append(block["lift"])
    assert len(blocks) == 90
    expected = np.percentile(lifts["clay"] + lifts["<flysch>"], [10, 50, 90])
    np.testing.assert_allclose(found["footprints"][0]["raw"]["block_quantiles"], expected)
    for group, cells in zip(found["groups"], (np.s_[:270, 140:], np.s_[:270, :140]), strict=True):
        assert group["lift"] == pytest.approx(lift_within(cells))
        np.testing.assert_allclose(
            group["block_quantiles"], np.percentile(lifts[group["name"]], [10, 50, 90])
        )
    lift(classes, disturbed, BLOCK_SIZE=900, GROUPS=raster("g.tif", rock))
    assert [each["lift"] for each in load("lift.json")["groups"]] == [
        each["lift"] for each in found["groups"]
    ]


@pytest.mark.parametrize("cells", [0.5, 2, 4])
def test_blocks_of_unrelated_maps_are_seldom_told_from_chance(cells):
    verdicts = Counter()
    for seed in range(5):
        lift(
            classes_of(smooth(seed, (400, 400), cells)),
            smooth(seed + 9, (400, 400), cells) > 1,
            BLOCK_SIZE=1500,
        )
        verdicts.update(block["outcome"] for block in load("lift.json")["blocks"])
    assert verdicts["better"] + verdicts["worse"] < 0.08 * verdicts.total()
    assert verdicts["chance"] > 0.4 * verdicts.total()
