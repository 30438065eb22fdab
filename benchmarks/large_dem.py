"""440 million cells to 30 m factors: scripts/run python benchmarks/large_dem.py DATA [FACTORS]

The DEM is the Carpathians' real heights, mirrored and scaled to 5 m cells with the same slopes.
"""

import sys
from pathlib import Path

import numpy as np
from harness import SAME_COMPRESSION, read, session, through_qgis_process
from lsm.lsm_plugin.core.choices import FLOW_FACTORS, MAP_TERRAIN_FACTORS, TERRAIN_FACTORS
from osgeo import gdal
from scipy import ndimage

SIDE, CELL = 21_000, 5


def write_dem(srtm: Path, path: str) -> None:
    heights = read(str(srtm))
    nearest = ndimage.distance_transform_edt(
        np.isnan(heights), return_distances=False, return_indices=True
    )
    heights = heights[tuple(nearest)] * np.float32(CELL / 75)
    rows, columns = (
        np.pad(np.arange(size), (0, SIDE - size), "symmetric") for size in heights.shape
    )
    options = [*SAME_COMPRESSION, "BIGTIFF=YES"]
    with gdal.GetDriverByName("GTiff").Create(
        path, SIDE, SIDE, 1, gdal.GDT_Float32, options
    ) as dem:
        dem.SetGeoTransform((400_000, CELL, 0, 5_600_000, 0, -CELL))
        dem.SetProjection("EPSG:32634")
        for top in range(0, SIDE, 1024):
            dem.WriteArray(heights[rows[top : top + 1024]][:, columns], 0, top)
            dem.FlushCache()


def measure(factors: str) -> None:
    given = {"DEM": "dem.tif", "CELL_SIZE": 30, "FACTORS": factors, "OUTPUT": "out.tif"}
    seconds, peak = through_qgis_process("terrain", **given)
    print(
        f"| {factors} | {seconds:.0f} s | {peak:.2f} GB | {peak * 1e9 / SIDE**2:.1f} |", flush=True
    )


if __name__ == "__main__":
    srtm = Path(sys.argv[1]).resolve() / "srtm/carpathians.tif"
    local = [name for name in MAP_TERRAIN_FACTORS if name not in FLOW_FACTORS]
    with session():
        write_dem(srtm, "dem.tif")
        for factors in sys.argv[2:] or map(",".join, (local, MAP_TERRAIN_FACTORS, TERRAIN_FACTORS)):
            measure(factors)
