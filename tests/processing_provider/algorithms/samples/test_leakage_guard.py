"""Every algorithm that samples or trains refuses factors that show the landslides themselves."""

import shutil
from pathlib import Path

import numpy as np
import pytest
import shapely
from helpers import features_of, info, load, points_of, raster, read, vector
from in_qgis import refused, run
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.terrain_catalogue import TERRAIN_CHOICES
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.source import array_source
from lsm.lsm_plugin.sampling.target_leakage.detection import collect_evidence, find_leaking_factors
from osgeo import gdal
from qgis.core import QgsDateTimeRange, QgsRasterLayer
from qgis.PyQt.QtCore import QDate, QDateTime, QTime
from scipy import ndimage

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
    results = run(
        "sample", STACK=stack, INVENTORY=inventory, EVENT_DATE="2023-05-16", OUTPUT="s.shp"
    )
    assert "scars" not in results.log
    stack = stack_with(region, region / "ndvi_after.tif")
    with refused("ndvi_after", "2023-06-05", "2023-05-16"):
        run("train", STACK=stack, SAMPLES="s.shp", **QUICK)
    with refused("ndvi_after", "before the event"):
        run("sample", STACK=stack, INVENTORY=inventory, EVENT_DATE="2023", OUTPUT="other.gpkg")


@pytest.mark.parametrize("dates", ["1990/2020", ""])
def test_later_imagery_is_a_warning_for_many_or_unknown_years(region, dates):
    stack, inventory = stack_with(region, region / "ndvi_after.tif"), region / "landslides.gpkg"
    results = run("sample", STACK=stack, INVENTORY=inventory, EVENT_DATE=dates, OUTPUT="s.gpkg")
    assert "'ndvi_after' was observed up to 2023-06-05" in results.log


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
    image = raster("ndvi.tif", read(region / "ndvi_before.tif"), transform=transform)
    inputs = {"SAMPLES": region / "samples.gpkg", "EVENT_DATE": "2023-05-16", **QUICK}
    assert "'ndvi' has no date" in run("train", STACK=image, **inputs).log
    with gdal.Open(image, gdal.GA_Update) as dataset:
        dataset.SetMetadataItem("ACQUISITIONDATETIME", "2023-06-01 10:00:00", "IMAGERY")
    gdal.BuildVRT("mosaic.vrt", [image])
    with refused("2023-06-01"):
        run("train", STACK="mosaic.vrt", **inputs)


def test_a_footprint_cannot_also_be_a_factor(region):
    transform = info(region / "dem.tif")["geoTransform"]
    own = raster("own.tif", read(region / "ndvi_after.tif") < 0.4, transform=transform)
    inputs = {"DEM": region / "dem.tif", "INVENTORY": region / "landslides.gpkg"}
    with refused("own", "both a factor and a footprint"):
        run("map", **inputs, LAYERS=[own], FOOTPRINTS=[own], CLASSES="c.tif")


def like_the_dem(region, name, values):
    return raster(name, values, transform=info(region / "dem.tif")["geoTransform"])


def shapes_of(region):
    return np.array([each["shape"] for each in features_of(region / "landslides.gpkg")])


def burnt_inventory(region):
    like_the_dem(region, "burnt.tif", np.zeros((480, 480), np.uint8))
    with gdal.Open("burnt.tif", gdal.GA_Update) as target:
        gdal.Rasterize(target, str(region / "landslides.gpkg"), burnValues=[1], allTouched=True)
    return read("burnt.tif")


def with_density(region):
    """A stack with a density of the landslides that no name or metadata gives away."""
    density = ndimage.gaussian_filter(burnt_inventory(region), 3)
    return stack_with(region, like_the_dem(region, "soil_depth.tif", density))


