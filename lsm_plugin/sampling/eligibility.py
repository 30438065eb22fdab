"""Rules that keep ground by its slope and its class."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import listed, match_names
from ..raster import quantities
from ..raster.bands import Band
from ..raster.runner import scan
from ..raster.source import Source, Values


@dataclass(frozen=True)
class EligibilityMask:
    """Ground that is at least so steep, and in none of some classes."""

    min_slope: float
    slope: int | None
    """The stack's band, if the rule needs it."""
    landcover: int | None
    codes: tuple[int, ...]
    labels: tuple[str, ...]

    @classmethod
    def of(
        cls,
        stack: Source,
        min_slope: float,
        exclude: str,
        landcover: str,
        unasked: Sequence[int] = (),
    ) -> EligibilityMask:
        """`exclude` lists class names or codes. `landcover` names their factor, if need be.

        If nothing is listed, the `unasked` classes of WorldCover go, where the stack has that.
        """
        slope, codes = slope_band(stack) if min_slope > 0 else None, tuple(unasked)
        if exclude.strip(", ").lower() not in ("", "none"):
            index = _class_band(stack, exclude, landcover)
            codes = class_codes(stack.bands[index], exclude)[0]
        else:
            known = [
                b.name for b in stack.named(landcover).bands if b.quantity == quantities.WORLDCOVER
            ]
            if exclude.strip(", ") or not known or not codes:
                return cls(min_slope, slope, None, (), ())
            index = stack.names.index(known[0])
        return cls(min_slope, slope, index, codes, tuple(map(stack.bands[index].label, codes)))

    def check_codes(self, stack: Source, job: Job) -> None:
        """A raster that does not name its classes cannot say which codes exist but by its cells."""
        if self.landcover is None or stack.bands[self.landcover].labels:
            return
        band = stack.pick([self.landcover])
        found = sum(scan(lambda tile: np.isin(self.codes, band.read(tile)), stack.grid, job))
        if absent := [
            code for code, tiles in zip(self.codes, np.atleast_1d(found), strict=True) if not tiles
        ]:
            raise InputError(
                "'{factor}' in layer '{layer}' has no cell with the code {codes}. Check its "
                "legend, and list only codes that occur.",
                factor=band.names[0],
                layer=stack.name,
                codes=listed(absent),
            )

    @property
    def bands(self) -> list[int]:
        return [index for index in (self.slope, self.landcover) if index is not None]

    def keeps(self, values: Values) -> NDArray[np.bool_]:
        """`values` holds `bands`, in that order."""
        kept = self.keeps_classes(values)
        return kept if self.slope is None else kept & (values[0] >= np.float32(self.min_slope))

    def keeps_classes(self, values: Values) -> NDArray[np.bool_]:
        kept = np.ones(values.shape[1:], bool)
        for code in self.codes:
            kept &= values[-1] != code
        return kept

    def excluded(self, stack: Source) -> str:
        """The arguments `exclude` and `landcover` that give these classes again, as JSON."""
        factor = "" if self.landcover is None else stack.names[self.landcover]
        return json.dumps([",".join(self.labels) or "none", factor])

    def describe(self) -> str:
        steep = tr("any slope")
        if self.slope is not None:
            steep = tr("slopes of {degrees:g}° or more", degrees=self.min_slope)
        if not self.labels:
            return steep
        return tr("{slopes}, outside {classes}", slopes=steep, classes=listed(self.labels))


def slope_band(stack: Source) -> int:
    index = stack.find("slope")
    if index is None:
        raise InputError(
            "Layer '{layer}' has no factor called 'slope'; it has {known}. Add slope from "
            "'Terrain factors' to the stack, or set the least slope (MIN_SLOPE) to 0.",
            layer=stack.name,
            known=listed(stack.names),
        )
    unit = stack.bands[index].unit
    if unit.lower().startswith(("%", "perc", "rad")):
        raise InputError(
            "The slope in layer '{layer}' is in '{unit}'. Use degrees, as 'Terrain factors' does.",
            layer=stack.name,
            unit=unit,
        )
    return index


def class_codes(band: Band, text: str) -> tuple[tuple[int, ...], list[str]]:
    names, others = match_names(text, band.labels.values())
    codes = {code for code, label in band.labels.items() if label in names}
    unknown = []
    for word in others:
        if word.removeprefix("-").isdecimal() and (not band.labels or int(word) in band.labels):
            codes.add(int(word))
        else:
            unknown.append(word)
    return tuple(sorted(codes)), unknown


def _class_band(stack: Source, exclude: str, landcover: str) -> int:
    if landcover.strip():
        candidates = [stack.names.index(name) for name in stack.named(landcover).names]
    else:
        candidates = [i for i, band in enumerate(stack.bands) if band.kind == "categorical"]
    if not candidates:
        raise InputError(
            "Layer '{layer}' has no categorical factor to take the classes {classes} from. "
            "Add the land cover to the stack as a categorical layer.",
            layer=stack.name,
            classes=listed([exclude]),
        )
    unknown = {index: class_codes(stack.bands[index], exclude)[1] for index in candidates}
    fitting = [index for index in candidates if not unknown[index]]
    if len(fitting) > 1:
        raise InputError(
            "In layer '{layer}', the classes {classes} could belong to any of {factors}. "
            "Name one as the land cover (LANDCOVER).",
            layer=stack.name,
            classes=listed([exclude]),
            factors=listed(stack.names[index] for index in fitting),
        )
    if not fitting:
        closest = min(candidates, key=lambda index: len(unknown[index]))
        labels = [label for index in candidates for label in stack.bands[index].labels.values()]
        raise InputError(
            "Layer '{layer}' has no class {unknown}. Give codes, or choose from {known}.",
            layer=stack.name,
            unknown=listed(unknown[closest]),
            known=listed(labels),
        )
    return fitting[0]
