"""The simulated region, as the files that an analyst would have."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import gdal, ogr, osr

from ..core.arrays import Doubles, Integers
from ..core.choices import SEED
from ..core.errors import InputError
from ..core.job import Job
from ..raster import quantities
from ..raster.align import memory_raster
from ..raster.bands import Band
from ..raster.crs import spatial_reference
from ..raster.gdal_errors import strict_gdal
from ..raster.grid import Grid
from ..raster.runner import save_raster
from ..raster.source import array_source
from .imagery import EVENT_DATE, OPTICAL, RADAR, write_imagery
from .simulation import BUILT_UP, CELL, CLAY_SHALE, GEOLOGY, LANDCOVER, SIDE, Region, simulate

PROJECT = "simulated_region.qgz"
SOURCE = "simulated"
LAYER_TITLE_BY_FILE = {
    "dem.tif": "Elevation",
    "true_susceptibility.tif": "True susceptibility",
    "storm_rain.tif": "Rain in the storm",
    "population.tif": "People",
    "ndvi_after.tif": "NDVI after",
    "ndvi_before.tif": "NDVI before",
    "landcover.tif": "Land cover",
    "geology.gpkg": "Geology",
    "districts.gpkg": "Districts",
    "buildings.gpkg": "Buildings",
    "gauges.gpkg": "Rain gauges",
    "mapped_area.gpkg": "Mapped area",
    "roads.gpkg": "Roads",
    "landslides.gpkg": "Landslides",
}
"""Each file's layer name, from the bottom of the project's map to its top."""
COVER_COLOURS = {1: "#2d6a4f", 2: "#b7d77a", 3: "#f0d9a0", 4: "#b5514b", 5: "#4a90c2"}
README = f"""SIMULATED DATA. Nothing here was observed, and its place on the globe means nothing.

A storm on {EVENT_DATE} set off the landslides, with a chance proportional to
true_susceptibility.tif, which depends on slope, hollows, geology, land cover, roads and rain.
The same storm flooded valley floors, and fields were harvested between the two NDVI images,
so their raw difference shows far more than landslides. Cloud hides part of the later one.

