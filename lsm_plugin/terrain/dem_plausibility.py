"""Rasters given as a DEM that are plainly not heights in metres."""

from __future__ import annotations

import numpy as np

from ..core.errors import InputError
from ..raster.file import Raster
from ..raster.source import Values

# Degrees that a half, a quarter and a tenth of the ground may exceed. The gorges of Wenchuan, among
# the steepest ground on Earth, have 42, 49 and 55.
STEEPEST = {50: 55.0, 75: 62.0, 90: 72.0}
ENOUGH_CELLS = 400
MOST_CLASSES = 30
OTHER_UNITS = ("deg", "°", "%", "percent", "rad")
LARGEST = {"slope": 90, "aspect": 360, "hillshade": 255}


def refuse_picture(dem: Raster) -> None:
    """Refuse red, green and blue, of which no band is a height."""
    if len(dem.bands) in (3, 4) and all(each.is_byte for each in dem.storage):
        raise InputError(
            "Layer '{layer}' is a colour picture, as 'Rendered image' exports one, and holds no "
            "heights. Give the DEM itself, exported as raw data.",
            layer=dem.name,
        )


def refuse_classes(dem: Raster, probes: Values) -> None:
    """Refuse bytes with a few values, where neighbours skip over those between them."""
    if not dem.storage[0].is_byte:
        return
    codes = np.unique(probes[~np.isnan(probes)])
    ranks = np.where(np.isnan(probes), np.nan, np.searchsorted(codes, probes))
    skips = np.abs(np.diff(ranks, axis=2))
    sparse = 2 < len(codes) <= MOST_CLASSES and np.ptp(codes) > 2 * len(codes)
    if sparse and np.count_nonzero(skips > 1) > np.count_nonzero(skips > 0) / 4:
        raise InputError(
            "Layer '{layer}' has only {count} different values, which look like class codes. Give "
            "a DEM. If these are heights, set the height unit (Z_UNIT).",
            layer=dem.name,
            count=len(codes),
        )


def refuse_other_quantity(dem: Raster, probes: Values) -> None:
    """Refuse a hillshade, a slope, an aspect or an index, by description or by texture.

    `probes` are squares x rows x columns of its values.
    """
    known = probes[~np.isnan(probes)]
    if not len(known):
        return
    band, lowest, highest = dem.bands[0], known.min(), known.max()
    described = (
        band.kind != "continuous"
        or band.unit.lower().startswith(OTHER_UNITS)
        or (lowest >= -1 and highest <= LARGEST.get(band.name.lower(), -np.inf))
    )
    is_index = -1 <= lowest < highest - 0.2 and highest <= 1
    is_byte = dem.storage[0].is_byte
    if (
        described
        or is_index
        or _wraps_at_north(probes, known)
        or _has_no_relief(probes, known, is_byte)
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
    squared = east * east + south * south
    squared = squared[~np.isnan(squared)]
    if len(squared) < ENOUGH_CELLS:
        return
    for percentile, degrees in STEEPEST.items():
        share = np.count_nonzero(squared > np.tan(np.radians(degrees)) ** 2) / len(squared)
        if share > 1 - percentile / 100:
            raise InputError(
                "With heights in metres, {share:.0%} of layer '{layer}' would be steeper than "
                "{degrees:g}°, which is not on Earth. Its heights are probably in feet, decimetres "
                "or centimetres: set the height unit (Z_UNIT). If they are metres, set it to that.",
                layer=layer,
                share=share,
                degrees=degrees,
            )


def _has_no_relief(probes: Values, known: Values, is_byte: bool) -> bool:
    """Heights differ the more, the further apart they are. Their derivatives soon stop doing so."""
    lowest, highest = known.min(), known.max()
    if lowest < -1 or highest > 1000 or len(known) < ENOUGH_CELLS:
        return False
    near, middle, far = (_mean_difference(probes, lag) for lag in (1, 8, 32))
    if is_byte and highest >= 190:  # level ground is 180 in a hillshade
        return far < 1.7 * middle
    # Whole metres on a plain are as noisy, but by a metre or two.
    noisy_plain = highest < 20 or (near < 3 and bool((known == np.rint(known)).all()))
    levels_off = 1.25 * near < middle and far < min(4.5 * near, 1.45 * middle)
    return levels_off and lowest < highest / 4 and not noisy_plain


def _wraps_at_north(probes: Values, known: Values) -> bool:
    """An aspect jumps from 359 to 0."""
    if known.min() < -1 or not 350 < known.max() <= 360:
        return False
    return bool((np.abs(np.diff(probes, axis=2)) > 330).sum() > 0.001 * len(known))


def _mean_difference(probes: Values, lag: int) -> float:
    """NaN if too few cells are that far apart."""
    pairs = probes[:, lag:] - probes[:, :-lag], probes[:, :, lag:] - probes[:, :, :-lag]
    differences = np.abs(np.concatenate([each.ravel() for each in pairs]))
    differences = differences[~np.isnan(differences)]
    return float(differences.mean()) if len(differences) >= ENOUGH_CELLS else np.nan
