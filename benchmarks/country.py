"""Inputs the size of the papers', on the Carpathians' real heights. All else is simulated."""

from pathlib import Path

import numpy as np
import shapely
from harness import SAME_COMPRESSION, read
from osgeo import gdal, ogr, osr
from scipy import ndimage

CRS, WEST, NORTH, CELL = "EPSG:32634", 400_000, 5_600_000, 30
POLYGONS = 80_000


def write_raster(path: str, values: np.ndarray) -> None:
    with gdal.GetDriverByName("GTiff").Create(
        path, *values.shape[::-1], 1, gdal.GDT_Float32, SAME_COMPRESSION
    ) as raster:
        raster.SetGeoTransform((WEST, CELL, 0, NORTH, 0, -CELL))
        raster.SetProjection(CRS)
        raster.WriteArray(values)
        raster.GetRasterBand(1).ComputeStatistics(True)


def write_layer(path: str, shapes: np.ndarray, **fields: np.ndarray) -> None:
    with gdal.GetDriverByName("GPKG").Create(path, 0, 0, 0, gdal.GDT_Unknown) as store:
        layer = store.CreateLayer(Path(path).stem, osr.SpatialReference(osr.GetUserInputAsWKT(CRS)))
        for name in fields:
            layer.CreateField(ogr.FieldDefn(name, ogr.OFTInteger))
        layer.StartTransaction()
        for number, wkb in enumerate(shapely.to_wkb(shapes)):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(ogr.CreateGeometryFromWkb(wkb))
            for name, values in fields.items():
                feature[name] = int(values[number])
            layer.CreateFeature(feature)
        layer.CommitTransaction()


def write_country(data: Path, side: int, landslides: int = POLYGONS) -> None:
    """The heights are scaled to 30 m cells with the same slopes, and mirrored where too few."""
    rng, heights = (
        np.random.default_rng(0),
        read(str(data / "srtm/carpathians.tif"))[::-1][:side, :side],
    )
    nearest = ndimage.distance_transform_edt(
        np.isnan(heights), return_distances=False, return_indices=True
    )
    heights = np.pad(
        heights[tuple(nearest)], [(0, side - n) for n in heights.shape], "symmetric"
    ) * np.float32(CELL / 75)
    write_raster("dem.tif", heights)
    steep = np.hypot(*np.gradient(heights, CELL))
    odds = (
        (steep.clip(max=0.5) ** 1.5 * np.exp(-((heights / heights.mean() - 1) ** 2)))
        .ravel()
        .astype(float)
    )
    rows, columns = np.divmod(rng.choice(odds.size, landslides, p=odds / odds.sum()), side)
    centres = shapely.points(
        WEST + (columns + rng.random(landslides)) * CELL,
        NORTH - (rows + rng.random(landslides)) * CELL,
    )
    write_layer(
        "landslides.gpkg",
        shapely.buffer(centres, rng.lognormal(3, 0.5, landslides), quad_segs=3),
        type=rng.integers(2, size=landslides),
    )

    def places(count: int) -> np.ndarray:
        return (WEST, NORTH) + rng.random((count, 2)) * side * (CELL, -CELL)

    whole = shapely.box(WEST, NORTH - side * CELL, WEST + side * CELL, NORTH)
    for name, count in (("geology", 2000), ("districts", 100)):
        cells = shapely.get_parts(
            shapely.voronoi_polygons(shapely.multipoints(places(count)), extend_to=whole)
        )
        write_layer(
            f"{name}.gpkg", shapely.intersection(cells, whole), unit=rng.integers(1, 17, size=count)
        )
    write_layer(
        "roads.gpkg",
        shapely.linestrings(
            places(1000)[:, None] + rng.normal(0, 100, (1000, 50, 2)).cumsum(axis=1)
        ),
    )
    write_layer("buildings.gpkg", shapely.points(places(landslides)))
    write_layer("gauges.gpkg", shapely.points(places(200)), rain=rng.integers(50, 300, size=200))
    before = rng.normal(0.6, 0.04, heights.shape).astype(np.float32)
    after = before + rng.normal(0, 0.06, heights.shape).astype(np.float32)
    after[rows, columns] -= 0.3
    write_raster("before.tif", before)
    write_raster("after.tif", after)
