"""slopeunits, unitmap and exposure."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from helpers import (
    CELL,
    NORTH,
    WEST,
    at,
    box,
    classes_of,
    features_of,
    hills,
    info,
    load,
    point,
    raster,
    read,
    smooth,
    vector,
)
from in_qgis import refused, run
from lsm.lsm_plugin.raster.classes import CLASS_COLOURS, CLASS_NAMES
from osgeo import gdal, ogr
from qgis.analysis import QgsNativeAlgorithms
from qgis.core import QgsApplication, QgsRasterLayer, QgsVectorLayer


@pytest.fixture(scope="module")
def native():
    """Runs one of QGIS's own algorithms, and returns its features."""
    registry = QgsApplication.processingRegistry()
    registry.addProvider(QgsNativeAlgorithms())

    def features(name, **parameters):
        done = run(
            registry.createAlgorithmById(f"native:{name}"), **parameters, OUTPUT=f"{name}.gpkg"
        )
        return features_of(done["OUTPUT"])

    yield features
    registry.removeProvider("native")


def test_a_valley_is_cut_into_its_two_banks():
    rows, columns = np.indices((60, 41))
    raster("dem.tif", 100 + 6.0 * abs(columns - 20) + 1.0 * rows)
    assert (
        run("slopeunits", DEM="dem.tif", STREAM_AREA=0.3, MIN_AREA=100_000, OUTPUT="u.gpkg")[
            "UNITS"
        ]
        == 2
    )
    left, right = sorted(unit["shape"].bounds for unit in features_of("u.gpkg"))
    assert left[2] <= WEST + 21 * CELL and right[0] >= WEST + 20 * CELL


@pytest.mark.parametrize("seed", range(3))
def test_slope_units_tile_the_dem(seed):
    heights = hills((150, 170), seed)
    heights[smooth(seed + 9, heights.shape, 6) > 1.8] = np.nan
    run(
        "slopeunits",
        DEM=raster("dem.tif", heights),
        STREAM_AREA=0.1,
        MIN_AREA=40_000,
        OUTPUT="u.gpkg",
    )
    units = features_of("u.gpkg")
    shapes = np.array([unit["shape"] for unit in units])
    ground = np.count_nonzero(~np.isnan(heights)) * CELL**2
    assert shapely.area(shapes).sum() == shapely.union_all(shapes).area == ground
    assert shapely.is_valid(shapes).all() and (shapely.get_num_geometries(shapes) == 1).all()
    assert shapely.area(shapes).tolist() == [unit["area_m2"] for unit in units]
    alone = shapely.area(shapely.get_parts(shapely.union_all(shapes))) < 40_000
    assert (shapely.area(shapes) < 40_000).sum() == alone.sum()
    assert len(units) > 60


def test_units_are_summarised_as_qgis_does_and_mapped(region, native):
    run("slopeunits", DEM=region / "dem.tif", STREAM_AREA=0.08, OUTPUT="units.gpkg")
    given = {
        "STACK": region / "stack.tif",
        "INVENTORY": region / "landslides.gpkg",
        "UNITS": "units.gpkg",
    }
    done = run(
        "unitmap",
        **given,
        AREA=region / "mapped_area.gpkg",
        TUNING="none",
        OUTPUT="map.gpkg",
        CLASSES="c.tif",
        REPORT="r.html",
        RESULTS="r.json",
    )
    units = features_of("map.gpkg")
    assert [unit["unit"] for unit in units] == list(range(1, len(units) + 1))
    theirs = native(
        "zonalstatisticsfb",
        INPUT="units.gpkg",
        INPUT_RASTER=given["STACK"],
        RASTER_BAND=2,
        STATISTICS=[2, 4],
    )
    np.testing.assert_allclose(
        [u["slope_mean"] for u in units], [u["_mean"] for u in theirs], rtol=1e-5
    )
    np.testing.assert_allclose(
        [u["slope_sd"] for u in units], [u["_stdev"] for u in theirs], rtol=1e-4
    )
    assert sum(
        value for name, value in units[0].items() if name.startswith("geology: ")
    ) == pytest.approx(1)
    assert 1200 <= sum(unit["landslides"] for unit in units) < 1300  # some cover a second unit
    assert done["AUC_SPATIAL"] > 0.72
    truth = native(
        "zonalstatisticsfb",
        INPUT="units.gpkg",
        INPUT_RASTER=region / "true_susceptibility.tif",
        STATISTICS=[1],
    )
    assert (
        np.corrcoef([u["out_of_fold"] for u in units], np.log([u["_sum"] for u in truth]))[0, 1]
        > 0.7
    )
    areas = np.bincount([u["class"] for u in units], [u["area_m2"] for u in units])
    np.testing.assert_allclose(np.bincount(read("c.tif").astype(int).ravel()) * 900, areas)
    np.testing.assert_allclose([each["km2"] for each in load("r.json")["classes"]], areas[1:] / 1e6)
    with refused("districts", "smaller units"):
        run("unitmap", **given | {"UNITS": region / "districts.gpkg"}, OUTPUT="no.gpkg")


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


