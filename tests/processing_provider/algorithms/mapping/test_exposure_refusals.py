"""Assets that would wrongly be reported as safe."""

from helpers import classes_of, point, raster, smooth, vector
from in_qgis import refused, run


def test_assets_that_all_miss_the_map_are_not_reported_as_safe():
    classes = raster("c.tif", classes_of(smooth(0, (50, 50), 2)))
    houses = vector("houses.gpkg", [point(10, 10)], crs="EPSG:32633")
    with refused("houses", "CRS"):
        run("exposure", CLASSES=classes, ASSETS=[houses], OUTPUT="e.gpkg")
