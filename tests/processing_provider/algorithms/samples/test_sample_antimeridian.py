"""Sampling an inventory that lies across 180° of longitude."""

from pathlib import Path

import numpy as np
import pytest
from helpers import hills, points_of, raster, vector
from in_qgis import run


@pytest.mark.parametrize("inventory", ["slides.gpkg", "slides.csv"])
def test_landslides_on_both_sides_of_180_are_sampled(inventory):
    steep = hills((60, 80)) / 10 + 20 * np.arange(80)  # no landslide lies on level ground
    raster("dem.tif", steep, crs="EPSG:4326", transform=(179.98, 5e-4, 0, -17, 0, -5e-4))
    rows, columns = np.divmod(np.random.default_rng(0).choice(4800, 40, replace=False), 80)
    longitudes = (179.98 + (columns + 0.5) * 5e-4 + 180) % 360 - 180
    places = list(zip(longitudes, -17 - (rows + 0.5) * 5e-4, strict=True))
    vector("slides.gpkg", [f"POINT ({x} {y})" for x, y in places], crs="EPSG:4326")
    Path("slides.csv").write_text("lon,lat\n" + "".join(f"{x},{y}\n" for x, y in places))
    run("terrain", DEM="dem.tif", FACTORS="slope", OUTPUT="stack.tif")
    run("sample", STACK="stack.tif", INVENTORY=inventory, OUTPUT="samples.gpkg")
    points = points_of("samples.gpkg", "stack.tif")
    assert sorted(points["column"][points["landslide"] == 1]) == sorted(columns)
