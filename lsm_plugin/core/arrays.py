"""Short names for the types of numpy arrays, and the rounding of their float32 values."""

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]
Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Indices = NDArray[np.intp]
Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]


def shortest_decimal(value: float) -> float:
    """Return the shortest decimal that gives the same float32 as a value.

    A user who types a break or a threshold in again then gets exactly the same raster.
    """
    return float(str(np.float32(value)))
