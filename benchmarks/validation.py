"""Times `robustness` on as many cells and polygons as the published Italian study had."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import shapely
from harness import Row, best_time, cells_of, read, repeated, run, timed
from mapping import prepare
from osgeo import gdal, ogr

POLYGONS = 80_000
TIMES = 4  # copies of the region along each side
REPEAT_OFFSET = 200  # metres between the copies of a landslide within one copy of the region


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

    def read_inputs() -> None:
        for path in layers.values():
            gdal.Open(path).ReadAsArray()
        with ogr.Open("large.gpkg") as store:
            [(f.geometry().ExportToWkb(), f["year"]) for f in store.GetLayer()]

    parameters = layers | {"INVENTORY": "large.gpkg", "TYPE_FIELD": "year", "BLOCK_SIZE": 10_000}
    ours = timed("robustness", **parameters)
    peer = best_time(read_inputs)
    classes, change, domain = (read(layers[name]) for name in ("CLASSES", "CHANGE", "DOMAIN"))
    tested = (domain == 1) & ~np.isnan(classes + change)
    exact = (classes[tested & (change < -0.15)] >= 4).mean() / (classes[tested] >= 4).mean()
    error = abs(run("robustness", **parameters)["LIFT"] - exact)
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
    """Copy the landslides onto each copy of the region, and again, until there are POLYGONS."""
    with ogr.Open(str(path)) as store:
        layer = store.GetLayer()
        crs = layer.GetSpatialRef()
        rows = [(bytes(f.geometry().ExportToWkb()), f["Year_obs"]) for f in layer]
    shapes = shapely.force_2d(shapely.from_wkb([wkb for wkb, _ in rows]))
    region = gdal.Info("map.tif", format="json")
    region_size = np.multiply(region["size"], region["geoTransform"][1::4])
    with gdal.GetDriverByName("GPKG").Create(target, 0, 0, 0, gdal.GDT_Unknown) as store:
        layer = store.CreateLayer("landslides", crs)
        layer.CreateField(ogr.FieldDefn("year", ogr.OFTInteger))
        layer.StartTransaction()
        for number in range(POLYGONS):
            copy, index = divmod(number, len(shapes))
            repeat, tile = divmod(copy, TIMES**2)
            shift = region_size * divmod(tile, TIMES) + REPEAT_OFFSET * repeat
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(
                ogr.CreateGeometryFromWkb(shapely.transform(shapes[index], shift.__add__).wkb)
            )
            feature["year"] = rows[index][1]
            layer.CreateFeature(feature)
        layer.CommitTransaction()
