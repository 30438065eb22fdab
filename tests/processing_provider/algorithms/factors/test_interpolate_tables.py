"""Gauges in CSV files and workbooks, as spreadsheets save them."""

from pathlib import Path

import numpy as np
import pytest
from helpers import NORTH, UTM, WEST, point, raster, read, vector
from in_qgis import refused, run
from osgeo import ogr, osr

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
    "with a mean": (
        table(
            "name,x,y,rain",
            [
                *zip("ABCD", *zip(*PLACES, strict=True), RAIN, strict=True),
                ("Mean", WEST + 495, NORTH - 472, 291.6),
            ],
        ),
        "utf-8",
    ),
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


@pytest.mark.parametrize(("title", "kind"), [([["Rain in May"], []], float), ([], str)])
def test_a_workbook_may_have_notes_a_title_and_numbers_as_text(title, kind):
    rows = [[kind(x), kind(y), kind(rain)] for (x, y), rain in zip(PLACES, RAIN, strict=True)]
    sheets = {"Notes": [["Read by hand"]], "Data": [*title, ["x", "y", "rain"], *rows]}
    with ogr.GetDriverByName("XLSX").CreateDataSource("book.xlsx") as book:
        for name, lines in sheets.items():
            sheet = book.CreateLayer(name, geom_type=ogr.wkbNone)
            sheet.CreateFields([ogr.FieldDefn(f"Field{n}") for n in (1, 2, 3)])
            for line in lines:
                feature = ogr.Feature(sheet.GetLayerDefn())
                for index, cell in enumerate(line):
                    feature[index] = cell
                sheet.CreateFeature(feature)
    grid = raster("grid.tif", np.ones((30, 30)))
    run("interpolate", INPUT="book.xlsx", FIELD="rain", GRID=grid, OUTPUT="o.tif", REPORT=None)
    assert [read("o.tif")[cell] for cell in CELLS] == pytest.approx(RAIN)
