"""Running 'Sentinel-2 composite' on simulated items."""

from in_qgis import run
from stac_items import JUNE


def composite(catalog, **parameters):
    """`catalog` has no default, so that no test can reach the algorithm's public one."""
    defaults = {"GRID": "grid.tif", "CLOUD_MARGIN": 0, "OUTPUT": "out.tif"} | JUNE
    return run("composite", CATALOG=catalog, **defaults | parameters)
