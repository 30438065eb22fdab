"""Cloud masks: where an image shows the ground, by its quality band, a mask or polygons."""

from __future__ import annotations

import math
import re
from pathlib import Path

import numpy as np
from scipy import ndimage

from ..core.arrays import Floats, Mask
from ..core.job import Job
from ..raster.align import align
from ..raster.bands import Band
from ..raster.file import Raster
from ..raster.grid import Grid
from ..raster.source import Derived, Source
from ..raster.window import Window
from ..vector.burning import Burner, burn_values
from ..vector.features import Features

MIN_CLEAR_SHARE = 0.999  # of a cell, once the mask has been averaged onto larger cells

# Sentinel-2's scene classes. Terrain shadow counts as ground, or shaded slopes would be lost.
SCL_GROUND = (2, 4, 5, 6, 7)  # terrain shadow, vegetation, bare, water, unclassified
SCL_CLOUD = (3, 8, 9, 10)  # cloud shadow, cloud of medium and high probability, cirrus
# The QA_PIXEL band of Landsat Collection 2.
QA_CLOUD_BITS = 0b011110  # dilated cloud, cirrus, cloud and its shadow
QA_FILL_OR_SNOW_BITS = 0b100001
QUALITY_BAND_NAME = re.compile(r"(?i:qa_pixel)|SCL(?![A-Za-z])|^scl$")


def clear_ground(codes: Source, legend: str, margin: float) -> Source:
    """Make a band that is 1 where the ground shows and no cloud is near, and otherwise 0.

    Parameters
    ----------
    legend
        What the codes mean: 'scl' for Sentinel-2, 'qa_pixel' for Landsat, or 'mask' for a raster
        that is 0 where clear. The band keeps it as its `source`.
    margin
        How far a cloud must be, in metres.
    """
    across, down = (math.ceil(margin / side - 1e-6) for side in codes.grid.cell_metres)
    halo = max(across, down)

    def compute(window: Window, values: Floats) -> Floats:
        cloud, ground = _cloud_and_ground(values[0], legend)
        ground &= ~ndimage.maximum_filter(cloud, (2 * down + 1, 2 * across + 1))
        return ground[window.slices_in(window.grown(halo))][None].astype(np.float32)

    band = Band("clear", source=legend)
    return Derived(codes.name, codes.grid, (band,), compute, (codes.require_one_band(),), halo)


def _cloud_and_ground(codes: Floats, legend: str) -> tuple[Mask, Mask]:
    """Snow and missing cells are neither, so they are masked without a margin."""
    if legend == "scl":
        return np.isin(codes, SCL_CLOUD), np.isin(codes, SCL_GROUND)
    if legend == "qa_pixel":
        bits = np.nan_to_num(codes, nan=1).astype(np.int32)
        return bits & QA_CLOUD_BITS > 0, bits & QA_FILL_OR_SNOW_BITS == 0
    cloud = np.nan_to_num(codes) != 0
    return cloud, ~cloud


def find_quality_band(image: Raster) -> Raster | None:
    """Return the SCL or QA_PIXEL band of a multi-band image, if it has exactly one."""
    indices = [
        index for index, name in enumerate(image.band_names) if QUALITY_BAND_NAME.search(name)
    ]
    return image.select_bands(indices) if len(indices) == 1 and len(image.bands) > 1 else None


def clear_share_on_grid(clouds: Raster | Features, grid: Grid, margin: float, job: Job) -> Source:
    """Give the share of each cell that is clear, from cloud polygons, a mask or a quality band.

    A quality band is recognised by the name of the band, the layer or the file. `margin` is the
    distance around clouds that is masked too, in metres.
    """
    if isinstance(clouds, Features):
        _, polygons = clouds.polygons()
        mask = burn_values(
            clouds.name, Band("cloud"), Burner.of(polygons, grid), [1] * len(polygons)
        )
        return clear_ground(mask, "mask", margin)
    clouds = find_quality_band(clouds) or clouds
    names = (clouds.band_names[0], clouds.name, Path(clouds.address.path).stem)
    matches = filter(None, map(QUALITY_BAND_NAME.search, names))
    legend = next((match[0].lower() for match in matches), "mask")
    job.info("Layer '{layer}' is read as: {legend}.", layer=clouds.name, legend=legend)
    clear = clear_ground(clouds, legend, margin)
    return align(clear, grid, nearest=clouds.grid.cell_metres[0] >= grid.cell_metres[0])
