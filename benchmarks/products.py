"""Simulated satellite and weather products over an area, as local files."""

import json
from pathlib import Path

import numpy as np
from areas import Frame
from osgeo import gdal
from scipy.io import netcdf_file

MAY_FIRST = 1_682_899_200  # seconds since 1970


def write_products(frame: Frame) -> None:
    rng = np.random.default_rng(1)
    gdal.Warp("tile.tif", "dem.tif", format="COG", dstSRS="EPSG:4326", dstNodata=-32767).Close()
    corners = np.array(gdal.Info("tile.tif", format="json")["wgs84Extent"]["coordinates"][0])
    box = [*corners.min(axis=0), *corners.max(axis=0)]
    items = [("cop-dem-glo-30", 1, {"data": "tile.tif"})]
    for day in range(1, 6):
        cloudy = np.broadcast_to(np.arange(frame.shape[1]) // 200 % 5 == day - 1, frame.shape)
        bands = {
            "nir": rng.integers(2500, 3500, frame.shape, np.uint16),
            "red": rng.integers(300, 700, frame.shape, np.uint16),
            "scl": np.where(cloudy, np.uint8(9), np.uint8(4)),
        }
        assets = {name: frame.raster(f"day{day}/{name}.tif", each) for name, each in bands.items()}
        items.append(("sentinel-2-l2a", day, assets))
    features = [
        {
            "type": "Feature",
            "id": f"SIMULATED_{number}",
            "collection": collection,
            "bbox": box,
            "properties": {
                "datetime": f"2022-06-0{day}T10:00:00Z",
                "earthsearch:boa_offset_applied": True,
            },
            "assets": {name: {"href": href} for name, href in assets.items()},
        }
        for number, (collection, day, assets) in enumerate(items)
    ]
    Path("items.json").write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    _write_radar(frame, rng)
    _write_rain(box, rng)


def _write_radar(frame: Frame, rng: np.random.Generator) -> None:
    for first, day in (("0428", "0510"), ("0510", "0522")):
        name = f"S1A_IW_2023{day}T052730_DVP_RTC30_G_gpuned_0000"
        frame.raster(f"hyp3/{name}/{name}_VV.tif", rng.gamma(12, 0.01, frame.shape))
        frame.raster(f"hyp3/{name}/{name}_ls_map.tif", np.ones(frame.shape, np.uint8))
        name = f"S1AA_2023{first}T052730_2023{day}T052730_VVP012_INT80_G_ueF_0000"
        frame.raster(f"hyp3/{name}/{name}_corr.tif", rng.uniform(0.2, 0.8, frame.shape))


def _write_rain(box: list[float], rng: np.random.Generator) -> None:
    """Twenty days of ERA5-Land's hours."""
    west, south, east, north = np.round(box, 1)
    axes = {
        "valid_time": MAY_FIRST + 3600 * np.arange(1, 481),
        "latitude": np.arange(north + 0.3, south - 0.3, -0.1),
        "longitude": np.arange(west - 0.3, east + 0.3, 0.1),
    }
    with netcdf_file("era5.nc", "w") as file:
        for name, values in axes.items():
            file.createDimension(name, len(values))
            file.createVariable(name, "d", (name,))[:] = values
        file.variables["valid_time"].units = "seconds since 1970-01-01"
        rain = file.createVariable("tp", "f", tuple(axes))
        rain.units = "m"
        hours = rng.exponential(0.001, (20, 24, *rain.shape[1:]))
        rain[:] = hours.cumsum(axis=1).reshape(rain.shape)
