"""Making and reading test files with GDAL alone."""

import json
import os
from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal, ogr, osr
from scipy import ndimage

ROOT = Path(__file__).resolve().parents[2]
WEST, NORTH, CELL, UTM = 500_000.0, 5_000_000.0, 30.0, "EPSG:32632"


def raster(path, values, *, crs=UTM, transform=None, nodata=None, names=(), **band_settings):
    values = np.asarray(values)
    values = values.astype(np.uint8) if values.dtype == bool else values
    layers = values.reshape(-1, *values.shape[-2:])
    kinds = {"uint8": gdal.GDT_Byte, "int16": gdal.GDT_Int16, "uint16": gdal.GDT_UInt16}
    kind = kinds.get(values.dtype.name, gdal.GDT_Float32)
    size = (*layers.shape[:0:-1], len(layers))
    with gdal.GetDriverByName("GTiff").Create(os.fspath(path), *size, kind) as dataset:
        dataset.SetGeoTransform(transform or (WEST, CELL, 0, NORTH, 0, -CELL))
        if crs:
            dataset.SetProjection(osr.GetUserInputAsWKT(crs))
        for index, layer in enumerate(layers):
            band = dataset.GetRasterBand(index + 1)
            band.WriteArray(np.ascontiguousarray(layer))  # GDAL 3.10 misreads a broadcast
            if nodata is not None:
                band.SetNoDataValue(nodata)
            if names:
                band.SetDescription(names[index])
            for setting, value in band_settings.items():
                getattr(band, f"Set{setting}")(value)
    return os.fspath(path)


def read(path, name=None):
    """The first band, or the named one, with NaN for nodata."""
    with gdal.Open(os.fspath(path)) as dataset:
        band = dataset.GetRasterBand(band_names(path).index(name) + 1 if name else 1)
        values = band.ReadAsArray().astype(np.float32)
        if band.GetNoDataValue() is not None:
            values[values == np.float32(band.GetNoDataValue())] = np.nan
    return values


def band_names(path):
    return [band.get("description", "") for band in info(path)["bands"]]


def info(path):
    return gdal.Info(os.fspath(path), format="json")


def load(path):
    return json.loads(Path(path).read_text("utf-8"))


def vector(path, shapes, *, crs=UTM, **fields):
    """A GeoPackage from WKT. Each field is a list; its type is that of its first value."""
    kinds = {int: ogr.OFTInteger, float: ogr.OFTReal}
    with gdal.GetDriverByName("GPKG").Create(os.fspath(path), 0, 0, 0, gdal.GDT_Unknown) as store:
        first = next((ogr.CreateGeometryFromWkt(wkt) for wkt in shapes if wkt), None)
        kind = first.GetGeometryType() if first else ogr.wkbPolygon
        reference = osr.SpatialReference(osr.GetUserInputAsWKT(crs))
        layer = store.CreateLayer(Path(path).stem, reference, kind)
        for name, values in fields.items():
            layer.CreateField(ogr.FieldDefn(name, kinds.get(type(values[0]), ogr.OFTString)))
        layer.StartTransaction()
        for index, wkt in enumerate(shapes):
            feature = ogr.Feature(layer.GetLayerDefn())
            if wkt:
                feature.SetGeometry(ogr.CreateGeometryFromWkt(wkt))
            for name, values in fields.items():
                feature[name] = values[index]
            layer.CreateFeature(feature)
        layer.CommitTransaction()
    return os.fspath(path)


def at(row, column):
    """Coordinates of a place on the default grid, in cells from its corner."""
    return f"{WEST + column * CELL} {NORTH - row * CELL}"


def point(row, column):
    return f"POINT ({at(row + 0.5, column + 0.5)})"


def box(top, left, bottom, right):
    corners = [(top, left), (top, right), (bottom, right), (bottom, left), (top, left)]
    return f"POLYGON (({', '.join(at(*corner) for corner in corners)}))"


def points_of(path, grid):
    """Each field of a point layer as an array, with the points' 'row' and 'column' in a raster."""
    west, width, _, north, _, height = info(grid)["geoTransform"]
    with ogr.Open(os.fspath(path)) as store:
        rows = [
            feature.items()
            | {
                "row": int((feature.geometry().GetY() - north) / height),
                "column": int((feature.geometry().GetX() - west) / width),
            }
            for feature in store.GetLayer()
        ]
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def features_of(path):
    """Each feature's fields, with its 'shape'."""
    with ogr.Open(os.fspath(path)) as store:
        return [
            feature.items()
            | {
                "shape": feature.geometry()
                and shapely.from_wkb(bytes(feature.geometry().ExportToWkb()))
            }
            for feature in store.GetLayer()
        ]


def classes_of(field):
    return (np.digitize(field, np.quantile(field, [0.3, 0.6, 0.8, 0.92])) + 1).astype(np.uint8)


def smooth(seed, shape, cells):
    """A random field with unit variance, correlated over about so many cells."""
    margin = int(3 * cells)
    noise = np.random.default_rng(seed).normal(size=np.add(shape, 2 * margin))
    field = ndimage.gaussian_filter(noise, cells)[margin:, margin:][: shape[0], : shape[1]]
    return ((field - field.mean()) / field.std()).astype(np.float32)


def hills(shape=(60, 70), seed=0):
    return 1000 + 60 * smooth(seed, shape, 4)
