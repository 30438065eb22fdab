"""The stages' inputs: Balakot as it is, and the papers' sizes on the Carpathians' real heights."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from harness import SAME_COMPRESSION, read
from osgeo import gdal, ogr, osr
from scipy import ndimage

CELL = 30


@dataclass(frozen=True)
class Area:
    cells: float
    """0 for Balakot."""
    landslides: int
    factors: int


AREAS = {
    "valley": Area(0, 0, 23),
    "district": Area(1.2e6, 8000, 36),
    "italy": Area(12e6, 80_000, 36),
    "poland": Area(39e6, 8000, 23),
}


@dataclass(frozen=True)
class Frame:
    """A grid, and ways to write on it."""

    shape: tuple[int, int]
    transform: tuple[float, ...]
    crs: str

    @classmethod
    def of(cls, path: str) -> "Frame":
        with gdal.Open(path) as raster:
            shape = raster.RasterYSize, raster.RasterXSize
            return cls(shape, raster.GetGeoTransform(), raster.GetProjection())

    def places(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        west, cell_x, _, north, _, cell_y = self.transform
        return np.column_stack([west + columns * cell_x, north + rows * cell_y])

    def raster(self, path: str, values: np.ndarray) -> str:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        kind = {"u1": gdal.GDT_Byte, "u2": gdal.GDT_UInt16}.get(values.dtype.str[1:])
        with gdal.GetDriverByName("GTiff").Create(
            path, *self.shape[::-1], 1, kind or gdal.GDT_Float32, SAME_COMPRESSION
        ) as raster:
            raster.SetGeoTransform(self.transform)
            raster.SetProjection(self.crs)
            raster.WriteArray(values)
            raster.GetRasterBand(1).ComputeStatistics(True)
        return path

    def layer(self, path: str, shapes: np.ndarray, **fields: np.ndarray) -> None:
        with gdal.GetDriverByName("GPKG").Create(path, 0, 0, 0, gdal.GDT_Unknown) as store:
            layer = store.CreateLayer(Path(path).stem, osr.SpatialReference(self.crs))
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


def write_area(data: Path, area: Area) -> Frame:
    rng = np.random.default_rng(0)
    frame = _simulated(data, area, rng) if area.cells else _balakot(data)

    def places(count: int) -> np.ndarray:
        return frame.places(*(rng.random((2, count)) * np.array(frame.shape)[:, None]))

    def mosaic(name: str, count: int) -> None:
        cells = shapely.voronoi_polygons(shapely.multipoints(places(count)), extend_to=whole)
        cells = shapely.intersection(shapely.get_parts(cells), whole)
        frame.layer(name, cells, unit=rng.integers(1, 17, size=count))

    whole = shapely.multipoints(frame.places(*np.array([(0, 0), frame.shape]).T)).envelope
    if area.cells:
        mosaic("geology.gpkg", 2000)
        turns = rng.normal(0, 100, (1000, 50, 2)).cumsum(axis=1)
        frame.layer("lines.gpkg", shapely.linestrings(places(1000)[:, None] + turns))
    mosaic("districts.gpkg", 100)
    frame.layer("buildings.gpkg", shapely.points(places(max(area.landslides, 8000))))
    frame.layer("gauges.gpkg", shapely.points(places(200)), rain=rng.integers(50, 300, size=200))
    plots = shapely.buffer(shapely.points(places(60)), 200)
    frame.layer("plots.gpkg", plots, cover=np.arange(60) % 5)
    before = rng.normal(0.6, 0.04, frame.shape).astype(np.float32)
    frame.raster("before.tif", before)
    with gdal.Translate("", "before.tif", format="MEM") as scars:
        gdal.Rasterize(scars, "landslides.gpkg", burnValues=[0.3])
        frame.raster("after.tif", scars.ReadAsArray() + rng.normal(0, 0.06, frame.shape))
    return frame


def _balakot(data: Path) -> Frame:
    folder = data / "balakot"
    gdal.Translate("dem.tif", str(folder / "AW3D30.tif"), stats=True).Close()
    for name, table, fields in (
        ("landslides", "landslides", "1 + (Year_obs > 2006) AS type"),
        ("geology", "Geology", "Formation AS unit"),
        ("lines", "Confirmed_faults", "0 AS fault"),
    ):
        gdal.VectorTranslate(
            f"{name}.gpkg",
            str(folder / f"{table}.shp"),
            SQLStatement=f"SELECT geometry, {fields} FROM {table}",
            SQLDialect="SQLITE",
            geometryType="PROMOTE_TO_MULTI",
        ).Close()
    return Frame.of("dem.tif")


def mirrored_heights(data: Path, cell: float, side: int) -> tuple[np.ndarray, ...]:
    """The Carpathians, scaled to keep their slopes; and the rows and columns that fill a square."""
    heights = read(str(data / "srtm/carpathians.tif"))[::-1]
    nearest = ndimage.distance_transform_edt(
        np.isnan(heights), return_distances=False, return_indices=True
    )
    rows, columns = (np.pad(np.arange(n), (0, side), "symmetric")[:side] for n in heights.shape)
    return heights[tuple(nearest)] * np.float32(cell / 75), rows, columns


def _simulated(data: Path, area: Area, rng: np.random.Generator) -> Frame:
    side, count = round(math.sqrt(area.cells)), area.landslides
    heights, rows, columns = mirrored_heights(data, CELL, side)
    heights = heights[rows][:, columns]
    place = (400_000, CELL, 0, 5_600_000, 0, -CELL)
    frame = Frame(heights.shape, place, osr.GetUserInputAsWKT("EPSG:32634"))
    frame.raster("dem.tif", heights)
    steep = np.hypot(*np.gradient(heights, CELL)).clip(max=0.5)
    odds = (steep**1.5 * np.exp(-((heights / heights.mean() - 1) ** 2))).ravel().astype(float)
    cells = np.divmod(rng.choice(odds.size, count, p=odds / odds.sum()), side)
    centres = shapely.points(frame.places(*(cells + rng.random((2, count)))))
    shapes = shapely.buffer(centres, rng.lognormal(3, 0.5, count), quad_segs=3)
    frame.layer("landslides.gpkg", shapes, type=1 + rng.integers(2, size=count))
    return frame
