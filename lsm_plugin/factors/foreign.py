"""The one way in for factor rasters from other programs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..raster.bands import FLAT, Kind
from ..raster.file import UNDECLARED_NODATA, Raster
from ..raster.grid import Window
from ..raster.source import Source, Values
from ..raster.transects import transects
from .band_evidence import DEGREES, STEEPEST, Evidence, Reading, not_degrees
from .kind_signs import FULL_TURN
from .slope_check import heights_among, is_percent_of
from .stack import clear_false_flats


@dataclass(frozen=True)
class ForeignRaster(Raster):
    readings: Mapping[int, Reading] = field(default_factory=dict)
    """By the band's number in the file."""
    slope: Source | None = None
    """The file's own band of slope, which tells its flats from its gaps."""

    def read(self, window: Window) -> Values:
        values = super().read(window)
        for layer, band, storage in zip(values, self.bands, self.storage, strict=True):
            if reading := self.readings.get(storage.number):
                _convert(layer, reading, band.name, self.name)
            if band.flat_or_gap and self.slope and (layer == FLAT).any():
                clear_false_flats(layer, self.slope.read(window)[0])
        return values

    def read_codes(self, window: Window) -> NDArray[np.uint8]:
        return Source.read_codes(self, window)


def as_factors(
    raster: Raster,
    job: Job,
    known: Mapping[str, Kind] | None = None,
    *,
    ask: bool = True,
    convert_slope: bool = True,
    heights: Source | None = None,
) -> Raster:
    """Find the fill values, kind and unit of each band that this plugin did not write.

    Parameters
    ----------
    known
        Kinds that the user or a model has given, by the band's name.
    ask
        Whether the user can be asked. If not, what may be class codes or amounts is an amount.
    convert_slope
        Whether slope becomes degrees.
    heights
        A DEM to compare a slope with. By default one among the raster's bands.

    Raises
    ------
    InputError
        If a band's kind or a slope's unit is unclear, or a given direction is not one.
    """
    known = known or {}
    unsettled = [
        index
        for index, band in enumerate(raster.bands)
        if band.foreign or known.get(band.name, band.kind) != band.kind
    ]
    if not unsettled:
        return raster
    bands, storage, readings = list(raster.bands), list(raster.storage), {}
    unscaled = tuple(replace(storage[index], scale=1, offset=0) for index in unsettled)
    as_stored = replace(raster.pick(unsettled), storage=unscaled)
    samples = transects(as_stored, job)
    for place, (index, stored) in enumerate(zip(unsettled, samples, strict=True)):
        band = bands[index]
        evidence = Evidence.of(raster, index, stored, known.get(band.name))
        kind = known.get(band.name) or evidence.kind(job, ask=ask)
        as_given = ask and band.name in known  # by the user, and not by a model
        fills = evidence.fills(kind, job)
        if kind == "continuous" and not as_given:
            fills += evidence.zero_fill(as_stored.pick([place]), job)
        reading = Reading(fills)
        if kind == "circular":
            reading = evidence.as_direction(reading)
            band = replace(band, unit=DEGREES)
            if not reading.signed and FLAT not in evidence.cells:
                # gdaldem writes -9999 both on flats and where it has no data.
                gaps = (UNDECLARED_NODATA, UNDECLARED_NODATA)
                kept = tuple(each for each in storage[index].nodata if each != gaps)
                storage[index] = replace(storage[index], nodata=kept)
                band = replace(band, flat_or_gap=True)
        elif kind == "continuous" and convert_slope and band.foreign:
            unit = evidence.slope_unit(as_given=as_given)
            dem = unit == DEGREES and not evidence.unit and (heights or heights_among([raster]))
            if dem and is_percent_of(raster.pick([index]), dem):
                unit = "percent"
            reading = replace(reading, slope=unit)
            if unit not in (None, DEGREES):
                job.note(
                    "The slope '{factor}', of layer '{layer}', is converted from {unit} to "
                    "degrees.",
                    factor=band.name,
                    layer=raster.name,
                    unit=unit,
                )
                band = replace(band, unit=DEGREES)
        labels = band.labels if kind == "categorical" else {}
        bands[index] = replace(band, kind=kind, labels=labels, foreign=False)
        readings[storage[index].number] = reading
    parts = {each.name: getattr(raster, each.name) for each in fields(Raster)}
    parts |= {"bands": tuple(bands), "storage": tuple(storage), "readings": readings}
    slope = raster.find("slope")
    return ForeignRaster(**parts, slope=None if slope is None else raster.pick([slope]))


def _convert(values: Values, reading: Reading, factor: str, layer: str) -> None:
    lowest, highest = (float(each.reduce(values, axis=None)) for each in (np.fmin, np.fmax))
    for fill in reading.fills:
        if lowest <= fill <= highest:
            values[values == np.float32(fill)] = np.nan
    if reading.direction:
        flat = values == UNDECLARED_NODATA if reading.signed else values < 0
        if reading.direction == "radians":
            np.degrees(values, out=values)
        if reading.signed:
            values %= FULL_TURN
        values[flat] = FLAT
    elif reading.slope == DEGREES:
        # The sample may have missed the few steep cells that give percent away.
        if highest > STEEPEST and (highest := float(np.fmax.reduce(values, axis=None))) > STEEPEST:
            raise not_degrees(factor, layer, highest)
    elif reading.slope == "radians":
        np.degrees(values, out=values)
    elif reading.slope:
        np.degrees(np.arctan(values / (100 if reading.slope == "percent" else 1)), out=values)
