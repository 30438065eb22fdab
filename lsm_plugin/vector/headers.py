"""Recognise the columns of a table that hold its coordinates, by names in seven languages."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .angles import HEMISPHERES

Kind = Literal["degrees", "plane", "wkt", "position"]
"""'plane' is x and y in any unit. 'position' is one column with a latitude and a longitude."""
_LONGITUDE = r"lon|long|lng|longitude?|longitudine|długoscgeogr(?:aficzna)?|langengrad"
_LATITUDE = r"lat|latitude?|latitudine|szerokoscgeogr(?:aficzna)?|breitengrad"
_GEOGRAPHIC = r"geo(?:gr(?:a(?:f|ph)ische)?)?"
# Patterns for the names of x and y, or of one column with both. The surest come first: a table may
# have several, and Länge and Breite are also a landslide's length and width.
AXIS_NAMES: tuple[tuple[Kind, tuple[str, ...]], ...] = (
    ("degrees", (f"{_LONGITUDE}|{_GEOGRAPHIC}lae?nge", f"{_LATITUDE}|{_GEOGRAPHIC}breite")),
    (
        "plane",
        (
            "east|easting|est|este|leste|ost|ostwert|rechts|rechtswert|abscisse|abscisa",
            "north|northing|nord|norte|nordwert|hoch|hochwert|ordonnee|ordenada",
        ),
    ),
    ("plane", ("x", "y")),
    ("wkt", ("wkt|geom|geometry|thegeom",)),
    ("plane", ("e|rw", "n|hw")),
    (
        "position",
        (
            "latlon|latlong|latlng|position|coordinate|coordinates|coordenadas|coordonnees|koordinaten",
        ),
    ),
    ("degrees", ("lae?nge", "breite")),
)
# What may stand before or after such a name: a unit, a system, or the word for a coordinate.
_AFFIX = (
    r"(?:m|metres|meters|metros|dd|dms|ddm|gms|dec|decimale?s?|deg|degrees?|grad[io]?s?|graus"
    r"|k?c?oord(?:s|inat[aei]s?|inaten|enadas?|onnees?)?|point|punto|ponto|centroid|pos|gps|geo"
    r"|utm|wgs|epsg|etrs|sirgas|nad|gk|gb|lv|lambert|l93|\d\d+(?!\d)[ns]?)*"
)
_BRACKETS = re.compile(r"[(\[].*?[)\]]")
_LENGTH_UNIT = re.compile(r"[(\[]\s*k?m\s*[)\]]|[\W_]m$", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"n\s*[°.]", re.IGNORECASE)
_MAX_NAME_LENGTH = 40  # longer text is data, and slow to match
_WHOLE_DEGREES = ("d", "g")
_MINUTES = ("m", "min", "mins", "minutes", "minutos", "minuti", "minuten")
_SECONDS = ("s", "sec", "secs", "seg", "sek", "seconds", "segundos", "secondi", "secondes")
_HEMISPHERE_ENDINGS = ("hem", "hemi", "hemisphere", "dir", "ref", "ns", "ew")


@dataclass(frozen=True)
class CoordinateColumns:
    """The columns that hold a table's coordinates."""

    kind: Kind
    names: Sequence[str]
    """The names of x and y, or of the one column that holds both."""


class CompanionColumns(NamedTuple):
    """The names of the columns that complete a column of degrees. Either list may be empty."""

    fractions: list[str]
    """Minutes, and then seconds."""
    hemisphere: list[str]


def coordinate_columns(header: Sequence[str]) -> CoordinateColumns | None:
    """Find the coordinates among a table's column names, or return None."""
    for kind, patterns in AXIS_NAMES:
        axes = [_matching_names(pattern, header, kind) for pattern in patterns]
        if all(axes):
            # UTM_E goes with UTM_N, and not with an N that numbers the rows.
            shared = [affix for affix in axes[0] if affix in axes[-1]]
            names = [axis[shared[0]] if shared else next(iter(axis.values())) for axis in axes]
            return CoordinateColumns(kind, names)
    return None


def hemisphere_in(name: str) -> str:
    """Return the hemisphere that a name such as 'Longitude (W)' gives its column, or ''."""
    named = {HEMISPHERES[word] for word in _words(name)[1:] if word in HEMISPHERES}
    return named.pop() if len(named) == 1 else ""


def companion_columns(name: str, header: Sequence[str]) -> CompanionColumns:
    """Find the columns such as 'lat_min', 'lat_sec' and 'lat_dir' that go with 'lat_deg'."""
    stem = _words(name)[0]

    def ending_in(endings: Sequence[str]) -> list[str]:
        keys = [stem + ending for ending in endings]
        return [other for other in header if other != name and "".join(_words(other)) in keys][:1]

    minutes = ending_in(_MINUTES)
    fractions = minutes + ending_in(_SECONDS) if minutes else []
    return CompanionColumns(fractions, ending_in(_HEMISPHERE_ENDINGS))


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _matching_names(pattern: str, header: Sequence[str], kind: Kind) -> dict[tuple[str, ...], str]:
    """The names that match a pattern, keyed by their prefix and suffix."""
    names: dict[tuple[str, ...], str] = {}
    for name in header:
        words = _words(_BRACKETS.sub("", name))
        if _ROW_NUMBER.fullmatch(name) or (kind == "degrees" and _LENGTH_UNIT.search(name)):
            continue
        if kind == "degrees":
            words[1:] = [w for w in words[1:] if w not in HEMISPHERES and w not in _WHOLE_DEGREES]
        key = "".join(words)
        if len(key) >= _MAX_NAME_LENGTH:
            continue
        if match := re.fullmatch(f"({_AFFIX})(?:{pattern})({_AFFIX})", key):
            names.setdefault(match.groups(), name)
    return names
