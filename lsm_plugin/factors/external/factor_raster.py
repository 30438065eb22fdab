"""Reading another program's raster as factors: without fill values, and with angles in degrees.

Every factor raster that this plugin did not write passes through `read_as_factors`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace

import numpy as np

from ...core.arrays import Bytes, Floats
from ...core.job import Job
from ...raster.bands import FLAT, Kind
from ...raster.file import UNDECLARED_NODATA, Raster, Storage
from ...raster.source import Source
from ...raster.transects import sample_transects
from ...raster.window import Window
from ..stack import clear_false_flats
from .band_sample import MAX_SLOPE_DEGREES, BandSample, slope_unit_error
from .cell_hints import FULL_TURN
from .name_hints import AngleUnit
from .percent_slope import find_dem_band, is_slope_in_percent


@dataclass(frozen=True, kw_only=True)
class Conversion:
    """How the values of one band become those of a factor."""

    fills: tuple[float, ...] = ()
    """Values that mean no data."""
    slope_unit: AngleUnit | None = None
    """The unit in the file, if the band is a slope."""
    direction_unit: AngleUnit | None = None
    """The unit in the file, if the band holds directions."""
    is_signed: bool = False
    """Directions run from -180° to 180°."""

    def apply(self, values: Floats, *, factor: str, layer: str) -> None:
        """Convert a window of the band in place. The names are for an error message."""
        lowest = float(np.fmin.reduce(values, axis=None))
        highest = float(np.fmax.reduce(values, axis=None))
        for fill in self.fills:
            if lowest <= fill <= highest:
                values[values == np.float32(fill)] = np.nan
        if self.direction_unit:
            is_flat = values == UNDECLARED_NODATA if self.is_signed else values < 0
            if self.direction_unit == "radians":
                np.degrees(values, out=values)
            if self.is_signed:
                values %= FULL_TURN
            values[is_flat] = FLAT
        elif self.slope_unit == "radians":
            np.degrees(values, out=values)
        elif self.slope_unit in ("percent", "ratio"):
            gradient = values / 100 if self.slope_unit == "percent" else values
            np.degrees(np.arctan(gradient), out=values)
        elif self.slope_unit == "degrees" and highest > MAX_SLOPE_DEGREES:
            # The sample may have missed the few steep cells that show the unit to be percent.
            highest_without_fills = float(np.fmax.reduce(values, axis=None))
            if highest_without_fills > MAX_SLOPE_DEGREES:
                raise slope_unit_error(factor, layer, highest_without_fills)


@dataclass(frozen=True)
class ConvertedRaster(Raster):
    """A raster whose bands are converted as they are read."""

    conversions: Mapping[int, Conversion] = field(default_factory=dict)
    """By the band's number in the file."""
    slope: Source | None = None
    """The file's own band of slope, which tells flat cells of its aspect from missing ones."""

    def read(self, window: Window) -> Floats:
        values = super().read(window)
        for cells, band, storage in zip(values, self.bands, self.storage, strict=True):
            if conversion := self.conversions.get(storage.number):
                conversion.apply(cells, factor=band.name, layer=self.name)
            if band.flat_or_gap and self.slope and (cells == FLAT).any():
                clear_false_flats(cells, self.slope.read(window)[0])
        return values

    def read_codes(self, window: Window) -> Bytes:
        # Raster's shortcut for bytes would skip the conversion.
        return Source.read_codes(self, window)


def read_as_factors(
    raster: Raster,
    job: Job,
    known_kinds: Mapping[str, Kind] | None = None,
    *,
    ask: bool = True,
    convert_slope: bool = True,
    heights: Source | None = None,
) -> Raster:
    """Find the fill values, kind and unit of each band that this plugin did not write.

    Parameters
    ----------
    known_kinds
        Kinds that the user or a model has given, by the band's name.
    ask
        Whether the user can be asked, by an error that says how to answer. If not, what may be
        class codes or an amount is an amount.
    convert_slope
        Whether slope becomes degrees.
    heights
        A DEM to compare a slope with. By default one among the raster's bands.

    Returns
    -------
    Raster
        The same file, read with NaN for its fill values and with angles in degrees.

    Raises
    ------
    InputError
        If a band's kind or a slope's unit is unclear, or a given direction is not one.
    """
    known_kinds = known_kinds or {}
    to_judge = [
        index
        for index, band in enumerate(raster.bands)
        if band.foreign or known_kinds.get(band.name, band.kind) != band.kind
    ]
    if not to_judge:
        return raster
    unscaled = tuple(replace(raster.storage[index], scale=1, offset=0) for index in to_judge)
    stored_bands = replace(raster.select_bands(to_judge), storage=unscaled)
    stored_transects = sample_transects(stored_bands, job)

    bands, storage = list(raster.bands), list(raster.storage)
    conversions = {}
    for position, index in enumerate(to_judge):
        band = bands[index]
        known_kind = known_kinds.get(band.name)
        listed_by_user = ask and known_kind is not None  # without `ask`, a model gave the kind
        sample = BandSample.of(raster, index, stored_transects[position], known_kind)
        kind = known_kind or sample.infer_kind(job, ask=ask)
        fills = sample.fill_values(kind, job)
        if kind == "continuous" and not listed_by_user:
            fills += sample.collar_fill(stored_bands.select_bands([position]), job)

        conversion = Conversion(fills=fills)
        if kind == "circular":
            unit = sample.direction_unit()
            conversion = replace(conversion, direction_unit=unit, is_signed=sample.is_signed)
            band = replace(band, unit="degrees")
            if not sample.is_signed and FLAT not in sample.cells:
                # gdaldem writes -9999 both on flats and where it has no data.
                storage[index] = _keeping_minus_9999(storage[index])
                band = replace(band, flat_or_gap=True)
        elif kind == "continuous" and convert_slope and band.foreign:
            slope_unit = sample.slope_unit(listed_by_user=listed_by_user)
            if slope_unit == "degrees" and not sample.stated_unit:
                dem = heights or find_dem_band([raster])
                if dem and is_slope_in_percent(raster.select_bands([index]), dem):
                    slope_unit = "percent"
            conversion = replace(conversion, slope_unit=slope_unit)
            if slope_unit not in (None, "degrees"):
                job.note(
                    "The slope '{factor}', of layer '{layer}', is converted from {unit} to "
                    "degrees.",
                    factor=band.name,
                    layer=raster.name,
                    unit=slope_unit,
                )
                band = replace(band, unit="degrees")
        labels = band.labels if kind == "categorical" else {}
        bands[index] = replace(band, kind=kind, labels=labels, foreign=False)
        conversions[storage[index].number] = conversion

    described = replace(raster, bands=tuple(bands), storage=tuple(storage))
    slope_index = raster.band_index("slope")
    return ConvertedRaster(
        **{attribute.name: getattr(described, attribute.name) for attribute in fields(Raster)},
        conversions=conversions,
        slope=None if slope_index is None else raster.select_bands([slope_index]),
    )


def _keeping_minus_9999(storage: Storage) -> Storage:
    """The same storage, with -9999 read as a value and not as no data."""
    dropped = (UNDECLARED_NODATA, UNDECLARED_NODATA)
    return replace(storage, nodata=tuple(span for span in storage.nodata if span != dropped))
