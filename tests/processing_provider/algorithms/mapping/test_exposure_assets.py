"""Buildings, roads and people, however their layers hold them."""

import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from helpers import CELL, NORTH, WEST, load, raster, vector
from in_qgis import refused, run
from lsm.lsm_plugin.raster.classes import UNIT_CLASS_COLOURS
from osgeo import gdal

ORIGIN = np.array([WEST + 100, NORTH - 1100])


def exposure(*assets, **parameters):
    classes = raster("c.tif", np.tile(np.repeat(np.uint8([1, 4]), 20), (40, 1)))
    given = {"CLASSES": classes, "OUTPUT": "o.gpkg", "RESULTS": "r.json", "REPORT": None}
    run("exposure", ASSETS=list(assets), **given | parameters)
    return np.array([asset["total"] for asset in load("r.json")["assets"]])


def layer(name, *shapes):
    return vector(
        f"{name}.gpkg", [shapely.transform(x, lambda xy: xy + ORIGIN).wkt for x in shapes]
    )


def house(x, y, size=9):
    return shapely.box(x, y, x + size, y + size)


def test_each_separate_part_is_a_building():
    houses = [house(x, y, 30) for x in range(0, 1000, 100) for y in range(0, 1000, 100)]
    many = shapely.MultiPolygon
    plain, dissolved, repeated, awkward = exposure(
        layer("plain", *houses),
        layer("dissolved", many(houses)),  # 9 ha in all
        layer("repeated", many(houses[:60]), many(houses[40:]).reverse(), many(houses[:1])),
        layer(
            "awkward",
            many([house(0, 0, 30) - house(10, 10)]),
            many([house(100, 0), house(109, 9), house(700, 0)]),  # two meet at a corner
            many([house(200, 0), house(209, 0)]),
            many([house(218, 0)]),  # next door
        ),
        BUILDINGS="highest",
    )
    assert plain.tolist() == dissolved.tolist() == repeated.tolist() == [0, 50, 0, 0, 50, 0]
    assert awkward.tolist() == [0, 4, 0, 0, 1, 0]
    county = layer("county", many([house(0, 0, 500), house(600, 0), house(700, 0)]))
    with refused("'county'", "too large"):
        exposure(county)


def test_a_road_drawn_twice_counts_once():
    def road(*metres, aside=0.0):
        along = np.outer(metres, [np.cos(0.7), np.sin(0.7)])
        return shapely.LineString((along + np.array([0, aside])).round(2))

    once, *twice, dual, crossed = exposure(
        layer("once", road(0, 1000)),
        layer("reversed", road(0, 1000), road(1000, 0)),
        layer("split", road(0, 333, 1000), road(0, 170), road(1000, 612, 170)),
        layer("overlapping", road(0, 700), road(400, 1000), road(450, 460)),
        layer("back", road(0, 1000, 300)),
        layer("dense", road(*range(1001)), road(0, 1000)),
        layer("dual", road(0, 1000), road(1000, 0, aside=5)),
        layer("crossed", road(0, 1000), shapely.LineString([(0, 300), (1000, 300)])),
    )
    np.testing.assert_allclose(twice, [once] * 5, atol=2e-4)
    np.testing.assert_allclose([once.sum(), dual.sum(), crossed.sum()], [1, 2, 2], atol=1e-4)


def test_a_density_is_multiplied_by_the_true_area():
    def people(name, value, **settings):
        return raster(f"{name}.tif", np.full((40, 40), value), **settings)

    gdal.Warp("d.tif", people("utm", 200, UnitType="hab./km2"), dstSRS="EPSG:4326").Close()
    totals = exposure(
        people("counted", 200 * CELL**2 / 1e6),
        people("a", 200, UnitType="people/km²"),
        people("b", 200, UnitType="persons km-2"),
        people("e", 2, names=["abitanti per ettaro"]),
        people("pop_per_ha", 2),
        people("ita_pd_2020_1km", 200),
        people("density_1km2", 200 * CELL**2 / 1e6, UnitType="people per pixel"),
        "d.tif",
    )
    np.testing.assert_allclose(totals[:, 1:].sum(axis=1), 200 * (40 * CELL / 1000) ** 2, rtol=0.02)


@pytest.mark.parametrize(("name", "words"), [("pop_density", "what area"), ("pop", "any city")])
def test_a_raster_that_may_be_a_density_is_refused_until_the_user_says(name, words):
    people = raster(f"{name}.tif", np.full((40, 40), 200))
    assert exposure(people, AMOUNTS="per_cell").sum() == 200 * 1600
    assert exposure(people, AMOUNTS="per_km2").sum() == pytest.approx(288, rel=1e-3)
    with refused(f"'{name}'", words, "AMOUNTS"):
        exposure(people)


def test_the_report_says_when_classes_rank_whole_units():
    classes = np.full((40, 40), 4, np.uint8)
    colours = json.dumps(dict(enumerate(UNIT_CLASS_COLOURS, start=1)))
    units = raster("units.tif", classes, Metadata={"LSM_COLOURS": colours})
    houses = layer("houses", house(0, 0))
    exposure(houses)
    assert not load("r.json")["of_units"]
    exposure(houses, CLASSES=units, REPORT="r.html")
    assert "Very high among units" in Path("r.html").read_text("utf-8")
    assert load("r.json")["of_units"] and "whole units" in load("r.json")["verdict"]
