"""What a band's name suggests that it holds: aspect, slope, class codes or an amount.

The patterns cover several languages, and are matched against the result of `plain_words`.
"""

from __future__ import annotations

import re
import unicodedata
from typing import Literal

AngleUnit = Literal["degrees", "percent", "radians", "ratio"]
"""A ratio is rise over run, the tangent of the slope."""

ASPECT = re.compile(
    r"aspe[ckt]t|\basp\b|esposizion|exposi[tc]|ekspozyc|expozic|orienta[tcz]|ausrichtung"
    r"|hangrichtung|azimut|kitettseg|\bbak[iı]\b|экспозиц|坡向|傾斜方向"
)
SLOPE = re.compile(
    r"\b(slope|slp|pendenz[ae]|acclivita|pendientes?|pentes?|(hang)?neigung|declividade|declive"
    r"|nachylenie|spadki|spadek|sklon|lejtoszog|egim|уклон|крутизна)\b|坡度"
)
# Quantities that are made from aspect or slope, and are no angle: northness, slope length.
DERIVED_FROM_ASPECT = re.compile(r"\b(sin|cos|sine|cosine|ratio|index|folded|trasp)\b|ness\b")
DERIVED_FROM_SLOPE = re.compile(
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
# Unlike the others, this matches the raw name: without its digit, ERA5 is a geological era.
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


def plain_words(*names: str) -> str:
    """Split names into lower-case words without accents, digits or punctuation.

    'SlopePct_30m' becomes 'slope pct m'. The signs % and ° are kept as words.
    """
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", " ".join(names))
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W\d_]+|[%°]", "".join(letters).lower()))


def stated_unit(words: str) -> AngleUnit | None:
    """Return the unit of angle that the words name, if any."""
    return next((unit for unit, pattern in UNITS.items() if pattern.search(words)), None)


def names_slope(words: str) -> bool:
    """Tell whether the words name the slope itself, and not something made from it."""
    return bool(SLOPE.search(words)) and not DERIVED_FROM_SLOPE.search(words)


def names_aspect(words: str) -> bool:
    """Tell whether the words name the aspect itself, and not something made from it."""
    return bool(ASPECT.search(words)) and not DERIVED_FROM_ASPECT.search(words)
