"""Reading masks and susceptibility classes as bytes, and refusing rasters that are neither."""

from ..core.arrays import Bytes
from ..core.errors import InputError
from ..raster.classes import CLASS_COUNT
from ..raster.source import NO_CODE, Source
from ..raster.window import Window


def read_mask(source: Source, window: Window) -> Bytes:
    """Read a footprint or a domain as 1, 0 and NO_CODE. Any other value raises InputError."""
    codes = source.read_codes(window)
    if not _none_above(codes, 1):
        raise InputError(
            "Layer '{layer}' holds the value {value:g}, but a footprint or domain is 1, 0 or "
            "nodata. Make it with 'Disturbance footprint' or 'Landslide-relevant domain', or "
            "reclassify it.",
            layer=source.name,
            value=source.read(window)[0][(codes > 1) & (codes != NO_CODE)][0],
        )
    return codes


def read_classes(source: Source, window: Window) -> Bytes:
    """Read susceptibility classes as 1 to 5 and NO_CODE. Any other value raises InputError."""
    codes = source.read_codes(window)
    if not (_none_above(codes, CLASS_COUNT) and codes.min() > 0):
        invalid = (codes == 0) | ((codes > CLASS_COUNT) & (codes != NO_CODE))
        raise InputError(
            "Layer '{layer}' holds the value {value:g}, but classes run from 1 to 5. "
            "Make them with 'Classify susceptibility', renumber them, or set that value as nodata.",
            layer=source.name,
            value=source.read(window)[0][invalid][0],
        )
    return codes


def _none_above(codes: Bytes, highest: int) -> bool:
    # As a byte, NO_CODE (255) + 1 wraps to 0, so the maximum ignores nodata.
    return bool((codes + 1).max() <= highest + 1)
