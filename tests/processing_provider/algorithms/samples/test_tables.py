"""Gauges and landslides in CSV files, as spreadsheets save them."""

import time
from pathlib import Path

import numpy as np
import pytest
import shapely
from helpers import NORTH, UTM, WEST, point, points_of, raster, read, vector
from hypothesis import given, settings
from hypothesis import strategies as st
from in_qgis import refused, run
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.readings import check_readings, readings_of
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.vector.angles import parse_angle
from lsm.lsm_plugin.vector.tables import read_table, table_features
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


SPELLINGS = (
    "{d}°{m:02}′{s:06.3f}″{h}",
    "{d}º {m}' {s:.3f}'' {h}",
    "{h} {d}° {m}’ {s:.3f}”",
    "{sign}{d}°{m}'{s:.3f}\"",
    "{d} {m} {s:.3f} {h}",
    "{d}:{m:02}:{s:06.3f}{h}",
    "{d}-{m}-{s:.3f}{h}",
    "{d}d{m}m{s:.3f}s {h}",
    "{sign}{d}d {m}m {s:.3f}s",
    "{d} deg {m}' {s:.3f}\" {h}",
    "{h}{d:03} {minutes:08.5f}",
    "{d}°{minutes:.5f}'{h}",
    "{sign}{d} {minutes:.5f}",
    "{size:.7f} {h}",
    "{h}{size:.7f}°",
    "{sign}{size:.7f}°",
)


def spelt(degrees, letters, spelling):
    whole, rest = divmod(round(abs(degrees) * 3_600_000), 3_600_000)
    parts = {"d": whole, "m": rest // 60_000, "s": rest % 60_000 / 1000, "minutes": rest / 60_000}
    sign, letter = "-" * (degrees < 0), letters[degrees < 0]
    return spelling.format(size=abs(degrees), sign=sign, h=letter, **parts)


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(
    st.floats(-180, 180),
    st.sampled_from(["NS", "EW", "ns", ("Este", "Oeste"), ("Nord", "Süd")]),
    st.sampled_from(SPELLINGS),
    st.sampled_from(".,"),
)
def test_an_angle_is_read_back_however_it_is_spelt(degrees, letters, spelling, mark):
    text = spelt(degrees, letters, spelling).replace(".", mark)
    assert parse_angle(text).degrees == pytest.approx(degrees, abs=1e-6)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.text("0123456789°'\".,:- NSEWOdmsſ", max_size=14))
def test_any_text_is_an_angle_or_nothing(text):
    angle = parse_angle(text)
    assert angle is None or abs(angle.degrees) <= 360


@pytest.mark.parametrize("text", ["3°75'S", "3.5°30'", "N 3 S", "3 4 5 6", "near the bridge"])
def test_what_is_no_angle_is_not_guessed_at(text):
    assert parse_angle(text) is None


ANDES = Grid(400, 400, 711_000, 9_561_000, 10, 10, osr.GetUserInputAsWKT("EPSG:32717"))


def place_of(header, row, grid=ANDES):
    columns = {name: [cell] for name, cell in zip(header.split(";"), row.split(";"), strict=True)}
    return shapely.from_wkb(table_features(columns, "t", "", grid, Job()).geometries[0])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("lat;lon", "3°58′30″S;79°04′48″W"),
        ("x;y", "-3.975;-79.08"),
        ("x;y", "3.975 S;79.08 W"),
        ("x;y", "79.08 O;3.975 S"),
        ("lon;lat", "-3.975;-79.08"),
        ("Latitud;Longitud;Longitud (m)", "3,975 S;79,08 O;120"),
        ("Latitud Sur;Longitud (°W)", "3.975;79.08"),
        ("Breitengrad;Längengrad", "-3,975;-79,08"),
        ("Geogr. Breite;Geogr. Länge;Länge", "-3,975;-79,08;120"),
        ("lat_deg;lat_min;lat_sec;lon_d;lon_m;lon_s", "-3;58;30;-79;4;48"),
        ("GPSLatitude;Longitude_WGS84", "-3.975;-79.08"),
        ("lat;lat_dir;lon;lon_dir", "3.975;S;79.08;W"),
        ("Position", "S3 58.500 W79 04.800"),
        ("Coordinates", "-3.975, -79.08"),
        ("N;UTM_E;UTM_N", "1;713177;9560388"),
        ("Coordenada Este;Coordenada Norte", "713177;9560388"),
        ("Leste (m);Norte (m)", "713.177,0;9.560.388,0"),
        ("Coordonnée X;Coordonnée Y", "713 177;9 560 388"),
        ("Länge;Breite;Rechtswert;Hochwert", "50;20;713177;9560388"),
        ("X_UTM17S;Y_UTM17S", "713177.00 m E;9560388.00 m S"),
    ],
)
def test_coordinates_as_gps_units_and_spreadsheets_write_them(header, row):
    assert place_of(header, row).distance(place_of("lon;lat", "-79.08;-3.975")) < 1


def test_without_a_raster_only_plain_coordinates_are_taken():
    assert place_of("Breite;Länge", "47°30' N;11°15' O", None) == shapely.Point(11.25, 47.5)
    assert place_of("x;y", "31;103.5", None) == shapely.Point(103.5, 31)
    for row, cause in (("-3.9;-79", "lon and lat"), ("7 O;43 N", "W or E"), ("7 E;3°99'", "99")):
        with pytest.raises(InputError, match=cause):
            place_of("x;y", row, None)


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


def test_a_class_called_total_is_no_row_of_totals():
    columns = {"damage": ["total", "partial"] * 3 + ["total"], "lon": [9] * 7, "lat": range(40, 47)}
    assert len(table_features(columns, "t", "", None, Job()).geometries) == 7
    columns["damage"] = ["Total loss", "Media", "Subtotal 2022", "a", "b", "Total rain", "Mean"]
    kept = table_features(columns, "t", "", None, Job()).attributes["damage"]
    assert kept == ["Total loss", "Media", "a", "b"]


def test_words_and_usual_codes_are_missing_readings():
    cells = ["12,5", "-999.9", "-9999", "n.d.", "s/d", "M", "---", "missing", "T"]
    np.testing.assert_equal(readings_of(cells, "mm", "g"), [12.5, *[np.nan] * 7, 0])


@pytest.mark.parametrize(
    "last", [[-888] * 5, [-1, -1], [999, 999, 999], [-7777, 8888], [-1234] * 3, [0, 0, 285]]
)
def test_several_codes_or_a_total_are_refused(last):
    with pytest.raises(InputError, match="missing value or a row of totals"):
        check_readings(np.array([40, 43, 46, 49, 52, 55, *last], float), "rain", "g", Job())


@pytest.mark.parametrize(
    "values", [[-1, 2.5, 4, 8.1, 0.3], [700, 888, 999, 1200, 1350], [0, 0, 0, 0, 12], [-3, -2, -1]]
)
def test_real_readings_pass_without_a_word(values):
    job = Job()
    check_readings(np.array(values, float), "value", "g", job)
    assert not job.warnings


def test_long_numbers_are_soon_found_to_be_no_header():
    Path("t.csv").write_text("x,y\n" + "-3.9753123456789012345,-79.0812345678901234\n" * 30)
    start = time.process_time()
    assert len(read_table(Path("t.csv"), "t", Job())["x"]) == 30
    assert time.process_time() - start < 5