def test_a_unit_under_a_large_landslide_is_not_stable():
    corners = [(row, column) for row in range(0, 120, 4) for column in range(0, 120, 4)]
    vector("units.gpkg", [box(r, c, r + 4, c + 4) for r, c in corners])
    large = [(r, c) for r, c in corners if r % 24 == c % 24 == 0]
    vector("slides.gpkg", [box(r, c, r + 12, c + 12) for r, c in large])
    stack = raster("stack.tif", smooth(0, (120, 120), 3))
    run(
        "unitmap",
        STACK=stack,
        INVENTORY="slides.gpkg",
        UNITS="units.gpkg",
        AREA="units.gpkg",
        LEARNER="logistic",
        TUNING="none",
        FOLDS=2,
        OUTPUT="o.gpkg",
    )
    expected = [int(r % 24 < 12 and c % 24 < 12) for r, c in corners]
    assert [unit["landslides"] for unit in features_of("o.gpkg")] == expected


ROW, COLUMN = np.indices((30, 30))  # of square units, four cells wide
CHANCE = np.random.default_rng(0).random((30, 30))
PLOTS = (ROW % 6 < 3) & (COLUMN % 6 < 3)


def map_squares(chosen, stack=None, **parameters):
    """Maps the chosen squares. Two in five of all squares hold a landslide."""
    corners = 4 * np.argwhere(chosen)
    vector("squares.gpkg", [box(r, c, r + 4, c + 4) for r, c in corners])
    failed = 4 * np.argwhere(np.random.default_rng(1).random((30, 30)) < 0.4)
    return run(
        "unitmap",
        STACK=stack or "stack.tif",
        INVENTORY=vector("slides.gpkg", [point(r + 1, c + 1) for r, c in failed]),
        UNITS="squares.gpkg",
        LEARNER="logistic",
        TUNING="none",
        FOLDS=0,
        OUTPUT="o.gpkg",
        **parameters,
    )


@pytest.fixture
def stack():
    return raster("stack.tif", smooth(0, (120, 120), 3), names=["a"])


@pytest.mark.parametrize(
    ("chosen", "share"),
    [
        ((ROW % 2 == 0) & (COLUMN % 2 == 0), "26.8%"),  # 15² of 29²
        ((ROW % 2 == 0) & (COLUMN % 2 == 0) & (ROW < 9), "28.7%"),  # 5 x 15 of 9 x 29
        (PLOTS, "30.9%"),  # villages of adjoining parcels: 15² of 27²
        ((ROW + COLUMN) % 2 == 0, "50."),  # meeting at their corners
        (
            ((ROW % 5 == 0) | (COLUMN % 5 == 0)) & (ROW < 26) & (COLUMN < 26),
            "40.8%",
        ),  # one net, around 20² of 26²
    ],
)
def test_scattered_units_are_refused(stack, chosen, share):
    for name in ("squares.gpkg", "slides.gpkg"):
        vector(name, [point(0, 0)])
    with refused("'squares'", "scattered", share, "Zonal statistics"):
        map_squares(chosen)


@pytest.mark.parametrize(
    "chosen",
    [
        (ROW < 4) | (COLUMN < 4),  # one bent valley
        (ROW < 4) | (ROW > 25),  # two catchments, far apart
        CHANCE < 0.8,  # without the flat ones
    ],
)
def test_units_may_tile_only_part_of_the_ground(stack, chosen):
    map_squares(chosen)
    assert len(features_of("o.gpkg")) == chosen.sum()


def test_sea_and_unsearched_ground_are_no_gaps_between_units(stack):
    land = np.kron(PLOTS, np.ones((4, 4), bool))
    map_squares(PLOTS, raster("islands.tif", np.where(land, read(stack), np.nan)))
    assert all(unit["class"] for unit in features_of("o.gpkg"))
    sheets = [box(r, c, r + 12, c + 12) for r in range(0, 120, 24) for c in range(0, 120, 24)]
    map_squares(PLOTS, AREA=vector("sheets.gpkg", sheets))
    assert all(unit["class"] for unit in features_of("o.gpkg"))


def test_classes_of_units_have_their_own_legend_and_still_count_as_classes(stack):
    map_squares(ROW >= 0, CLASSES="c.tif", RESULTS="r.json")
    polygons, cells = QgsVectorLayer("o.gpkg"), QgsRasterLayer("c.tif")
    legend = [
        (each.label(), each.symbol().color().name()) for each in polygons.renderer().categories()
    ]
    assert legend == [(each.label, each.color.name()) for each in cells.renderer().classes()]
    assert len(legend) == 5
    for label, colour in legend:
        assert label not in CLASS_NAMES and colour not in CLASS_COLOURS
        assert label in info("c.tif")["bands"][0]["metadata"][""]["LSM_LABELS"]
    assert [each["name"] for each in load("r.json")["classes"]] == [label for label, _ in legend]
    people = raster("people.tif", np.ones((120, 120)))
    done = run("exposure", CLASSES="c.tif", ASSETS=[people], OUTPUT="e.gpkg")
    assert done["EXPOSED"] == pytest.approx((read("c.tif") >= 4).sum())


def test_a_unit_has_no_deviation_of_a_trigger(stack):
    rain = raster("rain.tif", 100 + 20 * smooth(1, (120, 120), 3))
    run("stack", LAYERS=[stack], TRIGGERS=[rain], OUTPUT="wet.tif")
    map_squares(ROW >= 0, "wet.tif")
    summaries = [name for name in features_of("o.gpkg")[0] if name.endswith(("_mean", "_sd"))]
    assert summaries == ["a_mean", "a_sd", "rain_mean"]
