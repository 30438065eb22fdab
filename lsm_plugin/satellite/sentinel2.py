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
from .fetch import Opener
from .index import as_reflectance, normalised_difference

NIR, RED, SWIR, SCL = ("nir", "B08"), ("red", "B04"), ("swir22", "B12"), ("scl", "SCL")
SECOND_BAND = {"ndvi": RED, "nbr": SWIR}
# Terrain shadow, vegetation, bare, water, unclassified. Masking shadow would lose shaded slopes.
CLEAR = (2, 4, 5, 6, 7)
SCALE, OFFSET = 1e-4, -0.1
FIRST_WITH_OFFSET = 4.0  # processing baseline
DARK, DARK_SHARE = 800, 0.01  # with the offset still in, even deep water is near 1000
PROBE = 1024  # cells on a side


def assets_for(item: Item, index: str) -> list[dict[str, Any]]:
    """Near infrared, the index's other band and the scene classes; none if one is lacking."""
    found = [item.asset(*keys) for keys in (NIR, SECOND_BAND[index], SCL)]
    return [asset for asset in found if asset] if all(found) else []


def offset_of(item: Item, index: str, grid: Grid, open_asset: Opener) -> float:
    """Earth Search lists an offset for pixels that have lost it, and its flag can be wrong too."""
    applied = item.properties.get("earthsearch:boa_offset_applied")
    baseline = item.properties.get("s2:processing_baseline")
    listed = (assets_for(item, index)[0].get("raster:bands") or [{}])[0].get("offset")
    if applied or (baseline is not None and float(baseline) < FIRST_WITH_OFFSET):
        return 0.0
    if applied is None and (listed is not None or baseline is not None):
        return OFFSET if listed is None else float(listed)
    darkest = item.asset(*RED) or assets_for(item, index)[1]
    return 0.0 if _has_dark_cells(open_asset(darkest["href"]), grid) else OFFSET


def _has_dark_cells(raster: Raster, grid: Grid) -> bool:
    raster = as_reflectance(raster, 1, 0).coarsened(np.inf)
    window = raster.grid.whole
    if max(window.shape) > PROBE and (bounds := grid.bounds_in(raster.grid.crs)):
        over = raster.grid.window_over(bounds).overlap(window) or window
        window = Window(over.row + over.height // 2, over.column + over.width // 2, 0, 0).grown(
            PROBE // 2
        )
    values = raster.read(window)
    return bool((values < DARK).sum() > DARK_SHARE * (~np.isnan(values)).sum())


def masked_index(item: Item, index: str, offset: float, grid: Grid, open_asset: Opener) -> Source:
    """Masked on the image's own cells, and only then brought to the grid."""
    metres = min(grid.cell_metres)
    nir, other, classes = (open_asset(a["href"]).coarsened(metres) for a in assets_for(item, index))
    inputs = (
        as_reflectance(nir, SCALE, offset),
        align(as_reflectance(other, SCALE, offset), nir.grid, nearest=True),
        align(classes, nir.grid, nearest=True),
    )

    def compute(_: Window, first: Values, second: Values, scene: Values) -> Values:
        return np.where(
            np.isin(scene, CLEAR), normalised_difference(first, second), np.float32("nan")
        )

    return align(Derived(item.id, nir.grid, (Band(index),), compute, inputs), grid, may_miss=True)