def inputs_by_algorithm(region):
    slides = {"INVENTORY": region / "landslides.gpkg", "TUNING": "none", "FOLDS": 2}
    samples, stack = {"SAMPLES": region / "samples.gpkg"}, {"STACK": "stack.tif"}
    one = slides | {"LEARNER": "logistic"}
    squares = [
        shapely.box(x, y, x + 450, y + 450).wkt
        for x in range(500_000, 514_400, 450)
        for y in range(4_785_600, 4_800_000, 450)
    ]
    layers = {"DEM": region / "dem.tif", "LAYERS": ["soil_depth.tif"], "FACTORS": ["slope"]}
    return {
        "map": one | layers | {"REPORT": None},
        "train": stack | samples | QUICK,
        "select": stack | samples,
        "compare": stack | slides | {"LEARNERS": ["logistic"]},
        "bytype": stack | one | {"TYPE_FIELD": "type", "OUTPUT": "t.tif"},
        "unitmap": stack | one | {"UNITS": vector("units.gpkg", squares), "OUTPUT": "u.gpkg"},
    }


@pytest.mark.parametrize("name", ["map", "train", "select", "compare", "bytype", "unitmap"])
def test_every_training_refuses_a_density_unless_an_expert_admits_it(region, name):
    with_density(region)
    inputs = inputs_by_algorithm(region)[name]
    with refused("'soil_depth'", "inventory itself", "ADMIT"):
        run(name, **inputs)
    run(name, **inputs, ADMIT="Soil_Depth", RESULTS="r.json")
    assert load("r.json")["subject"]["admitted"] == ["soil_depth"]


def test_an_admitted_factor_is_named_on_the_first_page_of_any_report_on_its_map(region):
    inputs = {"STACK": with_density(region), "SAMPLES": region / "samples.gpkg", **QUICK}
    with refused("no factor 'soil'"):
        run("train", **inputs, ADMIT="soil")
    run("train", **inputs, ADMIT="soil_depth,slope")
    run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="m.tif")
    run("classify", INPUT="m.tif", OUTPUT="c.tif", RESULTS="c.json")
    run("report", INPUTS=["c.json"], OUTPUT="r.html")
    first_page = Path("r.html").read_text("utf-8").split("<h2>")[0]
    assert first_page.count("admitted as a factor") == 1 and "soil_depth" in first_page


def test_the_audit_finds_what_training_would_refuse(region):
    results = run(
        "audit", STACK=with_density(region), INVENTORY=region / "landslides.gpkg", RESULTS="a.json"
    )
    (finding,) = [each for each in load("a.json")["findings"] if each["serious"]]
    assert results["PROBLEMS"] == 1 and finding["factor"] == "soil_depth"
    assert "Training refuses" in finding["remedy"]


def test_distance_to_a_moved_copy_and_a_class_of_the_landslides_are_refused(region):
    moved = shapely.transform(shapes_of(region), lambda places: places + 45)
    inputs = {
        "DEM": region / "dem.tif",
        "INVENTORY": region / "landslides.gpkg",
        "FACTORS": ["slope"],
    }
    vector("moved.gpkg", shapely.to_wkt(moved))
    with refused("distance_to_moved", "inventory itself"):
        run("map", **inputs, DISTANCE_TO=["moved.gpkg"])
    rock = np.where(burnt_inventory(region), 9, read(region / "stack.tif", "geology"))
    like_the_dem(region, "rock.tif", rock.astype(np.uint8))
    with refused("'rock'", "inventory itself"):
        run("map", **inputs, CATEGORICAL=["rock.tif"])


