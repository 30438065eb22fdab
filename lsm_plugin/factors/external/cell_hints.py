"""What the pattern of a band's cells suggests that it holds: directions, classes or an amount.

Throughout, `cells` are transects joined into one array: neighbours on the ground follow each
other, and NaN separates one transect from the next. `codes` are their distinct values, sorted.
"""

from __future__ import annotations

import math

import numpy as np

from ...core.arrays import Floats, Indices

FULL_TURN = 360  # degrees
HALF_TURN = FULL_TURN / 2

MAX_CODES = 100
FEW_CODES = 12
MIN_CELLS_PER_CODE = 4
COMMON_SHARE = 0.02  # of the cells; a code that holds more is common
PATCHY_SHARE = 0.5  # of the cells equal their neighbour, in a map of patches

SMOOTH_ROUGHNESS = 0.2
"""A band with a lower `level_roughness` is a rounded surface, whatever its name."""
CLASS_ROUGHNESS = 0.45
"""A band with a higher `level_roughness` has values in no order, as classes do."""
MANY_LEVELS = 20
EVENLY_SPACED_SHARE = 0.75  # of the gaps between levels equal the smallest gap


def wraps_at_north(cells: Floats) -> bool:
    """Tell whether values of 0 to 360 jump between the two ends of that range, as aspect does."""
    if not (np.nanmin(cells) >= -1 and 330 < np.nanmax(cells) <= FULL_TURN):
        return False
    steps = np.abs(np.diff(np.where(cells > 0, cells, np.nan)))  # 0 and -1 may be flats
    full_jumps = np.count_nonzero(steps > 300)
    half_jumps = np.count_nonzero((steps > 150) & (steps < 210))
    # In uniform noise, full jumps are a sixth as common as half jumps.
    return bool(full_jumps > max(2, 0.5 * half_jumps, 0.001 * np.count_nonzero(steps > 0)))


def possible_codes(cells: Floats) -> Floats | None:
    """Return the distinct values if they are whole numbers, and few enough to be class codes."""
    values = cells[~np.isnan(cells)]
    if (values != np.rint(values)).any():
        return None
    codes = np.unique(values)
    return codes if 1 < len(codes) <= min(MAX_CODES, len(values) / MIN_CELLS_PER_CODE) else None


def looks_like_classes(cells: Floats, codes: Floats) -> bool:
    """Tell whether whole numbers are laid out as classes, and not as counts or a rounded surface.

    Classes form patches, and any may border any other. A surface passes through its values in
    order, and counts run up from 0 and change from cell to cell.
    """
    if len(codes) == 2 and codes[0] == 0:  # a mask serves as an amount, its share of a cell
        return False
    left, right = _neighbour_ranks(cells, codes)
    counts = np.bincount(left, minlength=len(codes))
    at_border = left != right
    in_minority = left != counts.argmax()
    is_patchy = in_minority.any() and 1 - at_border[in_minority].mean() >= PATCHY_SHARE
    if not is_patchy:
        # Speckled classes differ from counts by the wide gaps between their codes.
        common = codes[counts > COMMON_SHARE * counts.sum()]
        if len(common) < 2 or len(codes) > FEW_CODES:
            return False
        return bool(np.ptp(common) > 2 * len(common))
    if len(codes) <= FEW_CODES:
        return bool(codes[0] <= FEW_CODES or (np.diff(codes) > 1).any())
    if len(codes) > MAX_CODES / 2 and codes[0] > MAX_CODES:  # such as coarse rain on a fine grid
        return False
    return _roughness(left, right) > CLASS_ROUGHNESS


def level_roughness(cells: Floats, codes: Floats) -> float:
    """Compute the mean step between unequal neighbours, as a share of the step expected by chance.

    It is near 0 for a rounded surface and near 1 for classes. It is infinite unless the codes are
    many and evenly spaced, as the levels of an amount are.
    """
    gaps = np.diff(codes)
    if len(codes) <= MANY_LEVELS or np.mean(gaps == gaps.min()) < EVENLY_SPACED_SHARE:
        return math.inf
    return _roughness(*_neighbour_ranks(cells, codes))


def _neighbour_ranks(cells: Floats, codes: Floats) -> tuple[Indices, Indices]:
    """For each pair of neighbours, the position in `codes` of the first and of the second."""
    is_pair = ~np.isnan(cells[:-1] + cells[1:])
    return np.searchsorted(codes, cells[:-1][is_pair]), np.searchsorted(codes, cells[1:][is_pair])


def _roughness(left: Indices, right: Indices) -> float:
    at_border = left != right
    if not at_border.any():
        return math.inf
    shares = np.bincount(np.append(left[at_border], right[at_border])) / (2 * at_border.sum())
    ranks = np.arange(len(shares))
    step_by_chance = shares @ np.abs(ranks[:, None] - ranks) @ shares
    return float(np.abs(left - right)[at_border].mean() / step_by_chance)
