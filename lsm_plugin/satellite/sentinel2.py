"""Sentinel-2 Level-2A: finding the offset of its values, and making a cloud-masked index.

From processing baseline 04.00 on, ESA adds 1000 to every digital number, so reflectance is
`SCALE * value + OFFSET`. Some catalogues take that off again, and do not always say so.
"""

from __future__ import annotations

import numpy as np

from ..core.arrays import Floats
from ..raster.align import align
from ..raster.bands import Band
from ..raster.file import Raster
from ..raster.grid import Grid
from ..raster.source import Derived, Source
from ..raster.window import Window
from .assets import AssetOpener
from .clouds import MIN_CLEAR_SHARE, clear_ground
from .index import as_reflectance, normalised_difference
from .items import Asset, Item

# Each asset's key in Earth Search, and in Planetary Computer.
NIR_KEYS = ("nir", "B08")
RED_KEYS = ("red", "B04")
SWIR_KEYS = ("swir22", "B12")
SCL_KEYS = ("scl", "SCL")  # the scene classification
SECOND_BAND_KEYS = {"ndvi": RED_KEYS, "nbr": SWIR_KEYS}

SCALE = 1e-4
OFFSET = -0.1
FIRST_BASELINE_WITH_OFFSET = 4.0
DARK_VALUE = 800  # with the offset still in, even deep water is near 1000
MIN_DARK_SHARE = 0.01  # of the cells, for them to count as a sign
DARK_CLASSES = (2, 3, 4, 6)  # shadow, vegetation and water
PROBE_SIDE = 1024  # cells


def assets_for_index(item: Item, index: str) -> list[Asset]:
    """Return near infrared, the index's other band and the scene classes; none if one is absent."""
    assets = [item.asset(*keys) for keys in (NIR_KEYS, SECOND_BAND_KEYS[index], SCL_KEYS)]
    return [asset for asset in assets if asset] if all(assets) else []


def item_offset(item: Item, index: str, grid: Grid, open_asset: AssetOpener) -> float | None:
    """Find the offset that turns an item's scaled values into reflectance; None if it is unclear.

    The metadata is believed where it says that there is no offset. Otherwise the cells are
    examined too: Earth Search lists an offset that it has removed, and its flag can be wrong.
    """
    assets = assets_for_index(item, index)
    # All are opened, so that a missing file shows now and not halfway through the download.
    _, second_band, scene_classes = (open_asset(asset["href"]) for asset in assets)
    was_removed = item.properties.get("earthsearch:boa_offset_applied")
    baseline = item.properties.get("s2:processing_baseline")
    listed_offset = (assets[0].get("raster:bands") or [{}])[0].get("offset")
    if was_removed or (baseline is not None and float(baseline) < FIRST_BASELINE_WITH_OFFSET):
        return 0.0
    has_no_flag = was_removed is None
    if has_no_flag and listed_offset == 0:
        return 0.0
    red = item.asset(*RED_KEYS)
    darkest_band = open_asset(red["href"]) if red else second_band
    offset = offset_from_cells(darkest_band, scene_classes, grid)
    if offset != 0 and has_no_flag and (listed_offset is not None or baseline is not None):
        return OFFSET if listed_offset is None else float(listed_offset)
    return offset


def offset_from_cells(dark_band: Raster, scene_classes: Raster | None, grid: Grid) -> float | None:
    """Tell the offset from the darkest ground near the grid: 0, OFFSET, or None if it is unclear.

    `dark_band` is a band in which vegetation and water are dark, such as red.
    """
    overview = as_reflectance(dark_band, scale=1, offset=0).coarsened(np.inf)
    window = overview.grid.whole
    if max(window.shape) > PROBE_SIDE and (bounds := grid.bounds_in(overview.grid.crs)):
        area = overview.grid.window_over(bounds).intersection(window) or window
        middle = Window(area.row + area.height // 2, area.column + area.width // 2, 0, 0)
        window = middle.grown(PROBE_SIDE // 2)
    values = overview.read(window)
    min_cells = MIN_DARK_SHARE * (~np.isnan(values)).sum()
    if (values < DARK_VALUE).sum() > min_cells:
        return 0.0
    if scene_classes is None:
        return None
    coarse_classes = scene_classes.coarsened(min(overview.grid.cell_metres))
    classes = align(coarse_classes, overview.grid, nearest=True).read(window)
    # Only ground that should be dark, and is not, shows that the offset is still in.
    return OFFSET if np.isin(classes, DARK_CLASSES).sum() > min_cells else None


def masked_index(
    open_asset: AssetOpener,
    *,
    item: Item,
    index: str,
    grid: Grid,
    offset: float,
    cloud_margin: float,
) -> Source:
    """Compute an item's index on the grid, without the ground within `cloud_margin` m of a cloud.

    Clouds are masked on the image's own cells, before it is resampled.
    """
    cell_metres = min(grid.cell_metres)
    nir, other, classes = (open_asset(asset["href"]) for asset in assets_for_index(item, index))
    nir = as_reflectance(nir.coarsened(cell_metres), scale=SCALE, offset=offset)
    other = as_reflectance(other.coarsened(cell_metres), scale=SCALE, offset=offset)
    # A coarse cell has averaged in any cloud under it, so all of the finest classes must be clear.
    clear = clear_ground(classes, "scl", cloud_margin)
    inputs = (
        nir,
        align(other, nir.grid, nearest=True),
        align(clear, nir.grid, nearest=classes.grid.cell_x >= nir.grid.cell_x),
    )

    def compute(_: Window, nir_values: Floats, other_values: Floats, clear_share: Floats) -> Floats:
        values = normalised_difference(nir_values, other_values)
        return np.where(clear_share > MIN_CLEAR_SHARE, values, np.float32("nan"))

    return align(Derived(item.id, nir.grid, (Band(index),), compute, inputs), grid, may_miss=True)
