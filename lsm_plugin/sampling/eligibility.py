"""Which cells are eligible, by their slope and their land cover.

Sampling uses this to limit both landslide and stable points, and validation to limit its domain.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..core.arrays import Mask
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import match_names, quote_names
from ..raster import quantities
from ..raster.bands import Band
from ..raster.runner import scan_tiles
from ..raster.source import Source, Values


@dataclass(frozen=True)
class EligibilityMask:
    """A rule that keeps the cells which are steep enough, and in none of the excluded classes."""

    min_slope: float
    """In degrees."""
    slope_index: int | None
    """The index of the stack's slope band, or None if any slope is eligible."""
    landcover_index: int | None = None
    """The index of the band with the excluded classes, or None if no class is excluded."""
    codes: tuple[int, ...] = ()
    """The codes of the excluded classes."""
    labels: tuple[str, ...] = ()
    """Their names."""

    @classmethod
    def of(
        cls,
        stack: Source,
        *,
        min_slope: float,
        exclude: str,
        landcover: str,
        worldcover_default: Sequence[int] = (),
    ) -> EligibilityMask:
        """Make the rule for a stack from the user's settings.

        Parameters
        ----------
        min_slope
            In degrees. With 0, the stack needs no slope band.
        exclude
            The names or codes of classes, comma-separated, or 'none'.
        landcover
            The factor that has those classes. It is needed only if several could.
        worldcover_default
            The codes to exclude if `exclude` is empty and the stack has an ESA WorldCover band.

        Raises
        ------
        InputError
            If the stack lacks slope in degrees, or no single factor has all the classes.
        """
        slope = slope_band(stack) if min_slope > 0 else None
        request = exclude.strip(", ").lower()
        if request in ("", "none"):
            worldcover_names = [
                band.name
                for band in stack.select_named_bands(landcover).bands
                if band.quantity == quantities.WORLDCOVER
            ]
            if request == "none" or not worldcover_names or not worldcover_default:
                return cls(min_slope, slope)
            index = stack.band_names.index(worldcover_names[0])
            codes = tuple(worldcover_default)
        else:
            index = _band_with_classes(stack, exclude, landcover)
            codes = class_codes(stack.bands[index], exclude).codes
        labels = tuple(map(stack.bands[index].label, codes))
        return cls(min_slope, slope, landcover_index=index, codes=codes, labels=labels)

    def check_codes(self, stack: Source, job: Job) -> None:
        """Refuse an excluded code that no cell has. Only a band without class names is read."""
        if self.landcover_index is None or stack.bands[self.landcover_index].labels:
            return
        band = stack.select_bands([self.landcover_index])
        in_tiles = scan_tiles(lambda tile: np.isin(self.codes, band.read(tile)), stack.grid, job)
        occurs = np.any(list(in_tiles), axis=0)
        if not occurs.all():
            raise InputError(
                "'{factor}' in layer '{layer}' has no cell with the code {codes}. Check its "
                "legend, and list only codes that occur.",
                factor=band.band_names[0],
                layer=stack.name,
                codes=quote_names(np.array(self.codes)[~occurs].tolist()),
            )

    @property
    def bands(self) -> list[int]:
        """The indices of the bands that the rule reads: slope first, and land cover last."""
        return [index for index in (self.slope_index, self.landcover_index) if index is not None]

    def keeps(self, values: Values) -> Mask:
        """Tell which cells are eligible, from the values of `bands` in that order."""
        kept = self.keeps_classes(values)
        return (
            kept if self.slope_index is None else kept & (values[0] >= np.float32(self.min_slope))
        )

    def keeps_classes(self, values: Values) -> Mask:
        """Tell which cells are in no excluded class. The land cover is the last band."""
        kept = np.ones(values.shape[1:], bool)
        for code in self.codes:
            kept &= values[-1] != code
        return kept

    def exclusions_json(self, stack: Source) -> str:
        """Return, as JSON, the arguments `exclude` and `landcover` that give these classes."""
        factor = "" if self.landcover_index is None else stack.band_names[self.landcover_index]
        return json.dumps([",".join(self.labels) or "none", factor])

    def describe(self) -> str:
        """Word the rule for the user, such as "slopes of 3° or more, outside 'Water'"."""
        slopes = tr("any slope")
        if self.slope_index is not None:
            slopes = tr("slopes of {degrees:g}° or more", degrees=self.min_slope)
        if not self.labels:
            return slopes
        return tr("{slopes}, outside {classes}", slopes=slopes, classes=quote_names(self.labels))


def slope_band(stack: Source) -> int:
    """Return the index of the band named 'slope'. Refuses a stack without one in degrees."""
    index = stack.band_index("slope")
    if index is None:
        raise InputError(
            "Layer '{layer}' has no factor called 'slope'; it has {known}. Add slope from "
            "'Terrain factors' to the stack, or set the minimum slope (MIN_SLOPE) to 0.",
            layer=stack.name,
            known=quote_names(stack.band_names),
        )
    unit = stack.bands[index].unit
    if unit.lower().startswith(("%", "perc", "rad")):
        raise InputError(
            "The slope in layer '{layer}' is in '{unit}'. Use degrees, as 'Terrain factors' does.",
            layer=stack.name,
            unit=unit,
        )
    return index


class ClassCodes(NamedTuple):
    """What a user's list of classes means in one band."""

    codes: tuple[int, ...]
    """In ascending order."""
    unknown: list[str]
    """The words that are neither the name nor the code of one of its classes."""


def class_codes(band: Band, text: str) -> ClassCodes:
    """Look up comma-separated class names or codes. A band without names accepts any code."""
    names, other_words = match_names(text, band.labels.values())
    codes = {code for code, label in band.labels.items() if label in names}
    unknown = []
    for word in other_words:
        if word.removeprefix("-").isdecimal() and (not band.labels or int(word) in band.labels):
            codes.add(int(word))
        else:
            unknown.append(word)
    return ClassCodes(tuple(sorted(codes)), unknown)


def _band_with_classes(stack: Source, exclude: str, landcover: str) -> int:
    if landcover.strip():
        candidates = [
            stack.band_names.index(name) for name in stack.select_named_bands(landcover).band_names
        ]
    else:
        candidates = [i for i, band in enumerate(stack.bands) if band.kind == "categorical"]
    if not candidates:
        raise InputError(
            "Layer '{layer}' has no categorical factor to take the classes {classes} from. "
            "Add the land cover to the stack as a categorical layer.",
            layer=stack.name,
            classes=quote_names([exclude]),
        )
    unknown = {index: class_codes(stack.bands[index], exclude).unknown for index in candidates}
    matching = [index for index in candidates if not unknown[index]]
    if len(matching) > 1:
        raise InputError(
            "In layer '{layer}', the classes {classes} could belong to any of {factors}. "
            "Name one as the land cover (LANDCOVER).",
            layer=stack.name,
            classes=quote_names([exclude]),
            factors=quote_names(stack.band_names[index] for index in matching),
        )
    if not matching:
        closest = min(candidates, key=lambda index: len(unknown[index]))
        labels = [label for index in candidates for label in stack.bands[index].labels.values()]
        raise InputError(
            "Layer '{layer}' has no class {unknown}. Give codes, or choose from {known}.",
            layer=stack.name,
            unknown=quote_names(unknown[closest]),
            known=quote_names(labels),
        )
    return matching[0]
