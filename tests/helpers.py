"""Running algorithms, and making and reading their files with GDAL alone."""

import json
import os
import subprocess
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal, ogr, osr
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProject,
)
from scipy import ndimage

WEST, NORTH, CELL, UTM = 500_000.0, 5_000_000.0, 30.0, "EPSG:32632"
CONTEXTS = []  # of the current test's runs


class Results(dict):
    """An algorithm's outputs, with its `log` and `context`."""


def plain(value):
    if isinstance(value, list):
        return [plain(each) for each in value]
    return str(value) if isinstance(value, Path) else value


def run(name, /, *, feedback=None, threads=None, **parameters):
    algorithm = name
    if isinstance(name, str):
        algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"lsm:{name}")
    parameters = algorithm.preprocessParameters({k: plain(v) for k, v in parameters.items()})
    context, feedback = QgsProcessingContext(), feedback or QgsProcessingFeedback()
    context.setProject(QgsProject.instance())
    CONTEXTS.append(context)
    if threads:
        context.setMaximumThreads(threads)
    accepted, message = algorithm.checkParameterValues(parameters, context)
    if not accepted:
        raise QgsProcessingException(message)
    results = Results(algorithm.run(parameters, context, feedback, catchExceptions=False)[0])
    results.log, results.context = feedback.textLog(), context
    return results


@contextmanager
def refused(*words):
    """The run fails with a message that has these words, and leaves the folder as it was."""
    before = sorted(Path().rglob("*"))
    with pytest.raises(QgsProcessingException) as caught:
        yield
    message = str(caught.value)
    assert "Traceback" not in message, message
    for word in words:
        assert word in message
    # QGIS itself leaves statistics beside the rasters that it opens.
    assert [p for p in sorted(Path().rglob("*")) if p not in before and p.suffix != ".xml"] == []


@cache
def _enable_plugin():
    subprocess.run(["qgis_process", "plugins", "enable", "lsm"], check=True, capture_output=True)


def qgis_process_command(name, **parameters):
    _enable_plugin()
    words = [
        f"{key}={each}"
        for key, value in parameters.items()
        for each in (value if isinstance(value, list) else [value])
    ]
    return ["qgis_process", "--json", "run", name if "." in name else f"lsm:{name}", "--", *words]


def qgis_process(name, /, **parameters):
    done = subprocess.run(
        qgis_process_command(name, **parameters), capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)["results"]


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


def shipped_model(name):
    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(str(Path(__file__).parents[1] / f"resources/models/{name}.model3"))
    assert model.validate() == (True, [])
    return model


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