{OPTICAL}/ is a STAC catalogue of the same scenes as bands, for CATALOG.
{RADAR}/ holds radar products, named and zipped as ASF HyP3 delivers them.
"""
GAUGES = 30
BUILDINGS_IN_A_TOWN_CELL = 0.7
FARMS = 600
PEOPLE_IN_A_BUILDING = 2.5


def refuse_folder_with_other_data(folder: Path) -> None:
    """Refuse a folder whose files would be overwritten, unless it holds an earlier region."""
    if (folder / PROJECT).exists():
        return
    for name in (*LAYER_TITLE_BY_FILE, OPTICAL, RADAR, "README.txt"):
        if (folder / name).exists():
            raise InputError(
                "The folder '{folder}' already has a '{file}'. Choose an empty folder.",
                folder=folder,
                file=name,
            )


@strict_gdal()
def write_sample_region(folder: Path, job: Job) -> None:
    """Simulate the region, and write its rasters, vector layers and imagery into `folder`."""
    region = simulate()
    crs = osr.GetUserInputAsWKT("EPSG:32632")
    grid = Grid(SIDE, SIDE, 500_000.0, 4_800_000.0, CELL, CELL, crs)
    rng = np.random.default_rng(SEED + 3)
    is_town = region.landcover == BUILT_UP
    buildings = rng.poisson(np.where(is_town, BUILDINGS_IN_A_TOWN_CELL, FARMS / SIDE**2))
    _write_rasters(folder, region, grid, buildings * PEOPLE_IN_A_BUILDING, job)
    _write_mapped_layers(folder, region, grid)
    _write_districts(folder, grid)
    _write_buildings(folder, grid, buildings, rng)
    _write_gauges(folder, region, grid, rng)
    write_imagery(folder, region, grid)
    (folder / "README.txt").write_text(README, "utf-8")


def _write_rasters(folder: Path, region: Region, grid: Grid, people: NDArray, job: Job) -> None:
    cover = Band(
        "landcover",
        "categorical",
        source=SOURCE,
        labels=LANDCOVER,
        colours=COVER_COLOURS,
        dates=("2021-01-01", "2021-12-31"),
    )
    truth = Band("true susceptibility", source=SOURCE, quantity=quantities.SUSCEPTIBILITY)
    storm = Band("storm_rain", unit="mm", role="trigger", source=SOURCE, dates=(EVENT_DATE,) * 2)
    rasters: dict[str, tuple[NDArray, Band]] = {
        "dem": (region.elevation, Band("elevation", unit="m", source=SOURCE)),
        "storm_rain": (region.rain, storm),
        "population": (people, Band("people", source=SOURCE)),
        "landcover": (region.landcover, cover),
        "true_susceptibility": (region.truth, truth),
        "ndvi_before": (region.ndvi_before, _ndvi("before", ("2022-05-18", "2022-06-05"))),
        "ndvi_after": (region.ndvi_after, _ndvi("after", ("2023-05-18", "2023-06-05"))),
    }
    for (name, (values, band)), step in job.each(rasters.items()):
        source = array_source(name, grid, (band,), values[None])
        save_raster(source, folder / f"{name}.tif", step, as_bytes=bool(band.labels))


def _write_mapped_layers(folder: Path, region: Region, grid: Grid) -> None:
    """What a survey would have mapped: geology, roads, the searched area and the landslides."""
    with _layer(
        folder, "geology", grid, ogr.wkbPolygon, code=ogr.OFTInteger, unit=ogr.OFTString
    ) as layer:
        codes = _in_memory(region.geology, grid)
        gdal.Polygonize(codes.GetRasterBand(1), None, layer, 0)
        for feature in list(layer):
            feature["unit"] = GEOLOGY[feature["code"]]
            layer.SetFeature(feature)
    with _layer(folder, "roads", grid, ogr.wkbLineString) as layer:
        roads = _in_memory(region.roads, grid)
        gdal.ContourGenerateEx(roads.GetRasterBand(1), layer, options=["FIXED_LEVELS=0"])
    with _layer(folder, "mapped_area", grid, ogr.wkbPolygon) as layer:
        _add(layer, grid, np.array([0, 0, SIDE, SIDE]), np.array([0, SIDE, SIDE, 0]))
    with _layer(folder, "landslides", grid, ogr.wkbPolygon, type=ogr.OFTString) as layer:
        # Each is an ellipse, drawn in the complex plane and turned to point downslope.
        turn = np.linspace(0, 2 * np.pi, 12, endpoint=False)
        for row, column, length, width, downslope in region.landslides:
            outline = (
                (length * np.cos(turn) + 1j * width * np.sin(turn)) * np.exp(1j * downslope) / 2
            )
            clay = region.geology[int(row), int(column)] == CLAY_SHALE
            kind = "earth flow" if clay else "debris slide"
            _add(layer, grid, row + outline.imag, column + outline.real, type=kind)


def _write_districts(folder: Path, grid: Grid) -> None:
    with _layer(folder, "districts", grid, ogr.wkbPolygon, name=ogr.OFTString) as layer:
        middle = (0.4537 * SIDE, 0.5471 * SIDE)
        corners = [(0, 0), (0, SIDE), (SIDE, SIDE), (SIDE, 0)]
        for n, name in enumerate(("North", "East", "South", "West")):
            _add(layer, grid, *np.transpose([corners[n], corners[(n + 1) % 4], middle]), name=name)


def _write_buildings(folder: Path, grid: Grid, counts: Integers, rng: np.random.Generator) -> None:
    with _layer(folder, "buildings", grid, ogr.wkbPolygon) as layer:
        for place in np.argwhere(counts).repeat(counts[counts > 0], axis=0):
            row, column = place + rng.uniform(0.05, 0.65, 2)
            _add(layer, grid, row + np.array([0, 0, 0.3, 0.3]), column + np.array([0, 0.3, 0.3, 0]))


def _write_gauges(folder: Path, region: Region, grid: Grid, rng: np.random.Generator) -> None:
    with _layer(folder, "gauges", grid, ogr.wkbPoint, storm_mm=ogr.OFTReal) as layer:
        for row, column in rng.integers(SIDE, size=(GAUGES, 2, 1)):
            storm_mm = round(region.rain[row[0], column[0]], 1)
            _add(layer, grid, row + 0.5, column + 0.5, storm_mm=storm_mm)


def _ndvi(when: str, dates: tuple[str, str]) -> Band:
    return Band(f"ndvi_{when}", source=SOURCE, dates=dates)


def _in_memory(values: NDArray, grid: Grid) -> gdal.Dataset:
    dataset = memory_raster(grid)
    dataset.GetRasterBand(1).WriteArray(values.astype(np.float32))
    return dataset


@contextmanager
def _layer(
    folder: Path, name: str, grid: Grid, shape: int, /, **fields: int
) -> Iterator[ogr.Layer]:
    path = str(folder / f"{name}.gpkg")
    with gdal.GetDriverByName("GPKG").Create(path, 0, 0, 0, gdal.GDT_Unknown) as store:
        layer = store.CreateLayer(
            name, spatial_reference(grid.crs), shape, [f"DESCRIPTION={SOURCE}"]
        )
        for field, kind in fields.items():
            layer.CreateField(ogr.FieldDefn(field, kind))
        layer.StartTransaction()
        yield layer
        layer.CommitTransaction()


def _add(
    layer: ogr.Layer, grid: Grid, rows: Doubles, columns: Doubles, **attributes: object
) -> None:
    """Add a polygon, or a point if there is one vertex. Vertices are in cells from the corner."""
    places = np.column_stack(grid.centres(rows - 0.5, columns - 0.5))
    shape = shapely.Polygon(places) if len(places) > 1 else shapely.Point(places[0])
    feature = ogr.Feature(layer.GetLayerDefn())
    feature.SetGeometry(ogr.CreateGeometryFromWkb(shape.wkb))
    for name, value in attributes.items():
        feature[name] = value
    layer.CreateFeature(feature)
