"""The places that a table's columns of coordinates give."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence

import numpy as np
import shapely
from osgeo import osr

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..core.numbers import BLANKS, column_numbers, parse_number
from ..raster.grid import Grid, transform_points
from .angles import WEST_OR_EAST, Angle, parse_angle, split_position
from .features import Shapes
from .headers import CoordinateColumns, companions, hemisphere_in

Columns = Mapping[str, Sequence[object]]
NEARBY = 100_000.0  # metres from the raster, where gauges may still lie
ICE_FREE = (-60, 81)  # latitudes
_METRES = re.compile(r"\s*(?:[ENXY]\s*)?(\d[\d\s.,']{4,}?)\s*m?\s*[ENS]?\s*")


def placed(
    columns: Columns, header: CoordinateColumns, layer: str, grid: Grid | None, job: Job
) -> tuple[Shapes, str]:
    """Each row's geometry or None, and their CRS: the grid's, or without a grid WGS 84.

    What fits degrees is taken as WGS 84, and anything else as in the grid's CRS. Axes are swapped
    if only so the points lie on the grid. Refuses a cell that is no coordinate, and metres without
    a grid.
    """
    is_degrees = header.kind in ("degrees", "position")
    if header.kind == "wkt":
        shapes = shapely.from_wkt(np.array(columns[header.names[0]], object), on_invalid="ignore")
    else:
        x, y, is_marked = _axes(columns, header, layer, grid)
        is_degrees |= is_marked
        # A GPS unit without a fix writes 0, 0.
        lacking = np.isnan(x + y) | ((x == 0) & (y == 0) & (is_degrees or grid is None))
        shapes = np.where(lacking, None, shapely.points(np.nan_to_num(x), np.nan_to_num(y)))
    beyond = (np.abs(shapely.bounds(shapes)) > 360).any(axis=1)
    # A row of totals, or a slip of the hand, does not turn degrees into metres.
    fit_degrees = 2 * beyond.sum() < max(1, shapely.is_geometry(shapes).sum())
    if grid is None:
        if not fit_degrees:
            raise InputError(
                "The coordinates of layer '{layer}' are not degrees, and a table has no CRS. Add "
                "it as delimited text, and choose its CRS there.",
                layer=layer,
            )
        shapes = _on_earth(_upright(shapes, header, layer, job, is_sure=is_degrees))
        return shapes, osr.GetUserInputAsWKT("EPSG:4326")
    swapped = _swapped(shapes)
    if fit_degrees and (is_degrees or max(map(abs, grid.bounds)) > 360):
        job.info("The coordinates of layer '{layer}' are taken as WGS 84 degrees.", layer=layer)
        shapes, swapped = (_projected(_on_earth(each), grid) for each in (shapes, swapped))
    else:
        job.warn("Layer '{layer}' has no CRS, and is taken to be in the raster's.", layer=layer)
    for margin in (0, NEARBY):
        if _share_on(grid, shapes, margin):
            break
        if _share_on(grid, swapped, margin) > 0.5:
            job.warn(
                "In layer '{layer}', '{field}' is taken as the northing: only so do its points "
                "lie on the raster.",
                layer=layer,
                field=header.names[0],
            )
            return swapped, grid.crs
    return shapes, grid.crs


def _axes(
    columns: Columns, header: CoordinateColumns, layer: str, grid: Grid | None
) -> tuple[Doubles, Doubles, bool]:
    """x and y, and whether their marks or letters show them to be degrees."""
    if header.kind == "position":
        names = [header.names[0]] * 2
        pairs = [_position(value, names[0], layer) for value in columns[names[0]]]
        cells = [[pair[axis] for pair in pairs] for axis in (1, 0)]  # latitude comes first
    else:
        names = list(header.names)
        cells = [_cells(columns, name, header) for name in names]
    is_marked = any(
        cell and parse_number(cell, thousands=False) is None and parse_angle(cell)
        for column in cells
        for cell in column
    )
    if header.kind == "plane" and not is_marked:
        x, y = (
            np.array(column_numbers(own, name, layer), float)
            for own, name in zip(cells, names, strict=True)
        )
        return x, y, False
    first, second = (
        [_angle(cell, name, layer) for cell in own] for own, name in zip(cells, names, strict=True)
    )
    rows = [
        (other, one) if one.is_latitude or other.is_longitude else (one, other)
        for one, other in zip(first, second, strict=True)
    ]
    x = _longitudes([row[0] for row in rows], names[0], layer, grid)
    return x, np.array([row[1].degrees for row in rows]), is_marked


def _text(value: object) -> str:
    text = "" if value is None else str(value).strip()
    return "" if text.lower() in BLANKS else text


def _cells(columns: Columns, name: str, header: CoordinateColumns) -> list[str]:
    """As text, with what the header and other columns add to each: minutes, seconds, hemisphere."""
    cells = [_text(value) for value in columns[name]]
    if header.kind == "plane":
        return [_without_unit(cell) for cell in cells]
    fractions, sides = companions(name, list(columns))
    if not all(re.fullmatch(r"(-?\d+([.,]0*)?°?)?", cell) for cell in cells):
        fractions = []  # lat_min is then the least latitude
    side = "" if fractions or sides else hemisphere_in(name)
    added = [[_text(value) for value in columns[other]] for other in fractions]
    added = [[cell or "0" for cell in column] for column in added]
    added += [[_text(value) for value in columns[other]] for other in sides]
    return [
        cell and " ".join([cell, *rest, side * (not re.search("[A-Za-z]", cell))]).strip()
        for cell, *rest in zip(cells, *added, strict=True)
    ]


def _without_unit(cell: str) -> str:
    """'713887.00 m E' is Google Earth's."""
    found = _METRES.fullmatch(cell)
    return found[1] if found and (parse_number(found[1]) or 0) > 360 else cell


