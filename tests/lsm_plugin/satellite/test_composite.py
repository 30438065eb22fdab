"""The composite of local items, against numpy."""

from datetime import date
from pathlib import Path

import numpy as np
from engine_layers import open_values
from helpers import read
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.satellite.catalog import Catalog
from lsm.lsm_plugin.satellite.composite import CompositeSettings, write_composite
from lsm.lsm_plugin.satellite.network import Network
from stac_items import FINE, publish, scene


def test_the_composite_is_the_median_of_the_clear_views():
    rng = np.random.default_rng(0)
    ndvi = rng.uniform(0.1, 0.9, (4, 20, 20))
    cloudy = rng.random((4, 10, 10)) < 0.3
    cloudy[0] = False
    items = [
        scene(f"s{n}", f"2023-06-0{n + 1}", ndvi[n], scl=np.where(cloudy[n], 9, 4), listed=0)
        for n in range(4)
    ]
    settings = CompositeSettings(
        index="ndvi",
        days=(date(2023, 6, 1), date(2023, 6, 30)),
        collection="sentinel-2-l2a",
        max_cloud=100,
        cloud_margin=0,
    )
    grid = open_values("fine", ndvi[0], transform=FINE).grid
    catalog = Catalog(publish(*items), Network())
    summary = write_composite(catalog, grid, settings, Job(), path=Path("out.tif"))
    clear = ~cloudy.repeat(2, axis=1).repeat(2, axis=2)
    expected = np.nanmedian(np.where(clear, ndvi, np.nan), axis=0)
    np.testing.assert_allclose(read("out.tif"), expected, atol=5e-4)  # whole digital numbers
    assert summary.cells_by_views == np.bincount(clear.sum(axis=0).ravel()).tolist()
