"""Factors made from the landslides are recognised by their values, and causes are not."""

from dataclasses import replace

import numpy as np
import pytest
from engine_layers import stack_of
from helpers import CELL, smooth
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.demo.simulation import simulate
from lsm.lsm_plugin.raster import quantities
from lsm.lsm_plugin.sampling.target_leakage.detection import collect_evidence, find_leaking_factors
from lsm.lsm_plugin.sampling.target_leakage.patches import Patches
from lsm.lsm_plugin.sampling.target_leakage.rank_fit import RankFit, mid_ranks
from lsm.lsm_plugin.sampling.target_leakage.terrain_residuals import terrain_residuals
from scipy import ndimage, signal, spatial, stats

SHAPE = (320, 360)
ROWS, COLUMNS = np.indices(SHAPE)
JOB = Job(threads=1)
MAX_HONEST_STRENGTH = 0.6  # well below 1, where a factor is refused


def single_band(values, **band):
    return stack_of({"factor": values}, factor=band)


def leaks_in(values, cells, groups=None, **band):
    stack = single_band(values, **band)
    return find_leaking_factors(stack, *stack.grid.centres(*cells), JOB, groups=groups)


def strength(stack, cells):
    return max(
        result.strength for result in collect_evidence(stack, *stack.grid.centres(*cells), JOB)
    )


def draw_cells(weights, count, seed=0):
    odds = weights.astype(float).ravel() / weights.sum(dtype=float)
    chosen = np.random.default_rng(seed).choice(odds.size, count, replace=False, p=odds)
    return np.array(np.unravel_index(chosen, weights.shape))


def as_mask(cells):
    marks = np.zeros(SHAPE)
    marks[tuple(np.clip(cells, 0, np.subtract(SHAPE, 1)[:, None]))] = 1
    return marks


def distance_to(marks):
    return ndimage.distance_transform_edt(marks == 0)


def exact_distance(cells):
    """To points anywhere in these cells, so that no two landslides have the same value."""
    points = cells.T + np.random.default_rng(2).uniform(-0.5, 0.5, cells.T.shape)
    return spatial.KDTree(points).query(np.dstack([ROWS, COLUMNS]))[0]


def density(cells):
    return ndimage.gaussian_filter(SLIDE_MASK, cells)


def heatmap(radius):
    """As QGIS makes it: quartic, with no data beyond the radius."""
    kernel = 1 - (np.hypot(*(np.indices((2 * radius + 1,) * 2) - radius)) / radius) ** 2
    heat = signal.fftconvolve(SLIDE_MASK, kernel.clip(0) ** 2, "same")
    return np.where(heat > 1e-3, heat, np.nan)