def _position(value: object, field: str, layer: str) -> tuple[str, str]:
    pair = split_position(text) if (text := _text(value)) else ("", "")
    if pair is None:
        raise _no_coordinate(text, field, layer)
    return pair


def _angle(cell: str, field: str, layer: str) -> Angle:
    number = parse_number(cell, thousands=False) if cell else math.nan
    angle = parse_angle(cell) if number is None else Angle(number)
    if angle is None:
        raise _no_coordinate(cell, field, layer)
    return angle


def _no_coordinate(text: str, field: str, layer: str) -> InputError:
    return InputError(
        "Field '{field}' of layer '{layer}' holds '{value}', which is not a coordinate. Write it "
        "as -3.97, 3.97 S or 3°58'12\" S, or leave it empty.",
        field=field,
        layer=layer,
        value=text,
    )


def _longitudes(angles: Sequence[Angle], field: str, layer: str, grid: Grid | None) -> Doubles:
    """An O is west in the Romance languages, and east in German."""
    degrees = np.array([angle.degrees for angle in angles])
    sides = np.array([angle.hemisphere for angle in angles], str)
    if WEST_OR_EAST not in sides:
        return degrees
    if ("E" in sides) != ("W" in sides):
        is_west = "E" in sides
    elif re.search("longitud|l(ä|ae?)nge", field.lower()):
        is_west = "longitud" in field.lower()
    elif bounds := grid and grid.bounds_in(osr.GetUserInputAsWKT("EPSG:4326")):
        is_west = bounds[0] + bounds[2] < 0
    else:
        raise InputError(
            "In field '{field}' of layer '{layer}', O may mean west (oeste) or east (Ost). "
            "Replace it with W or E.",
            field=field,
            layer=layer,
        )
    return np.where((sides == WEST_OR_EAST) & is_west, -np.abs(degrees), degrees)


def _upright(
    shapes: Shapes, header: CoordinateColumns, layer: str, job: Job, *, is_sure: bool
) -> Shapes:
    """Without a raster, only the size of y can show that it is the longitude."""
    y = shapely.get_coordinates(shapes)[:, 1]
    middle = np.median(y) if len(y) else 0
    if abs(middle) > 90:
        job.note(
            "In layer '{layer}', '{field}' is taken as the latitude.",
            layer=layer,
            field=header.names[0],
        )
        return _swapped(shapes)
    if not is_sure and not ICE_FREE[0] < middle < ICE_FREE[1]:
        raise InputError(
            "The points of layer '{layer}' lie near a pole, unless '{field}' is the latitude. "
            "Name the columns lon and lat.",
            layer=layer,
            field=header.names[0],
        )
    return shapes


def _swapped(shapes: Shapes) -> Shapes:
    return shapely.transform(shapes, lambda xy: xy[:, ::-1])


def _on_earth(shapes: Shapes) -> Shapes:
    beyond = (np.abs(shapely.bounds(shapes)) > (360, 90, 360, 90)).any(axis=1)
    return np.where(beyond, np.array(None), shapes)


def _projected(shapes: Shapes, grid: Grid) -> Shapes:
    wgs84 = osr.GetUserInputAsWKT("EPSG:4326")
    return shapely.transform(
        shapes, lambda xy: transform_points(xy[:, 0], xy[:, 1], wgs84, grid.crs) if len(xy) else xy
    )


def _share_on(grid: Grid, shapes: Shapes, margin: float) -> float:
    """Of the vertices, within `margin` metres of the grid."""
    xy, reach = shapely.get_coordinates(shapes), margin / np.array(grid.metres_per_unit)
    inside = (xy >= grid.bounds[:2] - reach) & (xy <= grid.bounds[2:] + reach)
    return float(inside.all(axis=1).mean()) if len(xy) else 0.0
