"""The printed map: across 180 degrees, and over a folder of tiles."""

import re
from pathlib import Path

import numpy as np
import pytest
from helpers import raster, smooth
from in_qgis import run
from lsm.lsm_plugin.raster.classes import CLASS_COLOURS
from matplotlib.image import imread
from qgis.core import QgsLayoutExporter, QgsProject

CELL = 2e-4
STRIPES = np.tile(np.repeat(np.arange(1, 6, dtype="u1"), 20), (100, 1))
HEIGHTS = 500 + 40 * smooth(0, (100, 100), 5)


@pytest.fixture(autouse=True)
def _empty_project():
    yield
    QgsProject.instance().clear()


def in_degrees(path, values, west):
    return raster(path, values, crs="EPSG:4326", transform=(west, CELL, 0, -17, 0, -CELL))


def printed(west, **given):
    run("layout", CLASSES=in_degrees(f"c{west}.tif", STRIPES, west), OUTPUT="map.png", **given)
    return pixels_of("map.png")


def pixels_of(path):
    return np.rint(imread(path)[::4, ::4, :3] * 255)


def differing(first, second):
    """The share of the page."""
    return (np.abs(first - second).max(axis=2) > 25).mean()


@pytest.mark.parametrize("west", [179.99, -180.01, 200])
def test_classes_beyond_180_degrees_are_printed_whole(west, capfd):
    pixels = printed(west)
    shares = [
        (pixels == list(bytes.fromhex(colour[1:]))).all(axis=2).mean() for colour in CLASS_COLOURS
    ]
    # The frame is 144 by 150 mm of an A4 page, and each class has a fifth of it.
    assert shares == pytest.approx([144 * 150 / (210 * 297) / 5] * 5, rel=0.03)
    assert "ERROR" not in capfd.readouterr().err


@pytest.mark.parametrize("west", [10, 179.99])
def test_a_folder_of_tiles_shades_the_map_as_one_file_does_also_in_the_saved_project(west):
    Path("tiles").mkdir()
    for column in range(0, 100, 25):
        longitude = (round(west + column * CELL, 6) + 180) % 360 - 180
        in_degrees(f"tiles/{column}.tif", HEIGHTS[:, column : column + 25], longitude)
    expected = printed(20, DEM=in_degrees("dem.tif", HEIGHTS, 20))
    assert differing(printed(20), expected) > 0.1
    assert differing(printed(west, DEM="tiles", PROJECT="map.qgz"), expected) < 0.01

    project = QgsProject.instance()
    assert project.read("map.qgz")
    exporter = QgsLayoutExporter(project.layoutManager().layouts()[0])
    exporter.exportToImage("saved.png", QgsLayoutExporter.ImageExportSettings())
    assert differing(pixels_of("saved.png"), expected) < 0.01


def test_the_hillshade_of_a_dem_in_degrees_has_no_steps():
    middle_class = printed(20, DEM=in_degrees("dem.tif", HEIGHTS, 20))[100:500, 215:280]
    assert np.abs(np.diff(middle_class, axis=0)).max() < 15


def test_the_report_takes_a_folder_of_tiles():
    Path("tiles").mkdir()
    in_degrees("tiles/west.tif", HEIGHTS[:, :50], 10)
    in_degrees("tiles/east.tif", HEIGHTS[:, 50:], 10.01)
    run("classify", INPUT=in_degrees("dem.tif", HEIGHTS, 10), OUTPUT="c.tif", RESULTS="c.json")
    pictures = []
    for dem in ("tiles", "dem.tif", None):
        run("report", INPUTS=["c.json"], DEM=dem, OUTPUT="r.html")
        pictures.append(re.findall(r"base64,[^\"]+", Path("r.html").read_text("utf-8")))
    assert pictures[0] == pictures[1] != pictures[2]
