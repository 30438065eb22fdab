"""The kinds of raster that the plugin writes: one entry for each quantity that a band can hold.

A band's quantity decides its style, its layer's name and whether it may be a factor. To add a
kind of raster, add an entry here and give it to the band.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from .classes import CLASS_COLOURS

VIRIDIS = ("#440154", "#3b528b", "#21918c", "#5ec962", "#fde725")
BROWN_TO_GREEN = ("#8c510a", "#d8b365", "#f5f5f5", "#5ab4ac", "#01665e")  # ColorBrewer BrBG
BLUE_TO_RED = ("#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b")  # ColorBrewer RdBu


@dataclass(frozen=True)
class Quantity:
    """What a band's values measure, and what follows from that."""

    name: str
    """As files store it, so it never changes. Empty for the two quantities that are not named."""
    may_be_factor: bool = False
    """False for results: a model that learned from one would be tested on what it was taught."""
    limits: tuple[float, float] | None = None
    """The range of the values in a band without a unit. Otherwise the style fits the data."""
    worse: Literal["high", "low"] | None = None
    """The end of the range that means more hazard or disturbance, if either does."""
    colours: tuple[str, ...] = VIRIDIS
    """The colour ramp from low to high. A band of classes carries its own colours."""
    diverging: bool = False
    """Whether the middle of the ramp is zero."""
    names_layer: bool = False
    """Whether a loaded layer takes the band's name, because a project holds many of this kind."""


_BY_NAME: dict[str, Quantity] = {}


def _stored(quantity: Quantity) -> Quantity:
    _BY_NAME[quantity.name] = quantity
    return quantity


FACTOR = Quantity("", may_be_factor=True, names_layer=True)
"""Any factor that needs no entry of its own, and any band from another program."""
DISTANCE = _stored(Quantity("distance", may_be_factor=True, names_layer=True))
WORLDCOVER = _stored(Quantity("worldcover", may_be_factor=True))

OTHER_RESULT = Quantity("", names_layer=True)
"""Any result that needs no entry of its own, and anything computed from a result."""
SUSCEPTIBILITY = _stored(
    Quantity("susceptibility", limits=(0, 1), worse="high", colours=CLASS_COLOURS)
)
CLASSES = _stored(Quantity("classes", worse="high"))
SHAP = _stored(Quantity("shap", worse="high", colours=BLUE_TO_RED, diverging=True))
DOMINANT_FACTOR = _stored(Quantity("dominant"))
APPLICABILITY = _stored(Quantity("applicability"))
DISSIMILARITY = _stored(Quantity("dissimilarity"))
SPREAD = _stored(Quantity("spread"))
AGREEMENT = _stored(Quantity("agreement", limits=(0, 1)))
INDEX_CHANGE = _stored(Quantity("change", worse="low", colours=BROWN_TO_GREEN, diverging=True))
RADAR_DISTURBANCE = _stored(Quantity("disturbance", limits=(0, 1), worse="high"))
FOOTPRINT = _stored(Quantity("footprint", worse="high", names_layer=True))
LANDSLIDES = _stored(Quantity("landslides", worse="high"))
DOMAIN = _stored(Quantity("domain"))


def quantity_named(name: str) -> Quantity:
    """Look up a quantity by its stored name. An unknown name gives a plain factor."""
    return _BY_NAME.get(name, FACTOR)


def derived_from(*origins: Quantity, otherwise: Quantity = FACTOR) -> Quantity:
    """Give the quantity of a band that is computed from bands of the `origins`.

    That is `otherwise`, unless it would turn a result into a factor.
    """
    from_result = not all(origin.may_be_factor for origin in origins)
    return OTHER_RESULT if from_result and otherwise.may_be_factor else otherwise
