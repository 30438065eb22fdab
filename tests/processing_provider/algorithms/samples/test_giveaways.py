"""Factors made from the landslides are recognised by their values, and causes are not."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import CELL, NORTH, UTM, WEST, points_of, smooth
from in_qgis import run
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.demo.simulation import simulate
from lsm.lsm_plugin.factors.terrain_catalogue import TERRAIN_CHOICES
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.raster.source import held
from lsm.lsm_plugin.sampling.giveaways import find_giveaways, weigh_evidence
from osgeo import osr
from scipy import ndimage, signal, spatial

SHAPE = (320, 360)
ROWS, COLUMNS = np.indices(SHAPE)
JOB = Job(threads=1)
MARGIN = 0.6  # the most strength of an honest factor, where above 1 is refused


def stack_of(values, **band):
    grid = Grid(*values.shape, WEST, NORTH, CELL, CELL, osr.GetUserInputAsWKT(UTM))
    return held("stack", grid, (Band("factor", **band),), values[None])


def found(values, cells, groups=None, **band):
    stack = stack_of(values, **band)
    return find_giveaways(stack, *stack.grid.centres(*cells), JOB, groups=groups)


def strength(stack, cells):
    return max(each.strength for each in weigh_evidence(stack, *stack.grid.centres(*cells), JOB))


def drawn(weights, count, seed=0):
    odds = weights.astype(float).ravel() / weights.sum(dtype=float)
    chosen = np.random.default_rng(seed).choice(odds.size, count, replace=False, p=odds)
    return np.array(np.unravel_index(chosen, weights.shape))


def marked(cells):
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
    return ndimage.gaussian_filter(MARKS, cells)


def heatmap(radius):
    """As QGIS makes it: quartic, with no data beyond the radius."""
    kernel = 1 - (np.hypot(*(np.indices((2 * radius + 1,) * 2) - radius)) / radius) ** 2
    heat = signal.fftconvolve(MARKS, kernel.clip(0) ** 2, "same")
    return np.where(heat > 1e-3, heat, np.nan)


def counts(side):
    return MARKS.reshape(SHAPE[0] // side, side, -1, side).sum(axis=(1, 3))


def enlarged(values, side, order):
    return ndimage.zoom(values, side, order=order, grid_mode=True, mode="nearest")


def per_unit(power):
    nearest = ndimage.distance_transform_edt(1 - marked(drawn(ROWS >= 0, 150)), return_indices=True)
    units = np.ravel_multi_index(nearest[1], SHAPE)
    return (
        np.bincount(units.ravel(), MARKS.ravel())[units]
        / np.bincount(units.ravel())[units] ** power
    )


def noise(size):
    return np.random.default_rng(1).normal(0, size, SHAPE)


def to_roads():
    field = smooth(5, SHAPE, 12)
    return distance_to(np.abs(field) < 0.6 * np.hypot(*np.gradient(field)))


SLIDES = drawn(np.exp(smooth(0, SHAPE, 12)), 250)
MARKS = marked(SLIDES)
SCARS = distance_to(MARKS) < 2
GEOLOGY = np.digitize(smooth(1, SHAPE, 10), [-0.7, 0, 0.7])

AMOUNTS = {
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
    "distance": lambda: distance_to(MARKS),
    "to outlines": lambda: distance_to(SCARS & ~ndimage.binary_erosion(SCARS)),
    "to a moved copy": lambda: exact_distance(SLIDES + 3),
    "to half of a moved copy": lambda: exact_distance(SLIDES[:, ::2] - 1),
    "to a jittered copy": lambda: exact_distance(SLIDES + noise(1.5)[:2, :250]),
    "to buffers": lambda: (distance_to(MARKS) - 6).clip(0),
    "to half": lambda: distance_to(marked(SLIDES[:, ::2])),
    "mask": lambda: SCARS,
    "fill on them": lambda: np.where(SCARS, 0, smooth(2, SHAPE, 3)),
    "fill off them": lambda: np.where(SCARS, smooth(2, SHAPE, 3), -9999),
    "scars in an image": lambda: 0.7 + 0.05 * smooth(2, SHAPE, 4) + noise(0.04) - 0.25 * SCARS,
}
CLASSES = {
    "buffers": lambda: distance_to(MARKS) < 8,
    "shuffled density": lambda: np.array([3, 0, 2, 1])[
        np.digitize(density(12), [1e-3, 2e-3, 4e-3])
    ],
    "one class": lambda: np.where(SCARS, 9, GEOLOGY),
    "three classes": lambda: np.where(SCARS, 7 + ndimage.label(SCARS)[0] % 3, GEOLOGY),
    "half of them": lambda: np.where(distance_to(marked(SLIDES[:, ::2])) < 2, 9, GEOLOGY),
}


@pytest.mark.parametrize("form", [*AMOUNTS, *CLASSES])
def test_a_factor_made_from_the_landslides_is_found_and_from_others_is_not(form):
    values = (AMOUNTS | CLASSES)[form]()
    kind = "categorical" if form in CLASSES else "continuous"
    (giveaway,) = found(values, SLIDES, kind=kind)
    assert giveaway.factor == "factor"
    assert "'factor'" in giveaway.evidence
    # An independent inventory of the same ground is a fair factor.
    others = drawn(np.exp(smooth(0, SHAPE, 12)), 250, seed=1)
    assert strength(stack_of(values, kind=kind), others) < MARGIN


@pytest.mark.parametrize("form", ["density", "wide density", "distance", "mask"])
def test_every_cell_of_each_landslide_serves_as_well_as_one(form):
    cells = np.nonzero(SCARS)
    nearest = ndimage.distance_transform_edt(MARKS == 0, return_indices=True)[1]
    assert found(AMOUNTS[form](), cells, np.ravel_multi_index(nearest, SHAPE)[cells])
    assert form == "wide density" or found(AMOUNTS[form](), cells)


def test_landslides_many_cells_wide_are_found_from_any_cell_of_each():
    centres = drawn((ROWS % 40 == 20) & (COLUMNS % 40 == 20), 25)
    anywhere = centres + np.random.default_rng(0).integers(-8, 9, centres.shape)
    assert found(
        np.where(distance_to(marked(centres)) < 13, 9, GEOLOGY), anywhere, kind="categorical"
    )


def test_landslides_in_one_cell_count_each_where_they_are_told_apart():
    repeats = np.random.default_rng(0).geometric(0.5, SLIDES.shape[1])
    marks = np.zeros(SHAPE)
    marks[tuple(SLIDES)] = repeats
    cells = SLIDES.repeat(repeats, axis=1)
    assert found(ndimage.gaussian_filter(marks, 15), cells, np.arange(repeats.sum()))


def test_a_dozen_landslides_are_enough():
    assert found(distance_to(marked(SLIDES[:, :12])), SLIDES[:, :12])


def test_the_evidence_gives_the_figures():
    assert "density of the landslides, smoothed over about 480 m" in (
        found(density(16), SLIDES)[0].evidence
    )
    assert "moved by 127 m" in found(exact_distance(SLIDES + 3), SLIDES)[0].evidence
    (scars,) = found(CLASSES["half of them"](), SLIDES[:, ::2], kind="categorical")
    assert "patches" in scars.evidence


def test_a_measured_distance_that_is_zero_at_nearly_every_landslide_is_found():
    metres = CELL * to_roads()
    (giveaway,) = found(metres, drawn(metres == 0, 100), product="distance")
    assert "100% of the landslides lie on the features" in giveaway.evidence
    assert not found(metres, drawn(np.exp(-metres / 15), 200), product="distance")
    bedrock = CELL * distance_to(GEOLOGY > 0)
    assert not found(bedrock, drawn(bedrock == 0, 100), product="distance")


@pytest.mark.parametrize("count", [12, 60, 500])
def test_strong_causes_pass(count):
    roads, rain = to_roads(), np.exp(-((ROWS - 60) ** 2 + (COLUMNS - 70) ** 2) / 2 / 30**2)
    trials = [(roads, np.exp(-roads)), (roads, roads == 0), (roads == 0, roads == 0)]
    trials += [(rain, rain), (rain, rain**4), (GEOLOGY, GEOLOGY == 3)]
    trials += [(band, np.exp(2 * band)) for band in (smooth(3, SHAPE, n) for n in (2, 5, 20))]
    for seed, (values, weights) in enumerate(trials):
        assert strength(stack_of(values), drawn(weights, count, seed)) < MARGIN, seed


def test_labels_that_follow_smooth_bands_pass(case):
    bands, table, labels, _ = case
    cells = np.argwhere(np.isin(bands[0], table[labels, 0])).T
    assert all(strength(stack_of(band), cells) < MARGIN for band in bands)


def test_the_image_after_the_storm_is_found_and_the_one_before_is_not():
    region = simulate()
    cells = region.landslides[:, :2].astype(int).T
    assert "lower" in found(region.ndvi_after, cells)[0].evidence
    for values in (region.ndvi_before, region.rain, region.truth, region.landcover, region.geology):
        assert strength(stack_of(values), cells) < MARGIN


def test_neither_tiles_nor_threads_nor_the_order_of_places_matter():
    layers = np.array([density(10), GEOLOGY, enlarged(counts(20), 20, 0)])
    stack = held("stack", stack_of(GEOLOGY).grid, tuple(map(Band, "abc")), layers)
    x, y = stack.grid.centres(*SLIDES)
    other = replace(JOB, threads=2, tile_size=64)
    assert weigh_evidence(stack, x, y, JOB) == weigh_evidence(stack, x[::-1], y[::-1], other)
    assert [each.factor for each in find_giveaways(stack, x, y, JOB)] == ["a", "c"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("shape", [(1, 1), (1, 50), (4, 3), (60, 60)])
@pytest.mark.parametrize("value", [0, np.nan, np.inf])
def test_nothing_to_go_on_finds_nothing(shape, value):
    for cells in (np.zeros((2, 0)), np.zeros((2, 1)), np.full((2, 3), -5), np.indices((5, 5))):
        assert not found(np.full(shape, value), cells.reshape(2, -1), product="distance")


@pytest.mark.parametrize(
    ("dem", "inventory", "strategy"),
    [
        ("ecuador/dem.tif", "ecuador/landslides.gpkg", "plausible"),
        ("balakot/AW3D30.tif", "balakot/landslides.shp", "plausible"),
        ("regions/gerecse/dem.tif", "regions/gerecse/landslides.gpkg", "all"),
    ],
)
def test_real_terrain_passes_and_a_density_of_real_landslides_does_not(
    data, tmp_path, dem, inventory, strategy
):
    run("terrain", DEM=data / dem, FACTORS=list(TERRAIN_CHOICES), OUTPUT="t.tif")
    given = {"INVENTORY": data / inventory, "STRATEGY": strategy, "MAX_CELLS": 15_000}
    run("sample", STACK="t.tif", **given, OUTPUT="s.gpkg")
    points, stack = points_of("s.gpkg", "t.tif"), open_raster(tmp_path / "t.tif")
    cells = tuple(points[axis][points["landslide"] == 1] for axis in ("row", "column"))
    assert strength(stack, cells) < MARGIN
    marks = np.zeros(stack.grid.whole.shape)
    marks[cells] = 1
    assert found(ndimage.gaussian_filter(marks, 5), cells)
