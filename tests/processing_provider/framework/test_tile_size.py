"""Results on the simulated region do not depend on the tile size or the number of threads."""

from pathlib import Path

import numpy as np
from helpers import read
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.stack import stack_layers
from lsm.lsm_plugin.factors.terrain import TerrainSettings, derive_terrain_factors
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.gdal_errors import strict_gdal
from lsm.lsm_plugin.raster.runner import save_raster
from lsm.lsm_plugin.sampling.sample import draw_sample
from lsm.lsm_plugin.sampling.settings import SampleSettings
from lsm.lsm_plugin.vector.features import Features
from osgeo import gdal, ogr


@strict_gdal()
def test_the_same_stack_and_sample_at_any_tile_size(region):
    gdal.Warp("degrees.tif", str(region / "ndvi_before.tif"), dstSRS="EPSG:4326")
    with ogr.Open(str(region / "landslides.gpkg")) as store:
        slides = Features("slides", [bytes(f.geometry().ExportToWkb()) for f in store.GetLayer()])
    results = []
    for job in (Job(threads=2), Job(threads=1, tile_size=150)):
        layers = [
            derive_terrain_factors(
                open_raster(region / "dem.tif"), TerrainSettings(factors=["slope", "twi"]), job
            ),
            open_raster("degrees.tif"),
        ]
        stack = save_raster(
            stack_layers(layers, layers[0].grid, job), Path(f"{job.threads}.tif"), job
        )[0]
        points = draw_sample(stack, slides, None, SampleSettings(), job).points
        results.append(
            (read(stack.files[0]), read(stack.files[0], "ndvi_before"), points.x, points.y)
        )
    for first, second in zip(*results, strict=True):
        np.testing.assert_array_equal(first, second)
