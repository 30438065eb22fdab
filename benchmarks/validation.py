"""The controls, on as many cells and polygons as the Italian study had."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import shapely
from harness import Row, best_time, cells_of, read, repeated, run, timed
from mapping import prepare
from osgeo import gdal, ogr

POLYGONS, TIMES = 80_000, 4


def robustness(data: Path) -> Iterator[Row]:
    """Balakot sixteen times over. Its landslides are real; the change on them is simulated."""
    prepare(data)
    run("classify", INPUT="map.tif", OUTPUT="classes.tif")
    run("domain", STACK="stack.tif", OUTPUT="domain.tif")
    layers = {
        name.upper(): repeated(f"{name}.tif", TIMES, f"large_{name}.tif")
        for name in ("classes", "stack", "domain")
    }
    _repeat_landslides(data / "balakot/landslides.shp", "large.gpkg")
    layers["CHANGE"] = repeated("map.tif", TIMES, "large_change.tif")
    with gdal.Open(layers["CHANGE"], gdal.GA_Update) as change:
        change.GetRasterBand(1).Fill(0)
        gdal.Rasterize(change, "large.gpkg", burnValues=[-0.2])
        noise = np.random.default_rng(0).normal(0, 0.06, (change.RasterYSize, change.RasterXSize))
        change.WriteArray(change.ReadAsArray() + noise)

    def reading() -> None:
        for path in layers.values():
            gdal.Open(path).ReadAsArray()
        with ogr.Open("large.gpkg") as store:
            [(f.geometry().ExportToWkb(), f["year"]) for f in store.GetLayer()]

    given = layers | {"INVENTORY": "large.gpkg", "TYPE_FIELD": "year", "BLOCK_SIZE": 10_000}
    ours, peer = timed("robustness", **given), best_time(reading)
    classes, change, domain = (read(layers[name]) for name in ("CLASSES", "CHANGE", "DOMAIN"))
    seen = (domain == 1) & ~np.isnan(classes + change)
    exact = (classes[seen & (change < -0.15)] >= 4).mean() / (classes[seen] >= 4).mean()
    error = abs(run("robustness", **given)["LIFT"] - exact)
    yield Row(
        f"Robustness, {POLYGONS:,} polygons",
        cells_of(layers["CLASSES"]),
        ours,
        "reading its inputs",
        peer,
        (1 / 10, 1 / 10),
        f"lift within {error:.0e}",
    )


def _repeat_landslides(path: Path, target: str) -> None:
    with ogr.Open(str(path)) as store:
        layer = store.GetLayer()
        crs, rows = (
            layer.GetSpatialRef(),
            [(bytes(f.geometry().ExportToWkb()), f["Year_obs"]) for f in layer],
        )
    shapes = shapely.force_2d(shapely.from_wkb([wkb for wkb, _ in rows]))
    found = gdal.Info("map.tif", format="json")
    step = np.multiply(found["size"], found["geoTransform"][1::4])
    with gdal.GetDriverByName("GPKG").Create(target, 0, 0, 0, gdal.GDT_Unknown) as store:
        layer = store.CreateLayer("landslides", crs)
        layer.CreateField(ogr.FieldDefn("year", ogr.OFTInteger))
        layer.StartTransaction()
        for number in range(POLYGONS):
            copy, index = divmod(number, len(shapes))
            again, tile = divmod(copy, TIMES**2)
            shift = step * divmod(tile, TIMES) + 200 * again
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(
                ogr.CreateGeometryFromWkb(shapely.transform(shapes[index], shift.__add__).wkb)
            )
            feature["year"] = rows[index][1]
            layer.CreateFeature(feature)
        layer.CommitTransaction()
