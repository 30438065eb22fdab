"""An inventory that covers only a part of the map."""

import numpy as np
import pytest
from helpers import classes_of, point, raster, smooth, vector
from in_qgis import run


def test_ground_that_nobody_searched_does_not_count_as_stable():
    """The map is useless in the searched corner, and only happens to be high there."""
    values = smooth(0, (200, 200), 2)
    values[:60, :60] += 5
    cells = np.random.default_rng(0).integers(8, 52, size=(300, 2))
    slides = vector("s.gpkg", [point(*cell) for cell in cells])
    done = run("assess", SUSCEPTIBILITY=raster("m.tif", values), INVENTORY=slides)
    assert done["AUC_ROC"] == pytest.approx(0.5, abs=0.05) and "only that part" in done.log
    done = run("lift", CLASSES=raster("c.tif", classes_of(values)), FOOTPRINTS=[slides])
    assert done["LIFT"] == pytest.approx(1, abs=0.05)
