"""The sets of factors that a study compares."""

from dataclasses import dataclass

from ..core import choices
from ..core.errors import InputError
from ..factors.terrain_catalogue import TERRAIN_CHOICES
from ..raster import quantities
from ..raster.source import Source


@dataclass(frozen=True)
class FactorSet:
    name: str
    factors: tuple[str, ...]
    selection: str = "none"
    """A method that chooses among them, inside each fold."""


def parse_factor_sets(text: str, stack: Source) -> list[FactorSet]:
    """From 'all; terrain; pearson; mine=slope,geology'."""
    elevation = [name for name in stack.names if name.lower() in ("elevation", "elev", "dem")]
    distances = [
        b.name for b in stack.bands if b.quantity == quantities.DISTANCE or "dist" in b.name.lower()
    ]
    terrain = [name for name in stack.names if name.lower() in TERRAIN_CHOICES]
    presets = {
        "all": stack.names,
        "elevation": elevation,
        "distance": distances and elevation + distances,
        "terrain": list(
            dict.fromkeys(elevation + [name for name in terrain if name not in distances])
        ),
    }
    sets = {}
    for part in [each.strip() for each in text.split(";") if each.strip()] or ["all"]:
        words = [word.strip().lower() for word in part.split(",")]
        if not all(word in (*presets, *choices.SELECTIONS) for word in words):
            name, _, listing = part.rpartition("=")
            if name.strip() in sets:
                raise InputError(
                    "Two factor sets are called '{name}'. Rename one.", name=name.strip()
                )
            sets[name.strip() or listing] = FactorSet(
                name.strip() or listing, tuple(stack.named(listing).names)
            )
            continue
        for word in words:
            if not presets.get(word, True):
                raise InputError(
                    "Layer '{layer}' has no factor for the set '{name}'. List its factors "
                    "yourself, as {name}=first,second.",
                    layer=stack.name,
                    name=word,
                )
            sets[word] = FactorSet(
                word, tuple(presets.get(word, stack.names)), "none" if word in presets else word
            )
    return list(sets.values())
