"""Where an image shows the ground."""

from __future__ import annotations

import math
import re
from pathlib import Path

import numpy as np
from scipy import ndimage

from ..core.job import Job
from ..raster.align import align
from ..raster.bands import Band
from ..raster.file import Raster
from ..raster.grid import Grid, Window
from ..raster.source import Derived, Source, Values
from ..vector.features import Burner, Features, burnt

CLEAR = 0.999  # of a cell
# Terrain shadow, vegetation, bare, water, unclassified. Masking shadow would lose shaded slopes.
SCL_GROUND, SCL_CLOUD = (2, 4, 5, 6, 7), (3, 8, 9, 10)
# Landsat Collection 2: bits 1 to 4 are dilated cloud, cirrus, cloud and shadow; 0 fill and 5 snow.
QA_CLOUD, QA_OTHER = 0b011110, 0b100001
QUALITY_BAND = re.compile(r"(?i:qa_pixel)|SCL(?![A-Za-z])|^scl$")


def clear_ground(codes: Source, legend: str, margin: float) -> Source:
    """1 where the ground shows and no cloud lies within the margin, in metres; otherwise 0."""
    across, down = (math.ceil(margin / side - 1e-6) for side in codes.grid.cell_metres)
    halo = max(across, down)

    def judge(window: Window, values: Values) -> Values:
        if legend == "scl":
            cloud, ground = np.isin(values[0], SCL_CLOUD), np.isin(values[0], SCL_GROUND)
        elif legend == "qa_pixel":
            bits = np.nan_to_num(values[0], nan=1).astype(np.int32)
            cloud, ground = bits & QA_CLOUD > 0, bits & QA_OTHER == 0
        else:
            cloud = np.nan_to_num(values[0]) != 0
            ground = ~cloud
        ground &= ~ndimage.maximum_filter(cloud, (2 * down + 1, 2 * across + 1))
        return ground[window.within(window.grown(halo))][None].astype(np.float32)

    band = Band("clear", source=legend)
    return Derived(codes.name, codes.grid, (band,), judge, (codes.single(),), halo)


def quality_band(image: Raster) -> Raster | None:
    """The SCL or QA_PIXEL band among an image's several."""
    found = [index for index, name in enumerate(image.names) if QUALITY_BAND.search(name)]
    return image.pick(found) if len(found) == 1 < len(image.bands) else None


def clear_of(clouds: Raster | Features, grid: Grid, margin: float, job: Job) -> Source:
    """From the user's polygons, mask or quality band, on the image's grid."""
    if isinstance(clouds, Features):
        polygons = clouds.polygons()[1]
        mask = burnt(clouds.name, Band("cloud"), Burner.of(polygons, grid), [1] * len(polygons))
        return clear_ground(mask, "mask", margin)
    clouds = quality_band(clouds) or clouds
    names = (clouds.names[0], clouds.name, Path(clouds.address.path).stem)
    legend = next(
        (found[0].lower() for name in names if (found := QUALITY_BAND.search(name))), "mask"
    )
    job.info("Layer '{layer}' is read as: {legend}.", layer=clouds.name, legend=legend)
    clear = clear_ground(clouds, legend, margin)
    return align(clear, grid, nearest=clouds.grid.cell_metres[0] >= grid.cell_metres[0])
