"""The sets of factors that a comparison tries, read from the user's text."""

from dataclasses import dataclass

from ..core import choices
from ..core.errors import InputError
from ..factors.terrain_catalogue import CATALOGUE
from ..raster import quantities
from ..raster.source import Source


@dataclass(frozen=True)
class FactorSet:
    """Some of a stack's factors, under a name for the report."""

    name: str
    factors: tuple[str, ...]
    selection: str = "none"
    """A method that chooses among the factors, inside each fold."""


def parse_factor_sets(text: str, stack: Source) -> list[FactorSet]:
    """Read sets such as 'all; terrain; pearson; mine=slope,geology'. No text means all factors.

    Each entry is a preset, a selection method, or a list of factors with an optional name.

    Raises
    ------
    InputError
        If a factor is not in the stack, a preset is empty, or a name is used twice.
    """
    presets = _presets(stack)
    sets: dict[str, FactorSet] = {}
    entries = [entry.strip() for entry in text.split(";") if entry.strip()]
    for entry in entries or ["all"]:
        words = [word.strip().lower() for word in entry.split(",")]
        if all(word in (*presets, *choices.SELECTIONS) for word in words):
            sets |= {word: _built_in_set(word, presets, stack) for word in words}
            continue
        name, _, listing = entry.rpartition("=")
        if name.strip() in sets:
            raise InputError("Two factor sets are called '{name}'. Rename one.", name=name.strip())
        name = name.strip() or listing
        sets[name] = FactorSet(name, tuple(stack.select_named_bands(listing).band_names))
    return list(sets.values())


def _presets(stack: Source) -> dict[str, list[str]]:
    elevation = [name for name in stack.band_names if name.lower() in ("elevation", "elev", "dem")]
    distances = [
        band.name
        for band in stack.bands
        if band.quantity == quantities.DISTANCE or "dist" in band.name.lower()
    ]
    terrain = [
        name for name in stack.band_names if name.lower() in CATALOGUE and name not in distances
    ]
    return {
        "all": list(stack.band_names),
        "elevation": elevation,
        "distance": elevation + distances if distances else [],
        "terrain": list(dict.fromkeys(elevation + terrain)),
    }


def _built_in_set(word: str, presets: dict[str, list[str]], stack: Source) -> FactorSet:
    if word not in presets:
        return FactorSet(word, tuple(stack.band_names), selection=word)
    if not presets[word]:
        raise InputError(
            "Layer '{layer}' has no factor for the set '{name}'. List its factors "
            "yourself, as {name}=first,second.",
            layer=stack.name,
            name=word,
        )
    return FactorSet(word, tuple(presets[word]))