def test_imagery_from_after_the_dates_of_the_event_field_is_refused(region):
    shapes = shapely.to_wkt(shapes_of(region))
    inputs = {
        "DEM": region / "dem.tif",
        "LAYERS": [region / "ndvi_before.tif"],
        "FACTORS": ["slope"],
    }
    for values in (["2019-03-01", "2021-10-05"], [2019, 2021]):
        slides = vector("dated.gpkg", shapes, when=values * (len(shapes) // 2))
        with refused("ndvi_before", "2022-06-05", "100% of the dated landslides"):
            run("map", **inputs, INVENTORY=slides, EVENT_FIELD="when")
    stack = stack_with(region, region / "ndvi_before.tif")
    run("sample", STACK=stack, INVENTORY=slides, OUTPUT="s.gpkg")
    with refused("ndvi_before", "dated landslides"):
        run("train", STACK=stack, SAMPLES="s.gpkg", EVENT_FIELD="when", **QUICK)
    with refused("ndvi_before", "after all the landslides"):
        run("train", STACK=stack, SAMPLES="s.gpkg", EVENT_DATE="1990/2020", **QUICK)


@pytest.mark.parametrize(
    "form", ["itself", "moved", "far", "middles", "a fifth", "buffered", "burnt"]
)
def test_the_inventory_is_no_independent_footprint(region, form):
    shapes, inventory = shapes_of(region), region / "landslides.gpkg"
    copies = {
        "moved": shapely.transform(shapes, lambda places: places + 45),
        "far": shapely.transform(shapes[::4], lambda places: np.add(places, (100, 30))),
        "middles": shapely.centroid(shapes),
        "a fifth": shapes[::5],
        "buffered": shapely.buffer(shapes, 100),
    }
    footprint = vector("copy.gpkg", shapely.to_wkt(copies[form])) if form in copies else inventory
    if form == "burnt":
        burnt_inventory(region)
        footprint = "burnt.tif"
    inputs = {"DEM": region / "dem.tif", "INVENTORY": inventory, "FACTORS": ["slope"]}
    with refused("same landslides as the inventory", "no independent test"):
        run("map", **inputs, FOOTPRINTS=[footprint])


def test_samples_remember_a_leak_that_only_the_whole_inventory_shows(region):
    x, y = shapely.get_coordinates(shapely.point_on_surface(shapes_of(region))).T
    counts = np.histogram2d(4_800_000 - y, x - 500_000, 480, [[0, 14_400]] * 2)[0]
    stack = stack_with(
        region, like_the_dem(region, "soil.tif", ndimage.gaussian_filter(counts, 12))
    )
    inputs = {"INVENTORY": region / "landslides.gpkg", "MAX_LANDSLIDES": 150, "DRAWS": 1}
    assert "Training will refuse" in run("sample", STACK=stack, **inputs, OUTPUT="s.shp").log
    with refused("'soil'", "When these samples were drawn"):
        run("train", STACK=stack, SAMPLES="s.shp", **QUICK)
    run("train", STACK=stack, SAMPLES="s.shp", FACTORS="slope", **QUICK)


def test_an_overlay_of_slope_and_density_is_refused_but_one_of_causes_is_not(region):
    def overlaid(other):
        layers = (read(region / "stack.tif", "slope"), other)
        overlay = sum(np.nan_to_num(each / np.nanstd(each)) for each in layers)
        return stack_with(region, like_the_dem(region, "old_map.tif", overlay))

    inputs = {"SAMPLES": region / "samples.gpkg", **QUICK}
    run("train", STACK=overlaid(read(region / "storm_rain.tif")), **inputs)
    stack = overlaid(ndimage.gaussian_filter(burnt_inventory(region), 3))
    with refused("'old_map'", "inventory itself"):
        run("train", STACK=stack, **inputs)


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
    inputs = {"INVENTORY": data / inventory, "STRATEGY": strategy, "MAX_CELLS": 15_000}
    run("sample", STACK="t.tif", **inputs, OUTPUT="s.gpkg")
    points, stack = points_of("s.gpkg", "t.tif"), open_raster(tmp_path / "t.tif")
    cells = tuple(points[axis][points["landslide"] == 1] for axis in ("row", "column"))
    x, y = stack.grid.centres(*cells)
    assert max(result.strength for result in collect_evidence(stack, x, y, Job())) < 0.6
    mask = np.zeros(stack.grid.whole.shape)
    mask[cells] = 1
    density = array_source(
        "density", stack.grid, (Band("a"),), ndimage.gaussian_filter(mask, 5)[None]
    )
    assert find_leaking_factors(density, x, y, Job())
