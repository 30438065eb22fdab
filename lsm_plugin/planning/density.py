"""Rasters of people or other assets, given for each cell or as a density."""

from __future__ import annotations

import math
import re
import unicodedata

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..raster.grid import Grid, Window
from ..raster.source import Derived, Source, Values

SQUARE_METRES = {"per_km2": 1e6, "per_hectare": 1e4, "per_m2": 1.0}
KM2 = r"km ?2|kmq|sq ?km|km ?sq|square ?(km|kilomet\w+)"
AREAS = {
    KM2: 1e6,
    r"ha|hectar\w+|hektar\w*|ettar[oi]": 1e4,
    r"m ?2|mq|sq ?m|square ?met\w+": 1.0,
    r"mi ?2|sq ?mi(le)?|square ?mile": 2_589_988.11,
    r"acre": 4046.856,
}
PER = r"(/ ?|per ?|\b(por|par|pro|je|na|al|x) )(1 ?)?"
# WorldPop's files are ppp for each pixel, pph for each hectare and pd for each square kilometre.
SHORT_FORMS = {r"km ?-2|\bpd \d{4} 1km": 1e6, r"\bha ?-1\b|\bppha?\b": 1e4, r"\bm ?-2": 1.0}
PER_CELL = re.compile(rf"{PER}(grid ?)?(cell|pixel|px)|\b(ppp|counts?)\b")
DENSITY = re.compile(rf"densi|dens\b|dichte|gestosc|(?<!\d)(?<!\d )({KM2})\b")
MOST_PEOPLE = 50_000  # in a square kilometre, over a whole map; Manhattan has about 28,000


def stated_area(layer: Source, given: str) -> float | None:
    """The square metres that a value is for: 0 for its own cell, and None if nothing says.

    `given` is the user's word, or 'auto' to go by the band's unit, its name and the layer's name.

    Raises
    ------
    InputError
        If it is called a density, but not of what area.
    """
    if given != "auto":
        return SQUARE_METRES.get(given, 0.0)
    unit, *names = map(_words, (layer.bands[0].unit, layer.names[0], layer.name))
    for text in (unit, *names):
        forms = {rf"{PER}({name})\b": area for name, area in AREAS.items()} | SHORT_FORMS
        if area := next((area for form, area in forms.items() if re.search(form, text)), None):
            return area
        if PER_CELL.search(text):
            return 0.0
    # A unit of km2 alone is an area in each cell.
    if any(map(DENSITY.search, (*names, re.sub(KM2, "", unit)))):
        raise InputError(
            "Layer '{layer}' seems to be a density, but does not say of what area. Set 'A raster's "
            "values' (AMOUNTS) to per_km2 or per_hectare, or to per_cell if they are counts.",
            layer=layer.name,
        )
    return None


def per_cell(layer: Source, square_metres: float | None, job: Job) -> Source:
    """The amount in each cell, from a density per so many square metres of true ground."""
    if not square_metres:
        return layer
    job.note(
        "Layer '{layer}' is taken as a density per {area:,.0f} m², and multiplied by each cell's "
        "area.",
        layer=layer.name,
        area=square_metres,
    )
    shares = (layer.grid.row_metres.prod(axis=0) / square_metres).astype(np.float32)

    def amounts(window: Window, values: Values) -> Values:
        return values * shares.take(window.rows, mode="clip")[:, None]

    return Derived(layer.name, layer.grid, layer.bands, amounts, (layer,))


def check_total(layer: Source, total: float, mapped: Grid, job: Job) -> None:
    """Where nothing says what the values are: refuse a sum that no map's ground could hold."""
    km2 = min(g.height * g.width * math.prod(g.cell_metres) for g in (layer.grid, mapped)) / 1e6
    if total > MOST_PEOPLE * km2:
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


def _words(text: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    plain = re.sub(r"[\^*]", "", plain.casefold().replace("−", "-"))
    return re.sub(r"(?:[\s_.]|-(?![12]\b))+", " ", plain)
