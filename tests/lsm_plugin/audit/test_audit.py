"""The figures that the audit gives, on inputs where they can be worked out by hand."""

import numpy as np
import pytest
from engine_layers import layer_of, stack_of
from helpers import box, point
from lsm.lsm_plugin.audit.audit import audit, audit_verdict
from lsm.lsm_plugin.audit.finding import Finding
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.sampling.sample import draw_sample
from lsm.lsm_plugin.sampling.settings import SampleSettings

ROWS, COLUMNS = np.indices((100, 100))
LATTICE = (ROWS % 10 == 5) & (COLUMNS % 10 == 5)


def findings_of(bands, landslides=LATTICE, **settings):
    stack, area = stack_of(bands, **settings), layer_of([box(0, 0, 100, 100)])
    layer = layer_of([point(*cell) for cell in np.argwhere(landslides)])
    sample = draw_sample(stack, layer, area, SampleSettings(strategy="random"), Job())
    result, _ = audit(stack, sample, leaks=[], roads=None, seed=0, job=Job())
    return {finding.check: finding for finding in result.findings}


def test_an_even_inventory_on_a_smooth_factor_has_no_finding():
    assert findings_of({"height": ROWS}) == {}


@pytest.mark.parametrize(("columns", "serious"), [(2, False), (8, True)])
def test_gaps_are_given_as_a_share_of_the_mapped_area(columns, serious):
    gaps = findings_of({"height": ROWS, "soil": np.where(columns > COLUMNS, np.nan, COLUMNS)})
    assert gaps["gaps"].text.startswith(f"{columns}.0% of the mapped area")
    assert gaps["gaps"].serious == serious


def test_a_sum_of_two_factors_is_collinear():
    assert findings_of({"a": ROWS, "b": COLUMNS, "sum": ROWS + COLUMNS}).keys() == {"collinear"}


@pytest.mark.parametrize(
    ("kind", "words"),
    [("continuous", "AUC 1.00"), ("categorical", "100% of the landslides, but 0%")],
)
def test_a_factor_that_ends_at_the_landslides_shows_scars(kind, words):
    assert words in findings_of({"image": LATTICE}, image={"kind": kind})["scars"].text


def test_the_roadside_share_is_compared_with_the_roadside_s_area():
    # Seven rows in a hundred are within 100 m of the road, and hold 50 of the 140 landslides.
    landslides = LATTICE | ((ROWS == 45) & (COLUMNS % 2 == 1))
    roads = findings_of({"distance_to_roads": 30 * np.abs(ROWS - 45)}, landslides)["roads"]
    assert roads.text.startswith("36% of the landslides") and "only 7% of them" in roads.text
    assert roads.serious


def test_the_verdict_counts_the_problems_and_quotes_them():
    problem = Finding(check="gaps", serious=True, text="Gaps.", remedy="")
    note = Finding(check="small", serious=False, text="Small.", remedy="")
    assert audit_verdict([problem, note]) == "One problem was found in the inputs. Gaps."
    assert audit_verdict([problem] * 2) == "2 problems were found in the inputs. Gaps. Gaps."
    assert "nothing serious" in audit_verdict([note])
