"""Simulated STAC items, and the controls of a server for them on loopback."""

import json
from pathlib import Path

import numpy as np
import requests
from helpers import NORTH, WEST, info, raster
from osgeo import gdal

JUNE = {"START": "2023-06-01", "END": "2023-06-30"}
FINE = (WEST, 10, 0, NORTH, 0, -10)


def cog(path, values, **options):
    """Write a cloud-optimised GeoTIFF with small blocks and overviews."""
    gdal.Translate(
        path,
        raster("/vsimem/plain.tif", values, **options),
        format="COG",
        creationOptions=[
            "BLOCKSIZE=128",
            "RESAMPLING=AVERAGE" if "SCL" not in path else "RESAMPLING=NEAREST",
        ],
    ).Close()
    return path


def item(name, collection, day, assets, **properties):
    """An item's JSON. `assets` gives each key's file, and the first file gives the bounds."""
    corners = np.array(info(next(iter(assets.values())))["wgs84Extent"]["coordinates"][0])
    return {
        "type": "Feature",
        "id": name,
        "collection": collection,
        "bbox": [*corners.min(axis=0), *corners.max(axis=0)],
        "properties": {"datetime": f"{day}T10:00:00Z", **properties},
        "assets": {key: {"href": href} for key, href in assets.items()},
    }


def scene(
    name,
    day,
    ndvi,
    *,
    scl=4,
    stored=0,
    listed=None,
    keys=("nir", "red", "scl"),
    crs="EPSG:32632",
    transform=FINE,
    **properties,
):
    """Write a Sentinel-2 scene with this true NDVI, and return its item.

    `stored` is added to its digital numbers, and `listed` is the offset that its metadata claims.
    In the name of a property, the first underscore stands for a colon.
    """
    ndvi = np.broadcast_to(ndvi, np.shape(ndvi) or (120, 120))
    nir, red = (np.rint(1500 * (1 + sign * ndvi) + stored).astype(np.uint16) for sign in (1, -1))
    classes = np.broadcast_to(np.uint8(scl), np.array(ndvi.shape) // 2)
    coarse = (transform[0], 20, 0, transform[3], 0, -20)
    paths = [
        cog(f"{name}_{band}.tif", values, crs=crs, transform=cells)
        for band, values, cells in (
            ("B08", nir, transform),
            ("B04", red, transform),
            ("SCL", classes, coarse),
        )
    ]
    properties = {key.replace("_", ":", 1): value for key, value in properties.items()}
    document = item(name, "sentinel-2-l2a", day, dict(zip(keys, paths, strict=True)), **properties)
    if listed is not None:
        document["assets"][keys[0]]["raster:bands"] = [{"scale": 1e-4, "offset": listed}]
    return document


def publish(*items):
    """Write the catalogue, which the server reads too, and a 'grid.tif' over the scenes."""
    Path("items.json").write_text(json.dumps({"type": "FeatureCollection", "features": items}))
    raster("grid.tif", np.zeros((40, 40)))
    return "items.json"


def grid_over_real_items():
    """Write a 'grid.tif' over the real Sentinel-2 items of the shared data."""
    raster(
        "grid.tif",
        np.zeros((1700, 900)),
        crs="EPSG:32633",
        transform=(499_980, 120, 0, 5_200_020, 0, -120),
    )


class Server:
    """Controls stac_server.py. Give `api` as the catalogue, or `signed` to use tokens."""

    def __init__(self, port):
        self.root = f"http://127.0.0.1:{port}"
        self.port, self.api, self.signed = port, f"{self.root}/v1", f"{self.root}/api/stac/v1"

    def set(self, **state):
        requests.post(f"{self.root}/control", json=state, timeout=5)

    def log(self, word=""):
        """The requests so far whose path has that word."""
        return [
            e for e in requests.get(f"{self.root}/control", timeout=5).json() if word in e["path"]
        ]
