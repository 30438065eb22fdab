"""From change to a footprint."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..mapping.codes import read_codes
from ..raster import quantities
from ..raster.distribution import distribution
from ..raster.grid import Window
from ..raster.source import NO_CODE, Derived, Source, Values
from ..satellite.radar import FULL_CHANGE
from ..stats.breaks import jenks_breaks
from ..stats.histogram import Histogram
from .masks import flags, mask_band

INDEX_CHANGE = 100  # no change of an unscaled index, or in decibels, is larger
NOISE = 4.0  # robust standard deviations
MOST_GROUND = 0.75
NORMAL_MAD = 0.6745


@dataclass(frozen=True)
class Threshold:
    value: float
    above: bool
    origin: str = ""
    """How it was found, unless it was given."""
    by_default: bool = False

    @classmethod
    def of(cls, change: Source, value: float | None, direction: str) -> Threshold:
        """What is not given follows from the kind of change: radar scores rise, indices fall."""
        band = change.single().bands[0]
        radar = band.quantity == quantities.RADAR_DISTURBANCE
        above = band.quantity.worse == "high" if direction == "auto" else direction == "above"
        if value is None:
            usual = -choices.CHANGE_THRESHOLD if above else choices.CHANGE_THRESHOLD
            value = (
                choices.RADAR_THRESHOLD * (FULL_CHANGE if band.unit == "dB" else 1)
                if radar
                else usual
            )
            return cls(value, above, by_default=True)
        return cls(value, above)

    def passed_by(self, values: Values) -> NDArray[np.bool_]:
        return values > np.float32(self.value) if self.above else values < np.float32(self.value)

    def __str__(self) -> str:
        return f"{'>' if self.above else '<'} {self.value:.3g}" + (
            f" ({self.origin})" if self.origin else ""
        )


def find_threshold(
    change: Source,
    method: str,
    direction: str,
    value: float | None,
    percentile: float | None,
    job: Job,
) -> Threshold:
    threshold = Threshold.of(change, value, direction)
    for name, given, own in (
        ("THRESHOLD", value, "fixed"),
        ("PERCENTILE", percentile, "percentile"),
    ):
        if given is not None and method != own:
            raise InputError(
                "{name} is for the method '{own}', but the method is '{method}'. Change the "
                "method, or leave {name} empty.",
                name=name,
                own=own,
                method=method,
            )
    if method == "percentile":
        threshold = _at_percentile(change, threshold.above, percentile, job)
    elif method == "unsupervised":
        threshold = _unsupervised(change, threshold.above, job)
    job.info("Disturbed means {threshold}.", threshold=threshold)
    return threshold


def _at_percentile(change: Source, above: bool, percentile: float | None, job: Job) -> Threshold:
    """By default the tenth of the observed cells that changed most."""
    percentile = (90 if above else 10) if percentile is None else percentile
    if (100 - percentile if above else percentile) > 50:
        raise InputError(
            "The percentile {given:g} would mark most of layer '{layer}' as disturbed. "
            "Give {other:g}, or change the direction.",
            given=percentile,
            layer=change.name,
            other=100 - percentile,
        )
    histogram, sign = _rising(change, above, job)
    share = (percentile if above else 100 - percentile) / 100
    return Threshold(sign * histogram.quantile(share), above, f"P{percentile:g}")


def _unsupervised(change: Source, above: bool, job: Job) -> Threshold:
    """Otsu's threshold on the disturbed side of the median, but never inside the noise.

    Otsu's method alone splits any image in two, also where nothing happened.
    """
    histogram, sign = _rising(change, above, job)
    median = histogram.quantile(0.5)
    gaps = np.abs(histogram.tops - median)
    order = np.argsort(gaps)
    spread = replace(histogram[order], tops=gaps[order]).quantile(0.5) / NORMAL_MAD
    side = histogram[histogram.tops >= median]
    otsu = jenks_breaks(side, 2)[0] if len(side.counts) > 1 else median
    return Threshold(
        sign * float(str(np.float32(max(otsu, median + NOISE * spread)))), above, "Otsu"
    )


def _rising(change: Source, above: bool, job: Job) -> tuple[Histogram, int]:
    """The distribution, with the sign under which disturbance is high."""
    sign = 1 if above else -1
    histogram = distribution(lambda tile: (sign * change.read(tile)[0], None), change.grid, job)
    if not len(histogram.counts):
        raise InputError("Layer '{layer}' has no data. Check its nodata value.", layer=change.name)
    return histogram, sign


def judge_extent(threshold: Threshold, layer: str, disturbed: float, job: Job) -> None:
    """`disturbed` is the share of the observed cells that the threshold marks."""
    if disturbed > MOST_GROUND and (threshold.value < 0) == threshold.above:
        raise InputError(
            "A change {threshold} marks {share:.0%} of layer '{layer}' as disturbed. Check the "
            "threshold's sign, and the direction.",
            threshold=threshold,
            share=disturbed,
            layer=layer,
        )
    if disturbed > MOST_GROUND and threshold.by_default:
        raise InputError(
            "The usual threshold, a change {threshold}, marks {share:.0%} of layer '{layer}' as "
            "disturbed, so it does not show landslides there. Check the images' dates and units, "
            "or give a threshold (THRESHOLD).",
            threshold=threshold,
            share=disturbed,
            layer=layer,
        )
    if not 0 < disturbed <= MOST_GROUND:
        job.warn(
            "A change {threshold} marks {share:.0%} of layer '{layer}'. Check that the threshold "
            "suits its values.",
            threshold=threshold,
            share=disturbed,
            layer=layer,
        )


def footprint(change: Source, threshold: Threshold, *, check_units: bool = True) -> Source:
    """Cells whose change passes the threshold."""

    def flag(_: Window, values: Values) -> Values:
        small = check_units and abs(threshold.value) < 1
        if small and np.fmax.reduce(np.abs(values), axis=None) > INDEX_CHANGE:
            raise InputError(
                "Layer '{layer}' has changes beyond ±{size}, so it is not in the units that a "
                "threshold of {threshold:g} assumes. Divide the index by its scale factor, or give "
                "the threshold in the layer's units.",
                layer=change.name,
                size=INDEX_CHANGE,
                threshold=threshold.value,
            )
        return flags(threshold.passed_by(values[0]), values)

    origin = change.single().bands[0]
    band = replace(
        mask_band(quantities.FOOTPRINT, change.name),
        name=f"{origin.name} {threshold}",
        dates=origin.dates,
    )
    return Derived(change.name, change.grid, (band,), flag, (change,))


def intersection(masks: Sequence[Source]) -> Source:
    """Disturbed where all agree, and observed only where all observed."""

    def agree(window: Window) -> Values:
        codes = np.array([read_codes(mask, window, 1) for mask in masks])
        seen = (codes != NO_CODE).all(axis=0)
        return np.where(seen, codes.min(axis=0), np.float32("nan"))[None]

    first = masks[0]
    band = replace(first.bands[0], name=" ∩ ".join(mask.names[0] for mask in masks))
    return Derived(first.name, first.grid, (band,), agree, ()) if masks[1:] else first
