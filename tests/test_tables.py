"""Gauges and landslides in CSV files, as spreadsheets save them."""

from pathlib import Path

import numpy as np
import pytest
from helpers import NORTH, UTM, WEST, point, points_of, raster, read, refused, run, vector
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.raster.tables import read_table
from osgeo import osr

CELLS, RAIN = [(3, 4), (20, 8), (11, 25), (27, 27)], [12.5, 80.25, 1040.5, 33.0]
PLACES = [(WEST + 30 * column + 15, NORTH - 30 * row - 15) for row, column in CELLS]


def table(head, rows, delimiter=",", decimal="."):
    lines = [delimiter.join(str(value).replace(".", decimal) for value in row) for row in rows]
    return "\n".join([head.replace(",", delimiter), *lines]) + "\n"


def in_degrees():
    source, target = (
        osr.SpatialReference(osr.GetUserInputAsWKT(crs)) for crs in (UTM, "OGC:CRS84")
    )
    return [
        each[:2] for each in osr.CoordinateTransformation(source, target).TransformPoints(PLACES)
    ]


def gauges(places):
    return [("Città", *place, rain) for place, rain in zip(places, RAIN, strict=True)]


FORMS = {
    "plain": (table("name,x,y,rain", gauges(PLACES)), "utf-8"),
    "Italian Excel": (
        table("nome,Est,Nord,rain", gauges(PLACES), ";", ",").replace("\n", "\r\n"),
        "cp1252",
    ),
    "Unicode text": (table("name,X (m),Y (m),Rain", gauges(PLACES), "\t"), "utf-16"),
    "numbered": (
        "# May\n"
        + table("id,x,y,rain", [("#1", *row[1:]) for row in gauges(PLACES)])
        + "# checked, twice\n",
        "utf-8",
    ),
    "Polish surveyor": (
        table(
            "id,Y,X,rain,Długość [m],Szerokość [m]",
            [(*row, 50, 20) for row in gauges(PLACES)],
            ";",
            ",",
        ),
        "utf-8",
    ),
    "titled": ("Rain in May\n\n" + table("name,x,y,rain", gauges(PLACES)) + ",,,\n", "utf-8-sig"),
    "degrees, summed": (
        table("name,lon,lat,rain", [*gauges(in_degrees()), ("Total", 36, 173, 1166)]),
        "utf-8",
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_gauges_give_the_same_surface_as_a_layer_of_points(form):
    grid = raster("grid.tif", np.ones((30, 30)))
    vector("clean.gpkg", [point(*cell) for cell in CELLS], rain=RAIN)
    Path("saved.csv").write_bytes(FORMS[form][0].encode(FORMS[form][1]))
    for name in ("clean.gpkg", "saved.csv"):
        run("interpolate", INPUT=name, FIELD="rain", GRID=grid, OUTPUT=f"{name[:5]}.tif")
    np.testing.assert_allclose(read("saved.tif"), read("clean.tif"), rtol=1e-4)


def test_landslides_in_a_table_are_sampled_where_they_lie():
    Path("slides.csv").write_text(table("Longitude,Latitude", in_degrees(), ";", ","))
    run(
        "sample",
        STACK=raster("s.tif", np.ones((30, 30))),
        INVENTORY="slides.csv",
        STRATEGY="random",
        OUTPUT="p.gpkg",
    )
    found = points_of("p.gpkg", "s.tif")
    cells = np.column_stack([found["row"], found["column"]])[found["landslide"] == 1]
    assert sorted(map(tuple, cells.tolist())) == sorted(CELLS)


@pytest.mark.parametrize("name", ["Veë Börä-Façnîbü", "卡疆零贬", "Буне Вемами", "spływ", "Città"])
def test_utf8_is_never_taken_for_another_encoding(name):
    Path("t.csv").write_text(
        table("x,y,type", [(n, n, name if n % 3 else "flow") for n in range(40)]), "utf-8"
    )
    assert set(read_table(Path("t.csv"), "t", Job())["type"]) == {name, "flow"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,a,b,rain\nA,1,2,3\n", ("no geometry", "'a'")),
        ("x,y,rain\n500100,4799900,12,5\n", ("more values", "semicolons")),
        ('x,y,rain,note\n1,2,3,"big\n4,5,6,small\n', ("cannot be read",)),
        ("x,y,rain\n500100,4799900,#DIV/0!\n", ("'#DIV/0!'", "rain")),
    ],
)
def test_an_unclear_table_is_refused_with_its_cause(text, words):
    Path("t.csv").write_text(text)
    grid = raster("grid.tif", np.ones((30, 30)))
    with refused(*words):
        run("interpolate", INPUT="t.csv", FIELD="rain", GRID=grid, OUTPUT="o.tif")
