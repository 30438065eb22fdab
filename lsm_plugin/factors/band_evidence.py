"""What one band of another program's raster shows of its kind, unit and fill values."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..raster.bands import FLAT, Band, Kind
from ..raster.file import UNDECLARED_NODATA, Raster, Storage
from ..raster.fill_values import fill_values, zero_lies_apart
from ..raster.source import Source, Values
from . import kind_signs
from .kind_signs import FULL_TURN, AngleUnit
from .zero_collar import zero_layout

DEGREES = "degrees"
STEEPEST = 90  # degrees
STEEPEST_MEDIAN = 200  # percent
MOST_COLOURS = 40  # more, and a colour table is likelier a ramp
MOST_SECTORS = 17  # sixteen points of the compass, and flat


@dataclass(frozen=True)
class Reading:
    """How a band's values become a factor's."""

    fills: tuple[float, ...] = ()
    slope: AngleUnit | None = None
    direction: AngleUnit | None = None
    signed: bool = False
    """Directions run from -180° to 180°."""


@dataclass(frozen=True)
class Evidence:
    """What one band shows of itself."""

    layer: str
    band: Band
    storage: Storage
    alone: bool
    """It is the layer's only band."""
    stored: Values
    """Its sampled cells with data, before scale and offset."""
    stored_fills: Values
    cells: Values
    """Its transects, without fill values."""
    lowest: float
    highest: float

    @classmethod
    def of(cls, raster: Raster, index: int, stored: Values, kind: Kind | None) -> Evidence:
        band, storage = raster.bands[index], raster.storage[index]
        known, classes = stored[~np.isnan(stored)], (kind or band.kind) == "categorical"
        fills = fill_values(known, is_byte=storage.is_byte, classes=classes)
        within = fills[(fills >= known.min(initial=np.inf)) & (fills <= known.max(initial=-np.inf))]
        cells = _scaled(np.where(np.isin(stored, within), np.nan, stored), storage)
        ends = float(np.fmin.reduce(cells)), float(np.fmax.reduce(cells))
        return cls(raster.name, band, storage, len(raster.bands) == 1, known, fills, cells, *ends)

    @cached_property
    def words(self) -> str:
        return kind_signs.plain_words(self.band.name, self.layer if self.alone else "")

    @property
    def unit(self) -> AngleUnit | None:
        return kind_signs.stated_unit(
            kind_signs.plain_words(self.band.unit)
        ) or kind_signs.stated_unit(self.words)

    def kind(self, job: Job, *, ask: bool) -> Kind:
        if self.band.kind != "continuous" or math.isnan(self.lowest):
            return self.band.kind
        words, names = self.words, {"factor": self.band.name, "layer": self.layer}
        codes = kind_signs.few_whole_numbers(self.cells)
        aspect = kind_signs.ASPECT.search(words) and not kind_signs.FROM_ASPECT.search(words)
        layer = self.layer if self.alone else ""
        product = kind_signs.CLIMATE_PRODUCTS.search(f"{self.band.name} {layer}")
        amount = kind_signs.AMOUNTS.search(words) or product or self.band.role == "trigger"
        if (aspect and self._spans_directions(codes)) or (
            not amount and kind_signs.wraps_at_north(self.cells)
        ):
            job.note(
                "'{factor}', of layer '{layer}', is taken as a direction, clockwise from north. "
                "If it is an amount, list the layer under AMOUNTS.",
                **names,
            )
            return "circular"
        if codes is None or self.storage.scale != 1:
            return "continuous"
        named = kind_signs.CLASSES.search(words) or (aspect and self.highest <= MOST_SECTORS)
        unit = self.band.unit.lower() not in ("", "unknown", "none", "class", "1")
        if (
            amount
            or unit
            or (kind_signs.SLOPE.search(words) and not named and codes[-1] > MOST_SECTORS)
        ):
            return "continuous"
        coloured = self.band.paletted and len(codes) <= MOST_COLOURS
        if named and not coloured:
            roughness = kind_signs.roughness_of_levels(self.cells, codes)
            if roughness < kind_signs.SMOOTH:
                job.note(
                    "'{factor}', of layer '{layer}', passes smoothly through many values, and is "
                    "taken as an amount. If it holds class codes, list the layer under "
                    "CATEGORICAL.",
                    **names,
                )
                return "continuous"
            if ask and roughness < kind_signs.ORDERED:
                raise self._classes_or_amounts(codes)
        if named or coloured:
            job.note(
                "'{factor}', of layer '{layer}', is taken as class codes. If it is an amount, "
                "list the layer under AMOUNTS.",
                **names,
            )
            return "categorical"
        if ask and kind_signs.lie_like_classes(self.cells, codes):
            raise self._classes_or_amounts(codes)
        return "continuous"

    def _spans_directions(self, codes: Values | None) -> bool:
        if self.lowest < -FULL_TURN / 2 or self.highest > FULL_TURN:
            return False
        return self.highest > MOST_SECTORS or (codes is None and self._in_radians())

    def _in_radians(self) -> bool:
        if self.unit:
            return self.unit == "radians"
        turn = 2 * math.pi
        ends_at_a_turn = any(0.95 * end < self.highest < 1.001 * end for end in (turn, turn / 2))
        return ends_at_a_turn and self.highest - self.lowest > 0.9 * turn and self.highest % 1 > 0

    def _classes_or_amounts(self, codes: Values) -> InputError:
        shown = ", ".join([f"{code:.0f}" for code in codes[:6]] + ["…"] * (len(codes) > 6))
        if self.alone:
            return InputError(
                "Layer '{layer}' holds a few whole numbers ({codes}), which may be class codes or "
                "amounts. Say which: list it under CATEGORICAL or AMOUNTS in 'Stack factors' or "
                "'Map landslide susceptibility'.",
                layer=self.layer,
                codes=shown,
            )
        return InputError(
            "'{factor}', of layer '{layer}', holds a few whole numbers ({codes}), which may be "
            "class codes or amounts. If all bands are amounts, list the layer under AMOUNTS in "
            "'Stack factors'. Otherwise part them with 'Rearrange bands', and list the codes "
            "under CATEGORICAL.",
            factor=self.band.name,
            layer=self.layer,
            codes=shown,
        )

    def fills(self, kind: Kind, job: Job) -> tuple[float, ...]:
        if not self.band.foreign:
            return ()
        fills = self.stored_fills
        if kind == "categorical":
            fills = fill_values(self.stored, is_byte=self.storage.is_byte, classes=True)
            fills = fills[~np.isin(fills, list(self.band.labels))]
        elif kind == "circular":
            fills = fills[(fills < -FULL_TURN / 2) | (fills > FULL_TURN) | (fills == -99)]
            fills = fills[fills != UNDECLARED_NODATA]  # which may mark flats
        if seen := [each for each in fills if each in self.stored]:
            job.note(
                "In '{factor}', of layer '{layer}', {values} lies apart from all other values, "
                "and is taken as no data.",
                factor=self.band.name,
                layer=self.layer,
                values=", ".join(f"{each:g}" for each in seen),
            )
        return tuple(_scaled(fills, self.storage).tolist())

    def zero_fill(self, stored_band: Source, job: Job) -> tuple[float, ...]:
        """The value that a stored 0 is read as, if it is a collar. Refuses unclear zeros.

        `stored_band` is this band before scale and offset.
        """
        storage = self.storage
        if not self.band.foreign or storage.declares_nodata or storage.masked or storage.alpha:
            return ()
        if not zero_lies_apart(self.stored[~np.isin(self.stored, self.stored_fills)]):
            return ()
        layout = zero_layout(stored_band, job)
        if layout == "collar":
            job.warn(
                "In '{factor}', of layer '{layer}', zeros form a collar around all other values, "
                "and are taken as no data. If they are real, list the layer under AMOUNTS. If "
                "not, set 0 as its nodata value.",
                factor=self.band.name,
                layer=self.layer,
            )
            return tuple(_scaled(np.zeros(1, np.float32), storage).tolist())
        if layout == "edge":
            raise InputError(
                "In '{factor}', of layer '{layer}', zeros reach the edge and lie far below all "
                "other values. If they mean no data, set 0 as the layer's nodata value. If they "
                "are real, set -9999 there, or list the layer under AMOUNTS.",
                factor=self.band.name,
                layer=self.layer,
            )
        return ()

    def as_direction(self, reading: Reading) -> Reading:
        signed = self.lowest < FLAT
        if self.highest > (FULL_TURN / 2 if signed else FULL_TURN) or self.lowest < -FULL_TURN / 2:
            raise InputError(
                "'{factor}', of layer '{layer}', is taken as a direction, but runs from {lowest:g} "
                "to {highest:g}. Give degrees from 0 to 360, or list the layer under AMOUNTS.",
                factor=self.band.name,
                layer=self.layer,
                lowest=self.lowest,
                highest=self.highest,
            )
        unit: AngleUnit = "radians" if self._in_radians() else "degrees"
        return replace(reading, direction=unit, signed=signed)

    def slope_unit(self, *, as_given: bool) -> AngleUnit | None:
        """None unless the band is a slope. `as_given`: the user has listed it as an amount."""
        called_slope = self.band.name.casefold() == "slope"
        words = "slope" if called_slope else self.words
        if (
            not kind_signs.SLOPE.search(words)
            or kind_signs.FROM_SLOPE.search(words)
            or not self.lowest >= 0
        ):
            return None
        unit, steep = self.unit, self.highest > STEEPEST
        gentle = self.lowest < self.highest <= math.pi / 2 and self.highest % 1 > 0
        if not unit and not called_slope and (as_given or (self.band.unit and steep)):
            return None
        if not unit and steep and np.nanmedian(self.cells) < STEEPEST_MEDIAN:
            unit = "percent"
        if (unit in (None, DEGREES) and steep) or (not unit and gentle and not as_given):
            raise not_degrees(self.band.name, self.layer, self.highest)
        return unit or "degrees"


def not_degrees(factor: str, layer: str, highest: float) -> InputError:
    return InputError(
        "The slope '{factor}', of layer '{layer}', reaches {highest:.4g}, so it does not seem to "
        "be in degrees. Put its unit in the layer's or band's name, as 'slope_percent', "
        "'slope_radians', 'slope_tangent' or 'slope_degrees', or take it from 'Terrain factors'.",
        factor=factor,
        layer=layer,
        highest=highest,
    )


def _scaled(stored: Values, storage: Storage) -> Values:
    return (stored.astype(np.float64) * storage.scale + storage.offset).astype(np.float32)
