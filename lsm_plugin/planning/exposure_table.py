"""The table in which an asset is added up.

It has a row for each district, and a last row for all ground, whether in a district or not.
Column 0 is for what lies off the map or on its nodata, and columns 1 to 5 are for the classes.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..raster.classes import CLASS_COUNT

COLUMNS = CLASS_COUNT + 1
ALL_GROUND = -1  # the row
OFF_THE_MAP = 0  # the column


def tabulate(rows: NDArray, columns: NDArray, amounts: NDArray | None, districts: int) -> Doubles:
    """Add up items by their row and column. Without `amounts`, each counts as one.

    In `rows`, the row for all ground is numbered `districts`.
    """
    sums = np.bincount(rows * COLUMNS + columns, amounts, (districts + 1) * COLUMNS)
    return sums.reshape(-1, COLUMNS).astype(float)
