"""Turning a raster of change between two dates into a footprint, by a threshold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core import choices
from ..core.arrays import Mask, shortest_decimal
from ..core.errors import InputError
from ..core.job import Job
from ..mapping.codes import read_mask
from ..raster import quantities
from ..raster.histogram import raster_histogram
from ..raster.source import NO_CODE, Derived, Source, Values
from ..raster.window import Window
from ..satellite.radar import FULL_SCORE_DECIBELS
from ..stats.breaks import jenks_breaks
from ..stats.histogram import Histogram
from .masks import mask_band, mask_values

MAX_UNSCALED_CHANGE = 100  # no change of an index such as NDVI, or in decibels, is larger
NOISE_DEVIATIONS = 4.0  # change within this many robust standard deviations is noise
NORMAL_MAD = 0.6745  # the median absolute deviation of a standard normal distribution
MAX_DISTURBED_SHARE = 0.75  # of the observed cells; more suggests a mistake


@dataclass(frozen=True)
class Threshold:
    """The rule that says which values of change count as disturbed."""

    value: float
    above: bool
    """Whether disturbed values lie above `value`, as for radar, or below it, as for NDVI."""
    origin: str = ""
    """How it was found, such as 'Otsu' or 'P10'; empty for a fixed threshold."""
    by_default: bool = False
    """Whether it is the usual value, and so was not chosen by the user."""

    @classmethod
    def of(cls, change: Source, value: float | None, direction: str) -> Threshold:
        """Make a fixed threshold. `direction` is 'above', 'below' or 'auto'.

        What is not given follows from the kind of change: radar scores rise, and indices fall.
        """
        band = change.require_one_band().bands[0]
        is_radar = band.quantity == quantities.RADAR_DISTURBANCE
        above = is_radar if direction == "auto" else direction == "above"
        if value is not None:
            return cls(value, above)
        if is_radar:
            value = choices.RADAR_THRESHOLD * (FULL_SCORE_DECIBELS if band.unit == "dB" else 1)
        else:
            value = -choices.CHANGE_THRESHOLD if above else choices.CHANGE_THRESHOLD
        return cls(value, above, by_default=True)

    @property
    def sign(self) -> int:
        """The factor, 1 or -1, that turns change so that disturbed values are the high ones."""
        return 1 if self.above else -1

    def passed_by(self, values: Values) -> Mask:
        """Tell which values are disturbed. A value equal to the threshold is not."""
        return values > np.float32(self.value) if self.above else values < np.float32(self.value)

    def __str__(self) -> str:
        rule = f"{'>' if self.above else '<'} {self.value:.3g}"
        return f"{rule} ({self.origin})" if self.origin else rule


def find_threshold(
    change: Source,
    *,
    method: str,
    direction: str,
    value: float | None,
    percentile: float | None,
    job: Job,
) -> Threshold:
    """Choose a threshold by the method 'fixed', 'percentile' or 'unsupervised'.

    Raises
    ------
    InputError
        If `value` or `percentile` is given for a method that would ignore it.
    """
    threshold = Threshold.of(change, value, direction)
    for parameter, setting, its_method in (
        ("THRESHOLD", value, "fixed"),
        ("PERCENTILE", percentile, "percentile"),
    ):
        if setting is not None and method != its_method:
            raise InputError(
                "{name} is for the method '{own}', but the method is '{method}'. Change the "
                "method, or leave {name} empty.",
                name=parameter,
                own=its_method,
                method=method,
            )
    if method == "percentile":
        threshold = _at_percentile(change, threshold, percentile, job)
    elif method == "unsupervised":
        threshold = _by_otsu(change, threshold, job)
    job.info("A cell counts as disturbed if its change is {threshold}.", threshold=threshold)
    return threshold


def _at_percentile(
    change: Source, usual: Threshold, percentile: float | None, job: Job
) -> Threshold:
    """By default, mark the tenth of the observed cells that changed most."""
    if percentile is None:
        percentile = 90 if usual.above else 10
    undisturbed_percent = percentile if usual.above else 100 - percentile
    if undisturbed_percent < 50:
        raise InputError(
            "The percentile {given:g} would mark most of layer '{layer}' as disturbed. "
            "Give {other:g}, or change the direction.",
            given=percentile,
            layer=change.name,
            other=100 - percentile,
        )
    cutoff = _signed_histogram(change, usual.sign, job).quantile(undisturbed_percent / 100)
    return Threshold(usual.sign * cutoff, usual.above, f"P{percentile:g}")


def _by_otsu(change: Source, usual: Threshold, job: Job) -> Threshold:
    """Find Otsu's threshold on the disturbed side of the median, but never inside the noise.

    Otsu's method alone splits any image in two, even where nothing happened.
    """
    histogram = _signed_histogram(change, usual.sign, job)
    median = histogram.quantile(0.5)
    deviations = np.abs(histogram.tops - median)
    order = np.argsort(deviations)
    median_deviation = replace(histogram[order], tops=deviations[order]).quantile(0.5)
    noise_limit = median + NOISE_DEVIATIONS * (median_deviation / NORMAL_MAD)
    upper_half = histogram[histogram.tops >= median]
    # Otsu's threshold is the Jenks break between two classes.
    otsu = jenks_breaks(upper_half, 2)[0] if len(upper_half.counts) > 1 else median
    return Threshold(usual.sign * shortest_decimal(max(otsu, noise_limit)), usual.above, "Otsu")


def _signed_histogram(change: Source, sign: int, job: Job) -> Histogram:
    histogram = raster_histogram(lambda tile: (sign * change.read(tile)[0], None), change.grid, job)
    if not len(histogram.counts):
        raise InputError("Layer '{layer}' has no data. Check its nodata value.", layer=change.name)
    return histogram


def check_disturbed_share(threshold: Threshold, layer: str, share: float, job: Job) -> None:
    """Warn if a threshold marks none of the observed cells, or most of them.

    Raises
    ------
    InputError
        If it marks most of them, and either has the wrong sign or is only the default.
    """
    marks_most = share > MAX_DISTURBED_SHARE
    marks_unchanged_ground = (threshold.value < 0) == threshold.above
    if marks_most and marks_unchanged_ground:
        raise InputError(
            "A change {threshold} marks {share:.0%} of layer '{layer}' as disturbed. Check the "
            "threshold's sign, and the direction.",
            threshold=threshold,
            share=share,
            layer=layer,
        )
    if marks_most and threshold.by_default:
        raise InputError(
            "The usual threshold, a change {threshold}, marks {share:.0%} of layer '{layer}' as "
            "disturbed, so it does not show landslides there. Check the images' dates and units, "
            "or give a threshold (THRESHOLD).",
            threshold=threshold,
            share=share,
            layer=layer,
        )
    if marks_most or not share:
        job.warn(
            "A change {threshold} marks {share:.0%} of layer '{layer}'. Check that the threshold "
            "suits its values.",
            threshold=threshold,
            share=share,
            layer=layer,
        )


def footprint_of(change: Source, threshold: Threshold, *, check_units: bool = True) -> Source:
    """Mark with 1 the cells whose change passes the threshold.

    With `check_units`, reading it raises InputError if the threshold is for a plain index but the
    change is in scaled integers, such as NDVI x 10,000.
    """
    expects_plain_index = check_units and abs(threshold.value) < 1

    def mark(_: Window, values: Values) -> Values:
        if expects_plain_index and np.fmax.reduce(np.abs(values), axis=None) > MAX_UNSCALED_CHANGE:
            raise InputError(
                "Layer '{layer}' has changes beyond ±{size}, so it is not in the units that a "
                "threshold of {threshold:g} assumes. Divide the index by its scale factor, or give "
                "the threshold in the layer's units.",
                layer=change.name,
                size=MAX_UNSCALED_CHANGE,
                threshold=threshold.value,
            )
        return mask_values(threshold.passed_by(values[0]), values)

    change_band = change.require_one_band().bands[0]
    band = replace(
        mask_band(quantities.FOOTPRINT, change.name),
        name=f"{change_band.name} {threshold}",
        dates=change_band.dates,
    )
    return Derived(change.name, change.grid, (band,), mark, (change,))


def intersect_footprints(footprints: Sequence[Source]) -> Source:
    """Combine footprints on one grid: disturbed where all are, and observed only where all are."""
    first = footprints[0]
    if len(footprints) == 1:
        return first

    def intersect(window: Window) -> Values:
        codes = np.array([read_mask(footprint, window) for footprint in footprints])
        observed = (codes != NO_CODE).all(axis=0)
        return np.where(observed, codes.min(axis=0), np.float32("nan"))[None]

    band = replace(
        first.bands[0], name=" ∩ ".join(footprint.band_names[0] for footprint in footprints)
    )
    return Derived(first.name, first.grid, (band,), intersect, ())
