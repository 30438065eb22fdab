import shutil
from pathlib import Path

import pytest
from helpers import info, raster, read, refused, run
from osgeo import gdal
from qgis.core import QgsDateTimeRange, QgsRasterLayer
from qgis.PyQt.QtCore import QDate, QDateTime, QTime

QUICK = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 0, "MODEL": "m.lsm"}


def stack_with(region, layer):
    run("stack", LAYERS=[region / "stack.tif", layer], OUTPUT="stack.tif")
    return "stack.tif"


@pytest.mark.parametrize("product", ["change", "footprint", "domain", "classes"])
def test_validation_layers_are_refused_after_renaming_and_stacking(region, product):
    images = {"BEFORE": region / "ndvi_before.tif", "AFTER": region / "ndvi_after.tif"}
    run("change", **images, OUTPUT="change.tif")
    run("footprint", INPUT="change.tif", OUTPUT="footprint.tif")
    run("domain", STACK=region / "stack.tif", OUTPUT="domain.tif")
    shutil.copy(region / "classes.tif", ".")
    Path(f"{product}.tif").rename("wetness.tif")
    with gdal.Open("wetness.tif", gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetDescription("wetness")
    gdal.BuildVRT("virtual.vrt", [str(region / "dem.tif"), "wetness.tif"], separate=True)
    inventory, stack = region / "landslides.gpkg", stack_with(region, "wetness.tif")
    for leaky in (stack, "virtual.vrt"):
        with refused("validation", "Leave it out"):
            run("train", STACK=leaky, SAMPLES=region / "samples.gpkg", **QUICK)
    with refused("wetness", "validation"):
        run("sample", STACK=stack, INVENTORY=inventory, OUTPUT="s.gpkg")
    with refused("wetness", "validation"):
        run(
            "map",
            DEM=region / "dem.tif",
            INVENTORY=inventory,
            LAYERS=["wetness.tif"],
            CLASSES="c.tif",
        )
    run("train", STACK=stack, SAMPLES=region / "samples.gpkg", FACTORS="slope", **QUICK)
    assert Path("m.lsm").exists()


def test_the_event_date_travels_with_the_samples(region):
    inventory = region / "landslides.gpkg"
    stack = stack_with(region, region / "ndvi_before.tif")
    done = run("sample", STACK=stack, INVENTORY=inventory, EVENT_DATE="2023-05-16", OUTPUT="s.shp")
    assert "scars" not in done.log
    stack = stack_with(region, region / "ndvi_after.tif")
    with refused("ndvi_after", "2023-06-05", "2023-05-16"):
        run("train", STACK=stack, SAMPLES="s.shp", **QUICK)
    with refused("ndvi_after", "before the event"):
        run("sample", STACK=stack, INVENTORY=inventory, EVENT_DATE="2023", OUTPUT="other.gpkg")


@pytest.mark.parametrize("dates", ["1990/2020", ""])
def test_later_imagery_is_a_warning_for_many_or_unknown_years(region, dates):
    stack, inventory = stack_with(region, region / "ndvi_after.tif"), region / "landslides.gpkg"
    done = run("sample", STACK=stack, INVENTORY=inventory, EVENT_DATE=dates, OUTPUT="s.gpkg")
    assert "'ndvi_after' was observed up to 2023-06-05" in done.log


def test_a_date_set_in_the_project_counts(region):
    transform = info(region / "dem.tif")["geoTransform"]
    layer = QgsRasterLayer(
        raster("green.tif", read(region / "ndvi_after.tif"), transform=transform), "green"
    )
    day = QDateTime(QDate(2023, 6, 1), QTime(10, 0))
    layer.temporalProperties().setFixedTemporalRange(QgsDateTimeRange(day, day))
    layer.temporalProperties().setIsActive(True)
    stack = stack_with(region, layer)
    with refused("green", "2023-06-01"):
        run("train", STACK=stack, SAMPLES=region / "samples.gpkg", EVENT_DATE="2023-05-16", **QUICK)


def test_distance_to_the_inventory_is_refused(region):
    inventory = region / "landslides.gpkg"
    with refused("inventory itself"):
        run(
            "map",
            DEM=region / "dem.tif",
            INVENTORY=inventory,
            DISTANCE_TO=[inventory],
            CLASSES="c.tif",
        )


def test_distance_to_the_inventory_under_another_name_is_refused_in_training(region):
    shutil.copy(region / "landslides.gpkg", "hollows.gpkg")
    run("distance", INPUT="hollows.gpkg", GRID=region / "dem.tif", OUTPUT="near.tif")
    stack = stack_with(region, "near.tif")
    with refused("distance_to_hollows", "inventory itself"):
        run("train", STACK=stack, SAMPLES=region / "samples.gpkg", **QUICK)


def test_a_sensors_date_survives_a_virtual_raster_and_no_date_is_said(region):
    transform = info(region / "dem.tif")["geoTransform"]
    image = raster("ndvi.tif", read(region / "ndvi_after.tif"), transform=transform)
    given = {"SAMPLES": region / "samples.gpkg", "EVENT_DATE": "2023-05-16", **QUICK}
    assert "'ndvi' has no date" in run("train", STACK=image, **given).log
    with gdal.Open(image, gdal.GA_Update) as dataset:
        dataset.SetMetadataItem("ACQUISITIONDATETIME", "2023-06-01 10:00:00", "IMAGERY")
    gdal.BuildVRT("mosaic.vrt", [image])
    with refused("2023-06-01"):
        run("train", STACK="mosaic.vrt", **given)


def test_a_footprint_cannot_also_be_a_factor(region):
    transform = info(region / "dem.tif")["geoTransform"]
    own = raster("own.tif", read(region / "ndvi_after.tif") < 0.4, transform=transform)
    inputs = {"DEM": region / "dem.tif", "INVENTORY": region / "landslides.gpkg"}
    with refused("own", "both a factor and a footprint"):
        run("map", **inputs, LAYERS=[own], FOOTPRINTS=[own], CLASSES="c.tif")
