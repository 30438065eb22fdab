"""Which factors are to blame for the cells or points that cannot be used."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ..core.names import listed


def count_gaps(missing: NDArray[np.bool_]) -> NDArray[np.int64]:
    """For each factor (row), the places that lack it; and last, those that lack most factors.

    The latter count against no factor: they are where the DEM ends and another layer goes on.
    """
    lacked = missing.sum(axis=0)
    is_outside = lacked > len(missing) / 2
    gaps = missing[:, (lacked > 0) & ~is_outside].sum(axis=1)
    return np.append(gaps, np.count_nonzero(is_outside & (lacked < len(missing))))


def shared_gaps(names: Iterable[str], counts: Iterable[int]) -> dict[int, str]:
    """Each size of gap, with the factors that have it: those of one layer share their gaps."""
    factors: dict[int, list[str]] = {}
    for name, count in zip(names, counts, strict=True):
        if count:
            factors.setdefault(int(count), []).append(name)
    return {count: listed(each, 3) for count, each in factors.items()}
