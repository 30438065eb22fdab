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
    """The name that files store, so it never changes. `FACTOR` and `OTHER_RESULT` have none."""
    may_be_factor: bool = False
    """False for results, which already contain the landslides and would leak them into a model."""
    limits: tuple[float, float] | None = None
    """The range that the style spans if the band has no unit. Otherwise it spans the data."""
    worse: Literal["high", "low"] | None = None
    """The end of the range that means more hazard or disturbance, if either does."""
    colours: tuple[str, ...] = VIRIDIS
    """The colour ramp from low to high. A band of classes carries its own colours."""
    diverging: bool = False
    """Whether the middle of the ramp is zero."""
    names_layer: bool = False
    """Whether a loaded layer takes the band's name, because a project holds many of this kind."""


_BY_NAME: dict[str, Quantity] = {}


def _register(quantity: Quantity) -> Quantity:
    """Make a quantity known by its name, so that it is recognised in files."""
    _BY_NAME[quantity.name] = quantity
    return quantity


FACTOR = Quantity("", may_be_factor=True, names_layer=True)
"""Any factor that needs no entry of its own, and any band from another program."""
DISTANCE = _register(Quantity("distance", may_be_factor=True, names_layer=True))
"""The distance to features, such as roads."""
WORLDCOVER = _register(Quantity("worldcover", may_be_factor=True))
"""Land cover with the class codes of ESA WorldCover."""

OTHER_RESULT = Quantity("", names_layer=True)
"""Any result that needs no entry of its own, and anything computed from a result."""
SUSCEPTIBILITY = _register(
    Quantity("susceptibility", limits=(0, 1), worse="high", colours=CLASS_COLOURS)
)
"""A model's score for each cell."""
CLASSES = _register(Quantity("classes", worse="high"))
"""The five susceptibility classes."""
SHAP = _register(Quantity("shap", worse="high", colours=BLUE_TO_RED, diverging=True))
"""One factor's contribution to each cell's prediction."""
DOMINANT_FACTOR = _register(Quantity("dominant"))
"""The factor that contributes most in each cell."""
APPLICABILITY = _register(Quantity("applicability"))
"""A mask of the area of applicability."""
DISSIMILARITY = _register(Quantity("dissimilarity"))
"""How unlike the training data each cell is."""
SPREAD = _register(Quantity("spread"))
"""The standard deviation of the susceptibility, among models trained on resampled data."""
AGREEMENT = _register(Quantity("agreement", limits=(0, 1)))
"""The share of those models that give a cell the same class as the final map."""
INDEX_CHANGE = _register(Quantity("change", worse="low", colours=BROWN_TO_GREEN, diverging=True))
"""The change in a vegetation index, from before an event to after it."""
RADAR_DISTURBANCE = _register(Quantity("disturbance", limits=(0, 1), worse="high"))
"""The evidence from radar that an event disturbed each cell."""
FOOTPRINT = _register(Quantity("footprint", worse="high", names_layer=True))
"""A mask of the cells that an event disturbed."""
LANDSLIDES = _register(Quantity("landslides", worse="high"))
"""A mask of the cells of an inventory."""
DOMAIN = _register(Quantity("domain"))
"""A mask of the terrain on which a disturbance could be a landslide."""


def quantity_named(name: str) -> Quantity:
    """Look up a quantity by its stored name. An unknown name gives a plain factor."""
    return _BY_NAME.get(name, FACTOR)


def derived_from(*origins: Quantity, otherwise: Quantity = FACTOR) -> Quantity:
    """Return the quantity of a band that is computed from bands with the quantities `origins`.

    It is `otherwise`, unless that would turn a result into a factor. It is then `OTHER_RESULT`.
    """
    from_result = not all(origin.may_be_factor for origin in origins)
    return OTHER_RESULT if from_result and otherwise.may_be_factor else otherwise
