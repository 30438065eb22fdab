"""One Sentinel-2 L2A item as a cloud-masked index."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..raster.align import align
from ..raster.bands import Band
from ..raster.file import Raster
from ..raster.grid import Grid, Window
from ..raster.source import Derived, Source, Values
from .catalog import Item
from .clouds import CLEAR, clear_ground
from .fetch import Opener
from .index import as_reflectance, normalised_difference

NIR, RED, SWIR, SCL = ("nir", "B08"), ("red", "B04"), ("swir22", "B12"), ("scl", "SCL")
SECOND_BAND = {"ndvi": RED, "nbr": SWIR}
SCALE, OFFSET = 1e-4, -0.1
FIRST_WITH_OFFSET = 4.0  # processing baseline
DARK, DARK_SHARE = 800, 0.01  # with the offset still in, even deep water is near 1000
DARK_CLASSES = (2, 3, 4, 6)  # shadow, vegetation and water
PROBE = 1024  # cells on a side


def assets_for(item: Item, index: str) -> list[dict[str, Any]]:
    """Near infrared, the index's other band and the scene classes; none if one is lacking."""
    found = [item.asset(*keys) for keys in (NIR, SECOND_BAND[index], SCL)]
    return [asset for asset in found if asset] if all(found) else []


def offset_of(item: Item, index: str, grid: Grid, open_asset: Opener) -> float | None:
    """Earth Search lists an offset for pixels that have lost it, and its flag can be wrong too.

    None if the cells cannot tell. Every band is opened, so that a missing one shows now.
    """
    bands = [open_asset(asset["href"]) for asset in assets_for(item, index)]
    applied = item.properties.get("earthsearch:boa_offset_applied")
    baseline = item.properties.get("s2:processing_baseline")
    listed = (assets_for(item, index)[0].get("raster:bands") or [{}])[0].get("offset")
    if applied or (baseline is not None and float(baseline) < FIRST_WITH_OFFSET):
        return 0.0
    if applied is None and listed == 0:
        return 0.0
    darkest = open_asset(red["href"]) if (red := item.asset(*RED)) else bands[1]
    shown = offset_in_cells(darkest, bands[2], grid)
    if shown != 0 and applied is None and (listed is not None or baseline is not None):
        return OFFSET if listed is None else float(listed)
    return shown


def offset_in_cells(raster: Raster, classes: Raster | None, grid: Grid) -> float | None:
    """From a dark band's digital numbers and the scene classes; None if they cannot tell."""
    raster = as_reflectance(raster, 1, 0).coarsened(np.inf)
    window = raster.grid.whole
    if max(window.shape) > PROBE and (bounds := grid.bounds_in(raster.grid.crs)):
        over = raster.grid.window_over(bounds).overlap(window) or window
        middle = Window(over.row + over.height // 2, over.column + over.width // 2, 0, 0)
        window = middle.grown(PROBE // 2)
    values = raster.read(window)
    enough = DARK_SHARE * (~np.isnan(values)).sum()
    if (values < DARK).sum() > enough:
        return 0.0
    if classes is None:
        return None
    scene = align(classes.coarsened(min(raster.grid.cell_metres)), raster.grid, nearest=True)
    # Only ground that should be dark, and is not, shows that the offset is still in.
    return OFFSET if np.isin(scene.read(window), DARK_CLASSES).sum() > enough else None


def masked_index(
    item: Item, index: str, offset: float, margin: float, grid: Grid, open_asset: Opener
) -> Source:
    """Masked on the image's own cells, and only then brought to the grid."""
    metres = min(grid.cell_metres)
    nir, other, classes = (open_asset(asset["href"]) for asset in assets_for(item, index))
    nir, other = nir.coarsened(metres), other.coarsened(metres)
    # A coarse cell has averaged in any cloud under it, so all of the finest classes must be clear.
    clear = clear_ground(classes, "scl", margin)
    inputs = (
        as_reflectance(nir, SCALE, offset),
        align(as_reflectance(other, SCALE, offset), nir.grid, nearest=True),
        align(clear, nir.grid, nearest=classes.grid.cell_x >= nir.grid.cell_x),
    )

    def compute(_: Window, first: Values, second: Values, share_clear: Values) -> Values:
        return np.where(
            share_clear > CLEAR, normalised_difference(first, second), np.float32("nan")
        )

    return align(Derived(item.id, nir.grid, (Band(index),), compute, inputs), grid, may_miss=True)
