"""Scoring a map against an inventory, against scikit-learn on whole arrays."""

import numpy as np
import pytest
from helpers import box, load, point, raster, read, smooth, vector
from in_qgis import refused, run
from sklearn import metrics


@pytest.mark.parametrize("side", [80, 600])
@pytest.mark.parametrize("own_classes", [True, False])
def test_equals_scikit_learn(side, own_classes):
    field = smooth(0, (side, side), 2)
    failed = field + smooth(1, field.shape, 0.5) > (2 if side < 100 else 3.7)
    inside = smooth(2, field.shape, 6) > -0.5
    inventory = vector("slides.gpkg", [point(*cell) for cell in np.argwhere(failed)])
    field[:5] = np.nan
    raster("map.tif", field)
    run("classify", INPUT="map.tif", METHOD="jenks" if own_classes else "equal", OUTPUT="c.tif")
    done = run(
        "assess",
        SUSCEPTIBILITY="map.tif",
        INVENTORY=inventory,
        CLASSES=None if own_classes else "c.tif",
        DOMAIN=raster("domain.tif", inside),
        RESULTS="a.json",
        REPORT="a.html",
    )
    kept = inside & ~np.isnan(field)
    labels, scores, flagged = failed[kept], field[kept], read("c.tif")[kept] >= 4
    assert done["AUC_ROC"] == pytest.approx(metrics.roc_auc_score(labels, scores), abs=1e-5)
    caught = np.append(0, np.cumsum(labels[np.argsort(-scores)])) / labels.sum()
    assert done["AUC_RATE"] == pytest.approx(np.trapezoid(caught, dx=1 / len(labels)), abs=1e-5)
    results = load("a.json")
    assert (
        list(results["confusion"].values())
        == metrics.confusion_matrix(labels, flagged).T.ravel()[::-1].tolist()
    )
    assert results["landslides"] == labels.sum()
    assert results["measures"]["kappa"] == pytest.approx(metrics.cohen_kappa_score(labels, flagged))
    assert np.trapezoid(results["roc"]["y"], results["roc"]["x"]) == pytest.approx(
        done["AUC_ROC"], abs=2e-3
    )


def test_a_map_of_few_values_and_landslides_in_one_corner():
    values = np.indices((100, 100))[1] < 10
    inventory = vector("slides.gpkg", [box(0, 0, 10, 10)])
    given = {"SUSCEPTIBILITY": raster("map.tif", values), "INVENTORY": inventory}
    done = run("assess", **given, AREA=vector("all.gpkg", [box(0, 0, 100, 100)]), RESULTS="a.json")
    assert done["AUC_ROC"] == pytest.approx(1 - 900 / 9900 / 2)
    assert load("a.json")["measures"]["precision"] == pytest.approx(0.1)
    done = run("assess", **given, RESULTS="a.json")
    # The hull reaches five cells beyond the landslide, less a little at its round corner.
    assert sum(load("a.json")["cells_by_class"]) == pytest.approx(15 * 15, abs=6)
    assert "give the mapped area" in done.log


def test_landslides_only_on_nodata_are_refused():
    values = smooth(0, (20, 20), 2)
    values[:5] = np.nan
    raster("map.tif", values)
    vector("slides.gpkg", [point(2, 2)])
    with refused("slides", "map", "covers none"):
        run("assess", SUSCEPTIBILITY="map.tif", INVENTORY="slides.gpkg", REPORT="a.html")
