"""A vector layer in memory, as the engine gets it from QGIS or from a table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from ..core.arrays import Doubles, Indices
from ..core.errors import InputError
from ..core.names import match_names, quote_names
from ..raster.grid import Grid, refuse_false_degrees
from .geometry import POLYGON, Shapes, fill_outlines, parse_wkb, repair, split_parts

# How the WKB of points and polygons starts, single or multiple.
_WKB_WITHOUT_LINES = {bytes([1, kind, 0, 0, 0]) for kind in (1, 3, 4, 6)}
_EXTENT_CELLS = 100  # along each side of a grid that only stands for an extent


@dataclass(frozen=True)
class Features:
    """A vector layer in memory, already in the CRS of any grid that it will be used with."""

    name: str
    """The layer, as messages call it."""
    geometries: Sequence[bytes]
    """Each feature's WKB, in 2D and without curves. It is empty for a feature without one."""
    attributes: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """The fields that were read, each with a value for every feature."""
    source: str = ""
    """The file or table that the layer came from, if that is known."""
    crs: str = ""
    """As WKT. Empty if it is unknown."""

    def shapes(self) -> tuple[Indices, Shapes]:
        """Return the index and geometry of each feature that has one, with polygons made valid."""
        with np.errstate(invalid="ignore"):
            shapes = parse_wkb(self.geometries)
            for index in np.flatnonzero(shapely.is_missing(shapes)).tolist():
                if wkb := self.geometries[index]:  # shapely refuses an unclosed ring, for one
                    shapes[index] = repair(wkb)
        indices = np.flatnonzero(np.isfinite(shapely.bounds(shapes)).all(axis=1))
        shapes = shapes[indices]
        invalid = (shapely.get_dimensions(shapes) == POLYGON) & ~shapely.is_valid(shapes)
        shapes[invalid] = [repair(polygon.wkb) for polygon in shapes[invalid]]
        kept = ~shapely.is_missing(shapes)
        return indices[kept], shapes[kept]

    def parts(self) -> tuple[Indices, Shapes]:
        """Split multipart features. Return each part's feature index, and the parts."""
        indices, shapes = self.shapes()
        shape_of_part, pieces = split_parts(shapes)
        return indices[shape_of_part], pieces

    def points(self) -> tuple[Indices, Doubles, Doubles]:
        """Return each point's feature index, x and y. Refuses a layer that is not of points."""
        indices, points = self.parts()
        if not len(points) or shapely.get_dimensions(points).any():
            raise InputError(
                "Layer '{layer}' is not a layer of points. Choose one that is, or load the table "
                "as delimited text with its X and Y fields as geometry.",
                layer=self.name,
            )
        return indices, shapely.get_x(points), shapely.get_y(points)

    def polygons(self) -> tuple[Indices, Shapes]:
        """Return each single polygon's feature index, and the polygons. Closed lines count too.

        Raises
        ------
        InputError
            If the layer has none.
        """
        indices, pieces = self.with_outlines_filled().parts()
        is_polygon = shapely.get_dimensions(pieces) == POLYGON
        if not is_polygon.any():
            raise InputError(
                "Layer '{layer}' has no polygons. Choose a polygon layer, "
                "and check its filter and selection.",
                layer=self.name,
            )
        return indices[is_polygon], pieces[is_polygon]

    def column(self, name: str) -> Sequence[object]:
        """Return a field's values, whatever the case of its name. Refuses an unknown field."""
        matches, unknown = match_names(name, self.attributes)
        if len(matches) != 1 or unknown:
            raise InputError(
                "Layer '{layer}' has no field '{field}'. Choose from {fields}.",
                layer=self.name,
                field=name,
                fields=quote_names(self.attributes),
            )
        return self.attributes[matches[0]]

    def subset(self, rows: Sequence[int]) -> Features:
        """Return a layer of the features with these indices, with their attributes."""
        columns = {name: [values[n] for n in rows] for name, values in self.attributes.items()}
        return replace(self, geometries=[self.geometries[n] for n in rows], attributes=columns)

    def with_outlines_filled(self) -> Features:
        """Turn closed lines into the areas that they outline. Without any, return this object."""
        rows = [n for n, wkb in enumerate(self.geometries) if wkb[:5] not in _WKB_WITHOUT_LINES]
        indices, shapes = Features(self.name, [self.geometries[n] for n in rows]).shapes()
        areas = {
            rows[index]: area.wkb
            for index, shape in zip(indices, shapes, strict=True)
            if (area := fill_outlines(shape)) is not None
        }
        if not areas:
            return self
        geometries = [areas.get(row, wkb) for row, wkb in enumerate(self.geometries)]
        return replace(self, geometries=geometries)


def extent_grid(shapes: Shapes, layer: Features) -> Grid:
    """Make a coarse grid over some of a layer's shapes, to ask for their scale or their bounds.

    Raises
    ------
    InputError
        If there are no shapes, or the layer has no CRS, or one in degrees that cannot be right.
    """
    if not len(shapes) or not layer.crs:
        raise InputError(
            "Layer '{layer}' has no features with a geometry, or no CRS. Check its filter and "
            "selection, and set its CRS in the layer's properties.",
            layer=layer.name,
        )
    west, south, east, north = shapely.total_bounds(shapes)
    # A single point still needs cells with a size.
    cell_x = max((east - west) / _EXTENT_CELLS, 1e-7)
    cell_y = max((north - south) / _EXTENT_CELLS, 1e-7)
    grid = Grid(_EXTENT_CELLS, _EXTENT_CELLS, west, north, cell_x, cell_y, layer.crs)
    refuse_false_degrees(grid, layer.name)
    return grid
