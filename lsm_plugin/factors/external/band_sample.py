"""Judging one band's kind, unit and fill values from its name and a sample of its cells."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.arrays import Floats
from ...core.errors import InputError
from ...core.job import Job
from ...raster.bands import FLAT, Band, Kind
from ...raster.file import UNDECLARED_NODATA, Raster, Storage
from ...raster.fill_values import find_fill_values, zero_lies_apart
from ...raster.source import Source
from . import cell_hints, name_hints
from .cell_hints import FULL_TURN, HALF_TURN
from .name_hints import AngleUnit
from .zero_collar import zero_layout

MAX_SLOPE_DEGREES = 90  # degrees
MAX_MEDIAN_PERCENT = 200  # a slope with a higher median is not in percent either
MAX_CLASS_COLOURS = 40  # a longer colour table is more likely a ramp
MAX_SECTORS = 17  # sixteen points of the compass, and flat
UNITLESS = ("", "unknown", "none", "class", "1")
CODES_IN_MESSAGE = 6


@dataclass(frozen=True, kw_only=True)
class BandSample:
    """One band's description, and its cells along some transects.

    "Stored" values are the numbers in the file, before its scale and offset are applied.
    """

    layer: str
    """The layer's name."""
    band: Band
    storage: Storage
    is_only_band: bool
    """If so, the layer's name describes the band too."""
    stored_values: Floats
    """The sampled cells that have data."""
    stored_fills: Floats
    """Usual fill values, such as -999, that lie apart from the sampled values."""
    cells: Floats
    """The transects, scaled, with NaN for fill values and between transects."""
    lowest: float
    highest: float
    """The range of `cells`; NaN if none has data."""

    @classmethod
    def of(cls, raster: Raster, index: int, transects: Floats, kind: Kind | None) -> BandSample:
        """Describe band `index` from its transects as stored, and its `kind` if that is known."""
        band, storage = raster.bands[index], raster.storage[index]
        values = transects[~np.isnan(transects)]
        has_classes = (kind or band.kind) == "categorical"
        fills = find_fill_values(values, is_byte=storage.is_byte, classes=has_classes)
        in_range = (fills >= values.min(initial=np.inf)) & (fills <= values.max(initial=-np.inf))
        cells = _apply_scale(
            np.where(np.isin(transects, fills[in_range]), np.nan, transects), storage
        )
        return cls(
            layer=raster.name,
            band=band,
            storage=storage,
            is_only_band=len(raster.bands) == 1,
            stored_values=values,
            stored_fills=fills,
            cells=cells,
            lowest=float(np.fmin.reduce(cells)),
            highest=float(np.fmax.reduce(cells)),
        )

    @property
    def _full_name(self) -> str:
        return f"{self.band.name} {self.layer if self.is_only_band else ''}"

    @cached_property
    def _words(self) -> str:
        return name_hints.plain_words(self._full_name)

    @property
    def stated_unit(self) -> AngleUnit | None:
        """The unit of angle in the band's metadata, or else in its name."""
        in_metadata = name_hints.stated_unit(name_hints.plain_words(self.band.unit))
        return in_metadata or name_hints.stated_unit(self._words)

    @property
    def is_signed(self) -> bool:
        """Whether, as directions, the values run from -180° to 180° and not from 0° to 360°."""
        return self.lowest < FLAT

    def infer_kind(self, job: Job, *, ask: bool) -> Kind:
        """Decide whether the band holds directions, class codes or an amount, and note why.

        Raises
        ------
        InputError
            With `ask`, if it could hold either class codes or an amount.
        """
        if self.band.kind != "continuous" or math.isnan(self.lowest):
            return self.band.kind
        codes = cell_hints.possible_codes(self.cells)
        if self._holds_directions(codes):
            job.note(
                "'{factor}', of layer '{layer}', is taken as a direction, clockwise from north. "
                "If it is an amount, list the layer under AMOUNTS.",
                factor=self.band.name,
                layer=self.layer,
            )
            return "circular"
        if codes is None or self._is_stated_amount(codes):
            return "continuous"
        return self._kind_of_whole_numbers(codes, job, ask=ask)

    def _is_named_as_amount(self) -> bool:
        return bool(
            name_hints.AMOUNTS.search(self._words)
            or name_hints.CLIMATE_PRODUCTS.search(self._full_name)
            or self.band.role == "trigger"
        )

    def _is_named_as_classes(self) -> bool:
        has_sectors = name_hints.names_aspect(self._words) and self.highest <= MAX_SECTORS
        return has_sectors or bool(name_hints.CLASSES.search(self._words))

    def _is_stated_amount(self, codes: Floats) -> bool:
        """Whether a scale, a unit or the name says that these whole numbers are an amount."""
        if self.storage.scale != 1 or self.band.unit.lower() not in UNITLESS:
            return True
        is_rounded_slope = (
            name_hints.SLOPE.search(self._words)
            and not self._is_named_as_classes()
            and codes[-1] > MAX_SECTORS
        )
        return bool(is_rounded_slope) or self._is_named_as_amount()

    def _holds_directions(self, codes: Floats | None) -> bool:
        in_range = self.lowest >= -HALF_TURN and self.highest <= FULL_TURN
        is_aspect = in_range and name_hints.names_aspect(self._words)
        if is_aspect and (self.highest > MAX_SECTORS or (codes is None and self._is_in_radians())):
            return True
        return not self._is_named_as_amount() and cell_hints.wraps_at_north(self.cells)

    def _is_in_radians(self) -> bool:
        if self.stated_unit:
            return self.stated_unit == "radians"
        ends_at_a_turn = any(0.95 * end < self.highest < 1.001 * end for end in (math.tau, math.pi))
        spans_a_turn = self.highest - self.lowest > 0.9 * math.tau
        return ends_at_a_turn and spans_a_turn and self.highest % 1 > 0

    def _kind_of_whole_numbers(self, codes: Floats, job: Job, *, ask: bool) -> Kind:
        has_class_name = self._is_named_as_classes()
        has_class_colours = self.band.paletted and len(codes) <= MAX_CLASS_COLOURS
        if has_class_name and not has_class_colours:
            roughness = cell_hints.level_roughness(self.cells, codes)
            if roughness < cell_hints.SMOOTH_ROUGHNESS:
                job.note(
                    "'{factor}', of layer '{layer}', passes smoothly through many values, and is "
                    "taken as an amount. If it holds class codes, list the layer under "
                    "CATEGORICAL.",
                    factor=self.band.name,
                    layer=self.layer,
                )
                return "continuous"
            if ask and roughness < cell_hints.CLASS_ROUGHNESS:
                raise self._unclear_kind_error(codes)
        if has_class_name or has_class_colours:
            job.note(
                "'{factor}', of layer '{layer}', is taken as class codes. If it is an amount, "
                "list the layer under AMOUNTS.",
                factor=self.band.name,
                layer=self.layer,
            )
            return "categorical"
        if ask and cell_hints.looks_like_classes(self.cells, codes):
            raise self._unclear_kind_error(codes)
        return "continuous"

    def _unclear_kind_error(self, codes: Floats) -> InputError:
        examples = ", ".join(f"{code:.0f}" for code in codes[:CODES_IN_MESSAGE])
        if len(codes) > CODES_IN_MESSAGE:
            examples += ", …"
        if self.is_only_band:
            return InputError(
                "Layer '{layer}' holds a few whole numbers ({codes}), which may be class codes or "
                "amounts. Say which: list it under CATEGORICAL or AMOUNTS in 'Stack factors' or "
                "'Map landslide susceptibility'.",
                layer=self.layer,
                codes=examples,
            )
        return InputError(
            "'{factor}', of layer '{layer}', holds a few whole numbers ({codes}), which may be "
            "class codes or amounts. If all bands are amounts, list the layer under AMOUNTS in "
            "'Stack factors'. Otherwise save this band as a layer of its own with 'Rearrange "
            "bands', and list that layer under CATEGORICAL.",
            factor=self.band.name,
            layer=self.layer,
            codes=examples,
        )

    def fill_values(self, kind: Kind, job: Job) -> tuple[float, ...]:
        """Return the scaled values that mean no data, and note those that the sample holds."""
        if not self.band.foreign:
            return ()
        fills = self.stored_fills
        if kind == "categorical":
            fills = find_fill_values(self.stored_values, is_byte=self.storage.is_byte, classes=True)
            fills = fills[~np.isin(fills, list(self.band.labels))]
        elif kind == "circular":
            fills = fills[(fills < -HALF_TURN) | (fills > FULL_TURN) | (fills == -99)]
            fills = fills[fills != UNDECLARED_NODATA]  # which may mark flats
        if sampled_fills := [fill for fill in fills if fill in self.stored_values]:
            job.note(
                "In '{factor}', of layer '{layer}', {values} lies apart from all other values, "
                "and is taken as no data.",
                factor=self.band.name,
                layer=self.layer,
                values=", ".join(f"{fill:g}" for fill in sampled_fills),
            )
        return tuple(_apply_scale(fills, self.storage).tolist())

    def collar_fill(self, stored_band: Source, job: Job) -> tuple[float, ...]:
        """Return the scaled value of a stored 0 if zeros only pad the data, and else nothing.

        `stored_band` is this band before scale and offset. It may be read whole.

        Raises
        ------
        InputError
            If the zeros could be either padding or real values.
        """
        storage = self.storage
        if not self.band.foreign or storage.declares_nodata or storage.masked or storage.alpha:
            return ()
        if not zero_lies_apart(self.stored_values[~np.isin(self.stored_values, self.stored_fills)]):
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
            return tuple(_apply_scale(np.zeros(1, np.float32), storage).tolist())
        if layout == "edge":
            raise InputError(
                "In '{factor}', of layer '{layer}', zeros reach the edge and lie far below all "
                "other values. If they mean no data, set 0 as the layer's nodata value. If they "
                "are real, set -9999 as its nodata value, or list the layer under AMOUNTS.",
                factor=self.band.name,
                layer=self.layer,
            )
        return ()

    def direction_unit(self) -> AngleUnit:
        """Return the unit of a band of directions.

        Raises
        ------
        InputError
            If its values are out of range for directions.
        """
        if self.highest > (HALF_TURN if self.is_signed else FULL_TURN) or self.lowest < -HALF_TURN:
            raise InputError(
                "'{factor}', of layer '{layer}', is taken as a direction, but runs from {lowest:g} "
                "to {highest:g}. Give degrees from 0 to 360, or list the layer under AMOUNTS.",
                factor=self.band.name,
                layer=self.layer,
                lowest=self.lowest,
                highest=self.highest,
            )
        return "radians" if self._is_in_radians() else "degrees"

    def slope_unit(self, *, listed_by_user: bool) -> AngleUnit | None:
        """Return the unit of a band of slope, or None if the band is no slope.

        `listed_by_user` says that the user has listed the layer as an amount.

        Raises
        ------
        InputError
            If it is a slope that is not in degrees, and its unit is unclear.
        """
        is_called_slope = self.band.name.casefold() == "slope"
        if not (is_called_slope or name_hints.names_slope(self._words)) or not self.lowest >= 0:
            return None
        unit = self.stated_unit
        exceeds_degrees = self.highest > MAX_SLOPE_DEGREES
        if unit is None:
            has_other_unit = bool(self.band.unit) and exceeds_degrees
            if not is_called_slope and (listed_by_user or has_other_unit):
                return None
            if exceeds_degrees and np.nanmedian(self.cells) < MAX_MEDIAN_PERCENT:
                return "percent"
            may_be_radians = self.lowest < self.highest <= math.pi / 2 and self.highest % 1 > 0
            if may_be_radians and not listed_by_user:
                raise slope_unit_error(self.band.name, self.layer, self.highest)
            unit = "degrees"
        if unit == "degrees" and exceeds_degrees:
            raise slope_unit_error(self.band.name, self.layer, self.highest)
        return unit


def slope_unit_error(factor: str, layer: str, highest: float) -> InputError:
    """Make the error for a slope whose highest value does not suit degrees."""
    return InputError(
        "The slope '{factor}', of layer '{layer}', reaches {highest:.4g}, so it does not seem to "
        "be in degrees. Put its unit in the layer's or band's name, as 'slope_percent', "
        "'slope_radians', 'slope_tangent' or 'slope_degrees', or take it from 'Terrain factors'.",
        factor=factor,
        layer=layer,
        highest=highest,
    )


def _apply_scale(stored: Floats, storage: Storage) -> Floats:
    return (stored.astype(np.float64) * storage.scale + storage.offset).astype(np.float32)
