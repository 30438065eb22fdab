"""Ambiguous dates and placeholders in the samples' fields."""

import numpy as np
import pytest
from helpers import point, raster, smooth, vector
from in_qgis import refused, run

QUICK = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 0, "MODEL": "m.lsm", "REPORT": None}


def train(seen, field, values, **parameters):
    """On 150 points of which every other is a landslide, and a factor last `seen` on that day."""
    places = np.random.default_rng(0).choice(3600, 150, replace=False)
    name = f"{seen}_{field}"
    raster(f"{name}.tif", smooth(0, (60, 60), 2), names=["ndvi"], Metadata={"LSM_DATES": seen})
    column = {field: [values[number // 2 % len(values)] for number in range(150)]}
    shapes = [point(*divmod(place, 60)) for place in places]
    vector(f"{name}.gpkg", shapes, landslide=[1, 0] * 75, **column)
    return lambda: run("train", STACK=f"{name}.tif", SAMPLES=f"{name}.gpkg", **QUICK, **parameters)


@pytest.mark.parametrize(
    ("field", "values", "parameters"),
    [
        ("event_date", ["5/1/2023"], {}),
        ("day", ["5/1/2023", "5/1/2023", "5/1/2025"], {"EVENT_FIELD": "day"}),
    ],
)
def test_the_guard_asks_only_if_its_answer_depends_on_the_order(field, values, parameters):
    before, between, after = (
        train(seen, field, values, **parameters)
        for seen in ("2022-12-01", "2023-03-01", "2023-06-01")
    )
    assert "scars" not in before().log
    with refused("ndvi", f"'{field}'", "'2023-01-05', '2023-05-01'", "year first"):
        between()
    with refused("ndvi", "scars and not their causes"):
        after()


def test_a_run_counts_the_placeholders():
    done = train("2000-01-01", "day", ["2010-08-01", "45047", "1899-12-30"], EVENT_FIELD="day")()
    assert "('1899-12-30'): 25." in done.log
