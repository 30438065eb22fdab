"""A raster of scars as an inventory."""

from __future__ import annotations

import numpy as np
import shapely
from osgeo import gdal, ogr
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from ..core.errors import InputError
from ..core.job import Job
from ..raster.align import memory_raster
from ..raster.grid import Grid, Window, same_crs, transform_points
from ..raster.runner import scan
from ..raster.source import Source
from ..vector.features import Features, Shapes, memory_layer

VALUE_FIELD = "value"
MOST_COVERED = 0.5  # of the ground, by landslides
LARGEST_BODY = 0.1  # of a raster without zeros: more is a map of classes, cut to a basin
UNDECLARED_NODATA = (255, 65535, 32767)


def scars_of(raster: Source, source: str, grid: Grid | None, job: Job) -> Features:
    """A polygon for each patch of cells that share a value above 0, and a side or a corner.

    They are in the grid's CRS, or without a grid in the raster's. The field 'value' holds the
    patch's value, or its name if the raster names it. Refuses a raster that cannot be of scars.
    """
    raster = raster.single()
    own = raster.grid

    def trace(tile: Window) -> tuple[list[tuple[bytes, int]], int, int]:
        values = raster.read(tile)[0]
        marked = values > 0
        if np.any(values[marked] % 1) or np.any(values[marked] >= 2**31):
            raise _not_scars(raster)
        pieces = _pieces(np.where(marked, values, 0), tile, own) if marked.any() else []
        return pieces, int(marked.sum()), int((values <= 0).sum())

    traced, marked, stable = zip(*scan(trace, own, job.here), strict=True)
    cells = own.height * own.width
    if sum(marked) > MOST_COVERED * (sum(marked) + sum(stable) if any(stable) else cells):
        raise _not_scars(raster)
    if not any(marked):
        raise InputError(
            "Layer '{layer}' has no cell above 0, so no landslide. Check its nodata value.",
            layer=raster.name,
        )
    pieces = shapely.from_wkb([wkb for tile in traced for wkb, _ in tile])
    values = np.array([value for tile in traced for _, value in tile])
    touching = shapely.STRtree(pieces).query(pieces, "intersects")
    largest = np.bincount(_groups(touching), shapely.area(pieces)).max()
    distinct = np.unique(values)
    if (not any(stable) and largest > LARGEST_BODY * cells) or (
        1 < len(distinct) < 100 and distinct[-1] in UNDECLARED_NODATA
    ):
        raise _not_scars(raster)
    patches = _groups(touching[:, values[touching[0]] == values[touching[1]]])
    order = np.argsort(patches, kind="stable")
    members = np.split(order, np.flatnonzero(np.diff(patches[order])) + 1)
    whole = [pieces[m[0]] if len(m) == 1 else shapely.union_all(pieces[m]) for m in members]
    # Without the vertices that the edges of tiles leave, the tile size changes nothing.
    shapes = shapely.normalize(shapely.simplify(shapely.normalize(whole), 0))
    ranked = np.argsort(shapely.to_wkb(shapes))
    names = raster.bands[0].labels
    column = [names.get(value, value) for value in (int(values[members[n][0]]) for n in ranked)]
    job.note(
        "Layer '{layer}' is a raster. Each of its {count:,} patches is taken as a landslide.",
        layer=raster.name,
        count=len(shapes),
    )
    crs = (grid or own).crs
    geometries = shapely.to_wkb(_on_the_ground(shapes[ranked], own, crs)).tolist()
    return Features(raster.name, geometries, {VALUE_FIELD: column}, source, crs)


def _pieces(values: np.ndarray, tile: Window, grid: Grid) -> list[tuple[bytes, int]]:
    """The polygons of a tile and their values, in columns and rows, where edges meet exactly."""
    canvas = memory_raster(grid.part(tile), data_type=gdal.GDT_Int32)
    canvas.SetGeoTransform((tile.column, 1, 0, tile.row, 0, 1))
    band = canvas.GetRasterBand(1)
    band.WriteArray(values.astype(np.int32))
    _store, layer = memory_layer(ogr.wkbPolygon)
    gdal.Polygonize(band, band, layer, 0)
    return [(bytes(each.geometry().ExportToWkb()), each.GetField(0)) for each in layer]


def _groups(pairs: np.ndarray) -> np.ndarray:
    """For each piece, the number of its connected group. Every piece is paired with itself."""
    return connected_components(coo_matrix((np.ones(pairs.shape[1]), tuple(pairs))))[1]


def _on_the_ground(shapes: Shapes, own: Grid, crs: str) -> Shapes:
    def move(cells: np.ndarray) -> np.ndarray:
        x, y = own.centres(cells[:, 1] - 0.5, cells[:, 0] - 0.5)
        is_there = same_crs(own.crs, crs)
        return np.column_stack([x, y]) if is_there else transform_points(x, y, own.crs, crs)

    return shapely.transform(shapes, move)


def _not_scars(raster: Source) -> InputError:
    return InputError(
        "Layer '{layer}' does not look like a raster of landslides, which has whole numbers above "
        "0 on them, and 0 or nodata on most of the ground. Check its nodata value, or make such a "
        "raster with the Raster Calculator.",
        layer=raster.name,
    )
