"""Rasterise shapes onto a grid, a window at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..core.arrays import Doubles, Indices
from ..core.errors import InputError
from ..raster.align import memory_raster
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from .features import Features
from .geometry import Shapes, envelopes


@dataclass(frozen=True)
class Burner:
    """Rasterises shapes onto a grid, a window at a time. Later shapes cover earlier ones."""

    grid: Grid
    shapes: Shapes
    """In the grid's CRS."""
    extents: Doubles
    """The shapes' `envelopes`."""

    @classmethod
    def of(cls, shapes: Shapes, grid: Grid) -> Burner:
        """Prepare shapes for burning. Nothing is burnt until a window is asked for."""
        return cls(grid, shapes, envelopes(shapes))

    def near(self, window: Window) -> Indices:
        """Return the indices of the shapes whose bounding box meets a window."""
        west, south, east, north = self.grid.subgrid(window).bounds
        left, right, bottom, top = self.extents
        return np.flatnonzero((left <= east) & (right >= west) & (bottom <= north) & (top >= south))

    def indices(self, window: Window, *, all_touched: bool = False) -> NDArray[np.int32]:
        """Return for each cell the index of the shape over its centre, or -1.

        With `all_touched`, a shape also has the cells that it only touches.
        """
        near = self.near(window)
        if not len(near):
            return np.full(window.shape, -1, np.int32)
        canvas = memory_raster(self.grid.subgrid(window), data_type=gdal.GDT_Int32)
        _dataset, layer = memory_layer(ogr.wkbUnknown)
        # One feature, with each shape's number as its height, spares a Python call for each shape.
        numbered = shapely.geometrycollections(shapely.force_3d(self.shapes[near], near + 1))
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(numbered.wkb))
        layer.CreateFeature(feature)
        with gdal.quiet_errors():  # about having no CRS: both are in the grid's
            options = ["BURN_VALUE_FROM=Z", f"ALL_TOUCHED={all_touched}"]
            gdal.RasterizeLayer(canvas, [1], layer, burn_values=[0], options=options)
        return canvas.GetRasterBand(1).ReadAsArray() - 1


def area_burner(area: Features, grid: Grid) -> Burner:
    """Prepare a layer's polygons for burning. Refuses a layer without any on the grid."""
    _, polygons = area.polygons()
    burner = Burner.of(polygons, grid)
    require_overlap(burner, area.name)
    return burner


def require_overlap(burner: Burner, layer: str) -> None:
    """Refuse the named layer if none of its shapes lies on the grid."""
    if not len(burner.near(burner.grid.whole)):
        raise InputError(
            "No feature of layer '{layer}' lies on the raster. "
            "Check that it covers the study area and that its CRS is right.",
            layer=layer,
        )


def clip_to_area(source: Source, area: Burner) -> Source:
    """Return a source with no data in the cells whose centre is outside an area."""

    def clip(window: Window, values: Values) -> Values:
        values[:, area.indices(window) < 0] = np.nan
        return values

    return Derived(source.name, source.grid, source.bands, clip, (source,))


def burn_values(name: str, band: Band, burner: Burner, values: Sequence[float]) -> Source:
    """Make a source with each shape's value on its cells, and no data between the shapes."""
    value_of_shape = np.array([*values, np.nan], np.float32)  # the index -1 takes the NaN

    def burn(window: Window) -> Values:
        return value_of_shape[burner.indices(window)][None]

    return Derived(name, burner.grid, (band,), burn, ())


def memory_layer(shape: int) -> tuple[gdal.Dataset, ogr.Layer]:
    """Create an OGR layer in memory, of an OGR geometry type, with the integer field 'number'.

    The layer lives only as long as the caller keeps its dataset.
    """
    # GDAL 3.11 renamed the driver.
    driver = "MEM" if int(gdal.VersionInfo()) >= 3_11_00_00 else "Memory"
    dataset = gdal.GetDriverByName(driver).Create("", 0, 0, 0, gdal.GDT_Unknown)
    layer = dataset.CreateLayer("shapes", geom_type=shape)
    layer.CreateField(ogr.FieldDefn("number", ogr.OFTInteger))
    return dataset, layer
