"""Counting missing values by factor, to tell the user why cells or points cannot be used."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from ..core.arrays import Integers, Mask
from ..core.names import quote_names

NAMES_IN_MESSAGE = 3


def count_gaps(missing: Mask) -> Integers:
    """Count the places that lack each factor.

    Parameters
    ----------
    missing
        Factors x places, true where a value is missing.

    Returns
    -------
    counts
        One for each factor, and then one more: the places that lack most factors but not all.
        Those count against no factor, since they are where the DEM ends and another layer goes on.
    """
    factor_count = len(missing)
    missing_at_place = missing.sum(axis=0)
    lacks_most = missing_at_place > factor_count / 2
    gaps = missing[:, (missing_at_place > 0) & ~lacks_most].sum(axis=1)
    return np.append(gaps, np.count_nonzero(lacks_most & (missing_at_place < factor_count)))


def factors_by_gap_count(names: Iterable[str], counts: Iterable[int]) -> dict[int, str]:
    """Group factors by their number of missing values, and list each group's names for a message.

    Factors from one layer have the same gaps, so one sentence can cover them all. Factors without
    gaps are left out.
    """
    names_by_count: dict[int, list[str]] = {}
    for name, count in zip(names, counts, strict=True):
        if count:
            names_by_count.setdefault(int(count), []).append(name)
    return {count: quote_names(group, NAMES_IN_MESSAGE) for count, group in names_by_count.items()}
