"""QGIS layer styles, written from what a raster's first band says about itself."""

import colorsys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from ..raster import quantities
from ..raster.bands import FLAT, Band
from ..raster.file import open_raster
from .templates import render

# The first and last colours are the same, since 0° is 360°.
COMPASS_COLOURS = ("#e2d9e2", "#6276ba", "#2f1436", "#b25652", "#e2d9e2")
FLAT_COLOUR = "#bdbdbd"
TOL_COLOURS = (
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
STRETCH_DEVIATIONS = 3  # a ramp spans so many standard deviations on each side of the mean
GOLDEN_ANGLE = 0.382  # as a share of the colour wheel
LIGHTNESSES = (0.45, 0.75, 0.6)


class LegendEntry(NamedTuple):
    """One class of a categorical band."""

    code: int
    colour: str
    label: str


class ColourStop(NamedTuple):
    """One point of a colour ramp."""

    value: float
    colour: str


def style_of(path: Path) -> str:
    """Return the text of the .qml file that QGIS applies when it opens the raster."""
    band = open_raster(path).bands[0]
    if band.labels:
        return class_style(band)
    return render("styles/ramp.qml", stops=colour_ramp(band, path))


def class_style(band: Band) -> str:
    """Return the text of a .qml file that gives each class of the band its colour and label."""
    return render("styles/classes.qml", entries=legend_entries(band))


def legend_entries(band: Band) -> list[LegendEntry]:
    """List the classes of a band. Those without a colour of their own get distinct ones."""
    return [
        LegendEntry(code, band.colours.get(code) or distinct_colour(index), label)
        for index, (code, label) in enumerate(band.labels.items())
    ]


def colour_ramp(band: Band, path: Path) -> list[ColourStop]:
    """Choose evenly spaced colours for a continuous band, the first of the raster at `path`.

    The ramp spans the quantity's own limits if it has any, and otherwise the bulk of the values.
    """
    quantity = band.quantity
    if quantity.limits and not band.unit:
        return _even_stops(*quantity.limits, quantity.colours)
    if band.kind == "circular":
        return [ColourStop(FLAT, FLAT_COLOUR), *_even_stops(0, 360, COMPASS_COLOURS)]
    with gdal.Open(str(path)) as dataset:
        stored = dataset.GetRasterBand(1)
        if stored.GetMinimum() is None:  # no cell has data, as under cloud
            return _even_stops(0, 1, quantities.VIRIDIS)
        lowest, highest, mean, deviation = stored.GetStatistics(True, True)
    reach = STRETCH_DEVIATIONS * deviation or 1
    if quantity.diverging:
        return _even_stops(-reach, reach, quantity.colours)
    return _even_stops(max(lowest, mean - reach), min(highest, mean + reach), quantity.colours)


def _even_stops(low: float, high: float, colours: tuple[str, ...]) -> list[ColourStop]:
    values = np.linspace(low, high, len(colours)).tolist()
    return [ColourStop(*stop) for stop in zip(values, colours, strict=True)]


def distinct_colour(index: int) -> str:
    """Return the colour of the class at `index`, as #rrggbb.

    Paul Tol's colour-blind-safe sets give the first twelve. Later hues are a golden angle apart.
    """
    if index < len(TOL_COLOURS):
        return TOL_COLOURS[index]
    lightness = LIGHTNESSES[index % len(LIGHTNESSES)]
    levels = colorsys.hls_to_rgb(index * GOLDEN_ANGLE % 1, lightness, 0.5)
    return "#" + bytes(round(255 * level) for level in levels).hex()
