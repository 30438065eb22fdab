"""Scoring a map, and calibrating a threshold, against scikit-learn."""

import numpy as np
import pytest
import shapely
from engine_layers import open_values
from helpers import point, smooth
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.sampling.inventory import Inventory
from lsm.lsm_plugin.validation.assess import assess
from lsm.lsm_plugin.validation.calibrate import calibrate
from lsm.lsm_plugin.validation.threshold import Threshold
from lsm.lsm_plugin.vector.features import Features
from sklearn import metrics


@pytest.fixture
def scene():
    """A field, its layer, the cells that failed where it is high, and their inventory."""
    field = smooth(0, (100, 100), 1)
    failed = field + smooth(1, field.shape, 0.5) > 2.3
    layer = open_values("field", field)
    points = Features("slides", [shapely.from_wkt(point(*at)).wkb for at in np.argwhere(failed)])
    return field, layer, failed, Inventory.of(points, layer.grid, Job())


def test_auc_and_confusion_matrix(scene):
    field, layer, failed, inventory = scene
    assessment = assess(layer, inventory, job=Job())
    labels, high = failed.ravel(), field.ravel() > np.float32(assessment.breaks[2])
    assert assessment.roc.area == pytest.approx(metrics.roc_auc_score(labels, field.ravel()))
    (tn, fp), (fn, tp) = metrics.confusion_matrix(labels, high)
    assert list(assessment.confusion.values()) == [tp, fp, fn, tn]
    assert assessment.verdict.startswith(
        f"High and Very high cover {high.mean():.1%} of the assessed ground and hold "
        f"{high[labels].mean():.1%} of the landslide area"
    )


def test_youdens_threshold_is_fitted_off_the_test_blocks(scene):
    field, layer, failed, inventory = scene
    calibration, test_domain = calibrate(
        layer, inventory, usual=Threshold(1, above=True), block_metres=600, seed=0, job=Job()
    )
    testing = test_domain.read(layer.grid.whole)[0] == 1
    false_alarms, recall, _ = metrics.roc_curve(failed[~testing], field[~testing])
    assert calibration.fitted.youden == pytest.approx(max(recall - false_alarms))
    marked = field[testing] > np.float32(calibration.threshold)
    assert calibration.tested.recall == pytest.approx(metrics.recall_score(failed[testing], marked))
    assert calibration.tested.precision == pytest.approx(
        metrics.precision_score(failed[testing], marked)
    )
