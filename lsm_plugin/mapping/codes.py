"""Masks and classes, read as bytes."""

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..raster.grid import Window
from ..raster.source import NO_CODE, Source


def read_codes(source: Source, window: Window, highest: int) -> NDArray[np.uint8]:
    """A mask (up to 1) or classes (up to 5), refusing any other value."""
    codes = source.read_codes(window)
    # Adding one wraps NO_CODE round to zero.
    lowest = 0 if highest == 1 else 1
    if (codes + 1).max() <= highest + 1 and (not lowest or codes.min()):
        return codes
    value = source.read(window)[0][(codes < lowest) | ((codes > highest) & (codes != NO_CODE))][0]
    if highest == 1:
        raise InputError(
            "Layer '{layer}' holds the value {value:g}, but a footprint or domain is 1, 0 or "
            "nodata. Make it with 'Disturbance footprint' or 'Landslide-relevant domain', or "
            "reclassify it.",
            layer=source.name,
            value=value,
        )
    raise InputError(
        "Layer '{layer}' holds the value {value:g}, but classes run from 1 to 5. "
        "Make them with 'Classify susceptibility', renumber them, or set that value as nodata.",
        layer=source.name,
        value=value,
    )
