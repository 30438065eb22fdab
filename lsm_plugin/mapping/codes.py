"""Reading masks and susceptibility classes as bytes, and refusing rasters that are neither."""

from ..core.arrays import Bytes
from ..core.errors import InputError
from ..raster.grid import Window
from ..raster.source import NO_CODE, Source


def read_codes(source: Source, window: Window, highest: int) -> Bytes:
    """Read a mask (`highest` is 1) or classes (`highest` is 5), with NO_CODE for nodata.

    Raises
    ------
    InputError
        If a cell of a mask is not 0 or 1, or a class is not a whole number from 1 to 5.
    """
    codes = source.read_codes(window)
    is_mask = highest == 1
    # Adding one wraps NO_CODE round to zero, so that one maximum tests all the other cells.
    none_too_high = (codes + 1).max() <= highest + 1
    if none_too_high and (is_mask or codes.min() > 0):
        return codes
    lowest = 0 if is_mask else 1
    invalid = (codes < lowest) | ((codes > highest) & (codes != NO_CODE))
    value = source.read(window)[0][invalid][0]
    if is_mask:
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
