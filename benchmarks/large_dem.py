"""441 million cells of 5 m, the Carpathians' heights mirrored and scaled, to 30 m factors."""

from collections.abc import Iterator
from pathlib import Path

from areas import mirrored_heights
from harness import SAME_COMPRESSION, table_head, through_qgis_process
from lsm.lsm_plugin.factors.terrain_catalogue import FLOW_FACTORS, MAP_TERRAIN_FACTORS
from osgeo import gdal

SIDE, CELL = 21_000, 5


def write_dem(data: Path, path: str) -> None:
    heights, rows, columns = mirrored_heights(data, CELL, SIDE)
    options = [*SAME_COMPRESSION, "BIGTIFF=YES"]
    with gdal.GetDriverByName("GTiff").Create(
        path, SIDE, SIDE, 1, gdal.GDT_Float32, options
    ) as dem:
        dem.SetGeoTransform((400_000, CELL, 0, 5_600_000, 0, -CELL))
        dem.SetProjection("EPSG:32634")
        for top in range(0, SIDE, 1024):
            dem.WriteArray(heights[rows[top : top + 1024]][:, columns], 0, top)
            dem.FlushCache()


def large_dem(data: Path) -> Iterator[str]:
    write_dem(data, "dem.tif")
    local = [name for name in MAP_TERRAIN_FACTORS if name not in FLOW_FACTORS]
    yield table_head("Factors", "Seconds", "GB", "Bytes a cell")
    for factors in map(",".join, (local, MAP_TERRAIN_FACTORS)):
        given = {"DEM": "dem.tif", "CELL_SIZE": 30, "FACTORS": factors, "OUTPUT": "out.tif"}
        seconds, peak = through_qgis_process("terrain", **given)
        yield f"| {factors} | {seconds:.0f} | {peak:.2f} | {peak * 1e9 / SIDE**2:.1f} |"
