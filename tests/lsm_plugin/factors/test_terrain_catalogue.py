"""What must hold for every entry in the catalogue of terrain factors."""

import subprocess
import sys

import numpy as np
from dems import (
    GROUND,
    cells,
    derive,
    ground,
)
from helpers import ROOT, hills, raster
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.terrain import TerrainSettings, derive_terrain_factors
from lsm.lsm_plugin.factors.terrain_catalogue import (
    CATALOGUE,
    DEFAULT_TERRAIN_FACTORS,
    TERRAIN_CHOICES,
    expand_terrain_options,
)
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.runner import save_raster

# Saved graphical models store these positions. New options come after them.
RELEASED_OPTIONS = (
    "elevation",
    "slope",
    "aspect",
    "curvature",
    "plan_curvature",
    "profile_curvature",
    "tri",
    "tpi",
    "sei",
    "hillshade",
    "flow_direction",
    "flow_accumulation",
    "twi",
    "cti",
    "imi",
    "stream_distance",
    "extended",
    "slope_100m",
    "slope_300m",
    "curvature_30m",
    "curvature_100m",
    "curvature_300m",
    "tpi_30m",
    "tpi_100m",
    "tpi_300m",
    "relief_100m",
    "valley_depth_100m",
    "hand",
    "spi",
)


def test_released_options_keep_their_positions_and_the_sets_their_members():
    assert TERRAIN_CHOICES[: len(RELEASED_OPTIONS)] == RELEASED_OPTIONS
    assert len(set(TERRAIN_CHOICES)) == len(TERRAIN_CHOICES)
    assert RELEASED_OPTIONS[:16] == DEFAULT_TERRAIN_FACTORS
    seven = ["elevation", "slope", "aspect", "plan_curvature", "profile_curvature", "tri", "twi"]
    assert expand_terrain_options(["extended"]) == [*seven, *RELEASED_OPTIONS[17:]]
    assert expand_terrain_options(["hand", "extended", "slope"]).count("hand") == 1


def test_the_catalogue_imports_no_heavy_library():
    script = (
        "import sys, lsm_plugin.factors.terrain_catalogue;"
        "print(sorted({'numpy', 'numba', 'scipy', 'osgeo'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"[]"


def test_every_factor_is_the_same_alone_as_among_the_others_and_keeps_the_voids():
    heights = hills()
    heights[10:14, 20:30] = np.nan
    dem = raster("dem.tif", heights)
    together = derive(dem, list(CATALOGUE))
    assert list(together) == list(CATALOGUE)
    for name, values in together.items():
        np.testing.assert_array_equal(derive(dem, [name])[name], values, err_msg=name)
        np.testing.assert_array_equal(np.isnan(values), np.isnan(heights), err_msg=name)


def test_every_factor_is_the_same_at_any_tile_size():
    heights = ground(raster("dem.tif", GROUND))
    for size in (128, 23):
        job = Job(tile_size=size)
        save_raster(
            derive_terrain_factors(heights, TerrainSettings(factors=list(CATALOGUE)), job),
            f"{size}.tif",
            job,
        )
    np.testing.assert_array_equal(*(cells(open_raster(f"{size}.tif")) for size in (128, 23)))


def test_bands_carry_the_unit_kind_and_labels_of_their_entries():
    settings = TerrainSettings(factors=["tpi_30m", "aspect", "flow_direction"])
    bands = derive_terrain_factors(ground(raster("dem.tif", GROUND)), settings, Job()).bands
    assert [(band.unit, band.kind) for band in bands] == [
        ("m", "continuous"),
        ("degrees", "circular"),
        ("", "categorical"),
    ]
    assert [bands[2].labels[code] for code in (0, 1, 4, 128)] == [
        "None",
        "East",
        "South",
        "North-east",
    ]
