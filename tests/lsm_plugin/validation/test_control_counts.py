"""Each table of the controls' single pass, against numpy on whole arrays."""

import numpy as np
import pytest
from engine_layers import open_values
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.sampling.eligibility import EligibilityMask
from lsm.lsm_plugin.validation.bootstrap import LiftSettings
from lsm.lsm_plugin.validation.controls.control_counts import count_for_controls
from lsm.lsm_plugin.validation.controls.sensitivity import check_variants, thresholds_to_try
from lsm.lsm_plugin.validation.controls.terrain_maps import TerrainMaps
from lsm.lsm_plugin.validation.footprint_overlay import FootprintOverlay
from lsm.lsm_plugin.validation.measure import Lift
from lsm.lsm_plugin.validation.threshold import Threshold, footprint_of


def crosstab(shape, cells, *variables):
    table = np.zeros(shape, int)
    np.add.at(table, tuple(variable[cells].astype(int) for variable in variables), 1)
    return table


@pytest.mark.parametrize("chosen", [Threshold(-0.15, above=False), Threshold(0.15, above=True)])
def test_the_packed_keys_unpack_to_plain_cross_tabulations(chosen):
    rng, shape, job = np.random.default_rng(0), (90, 110), Job(tile_size=41)
    classes = rng.choice([1, 2, 3, 4, 5, np.nan], shape)
    # Rounding puts many cells exactly on a threshold.
    change = rng.normal(0, 0.15, shape).round(2).astype(np.float32)
    change[rng.random(shape) < 0.1] = np.nan
    slope = rng.integers(0, 45, shape).astype(np.float32)
    tri = rng.random(shape).astype(np.float32)
    in_domain = slope >= 8
    stack = open_values("stack", np.stack([slope, tri]), names=["slope", "tri"])
    change_layer = open_values("change", change)
    overlay = FootprintOverlay.of(
        open_values("classes", classes),
        footprint_of(change_layer, chosen),
        domain=open_values("domain", in_domain),
        settings=LiftSettings(resamples=10),
        job=job,
    )
    terrain = TerrainMaps.of(stack, overlay, job)
    counts = count_for_controls(
        overlay,
        change=change_layer,
        stack=stack,
        landcover_rule=EligibilityMask.of(stack, min_slope=0, exclude="", landcover=""),
        terrain=terrain,
        thresholds=list(thresholds_to_try(chosen, radar=False)),
        job=job,
    )

    def assert_table(by_square, cells, *variables):
        totals = by_square.sum(axis=(0, 1))
        np.testing.assert_array_equal(totals, crosstab(totals.shape, cells, *variables))

    def passes(threshold):
        limit = np.float32(threshold.value)
        return change > limit if threshold.above else change < limit

    observed = ~np.isnan(classes + change)
    tested, disturbed = observed & in_domain, passes(chosen)
    assert len(counts.by_threshold) == 9
    for threshold, (raw, masked) in counts.by_threshold.items():
        assert_table(raw.counts, observed, classes - 1, passes(threshold))
        assert_table(masked.counts, tested, classes - 1, passes(threshold))
    for degrees, mask in zip((5, 10), counts.by_mask, strict=True):
        assert_table(mask.counts, observed & (slope >= degrees), classes - 1, disturbed)
    assert_table(counts.slope_map, tested, slope >= terrain.slope_cutoff, disturbed)
    composite = terrain.weights[0] * slope + terrain.weights[1] * tri
    assert_table(counts.composite_map, tested, composite >= terrain.composite_cutoff, disturbed)
    stratum = np.digitize(slope, terrain.stratum_edges)
    assert_table(counts.by_stratum, tested, stratum, classes >= 4, disturbed)
    assert_table(counts.slope_histograms[None, None], tested, classes - 1, disturbed, 100 * slope)
    assert counts.share_outside_domain == pytest.approx(1 - in_domain[~np.isnan(classes)].mean())


def test_the_published_thresholds_are_scaled_to_a_layers_units():
    regimes = thresholds_to_try(Threshold(-1500, above=False), radar=False)
    assert [threshold.value for threshold in regimes] == pytest.approx(range(-3000, 1001, 500))
    assert list(regimes.values()) == ["disturbance"] * 5 + ["unclear"] * 2 + ["null"] * 2
    assert [threshold.above for threshold in regimes] == [False] * 7 + [True] * 2


@pytest.mark.parametrize(
    ("outcomes", "holds"),
    [
        (["better", "better", "inconclusive"], True),
        (["better", "inconclusive"], None),
        (["inconclusive"], None),
        (["better", "better", "chance"], False),
        (["worse", "inconclusive", "inconclusive"], False),
    ],
)
def test_variants_pass_only_if_most_are_conclusive_and_none_fails(outcomes, holds):
    unused = {
        "capture": 0,
        "base_rate": 0,
        "coverage": 1,
        "cells_by_class": [],
        "disturbed_by_class": [],
    }
    lifts = [Lift(outcome=outcome, lift=2, **unused) for outcome in outcomes]
    assert check_variants("title", lifts).holds is holds
