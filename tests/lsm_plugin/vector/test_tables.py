"""Tables with coordinates in their columns are read as features."""

import time
from pathlib import Path

import pytest
import shapely
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.vector.tables import read_table, table_features
from osgeo import osr

ANDES = Grid(400, 400, 711_000, 9_561_000, 10, 10, osr.GetUserInputAsWKT("EPSG:32717"))


def place_of(header, row, grid=ANDES):
    columns = {name: [cell] for name, cell in zip(header.split(";"), row.split(";"), strict=True)}
    return shapely.from_wkb(
        table_features(columns, layer="t", source="", grid=grid, job=Job()).geometries[0]
    )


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


@pytest.mark.parametrize("name", ["Veë Börä-Façnîbü", "卡疆零贬", "Буне Вемами", "spływ", "Città"])
def test_utf8_is_never_taken_for_another_encoding(name):
    rows = "".join(f"{n},{n},{name if n % 3 else 'flow'}\n" for n in range(40))
    Path("t.csv").write_text("x,y,type\n" + rows, "utf-8")
    assert set(read_table(Path("t.csv"), "t", Job())["type"]) == {name, "flow"}


def test_a_class_called_total_is_no_row_of_totals():
    columns = {"damage": ["total", "partial"] * 3 + ["total"], "lon": [9] * 7, "lat": range(40, 47)}
    assert len(table_features(columns, layer="t", source="", grid=None, job=Job()).geometries) == 7
    columns["damage"] = ["Total loss", "Media", "Subtotal 2022", "a", "b", "Total rain", "Mean"]
    kept = table_features(columns, layer="t", source="", grid=None, job=Job()).attributes["damage"]
    assert kept == ["Total loss", "Media", "a", "b"]


def test_long_numbers_are_soon_found_to_be_no_header():
    Path("t.csv").write_text("x,y\n" + "-3.9753123456789012345,-79.0812345678901234\n" * 30)
    start = time.process_time()
    assert len(read_table(Path("t.csv"), "t", Job())["x"]) == 30
    assert time.process_time() - start < 1
