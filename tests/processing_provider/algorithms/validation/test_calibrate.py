"""Calibrating a threshold, against scikit-learn on whole arrays."""

import numpy as np
import pytest
from helpers import box, load, point, raster, read, smooth, vector
from in_qgis import refused, run
from sklearn.metrics import roc_auc_score, roc_curve


def noisy_change_on_landslides(sign):
    rng = np.random.default_rng(0)
    slides = rng.random((200, 200)) < 0.02
    change = (rng.normal(0, 0.08, slides.shape) + sign * 0.2 * slides).astype(np.float32)
    change[:20] = np.nan
    inside = smooth(0, slides.shape, 5) > -1
    layers = {
        "CHANGE": raster("c.tif", change),
        "INVENTORY": vector("s.gpkg", [point(*cell) for cell in np.argwhere(slides)]),
        "DOMAIN": raster("d.tif", inside),
    }
    return layers, change, slides, inside & ~np.isnan(change)


@pytest.mark.parametrize("sign", [-1, 1])
def test_calibration_fits_on_some_blocks_and_tests_on_the_others(sign):
    layers, change, slides, counted = noisy_change_on_landslides(sign)
    direction = "above" if sign > 0 else "auto"
    done = run(
        "calibrate",
        **layers,
        DIRECTION=direction,
        BLOCK_SIZE=600,
        TEST_DOMAIN="t.tif",
        RESULTS="r.json",
        REPORT="r.html",
    )
    test = counted & (read("t.tif") == 1)
    fit, results = counted & ~test, load("r.json")
    by_block = [half.reshape(10, 20, 10, 20).any(axis=(1, 3)) for half in (test, fit)]
    assert not np.any(by_block[0] & by_block[1])
    assert 0.35 < slides[test].sum() / slides[counted].sum() < 0.65
    alarms, recall, cuts = roc_curve(slides[fit], sign * change[fit], drop_intermediate=False)
    assert sign * done["THRESHOLD"] == pytest.approx(cuts[np.argmax(recall - alarms) + 1])
    assert results["fitted"]["youden"] == pytest.approx(max(recall - alarms))
    assert done["AUC"] == pytest.approx(roc_auc_score(slides[test], sign * change[test]))
    run(
        "footprint", INPUT="c.tif", THRESHOLD=done["THRESHOLD"], DIRECTION=direction, OUTPUT="f.tif"
    )
    assert done["RECALL"] == pytest.approx(read("f.tif")[test & slides].mean())
    assert done["FALSE_ALARMS"] == pytest.approx(read("f.tif")[test & ~slides].mean())
    for side, cells in (("inside", slides), ("outside", ~slides)):
        assert results[side]["mean"] == pytest.approx(change[counted & cells].mean(), abs=1e-6)
        expected = np.percentile(change[counted & cells], [25, 50, 75])
        np.testing.assert_allclose(results[side]["quartiles"], expected, atol=1e-3)


def test_calibration_says_when_it_cannot_work():
    layers, *_ = noisy_change_on_landslides(0)
    assert "hardly shows these landslides" in run("calibrate", **layers).log
    vector("few.gpkg", [box(50, 50, 52, 52)])
    with refused("few", "two halves"):
        run("calibrate", **layers | {"INVENTORY": "few.gpkg"}, REPORT="r.html")
