"""The simulated region as satellites would see it: Sentinel-2 items and HyP3 products."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal
from scipy import ndimage

from ..core.arrays import Doubles
from ..core.choices import SEED
from ..raster.grid import Grid
from ..satellite.fetch import bounds_in_degrees
from .simulation import Region, smooth_noise

OPTICAL, RADAR = "sentinel2", "sentinel1"
# Each optical scene: its day, how far the plants are from full leaf (0 to 1), and its cloud cover.
VIEWS = (
    ("2022-05-21", 0.0, 0.1),
    ("2022-06-02", 0.0, 0.0),
    ("2023-04-19", 1.0, 0.45),
    ("2023-05-02", 0.8, 0.45),
    ("2023-05-23", 0.0, 0.15),
    ("2023-06-02", 0.0, 0.15),
)
EVENT_DATE = "2023-05-16"
# These three are looked up by land-cover code.
SPRING_DEFICIT = np.array([0, 0.10, 0.05, 0.12, 0.0, 0.0])  # NDVI
BACKSCATTER = np.array([0, 0.16, 0.09, 0.11, 0.5, 0.01])  # power
COHERENCE = np.array([0, 0.28, 0.45, 0.5, 0.85, 0.1])
VEGETATION, CLOUD = 4, 9  # codes of Sentinel-2's scene classification
UNAFFECTED, LAYOVER, SHADOW = 1, 5, 17  # codes of HyP3's layover and shadow map
# Each radar track: its time of day, where it looks (1 is east, -1 west), its days before and after
# the storm, and its scale ('p' is power, 'd' decibels).
TRACKS = (
    ("171412", 1, ("20230511", "20230523"), "p"),
    ("052730", -1, ("20230510", "20230522"), "d"),
)
LOOKS = 12  # independent looks in a radar cell, which set the strength of the speckle


def write_imagery(folder: Path, region: Region, grid: Grid) -> None:
    """Write a local STAC catalogue of optical scenes, and zipped radar products, into `folder`."""
    rng = np.random.default_rng(SEED + 1)
    _write_optical(folder / OPTICAL, region, grid, rng)
    _write_radar(folder / RADAR, region, grid, rng)


def _write_optical(folder: Path, region: Region, grid: Grid, rng: np.random.Generator) -> None:
    items = []
    for day, leaf_deficit, cloud_cover in VIEWS:
        ndvi = region.ndvi_after if day > EVENT_DATE else region.ndvi_before
        ndvi = (
            ndvi - leaf_deficit * SPRING_DEFICIT[region.landcover] + 0.01 * smooth_noise(rng, 0.7)
        )
        sky = smooth_noise(rng, 14)
        clouds = np.isnan(ndvi) | (sky > np.quantile(sky, 1 - cloud_cover))
        ndvi = np.where(clouds, 0, ndvi).clip(-0.9, 0.95)
        # Thin shadow and wet soil disturb NBR far more than NDVI.
        nbr = (0.8 * ndvi - 0.05 + 0.09 * smooth_noise(rng, 3)).clip(-0.9, 0.9)
        nir = np.where(clouds, 6000, 1500 * (1 + ndvi))
        bands = {
            "nir": nir,
            "red": nir * (1 - ndvi) / (1 + ndvi),
            "swir22": nir * (1 - nbr) / (1 + nbr),
            "scl": np.where(clouds, CLOUD, VEGETATION),
        }
        name = f"SIMULATED_{day.replace('-', '')}"
        for key, values in bands.items():
            _write(folder / name / f"{key}.tif", np.rint(values).astype(np.uint16), grid, 0)
        items.append(
            {
                "type": "Feature",
                "stac_version": "1.0.0",
                "id": name,
                "collection": "sentinel-2-l2a",
                "bbox": list(bounds_in_degrees(grid)),
                "properties": {
                    "datetime": f"{day}T10:20:00Z",
                    "description": "Simulated",
                    "eo:cloud_cover": round(100 * clouds.mean()),
                    "earthsearch:boa_offset_applied": True,
                },
                "assets": {key: {"href": f"{name}/{key}.tif"} for key in bands},
            }
        )
    collection = {"type": "FeatureCollection", "features": items}
    (folder / "items.json").write_text(json.dumps(collection, indent=1), "utf-8")


def _write_radar(folder: Path, region: Region, grid: Grid, rng: np.random.Generator) -> None:
    changed = ndimage.gaussian_filter(region.ndvi_loss, 0.5)
    rise = np.gradient(region.elevation, grid.cell_x)[1]
    for time, look, days, scale in TRACKS:
        flags = np.select(
            [look * rise > 0.6, look * rise < -0.9], [LAYOVER, SHADOW], UNAFFECTED
        ).astype(np.uint8)
        for day in days:
            name = f"S1A_IW_{day}T{time}_DVP_RTC30_G_g{scale}uned_0000"
            decibels = np.where(region.flooded, -12, 5 * changed) * (day == days[1])
            power = BACKSCATTER[region.landcover] * 10 ** (decibels / 10)
            power *= rng.gamma(LOOKS, 1 / LOOKS, power.shape)
            stored, nodata = (
                (power, 0.0) if scale == "p" else (10 * np.log10(power), float(np.finfo("f").min))
            )
            _write(folder / name / f"{name}_VV.tif", stored.astype(np.float32), grid, nodata)
            _write(folder / name / f"{name}_ls_map.tif", flags, grid, 0)
    # As in the Italian paper, only the descending track has coherence, and vegetation blurs it.
    time, _, days, _ = TRACKS[1]
    coarse = grid.with_cell_metres(80)
    for first, second in (("20230428", days[0]), days):
        lost: Doubles = (1.2 * changed + 0.3 + 0.2 * smooth_noise(rng, 6)) * (second == days[1])
        values = COHERENCE[region.landcover] * (1 - lost) + 0.05 * smooth_noise(rng, 2)
        values = ndimage.zoom(ndimage.uniform_filter(values, 3), coarse.width / grid.width, order=1)
        name = f"S1AA_{first}T{time}_{second}T{time}_VVP012_INT80_G_ueF_0000"
        _write(
            folder / name / f"{name}_corr.tif", values.clip(0.02, 1).astype(np.float32), coarse, 0
        )
    for product in sorted(folder.iterdir()):
        (product / "README.txt").write_text(
            "SIMULATED DATA, named as ASF HyP3 names its products.\n", "utf-8"
        )
        shutil.make_archive(str(product), "zip", folder, product.name)
        shutil.rmtree(product)


def _write(path: Path, values: NDArray, grid: Grid, nodata: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    kind = {"u1": gdal.GDT_Byte, "u2": gdal.GDT_UInt16, "f4": gdal.GDT_Float32}[
        values.dtype.str[1:]
    ]
    with gdal.GetDriverByName("GTiff").Create(
        str(path), grid.width, grid.height, 1, kind, ["COMPRESS=ZSTD", "ZSTD_LEVEL=1", "TILED=YES"]
    ) as dataset:
        dataset.SetGeoTransform(grid.geotransform)
        dataset.SetProjection(grid.crs)
        dataset.GetRasterBand(1).SetNoDataValue(nodata)
        dataset.WriteArray(values)
