"""Signs, in a band's name and cells, that it holds directions, class codes or slope.

`cells` are transects: neighbours on the ground follow each other, and NaN parts them.
"""

from __future__ import annotations

import math
import re
import unicodedata
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..raster.source import Values

AngleUnit = Literal["degrees", "percent", "radians", "ratio"]

# These match names as `plain_words` gives them.
ASPECT = re.compile(
    r"aspe[ckt]t|\basp\b|esposizion|exposi[tc]|ekspozyc|expozic|orienta[tcz]|ausrichtung"
    r"|hangrichtung|azimut|kitettseg|\bbak[iı]\b|экспозиц|坡向|傾斜方向"
)
FROM_ASPECT = re.compile(r"\b(sin|cos|sine|cosine|ratio|index|folded|trasp)\b|ness\b")
SLOPE = re.compile(
    r"\b(slope|slp|pendenz[ae]|acclivita|pendientes?|pentes?|(hang)?neigung|declividade|declive"
    r"|nachylenie|spadki|spadek|sklon|lejtoszog|egim|уклон|крутизна)\b|坡度"
)
FROM_SLOPE = re.compile(
    r"\b(length|len|ls|height|position|units?|class\w*|curv\w*|index|dist\w*|aspect|sd|std"
    r"|var\w*|area|factor|stability|id|of|longueur|longitud|lunghezza)\b"
)
CLASSES = re.compile(
    r"geolog|lit[h]?olog|\blit[h]?o\b|land ?(cover|use)|\b(lulc|lc|clc|corine|worldcover|nlcd)\b"
    r"|\buso\b|copertura|cobertura|occupation|landnutzung|pokrycie|\b(class(es|i|e)?|clases?)\b"
    r"|\b(soils?|suelos?|suol[oi]|boden|gleby|types?|tipo|formations?)\b|岩性|土地利用"
)
AMOUNTS = re.compile(
    r"rain|precip|piogg|lluvia|chuva|pluie|nieders|opad|elev|altitud|height|quota|dist|depth"
    r"|thick|densi|count(?!r|y)|number|popul|people|percent|temperat|intensit|moist|content"
    r"|rough|relief|accum|\b(tri|tpi|twi|carbon|ksat)\b"
    r"|\b(dem|dtm|dsm|mm|cm|km|pga|pgv|mmi|ndvi|days|years?|age|pct|ph|clay|sand|silt)\b"
)
# This matches names as they are: without its digit, ERA5 is a geological era.
CLIMATE_PRODUCTS = re.compile(
    r"chirps|imerg|gsmap|persiann|cmorph|mswep|world.?clim|terraclimate"
    r"|(?<![a-z])(era.?5|wc2|(gpm|trmm|chelsa)(?![a-z]))",
    re.IGNORECASE,
)
UNITS: dict[AngleUnit, re.Pattern[str]] = {
    "percent": re.compile(r"%|\b(per ?cent\w*|perc|pct|pc|porcent\w*|pourcent\w*|pro[cz]ent\w*)\b"),
    "radians": re.compile(r"\brad(s|ians?|ianti|ianes)?\b"),
    "ratio": re.compile(r"\b(m m|tan|tangent|ratio)\b"),
    "degrees": re.compile(r"°|\b(deg|degrees?|degres?|gradi|grados|graus|grad|stopnie)\b"),
}
FULL_TURN = 360
MOST_CODES, FEW_CODES = 100, 12
CELLS_PER_CODE = 4
PATCHY = 0.5  # of the cells equal their neighbour
ORDERED = 0.45  # of the step between values that chance would give
SMOOTH = 0.2  # of the same
MANY_LEVELS = 20
EVENLY_SPACED = 0.75  # of the gaps between levels are the smallest


def plain_words(*names: str) -> str:
    """Lower-case words without accents, digits or marks: 'SlopePct_30m' is 'slope pct m'."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", " ".join(names))
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W\d_]+|[%°]", "".join(letters).lower()))


def stated_unit(words: str) -> AngleUnit | None:
    return next((unit for unit, pattern in UNITS.items() if pattern.search(words)), None)


def wraps_at_north(cells: Values) -> bool:
    """Whether values of 0 to 360 leap from end to end more readily than halfway, as aspect does."""
    if not (np.nanmin(cells) >= -1 and 330 < np.nanmax(cells) <= FULL_TURN):
        return False
    steps = np.abs(np.diff(np.where(cells > 0, cells, np.nan)))  # 0 and -1 may be flats
    leaps = np.count_nonzero(steps > 300)
    halfway = np.count_nonzero((steps > 150) & (steps < 210))
    # In noise, leaps are a sixth as common.
    return bool(leaps > max(2, 0.5 * halfway, 0.001 * np.count_nonzero(steps > 0)))


def few_whole_numbers(cells: Values) -> Values | None:
    """The distinct values, if they could be class codes."""
    known = cells[~np.isnan(cells)]
    if (known != np.rint(known)).any():
        return None
    values = np.unique(known)
    return values if 1 < len(values) <= min(MOST_CODES, len(known) / CELLS_PER_CODE) else None


def lie_like_classes(cells: Values, values: Values) -> bool:
    """Whether few whole `values` lie as classes do, and not as counts or a rounded surface.

    Classes form patches, and any may border any other. A surface passes through its values in
    order, and counts run up from 0 and change from cell to cell.
    """
    if len(values) == 2 and values[0] == 0:  # a mask serves as an amount, its share of a cell
        return False
    left, right = _neighbour_ranks(cells, values)
    counts, border = np.bincount(left, minlength=len(values)), left != right
    rarer = left != counts.argmax()
    if not rarer.any() or 1 - border[rarer].mean() < PATCHY:
        common = values[counts > 0.02 * counts.sum()]
        return 1 < len(common) <= len(values) <= FEW_CODES and bool(
            np.ptp(common) > 2 * len(common)
        )
    if len(values) <= FEW_CODES:
        return bool(values[0] <= FEW_CODES or (np.diff(values) > 1).any())
    if len(values) > MOST_CODES / 2 and values[0] > MOST_CODES:  # as coarse rain on a fine grid
        return False
    return _roughness(left, right) > ORDERED


def roughness_of_levels(cells: Values, values: Values) -> float:
    """The mean step between unequal neighbours, as a share of what chance would give.

    It is near 0 for a rounded surface and near 1 for classes. It is infinite unless the whole
    `values` are many and evenly spaced, as the levels of an amount are.
    """
    gaps = np.diff(values)
    if len(values) <= MANY_LEVELS or np.mean(gaps == gaps.min()) < EVENLY_SPACED:
        return math.inf
    return _roughness(*_neighbour_ranks(cells, values))


def _neighbour_ranks(cells: Values, values: Values) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    paired = ~np.isnan(cells[:-1] + cells[1:])
    return np.searchsorted(values, cells[:-1][paired]), np.searchsorted(values, cells[1:][paired])


def _roughness(left: NDArray[np.intp], right: NDArray[np.intp]) -> float:
    border = left != right
    if not border.any():
        return math.inf
    shares = np.bincount(np.append(left[border], right[border])) / (2 * border.sum())
    ranks = np.arange(len(shares))
    by_chance = shares @ np.abs(ranks[:, None] - ranks) @ shares
    return float(np.abs(left - right)[border].mean() / by_chance)
