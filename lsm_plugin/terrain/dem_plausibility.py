"""Refuses rasters that are given as a DEM but are plainly not heights in metres.

The checks look only at `probes`, the small squares of the raster that `read_probes` gives.
"""

from __future__ import annotations

import numpy as np

from ..core.errors import InputError
from ..raster.file import Raster
from ..raster.source import Values

# The steepest plausible slope at each percentile, in degrees. The gorges of Wenchuan, among the
# steepest ground on Earth, have 42, 49 and 55.
MAX_SLOPE_AT_PERCENTILE = {50: 55.0, 75: 62.0, 90: 72.0}
MIN_CELLS = 400  # to judge a raster's texture by
MAX_CLASS_CODES = 30
OTHER_UNITS = ("deg", "°", "%", "percent", "rad")
MAX_VALUE_BY_BAND_NAME = {"slope": 90, "aspect": 360, "hillshade": 255}
MAX_PRODUCT_VALUE = 1000  # no product of a DEM is larger, not even a slope in percent
BRIGHT_SHADE = 190  # level ground is 180 in a hillshade, and sunny slopes are brighter
LAGS = (1, 8, 32)  # cells; the near, middle and far distances at which values are compared


def refuse_picture(dem: Raster) -> None:
    """Refuse a colour image: three or four bands of bytes."""
    if len(dem.bands) in (3, 4) and all(storage.is_byte for storage in dem.storage):
        raise InputError(
            "Layer '{layer}' is a colour picture and holds no heights. It may have been exported "
            "as a 'Rendered image'. Give the DEM itself, exported as raw data.",
            layer=dem.name,
        )


def refuse_classes(dem: Raster, probes: Values) -> None:
    """Refuse class codes: a few scattered byte values, in no order on the ground.

    From one cell to the next, heights pass through the values in between, and classes do not.
    """
    if not dem.storage[0].is_byte:
        return
    codes = np.unique(probes[~np.isnan(probes)])
    ranks = np.where(np.isnan(probes), np.nan, np.searchsorted(codes, probes))
    rank_steps = np.abs(np.diff(ranks, axis=2))
    few_and_scattered = 2 < len(codes) <= MAX_CLASS_CODES and np.ptp(codes) > 2 * len(codes)
    often_skips = np.count_nonzero(rank_steps > 1) > np.count_nonzero(rank_steps > 0) / 4
    if few_and_scattered and often_skips:
        raise InputError(
            "Layer '{layer}' has only {count} different values, which look like class codes. Give "
            "a DEM. If these are heights, set the height unit (Z_UNIT).",
            layer=dem.name,
            count=len(codes),
        )


def refuse_other_quantity(dem: Raster, probes: Values) -> None:
    """Refuse a hillshade, a slope, an aspect or an index, by its metadata or by its texture."""
    values = probes[~np.isnan(probes)]
    if not len(values):
        return
    band, lowest, highest = dem.bands[0], values.min(), values.max()
    metadata_says_so = (
        band.kind != "continuous"
        or band.unit.lower().startswith(OTHER_UNITS)
        or (lowest >= -1 and highest <= MAX_VALUE_BY_BAND_NAME.get(band.name.lower(), -np.inf))
    )
    is_index = -1 <= lowest < highest - 0.2 and highest <= 1
    if (
        metadata_says_so
        or is_index
        or _wraps_at_north(probes, values)
        or _has_no_relief(probes, values, is_byte=dem.storage[0].is_byte)
    ):
        raise InputError(
            "Layer '{layer}' does not look like heights: with values from {lowest:.4g} to "
            "{highest:.4g}, it is probably a hillshade, a slope or another product of a DEM. Give "
            "the DEM itself. If these are heights, set the height unit (Z_UNIT).",
            layer=dem.name,
            lowest=lowest,
            highest=highest,
        )


def refuse_too_steep(probes: Values, cell_metres: tuple[float, float], layer: str) -> None:
    """Refuse heights, taken as metres, that give steeper ground than any on Earth."""
    east = (probes[:, 1:-1, 2:] - probes[:, 1:-1, :-2]) / (2 * cell_metres[0])
    south = (probes[:, 2:, 1:-1] - probes[:, :-2, 1:-1]) / (2 * cell_metres[1])
    squared_gradient = east * east + south * south
    squared_gradient = squared_gradient[~np.isnan(squared_gradient)]
    if len(squared_gradient) < MIN_CELLS:
        return
    for percentile, degrees in MAX_SLOPE_AT_PERCENTILE.items():
        share = np.count_nonzero(squared_gradient > np.tan(np.radians(degrees)) ** 2) / len(
            squared_gradient
        )
        if share > 1 - percentile / 100:
            raise InputError(
                "With heights in metres, {share:.0%} of layer '{layer}' would be steeper than "
                "{degrees:g}°, which is not on Earth. Its heights are probably in feet, decimetres "
                "or centimetres: set the height unit (Z_UNIT). If they are metres, set it to that.",
                layer=layer,
                share=share,
                degrees=degrees,
            )


def _has_no_relief(probes: Values, values: Values, *, is_byte: bool) -> bool:
    """Tell whether differences level off with distance, as those of a slope or a hillshade do.

    Differences in height keep growing over many cells.
    """
    lowest, highest = values.min(), values.max()
    if lowest < -1 or highest > MAX_PRODUCT_VALUE or len(values) < MIN_CELLS:
        return False
    near, middle, far = (_mean_difference(probes, lag) for lag in LAGS)
    if is_byte and highest >= BRIGHT_SHADE:
        return far < 1.7 * middle
    # Heights on a plain level off too, but they are low, or differ only by rounding.
    noisy_plain = highest < 20 or (near < 3 and bool((values == np.rint(values)).all()))
    levels_off = 1.25 * near < middle and far < min(4.5 * near, 1.45 * middle)
    return levels_off and lowest < highest / 4 and not noisy_plain


def _wraps_at_north(probes: Values, values: Values) -> bool:
    """Tell whether values run up to 360 and often jump back to 0, as those of an aspect do."""
    if values.min() < -1 or not 350 < values.max() <= 360:
        return False
    jumps = np.count_nonzero(np.abs(np.diff(probes, axis=2)) > 330)
    return bool(jumps > 0.001 * len(values))


def _mean_difference(probes: Values, lag: int) -> float:
    """Average the absolute differences between cells `lag` apart; NaN if there are too few."""
    by_axis = probes[:, lag:] - probes[:, :-lag], probes[:, :, lag:] - probes[:, :, :-lag]
    differences = np.abs(np.concatenate([axis.ravel() for axis in by_axis]))
    differences = differences[~np.isnan(differences)]
    return float(differences.mean()) if len(differences) >= MIN_CELLS else np.nan
