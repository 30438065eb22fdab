"""QGIS layer styles, written from what a raster's first band says about itself."""

import colorsys
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..raster.bands import FLAT, Band
from ..raster.classes import CLASS_COLOURS
from ..raster.file import open_raster
from .templates import render

VIRIDIS = ("#440154", "#3b528b", "#21918c", "#5ec962", "#fde725")
LOSS_TO_GAIN = ("#8c510a", "#d8b365", "#f5f5f5", "#5ab4ac", "#01665e")  # ColorBrewer BrBG
LOWERS_TO_RAISES = ("#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b")  # ColorBrewer RdBu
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
    if band.product == "susceptibility":
        return _spread(0, 1, CLASS_COLOURS)
    if band.product == "disturbance" and not band.unit:
        return _spread(0, 1, VIRIDIS)
    if band.product == "agreement":
        return _spread(0, 1, VIRIDIS)
    if band.kind == "circular":
        return [(FLAT, "#bdbdbd"), *_spread(0, 360, COMPASS)]
    with gdal.Open(str(path)) as dataset:
        stored = dataset.GetRasterBand(1)
        if stored.GetMinimum() is None:  # no cell has data, as under cloud
            return _spread(0, 1, VIRIDIS)
        lowest, highest, mean, deviation = stored.GetStatistics(True, True)
    reach = STRETCH * deviation or 1
    if band.product == "shap":
        return _spread(-reach, reach, LOWERS_TO_RAISES)
    if band.product == "change":
        return _spread(-reach, reach, LOSS_TO_GAIN)
    return _spread(max(lowest, mean - reach), min(highest, mean + reach), VIRIDIS)


def _spread(low: float, high: float, colours: tuple[str, ...]) -> list[tuple[float, str]]:
    return list(zip(np.linspace(low, high, len(colours)).tolist(), colours, strict=True))


def distinct_colour(number: int) -> str:
    """Paul Tol's colour-blind-safe sets while they last; then hues a golden angle apart."""
    if number < len(TOL):
        return TOL[number]
    levels = colorsys.hls_to_rgb(number * 0.382 % 1, (0.45, 0.75, 0.6)[number % 3], 0.5)
    return "#" + bytes(round(255 * level) for level in levels).hex()
