"""exposure, against QGIS's own overlays."""

from pathlib import Path

import numpy as np
import pytest
from helpers import (
    CELL,
    NORTH,
    WEST,
    at,
    box,
    classes_of,
    features_of,
    load,
    point,
    raster,
    read,
    smooth,
    vector,
)
from in_qgis import run
from osgeo import gdal, ogr


def test_exposure_equals_qgis_overlays(region, native):
    classes, districts = region / "classes.tif", region / "districts.gpkg"
    assets = [region / name for name in ("buildings.gpkg", "roads.gpkg", "population.tif")]
    done = run(
        "exposure",
        CLASSES=classes,
        ASSETS=assets,
        ZONES=districts,
        OUTPUT="ranked.gpkg",
        TABLE="table.gpkg",
        REPORT="r.html",
    )
    with (
        gdal.GetDriverByName("GPKG").Create("classes.gpkg", 0, 0, 0, gdal.GDT_Unknown) as store,
        gdal.Open(str(classes)) as source,
    ):
        layer = store.CreateLayer("classes", source.GetSpatialRef(), ogr.wkbPolygon)
        layer.CreateField(ogr.FieldDefn("class", ogr.OFTInteger))
        layer.StartTransaction()
        gdal.Polygonize(source.GetRasterBand(1), None, layer, 0)
        layer.CommitTransaction()
    native(
        "intersection",
        INPUT="classes.gpkg",
        OVERLAY=districts,
        INPUT_FIELDS=["class"],
        OVERLAY_FIELDS=["name"],
    )
    native("pointonsurface", INPUT=assets[0])
    overlays = {
        "buildings": (
            native(
                "countpointsinpolygon", POLYGONS="intersection.gpkg", POINTS="pointonsurface.gpkg"
            ),
            "NUMPOINTS",
            1,
        ),
        "roads": (
            native("sumlinelengths", POLYGONS="intersection.gpkg", LINES=assets[1]),
            "LENGTH",
            1000,
        ),
    }
    fields = ("very_low", "low", "moderate", "high", "very_high")
    table = features_of("table.gpkg")
    for row in table:
        if row["asset"] in overlays:
            pieces, field, per_unit = overlays[row["asset"]]
            own = [piece for piece in pieces if piece["name"] == row["district"]]
            expected = np.bincount([p["class"] for p in own], [p[field] / per_unit for p in own])[
                1:
            ]
            np.testing.assert_allclose([row[field] for field in fields], expected, rtol=1e-6)
    people = {
        row["district"]: [row[f] for f in fields] for row in table if row["asset"] == "population"
    }
    for district in native(
        "zonalstatisticsfb", INPUT=districts, INPUT_RASTER=assets[2], STATISTICS=[1]
    ):
        assert sum(people[district["name"]]) == pytest.approx(district["_sum"])
    expected = np.bincount(read(classes).astype(int).ravel(), read(assets[2]).ravel())[1:]
    np.testing.assert_allclose(np.sum(list(people.values()), axis=0), expected)
    ranked = features_of("ranked.gpkg")
    exposed = [district["high_buildings"] for district in ranked]
    assert [district["rank"] for district in ranked] == [1, 2, 3, 4]
    assert (exposed, sum(exposed)) == (sorted(exposed, reverse=True), done["EXPOSED"])


def test_no_person_or_metre_is_lost_on_other_grids_or_off_the_map():
    classes = classes_of(smooth(0, (40, 40), 2))
    classes[:4], classes[20, 20:22] = 255, (1, 5)
    people = np.random.default_rng(0).uniform(0, 9, (12, 12))
    assets = [
        raster("people.tif", people, transform=(WEST, 100, 0, NORTH, 0, -100)),
        vector("road.gpkg", [f"LINESTRING ({at(10.5, -10)}, {at(10.5, 40)}, {at(40.5, 0)})"]),
        vector("house.gpkg", [box(20.1, 20.1, 20.9, 21.2)]),
        vector("wells.gpkg", [point(1, 1), point(20, 21), point(90, 90)]),
    ]
    for rule, house in (("inside", 1), ("highest", 5)):
        run(
            "exposure",
            CLASSES=raster("c.tif", classes, nodata=255),
            ASSETS=assets,
            BUILDINGS=rule,
            OUTPUT="o.gpkg",
            RESULTS="r.json",
        )
        totals = [asset["total"] for asset in load("r.json")["assets"]]
        assert np.argmax(totals[2]) == house
    assert sum(totals[0]) == pytest.approx(people.sum())
    assert totals[0][0] == pytest.approx(people[0].sum() + people[1].sum() / 5, rel=0.05)
    assert sum(totals[1]) == pytest.approx(100 * CELL / 1000)
    assert totals[1][0] == pytest.approx((10 + 50 / 60) * CELL / 1000)
    assert totals[3] == [2, 0, 0, 0, 0, 1]


def test_nested_districts_and_those_beyond_the_map_hold_all_their_people():
    raster("c.tif", np.full((40, 40), 4, np.uint8))
    zones = [box(0, 0, 40, 60), box(0, 20, 40, 40), box(50, 0, 60, 10), box(50, 10, 60, 20)]
    assets = [
        vector("houses.gpkg", [point(5, 5), point(5, 25)]),
        raster("people.tif", np.ones((40, 80))),
    ]
    vector("zones.gpkg", zones, name=["Province", "Town", "Far", "Farther"])
    run(
        "exposure",
        CLASSES="c.tif",
        ASSETS=assets,
        ZONES="zones.gpkg",
        OUTPUT="o.shp",
        RESULTS="r.json",
        REPORT="r.html",
    )
    assert "Farther" in Path("r.html").read_text()  # it ties with Far
    found = load("r.json")
    houses, people = (asset["by_zone"] for asset in found["assets"])
    assert [zone[4] for zone in houses] == [2, 1, 0, 0]
    assert [(zone[0], zone[4]) for zone in people] == [(800, 1600), (0, 800), (0, 0), (0, 0)]
    assert found["ranks"] == [1, 2, 3, 3]
    assert {"high_house", "all_houses"} <= set(features_of("o.shp")[0])