def counts(side):
    return SLIDE_MASK.reshape(SHAPE[0] // side, side, -1, side).sum(axis=(1, 3))


def enlarged(values, side, order):
    return ndimage.zoom(values, side, order=order, grid_mode=True, mode="nearest")


def per_unit(power):
    nearest = ndimage.distance_transform_edt(
        1 - as_mask(draw_cells(ROWS >= 0, 150)), return_indices=True
    )
    units = np.ravel_multi_index(nearest[1], SHAPE)
    return (
        np.bincount(units.ravel(), SLIDE_MASK.ravel())[units]
        / np.bincount(units.ravel())[units] ** power
    )


def noise(size):
    return np.random.default_rng(1).normal(0, size, SHAPE)


def to_roads():
    field = smooth(5, SHAPE, 12)
    return distance_to(np.abs(field) < 0.6 * np.hypot(*np.gradient(field)))


SLIDES = draw_cells(np.exp(smooth(0, SHAPE, 12)), 250)
SLIDE_MASK = as_mask(SLIDES)
SCARS = distance_to(SLIDE_MASK) < 2
GEOLOGY = np.digitize(smooth(1, SHAPE, 10), [-0.7, 0, 0.7])

CONTINUOUS_LEAKS = {
    "narrow density": lambda: density(1),
    "density": lambda: density(5),
    "wide density": lambda: density(25),
    "logarithm": lambda: -np.log(density(12) + 1e-5),
    "rounded": lambda: np.round(5 * density(10) / density(10).max()),
    "noisy": lambda: density(10) + noise(0.2 * density(10).std()),
    "narrow heatmap": lambda: heatmap(5),
    "heatmap": lambda: heatmap(30),
    "coarse density": lambda: enlarged(ndimage.gaussian_filter(counts(4), 2.5), 4, 1),
    "counts": lambda: enlarged(counts(20), 20, 0),
    "interpolated counts": lambda: enlarged(counts(20), 20, 1),
    "count by unit": lambda: per_unit(0),
    "density by unit": lambda: per_unit(1),
    "distance": lambda: distance_to(SLIDE_MASK),
    "to outlines": lambda: distance_to(SCARS & ~ndimage.binary_erosion(SCARS)),
    "to a moved copy": lambda: exact_distance(SLIDES + 3),
    "to half of a moved copy": lambda: exact_distance(SLIDES[:, ::2] - 1),
    "to a jittered copy": lambda: exact_distance(SLIDES + noise(1.5)[:2, :250]),
    "to buffers": lambda: (distance_to(SLIDE_MASK) - 6).clip(0),
    "to half": lambda: distance_to(as_mask(SLIDES[:, ::2])),
    "mask": lambda: SCARS,
    "fill on them": lambda: np.where(SCARS, 0, smooth(2, SHAPE, 3)),
    "fill off them": lambda: np.where(SCARS, smooth(2, SHAPE, 3), -9999),
    "scars in an image": lambda: 0.7 + 0.05 * smooth(2, SHAPE, 4) + noise(0.04) - 0.25 * SCARS,
}
CATEGORICAL_LEAKS = {
    "buffers": lambda: distance_to(SLIDE_MASK) < 8,
    "shuffled density": lambda: np.array([3, 0, 2, 1])[
        np.digitize(density(12), [1e-3, 2e-3, 4e-3])
    ],
    "one class": lambda: np.where(SCARS, 9, GEOLOGY),
    "three classes": lambda: np.where(SCARS, 7 + ndimage.label(SCARS)[0] % 3, GEOLOGY),
    "half of them": lambda: np.where(distance_to(as_mask(SLIDES[:, ::2])) < 2, 9, GEOLOGY),
}


@pytest.mark.parametrize("form", [*CONTINUOUS_LEAKS, *CATEGORICAL_LEAKS])
def test_a_factor_made_from_the_landslides_is_found_and_from_others_is_not(form):
    values = (CONTINUOUS_LEAKS | CATEGORICAL_LEAKS)[form]()
    kind = "categorical" if form in CATEGORICAL_LEAKS else "continuous"
    (leak,) = leaks_in(values, SLIDES, kind=kind)
    assert leak.factor == "factor"
    assert "'factor'" in leak.text
    # An independent inventory of the same ground is a fair factor.
    others = draw_cells(np.exp(smooth(0, SHAPE, 12)), 250, seed=1)
    assert strength(single_band(values, kind=kind), others) < MAX_HONEST_STRENGTH


@pytest.mark.parametrize("form", ["density", "wide density", "distance", "mask"])
def test_every_cell_of_each_landslide_serves_as_well_as_one(form):
    cells = np.nonzero(SCARS)
    nearest = ndimage.distance_transform_edt(SLIDE_MASK == 0, return_indices=True)[1]
    assert leaks_in(CONTINUOUS_LEAKS[form](), cells, np.ravel_multi_index(nearest, SHAPE)[cells])
    assert form == "wide density" or leaks_in(CONTINUOUS_LEAKS[form](), cells)


def test_landslides_many_cells_wide_are_found_from_any_cell_of_each():
    centres = draw_cells((ROWS % 40 == 20) & (COLUMNS % 40 == 20), 25)
    anywhere = centres + np.random.default_rng(0).integers(-8, 9, centres.shape)
    assert leaks_in(
        np.where(distance_to(as_mask(centres)) < 13, 9, GEOLOGY), anywhere, kind="categorical"
    )


def test_landslides_in_one_cell_count_each_where_they_are_told_apart():
    repeats = np.random.default_rng(0).geometric(0.5, SLIDES.shape[1])
    marks = np.zeros(SHAPE)
    marks[tuple(SLIDES)] = repeats
    cells = SLIDES.repeat(repeats, axis=1)
    assert leaks_in(ndimage.gaussian_filter(marks, 15), cells, np.arange(repeats.sum()))


def test_a_dozen_landslides_are_enough():
    assert leaks_in(distance_to(as_mask(SLIDES[:, :12])), SLIDES[:, :12])


def test_the_evidence_gives_the_figures():
    assert "density of the landslides, smoothed over about 480 m" in (
        leaks_in(density(16), SLIDES)[0].text
    )
    assert "moved by 127 m" in leaks_in(exact_distance(SLIDES + 3), SLIDES)[0].text
    (scars,) = leaks_in(CATEGORICAL_LEAKS["half of them"](), SLIDES[:, ::2], kind="categorical")
    assert "patches" in scars.text


def test_a_measured_distance_that_is_zero_at_nearly_every_landslide_is_found():
    metres = CELL * to_roads()
    (leak,) = leaks_in(metres, draw_cells(metres == 0, 100), quantity=quantities.DISTANCE)
    assert "100% of the landslides lie on the features" in leak.text
    assert not leaks_in(metres, draw_cells(np.exp(-metres / 15), 200), quantity=quantities.DISTANCE)
    bedrock = CELL * distance_to(GEOLOGY > 0)
    assert not leaks_in(bedrock, draw_cells(bedrock == 0, 100), quantity=quantities.DISTANCE)


@pytest.mark.parametrize("count", [12, 60, 500])
def test_strong_causes_pass(count):
    roads, rain = to_roads(), np.exp(-((ROWS - 60) ** 2 + (COLUMNS - 70) ** 2) / 2 / 30**2)
    trials = [(roads, np.exp(-roads)), (roads, roads == 0), (roads == 0, roads == 0)]
    trials += [(rain, rain), (rain, rain**4), (GEOLOGY, GEOLOGY == 3)]
    trials += [(band, np.exp(2 * band)) for band in (smooth(3, SHAPE, n) for n in (2, 5, 20))]
    for seed, (values, weights) in enumerate(trials):
        assert (
            strength(single_band(values), draw_cells(weights, count, seed)) < MAX_HONEST_STRENGTH
        ), seed


def test_labels_that_follow_smooth_bands_pass(case):
    bands, table, labels, _ = case
    cells = np.argwhere(np.isin(bands[0], table[labels, 0])).T
    assert all(strength(single_band(band), cells) < MAX_HONEST_STRENGTH for band in bands)


def test_the_image_after_the_storm_is_found_and_the_one_before_is_not():
    region = simulate()
    cells = region.landslides[:, :2].astype(int).T
    assert "lower" in leaks_in(region.ndvi_after, cells)[0].text
    for values in (region.ndvi_before, region.rain, region.truth, region.landcover, region.geology):
        assert strength(single_band(values), cells) < MAX_HONEST_STRENGTH


def test_neither_tiles_nor_threads_nor_the_order_of_places_matter():
    stack = stack_of({"a": density(10), "b": GEOLOGY, "c": enlarged(counts(20), 20, 0)})
    x, y = stack.grid.centres(*SLIDES)
    other = replace(JOB, threads=2, tile_size=64)
    assert collect_evidence(stack, x, y, JOB) == collect_evidence(stack, x[::-1], y[::-1], other)
    assert [leak.factor for leak in find_leaking_factors(stack, x, y, JOB)] == ["a", "c"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("shape", [(1, 1), (1, 50), (4, 3), (60, 60)])
@pytest.mark.parametrize("value", [0, np.nan, np.inf])
def test_nothing_to_go_on_finds_nothing(shape, value):
    for cells in (np.zeros((2, 0)), np.zeros((2, 1)), np.full((2, 3), -5), np.indices((5, 5))):
        assert not leaks_in(
            np.full(shape, value), cells.reshape(2, -1), quantity=quantities.DISTANCE
        )


@pytest.mark.parametrize("sign", [1, -1])
def test_the_misfit_is_one_minus_spearman_s_correlation(sign):
    quantity, other = np.random.default_rng(0).normal(size=(2, 300))
    factor = sign * (quantity + 0.5 * other)
    fit = RankFit.of(mid_ranks(factor), np.argsort(quantity), categorical=False)
    assert fit.misfit == pytest.approx(1 - abs(stats.spearmanr(factor, quantity)[0]))


def test_patches_are_the_connected_areas_of_each_value():
    patches = Patches.of(GEOLOGY.astype(np.float32))
    for value in range(4):
        expected = np.bincount(ndimage.label(value == GEOLOGY)[0].ravel())[1:]
        assert sorted(patches.areas[patches.values == value]) == sorted(expected)


def test_subtracting_the_terrain_uncovers_what_was_mixed_with_it():
    slope, hidden = 20 + noise(5), smooth(2, SHAPE, 20)
    overlay = 0.3 * slope + hidden
    stack = stack_of({"slope": slope, "overlay": overlay, "unrelated": hidden, "copy": 2 * slope})
    residuals = terrain_residuals(stack, *stack.grid.centres(*SLIDES), JOB)
    assert residuals.band_names == ["overlay"]
    np.testing.assert_allclose(residuals.read(stack.grid.whole)[0], hidden, atol=0.02)
