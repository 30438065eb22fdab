"""Measures the time and memory that `terrain` takes on a DEM of 441 million cells of 5 m.

The DEM is the Carpathians, mirrored and scaled. The factors are summarised to 30 m.
"""

from collections.abc import Iterator
from pathlib import Path

from areas import mirrored_heights
from harness import SAME_COMPRESSION, table_head, through_qgis_process
from lsm.lsm_plugin.factors.terrain_catalogue import FLOW_FACTORS, ITALIAN_PAPER_FACTORS
from osgeo import gdal

SIDE = 21_000  # cells
CELL = 5  # metres


def write_dem(data: Path, path: str) -> None:
    """Write the large DEM a strip at a time, so that it never has to fit in memory."""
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
    """Yield the lines of a Markdown table: a run without flow routing, and one with it."""
    write_dem(data, "dem.tif")
    without_flow = [name for name in ITALIAN_PAPER_FACTORS if name not in FLOW_FACTORS]
    yield table_head("Factors", "Seconds", "GB", "Bytes a cell")
    for factors in map(",".join, (without_flow, ITALIAN_PAPER_FACTORS)):
        parameters = {"DEM": "dem.tif", "CELL_SIZE": 30, "FACTORS": factors, "OUTPUT": "out.tif"}
        seconds, peak_gb = through_qgis_process("terrain", **parameters)
        yield f"| {factors} | {seconds:.0f} | {peak_gb:.2f} | {peak_gb * 1e9 / SIDE**2:.1f} |"
