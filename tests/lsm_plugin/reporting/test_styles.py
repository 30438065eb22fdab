"""Layer styles, against the values of the raster."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import raster
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.reporting.styles import class_style, distinct_colour, style_of
from osgeo import gdal


def test_a_ramp_ignores_outliers_beyond_three_deviations():
    values = np.append(np.linspace(0, 1, 399), 100).reshape(20, 20)
    with gdal.Open(raster("r.tif", values), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).ComputeStatistics(False)
    stops = [
        float(item.get("value"))
        for item in ElementTree.fromstring(style_of(Path("r.tif"))).iter("item")
    ]
    assert stops == pytest.approx(np.linspace(0, values.mean() + 3 * values.std(), len(stops)))


def test_classes_keep_their_labels_and_get_distinct_colours():
    band = Band(
        "rock",
        kind="categorical",
        labels={3: 'Marl & "clay"', 7: "<Tuff>"},
        colours={7: "#11223380"},
    )
    entries = [
        entry.attrib for entry in ElementTree.fromstring(class_style(band)).iter("paletteEntry")
    ]
    assert entries == [
        {"value": "3", "color": distinct_colour(0), "alpha": "255", "label": 'Marl & "clay"'},
        {"value": "7", "color": "#112233", "alpha": "128", "label": "<Tuff>"},
    ]
    assert len({distinct_colour(index) for index in range(60)}) == 60
