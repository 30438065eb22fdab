"""Vector layers, and burning them onto a grid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..core.errors import InputError
from ..core.names import listed, match_names
from .align import memory_raster
from .bands import Band
from .grid import Grid, Window, refuse_false_degrees
from .source import Derived, Source, Values

POLYGON = 2  # dimension


@dataclass(frozen=True)
class Features:
    """A layer's features, already in the CRS of any grid that they will meet."""

    name: str
    geometries: Sequence[bytes]
    """Flat, straight-sided WKB; empty for a feature without a geometry."""
    attributes: Mapping[str, Sequence[object]] = field(default_factory=dict)
    source: str = ""
    crs: str = ""

    def shapes(self) -> Iterator[tuple[int, ogr.Geometry]]:
        """Index and geometry of each feature that has one. Invalid polygons are repaired."""
        for index, wkb in enumerate(self.geometries):
            shape = ogr.CreateGeometryFromWkb(wkb) if wkb else None
            if shape is None or shape.IsEmpty() or not np.isfinite(shape.GetEnvelope()).all():
                continue
            if shape.GetDimension() == POLYGON:
                shape = _repaired(shape)
            yield index, shape

    def column(self, name: str) -> Sequence[object]:
        found, unknown = match_names(name, self.attributes)
        if len(found) != 1 or unknown:
            raise InputError(
                "Layer '{layer}' has no field '{field}'. Choose from {fields}.",
                layer=self.name,
                field=name,
                fields=listed(self.attributes),
            )
        return self.attributes[found[0]]

    def points(self) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.float64]]:
        """Each point's feature, x and y."""
        found = [(index, part) for index, shape in self.shapes() for part in parts(shape)]
        if not found or any(part.GetDimension() for _, part in found):
            raise InputError(
                "Layer '{layer}' is not a layer of points. Choose one that is, or load the table "
                "as delimited text with its X and Y fields as geometry.",
                layer=self.name,
            )
        x, y = np.array([part.GetPoint_2D() for _, part in found]).T
        return np.array([index for index, _ in found]), x, y

    def polygons(self) -> list[tuple[int, ogr.Geometry]]:
        found = [(i, shape) for i, shape in self.shapes() if shape.GetDimension() == POLYGON]
        if not found:
            raise InputError(
                "Layer '{layer}' has no polygons. Choose a polygon layer, "
                "and check its filter and selection.",
                layer=self.name,
            )
        return found


def _repaired(polygon: ogr.Geometry) -> ogr.Geometry:
    polygon.CloseRings()
    with ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        if polygon.IsValid():
            return polygon
        # A polygon without area still marks a place.
        whole = polygon.MakeValid(["METHOD=STRUCTURE"])
        return whole if whole is not None and not whole.IsEmpty() else polygon.GetBoundary()


def parts(shape: ogr.Geometry) -> list[ogr.Geometry]:
    """The points, lines and polygons that a geometry is made of."""
    if not ogr.GT_IsSubClassOf(shape.GetGeometryType(), ogr.wkbGeometryCollection):
        return [] if shape.IsEmpty() else [shape]
    return [part for member in shape for part in parts(member.Clone())]


def envelopes(shapes: Sequence[ogr.Geometry]) -> NDArray[np.float64]:
    """West, east, south and north of each shape, as four rows."""
    return np.array([shape.GetEnvelope() for shape in shapes]).reshape(-1, 4).T


def convex_hull(shapes: Iterable[ogr.Geometry]) -> ogr.Geometry:
    everything = ogr.Geometry(ogr.wkbGeometryCollection)
    for shape in shapes:
        everything.AddGeometry(shape)
    return everything.ConvexHull()


def grid_over(shapes: Sequence[ogr.Geometry], layer: Features) -> Grid:
    """The shapes' extent, as a grid that can be asked for its scale and its bounds elsewhere."""
    if not shapes or not layer.crs:
        raise InputError(
            "Layer '{layer}' has no features with a geometry, or no CRS. Check its filter and "
            "selection, and set its CRS in the layer's properties.",
            layer=layer.name,
        )
    left, right, bottom, top = envelopes(shapes)
    width, height = (
        max(size / 100, 1e-7) for size in (right.max() - left.min(), top.max() - bottom.min())
    )
    grid = Grid(100, 100, left.min(), top.max(), width, height, layer.crs)
    refuse_false_degrees(grid, layer.name)
    return grid


@dataclass(frozen=True)
class Burner:
    """Burns shapes a window at a time. Later shapes cover earlier ones."""

    grid: Grid
    geometries: Sequence[bytes]
    extents: NDArray[np.float64]

    @classmethod
    def of(cls, shapes: Sequence[ogr.Geometry], grid: Grid) -> Burner:
        return cls(grid, [bytes(shape.ExportToWkb()) for shape in shapes], envelopes(shapes))

    def near(self, window: Window) -> NDArray[np.intp]:
        west, south, east, north = self.grid.part(window).bounds
        left, right, bottom, top = self.extents
        return np.flatnonzero((left <= east) & (right >= west) & (bottom <= north) & (top >= south))

    def indices(self, window: Window, *, all_touched: bool = False) -> NDArray[np.int32]:
        """For each cell, the shape over its centre (or touching it), or -1."""
        near = self.near(window)
        if not len(near):
            return np.full(window.shape, -1, np.int32)
        canvas = memory_raster(self.grid.part(window), data_type=gdal.GDT_Int32)
        # GDAL 3.11 renamed the driver.
        driver = "MEM" if int(gdal.VersionInfo()) >= 3_11_00_00 else "Memory"
        store = gdal.GetDriverByName(driver).Create("", 0, 0, 0, gdal.GDT_Unknown)
        layer = store.CreateLayer("shapes")
        layer.CreateField(ogr.FieldDefn("number", ogr.OFTInteger))
        definition = layer.GetLayerDefn()
        for index in near.tolist():
            feature = ogr.Feature(definition)
            feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(self.geometries[index]))
            feature.SetFieldInteger64(0, index + 1)
            layer.CreateFeature(feature)
        with gdal.quiet_errors():  # about having no CRS: both are in the grid's
            options = ["ATTRIBUTE=number", f"ALL_TOUCHED={all_touched}"]
            gdal.RasterizeLayer(canvas, [1], layer, options=options)
        return canvas.GetRasterBand(1).ReadAsArray() - 1


def area_burner(area: Features, grid: Grid) -> Burner:
    burner = Burner.of([shape for _, shape in area.polygons()], grid)
    require_overlap(burner, area.name)
    return burner


def require_overlap(burner: Burner, layer: str) -> None:
    if not len(burner.near(burner.grid.whole)):
        raise InputError(
            "No feature of layer '{layer}' lies on the raster. "
            "Check that it covers the study area and that its CRS is right.",
            layer=layer,
        )


def clipped(source: Source, area: Burner) -> Source:
    """The source, with no data outside the area."""

    def clip(window: Window, values: Values) -> Values:
        values[:, area.indices(window) < 0] = np.nan
        return values

    return Derived(source.name, source.grid, source.bands, clip, (source,))


def burnt(name: str, band: Band, burner: Burner, values: Sequence[float]) -> Source:
    """Each shape's value, and no data between them."""
    table = np.array([*values, np.nan], np.float32)
    return Derived(name, burner.grid, (band,), lambda w: table[burner.indices(w)][None], ())
