"""Telling whether a raster of people holds counts per cell or a density, and converting the latter.

Adding up a density as if it were counts can be wrong a thousandfold, and few rasters say which
they are in any standard way. So the unit and the names are searched, in several languages.
"""

from __future__ import annotations

import math
import re
import unicodedata

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..raster.grid import Grid
from ..raster.source import Derived, Source, Values
from ..raster.window import Window

SQUARE_METRES = {"per_cell": 0.0, "per_km2": 1e6, "per_hectare": 1e4, "per_m2": 1.0}
MAX_PEOPLE_PER_KM2 = 50_000  # over a whole map; Manhattan has about 28,000

# The patterns below are for text that has been through `_normalise`.
KM2 = r"km ?2|kmq|sq ?km|km ?sq|square ?(km|kilomet\w+)"
PER = r"(/ ?|per ?|\b(por|par|pro|je|na|al|x) )(1 ?)?"
# Each way to write a density, with the square metres that it is per.
DENSITY_UNITS = {
    rf"{PER}({KM2})\b": 1e6,
    rf"{PER}(ha|hectar\w+|hektar\w*|ettar[oi])\b": 1e4,
    rf"{PER}(m ?2|mq|sq ?m|square ?met\w+)\b": 1.0,
    rf"{PER}(mi ?2|sq ?mi(le)?|square ?mile)\b": 2_589_988.11,
    rf"{PER}acre\b": 4046.856,
    # WorldPop names its files pd for per km², pph for per hectare, and ppp for per pixel.
    r"km ?-2|\bpd \d{4} 1km": 1e6,
    r"\bha ?-1\b|\bppha?\b": 1e4,
    r"\bm ?-2": 1.0,
}
PER_CELL = re.compile(rf"{PER}(grid ?)?(cell|pixel|px)|\b(ppp|counts?)\b")
# A word for density, or km² without a number before it. '1 km2' would be the size of a cell.
HINT_OF_DENSITY = re.compile(rf"densi|dens\b|dichte|gestosc|(?<!\d)(?<!\d )({KM2})\b")


def reference_area(layer: Source, raster_values: str) -> float | None:
    """Return the square metres that a value is per: 0 for per cell, and None if nothing says.

    `raster_values` is a key of SQUARE_METRES, or 'auto' to go by the band's unit, the band's name
    and the layer's name, in that order.

    Raises
    ------
    InputError
        If it is called a density, but not of what area.
    """
    if raster_values != "auto":
        return SQUARE_METRES[raster_values]
    unit, *names = map(_normalise, (layer.bands[0].unit, layer.band_names[0], layer.name))
    for text in (unit, *names):
        for pattern, square_metres in DENSITY_UNITS.items():
            if re.search(pattern, text):
                return square_metres
        if PER_CELL.search(text):
            return 0.0
    # A unit of just km² means an area in each cell, such as of farmland.
    if any(map(HINT_OF_DENSITY.search, (*names, re.sub(KM2, "", unit)))):
        raise InputError(
            "Layer '{layer}' seems to be a density, but does not say of what area. Set 'A raster's "
            "values' (AMOUNTS) to per_km2 or per_hectare, or to per_cell if they are counts.",
            layer=layer.name,
        )
    return None


def amounts_per_cell(layer: Source, square_metres: float | None, job: Job) -> Source:
    """Multiply a density per `square_metres` by each cell's true area. 0 or None means counts."""
    if not square_metres:
        return layer
    job.note(
        "Layer '{layer}' is taken as a density per {area:,.0f} m², and multiplied by each cell's "
        "area.",
        layer=layer.name,
        area=square_metres,
    )
    scale_by_row = (layer.grid.cell_metres_by_row.prod(axis=0) / square_metres).astype(np.float32)

    def amounts(window: Window, values: Values) -> Values:
        return values * scale_by_row.take(window.rows, mode="clip")[:, None]

    return Derived(layer.name, layer.grid, layer.bands, amounts, (layer,))


def check_plausible_total(layer: Source, total: float, map_grid: Grid, job: Job) -> None:
    """Note the sum of a raster that was assumed to hold counts, for the user to check.

    Raises
    ------
    InputError
        If the ground could not hold so many people, which suggests that it is a density.
    """
    grids = layer.grid, map_grid
    km2 = min(grid.height * grid.width * math.prod(grid.cell_metres) for grid in grids) / 1e6
    if total > MAX_PEOPLE_PER_KM2 * km2:
        raise InputError(
            "Layer '{layer}' adds up to {total:,.0f} on the map, or {density:,.0f} per km², more "
            "people than any city holds. If it is a density, set 'A raster's values' (AMOUNTS) to "
            "per_km2 or per_hectare; if the sum is right, to per_cell.",
            layer=layer.name,
            total=total,
            density=total / km2,
        )
    job.note(
        "Layer '{layer}' is taken as an amount in each cell, and adds up to {total:,.0f} on the "
        "map. If it is a density, say so under 'A raster's values' (AMOUNTS).",
        layer=layer.name,
        total=total,
    )


def _normalise(text: str) -> str:
    """Drop case, accents and marks of powers, and part words by spaces: 'Pop_KM^-2', 'pop km-2'."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    plain = re.sub(r"[\^*]", "", plain.casefold().replace("−", "-"))
    return re.sub(r"(?:[\s_.]|-(?![12]\b))+", " ", plain)
