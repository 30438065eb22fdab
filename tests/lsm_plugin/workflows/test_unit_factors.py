"""Summaries of factors over units, against numpy."""

import numpy as np
import shapely
from helpers import box, raster, smooth
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.source import array_source
from lsm.lsm_plugin.vector.burning import Burner
from lsm.lsm_plugin.workflows.unit_factors import unit_factors


def test_each_kind_of_factor_is_summarised_and_a_tiny_unit_takes_its_cell():
    slope, aspect = 20 + 5 * smooth(0, (20, 20), 2), 180 + 40 * smooth(1, (20, 20), 2)
    rock = 1 + (slope > 20)
    bands = (
        Band("slope"),
        Band("aspect", "circular"),
        Band("rock", "categorical", labels={1: "Marl", 2: "Flysch"}),
    )
    grid = open_raster(raster("grid.tif", slope)).grid
    stack = array_source("stack", grid, bands, np.array([slope, aspect, rock], np.float32))
    shapes = shapely.from_wkt([box(0, 0, 20, 12), box(0, 12, 10, 20), box(15.1, 15.1, 15.3, 15.3)])

    summaries = unit_factors(stack, Burner.of(shapes, grid), "units", Job(tile_size=16))

    names = [factor.name for factor in summaries.factors]
    for row, cells in zip(
        summaries.table, (np.s_[:, :12], np.s_[:10, 12:], np.s_[15:16, 15:16]), strict=True
    ):
        expected = {
            "slope_mean": slope[cells].mean(),
            "slope_sd": slope[cells].std(),
            "aspect_sin": np.sin(np.radians(aspect[cells])).mean(),
            "aspect_cos": np.cos(np.radians(aspect[cells])).mean(),
            "rock: Marl": (rock[cells] == 1).mean(),
            "rock: Flysch": (rock[cells] == 2).mean(),
        }
        assert sorted(names) == sorted(expected)
        np.testing.assert_allclose(row, [expected[name] for name in names], atol=1e-2)
    np.testing.assert_allclose(summaries.km2, shapely.area(shapes) / 1e6, rtol=2e-3)
