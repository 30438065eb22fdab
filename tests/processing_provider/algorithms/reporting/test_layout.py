"""layout: the printed map, in any CRS, across 180 degrees, and over a folder of tiles."""

from pathlib import Path

import numpy as np
import pytest
from helpers import classes_of, raster, smooth
from in_qgis import refused, run
from lsm.lsm_plugin.raster.classes import CLASS_COLOURS
from matplotlib.image import imread
from qgis.core import QgsLayoutExporter, QgsLayoutItemLabel, QgsProject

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


def test_the_layout_is_true_to_scale_in_mercator():
    """At 60° north, 100 cells of 60 Mercator metres span 3 km."""
    classes = raster(
        "c.tif",
        classes_of(smooth(0, (100, 100), 3)),
        crs="EPSG:3857",
        transform=(1e6, 60, 0, 8_402_738, 0, -60),
    )
    project = QgsProject.instance()
    try:
        name = run("layout", CLASSES=classes)["LAYOUT"]
        frame = project.layoutManager().layoutByName(name).referenceMap()
        assert frame.extent().width() == pytest.approx(3000, rel=0.01)
    finally:
        project.clear()


def test_the_layout_shows_the_classes_and_its_title_is_not_evaluated(region):
    project, title = QgsProject.instance(), "[% 6 * 7 %]"
    try:
        done = run("layout", CLASSES=region / "classes.tif", TITLE=title, OUTPUT="map.png")
        items = project.layoutManager().layoutByName(done["LAYOUT"]).items()
        assert not any(
            each.currentText() == "42" for each in items if isinstance(each, QgsLayoutItemLabel)
        )
    finally:
        project.clear()
    pixels = np.rint(imread("map.png")[::4, ::4, :3] * 255)
    shares = [
        (pixels == list(bytes.fromhex(colour[1:]))).all(axis=2).mean() for colour in CLASS_COLOURS
    ]
    assert min(shares) > 0.01
    with refused("dem"):
        run("layout", CLASSES=region / "dem.tif", OUTPUT="no.pdf")
