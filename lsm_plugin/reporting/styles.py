"""QGIS layer styles, written from what a raster's first band says about itself."""

import colorsys
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..raster import quantities
from ..raster.bands import FLAT, Band
from ..raster.file import open_raster
from .templates import render

COMPASS = ("#e2d9e2", "#6276ba", "#2f1436", "#b25652", "#e2d9e2")
TOL = (
    "#ddcc77",
    "#332288",
    "#cc6677",
    "#88ccee",
    "#117733",
    "#882255",
    "#44aa99",
    "#999933",
    "#aa4499",
    "#ee7733",
    "#000000",
    "#ffaabb",
)
STRETCH = 3  # standard deviations


def style_of(path: Path) -> str:
    """The .qml that QGIS applies when it opens the raster."""
    band = open_raster(path).bands[0]
    if band.labels:
        return class_style(band)
    return render("styles/ramp.qml", items=ramp(band, path))


def class_style(band: Band) -> str:
    return render("styles/classes.qml", items=class_colours(band))


def class_colours(band: Band) -> list[tuple[int, str, str]]:
    return [
        (code, band.colours.get(code) or distinct_colour(number), label)
        for number, (code, label) in enumerate(band.labels.items())
    ]


def ramp(band: Band, path: Path) -> list[tuple[float, str]]:
    quantity = band.quantity
    if quantity.limits and not band.unit:
        return _spread(*quantity.limits, quantity.colours)
    if band.kind == "circular":
        return [(FLAT, "#bdbdbd"), *_spread(0, 360, COMPASS)]
    with gdal.Open(str(path)) as dataset:
        stored = dataset.GetRasterBand(1)
        if stored.GetMinimum() is None:  # no cell has data, as under cloud
            return _spread(0, 1, quantities.VIRIDIS)
        lowest, highest, mean, deviation = stored.GetStatistics(True, True)
    reach = STRETCH * deviation or 1
    if quantity.diverging:
        return _spread(-reach, reach, quantity.colours)
    return _spread(max(lowest, mean - reach), min(highest, mean + reach), quantity.colours)


def _spread(low: float, high: float, colours: tuple[str, ...]) -> list[tuple[float, str]]:
    return list(zip(np.linspace(low, high, len(colours)).tolist(), colours, strict=True))


def distinct_colour(number: int) -> str:
    """Paul Tol's colour-blind-safe sets while they last; then hues a golden angle apart."""
    if number < len(TOL):
        return TOL[number]
    levels = colorsys.hls_to_rgb(number * 0.382 % 1, (0.45, 0.75, 0.6)[number % 3], 0.5)
    return "#" + bytes(round(255 * level) for level in levels).hex()
