"""Turn a raster of landslide scars into an inventory of polygons."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import shapely
from osgeo import gdal, ogr
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from ..core.arrays import Doubles, Indices, Integers
from ..core.errors import InputError
from ..core.job import Job
from ..raster.align import memory_raster
from ..raster.crs import same_crs, transform_points
from ..raster.grid import Grid
from ..raster.runner import scan_tiles
from ..raster.source import Source, Values
from ..raster.window import Window
from ..vector.burning import memory_layer
from ..vector.features import Features
from ..vector.geometry import Shapes

VALUE_FIELD = "value"
MAX_SCAR_SHARE = 0.5  # of the ground
# In a raster without zeros, a larger connected share is a map of classes, clipped to a basin.
MAX_CONNECTED_SHARE = 0.1
# Among a few classes, these are nodata that was not declared. Among many, they may be ids.
UNDECLARED_NODATA = (255, 65535, 32767)
MIN_ID_COUNT = 100


class _TracedTile(NamedTuple):
    polygons: list[tuple[bytes, int]]
    """The WKB and value of each. They are in columns and rows, so that tiles meet exactly."""
    scar_cells: int
    stable_cells: int


def polygonize_scars(raster: Source, source: str, grid: Grid | None, job: Job) -> Features:
    """Make a polygon of each patch of cells that share a value above 0, and a side or a corner.

    The field 'value' holds the patch's value, or its name if the raster names it.

    Parameters
    ----------
    source
        The raster's file, which the features keep for the leakage guard.
    grid
        The polygons are given in its CRS, or without one in the raster's.

    Raises
    ------
    InputError
        If the raster has no scars, or is clearly of something else, such as heights or classes.
    """
    raster = raster.require_one_band()
    tiles = list(scan_tiles(lambda tile: _trace_tile(raster, tile), raster.grid, job.local))
    all_cells = raster.grid.height * raster.grid.width
    scar_cells = sum(tile.scar_cells for tile in tiles)
    stable_cells = sum(tile.stable_cells for tile in tiles)
    # Without zeros, it is nodata that marks the stable ground.
    ground_cells = scar_cells + stable_cells if stable_cells else all_cells
    if scar_cells > MAX_SCAR_SHARE * ground_cells:
        raise _not_scars(raster)
    if not scar_cells:
        raise InputError(
            "Layer '{layer}' has no cell above 0, so no landslide. Check its nodata value.",
            layer=raster.name,
        )
    pieces = shapely.from_wkb([wkb for tile in tiles for wkb, _ in tile.polygons])
    values = np.array([value for tile in tiles for _, value in tile.polygons])
    touching = shapely.STRtree(pieces).query(pieces, "intersects")
    largest_connected = np.bincount(_connected_groups(touching), shapely.area(pieces)).max()
    is_class_map = not stable_cells and largest_connected > MAX_CONNECTED_SHARE * all_cells
    distinct = np.unique(values)
    has_undeclared_nodata = 1 < len(distinct) < MIN_ID_COUNT and distinct[-1] in UNDECLARED_NODATA
    if is_class_map or has_undeclared_nodata:
        raise _not_scars(raster)

    patches, patch_values = _merge_pieces(pieces, values, touching)
    job.note(
        "Layer '{layer}' is a raster. Each of its {count:,} patches is taken as a landslide.",
        layer=raster.name,
        count=len(patches),
    )
    names = raster.bands[0].labels
    column = [names.get(value, value) for value in patch_values.tolist()]
    crs = (grid or raster.grid).crs
    geometries = shapely.to_wkb(_georeference(patches, raster.grid, crs)).tolist()
    return Features(raster.name, geometries, {VALUE_FIELD: column}, source=source, crs=crs)


def _trace_tile(raster: Source, tile: Window) -> _TracedTile:
    values = raster.read(tile)[0]
    is_scar = values > 0
    if np.any(values[is_scar] % 1) or np.any(values[is_scar] >= 2**31):
        raise _not_scars(raster)
    polygons = _polygonize(np.where(is_scar, values, 0), tile, raster.grid) if is_scar.any() else []
    return _TracedTile(polygons, int(is_scar.sum()), int((values <= 0).sum()))


def _polygonize(values: Values, tile: Window, grid: Grid) -> list[tuple[bytes, int]]:
    canvas = memory_raster(grid.subgrid(tile), data_type=gdal.GDT_Int32)
    canvas.SetGeoTransform((tile.column, 1, 0, tile.row, 0, 1))
    band = canvas.GetRasterBand(1)
    band.WriteArray(values.astype(np.int32))
    _dataset, layer = memory_layer(ogr.wkbPolygon)
    gdal.Polygonize(band, band, layer, 0)  # as its own mask, the band leaves out the zeros
    return [(bytes(feature.geometry().ExportToWkb()), feature.GetField(0)) for feature in layer]


def _merge_pieces(pieces: Shapes, values: Integers, touching: Indices) -> tuple[Shapes, Integers]:
    """Dissolve the touching pieces of one value. Return the patches and their values."""
    same_value = values[touching[0]] == values[touching[1]]
    patch_of_piece = _connected_groups(touching[:, same_value])
    by_patch = np.argsort(patch_of_piece, kind="stable")
    groups = np.split(by_patch, np.flatnonzero(np.diff(patch_of_piece[by_patch])) + 1)
    merged = [
        pieces[group[0]] if len(group) == 1 else shapely.union_all(pieces[group])
        for group in groups
    ]
    # Sorted, and without the vertices that the edges of tiles leave, the tile size changes nothing.
    patches = shapely.normalize(shapely.simplify(shapely.normalize(merged), 0))
    order = np.argsort(shapely.to_wkb(patches))
    return patches[order], values[[groups[index][0] for index in order]]


def _connected_groups(pairs: Indices) -> Indices:
    """Number each piece's group, from two rows of touching pieces. Each piece touches itself."""
    return connected_components(coo_matrix((np.ones(pairs.shape[1]), tuple(pairs))))[1]


def _georeference(shapes: Shapes, grid: Grid, crs: str) -> Shapes:
    """Convert shapes from a grid's columns and rows to coordinates in a CRS."""

    def convert(corners: Doubles) -> Doubles:
        x, y = grid.centres(corners[:, 1] - 0.5, corners[:, 0] - 0.5)
        if same_crs(grid.crs, crs):
            return np.column_stack([x, y])
        return transform_points(x, y, grid.crs, crs)

    return shapely.transform(shapes, convert)


def _not_scars(raster: Source) -> InputError:
    return InputError(
        "Layer '{layer}' does not look like a raster of landslides, which has whole numbers above "
        "0 on them, and 0 or nodata on most of the ground. Check its nodata value, or make such a "
        "raster with the Raster Calculator.",
        layer=raster.name,
    )
