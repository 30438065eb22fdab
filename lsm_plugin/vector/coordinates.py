"""Turn a table's columns of coordinates into geometries, guessing their CRS and axis order."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from osgeo import osr

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..core.numbers import BLANKS, parse_column, parse_number
from ..raster.crs import transform_points
from ..raster.grid import Grid
from .angles import WEST_OR_EAST, Angle, parse_angle, split_position
from .geometry import Shapes
from .headers import CoordinateColumns, companion_columns, hemisphere_in

Columns = Mapping[str, Sequence[object]]
"""A table, as the values of each column by its name."""
NEARBY_METRES = 100_000.0  # from the raster, where gauges may still lie
ICE_FREE_LATITUDES = (-60, 81)
MAX_DEGREES = 360
_METRES_WITH_UNIT = re.compile(r"\s*(?:[ENXY]\s*)?(\d[\d\s.,']{4,}?)\s*m?\s*[ENS]?\s*")
_WHOLE_DEGREES = re.compile(r"(-?\d+([.,]0*)?°?)?")


class _Coordinates(NamedTuple):
    x: Doubles
    y: Doubles
    written_as_angles: bool
    """Whether marks such as ° or letters such as W show them to be degrees."""


def locate_rows(
    columns: Columns, header: CoordinateColumns, job: Job, *, layer: str, grid: Grid | None
) -> tuple[Shapes, str]:
    """Return each row's geometry or None, and their CRS: the grid's, or without a grid WGS 84.

    Coordinates that fit degrees are taken as WGS 84, and any others as in the grid's CRS. The axes
    are swapped if the points lie on the grid only that way. The log says what was assumed.

    Raises
    ------
    InputError
        If a cell is no coordinate, or the coordinates are not degrees and there is no grid.
    """
    known_degrees = header.kind in ("degrees", "position")
    if header.kind == "wkt":
        shapes = shapely.from_wkt(np.array(columns[header.names[0]], object), on_invalid="ignore")
    else:
        x, y, written_as_angles = _read_coordinates(columns, header, layer, grid)
        known_degrees |= written_as_angles
        # A GPS unit without a fix writes 0, 0.
        missing = np.isnan(x + y) | ((x == 0) & (y == 0) & (known_degrees or grid is None))
        shapes = np.where(missing, None, shapely.points(np.nan_to_num(x), np.nan_to_num(y)))
    too_large = (np.abs(shapely.bounds(shapes)) > MAX_DEGREES).any(axis=1)
    # A row of totals, or a slip of the hand, does not turn degrees into metres.
    fit_degrees = 2 * too_large.sum() < max(1, shapely.is_geometry(shapes).sum())
    if grid is None:
        if not fit_degrees:
            raise InputError(
                "The coordinates of layer '{layer}' are not degrees, and a table has no CRS. Add "
                "it as delimited text, and choose its CRS there.",
                layer=layer,
            )
        shapes = _longitude_first(shapes, header, layer, job, axes_are_named=known_degrees)
        return _drop_impossible_degrees(shapes), _wgs84()
    swapped = _swap_axes(shapes)
    if fit_degrees and (known_degrees or max(map(abs, grid.bounds)) > MAX_DEGREES):
        job.info("The coordinates of layer '{layer}' are taken as WGS 84 degrees.", layer=layer)
        shapes, swapped = _project_degrees(shapes, grid), _project_degrees(swapped, grid)
    else:
        job.warn("Layer '{layer}' has no CRS, and is taken to be in the raster's.", layer=layer)
    for margin in (0, NEARBY_METRES):
        if _share_on_grid(shapes, grid, margin):
            break
        if _share_on_grid(swapped, grid, margin) > 0.5:
            job.warn(
                "In layer '{layer}', '{field}' is taken as the northing, because its points lie "
                "on the raster only with the two coordinates swapped.",
                layer=layer,
                field=header.names[0],
            )
            return swapped, grid.crs
    return shapes, grid.crs


def _read_coordinates(
    columns: Columns, header: CoordinateColumns, layer: str, grid: Grid | None
) -> _Coordinates:
    x_field, y_field = header.names[0], header.names[-1]
    if header.kind == "position":
        positions = [_split_cell(value, x_field, layer) for value in columns[x_field]]
        x_texts = [longitude for _, longitude in positions]
        y_texts = [latitude for latitude, _ in positions]
    elif header.kind == "plane":
        x_texts = [_without_unit(_cell_text(value)) for value in columns[x_field]]
        y_texts = [_without_unit(_cell_text(value)) for value in columns[y_field]]
    else:
        x_texts, y_texts = _angle_texts(columns, x_field), _angle_texts(columns, y_field)
    written_as_angles = any(
        text and parse_number(text, thousands=False) is None and parse_angle(text)
        for text in [*x_texts, *y_texts]
    )
    if header.kind == "plane" and not written_as_angles:
        x = np.array(parse_column(x_texts, x_field, layer), float)
        y = np.array(parse_column(y_texts, y_field, layer), float)
        return _Coordinates(x, y, written_as_angles)
    x_angles = [_parse_cell(text, x_field, layer) for text in x_texts]
    y_angles = [_parse_cell(text, y_field, layer) for text in y_texts]
    # A hemisphere in the cell says more than the name of its column.
    pairs = [
        (second, first) if first.is_latitude or second.is_longitude else (first, second)
        for first, second in zip(x_angles, y_angles, strict=True)
    ]
    x = _signed_longitudes([longitude for longitude, _ in pairs], x_field, layer, grid)
    y = np.array([latitude.degrees for _, latitude in pairs])
    return _Coordinates(x, y, written_as_angles)


def _cell_text(value: object) -> str:
    text = "" if value is None else str(value).strip()
    return "" if text.lower() in BLANKS else text


def _angle_texts(columns: Columns, field: str) -> list[str]:
    """Join a column of degrees with the minutes, seconds and hemisphere that are given apart."""
    texts = [_cell_text(value) for value in columns[field]]
    fraction_fields, hemisphere_fields = companion_columns(field, list(columns))
    if not all(map(_WHOLE_DEGREES.fullmatch, texts)):
        fraction_fields = []  # lat_min is then the least latitude
    named_hemisphere = "" if fraction_fields or hemisphere_fields else hemisphere_in(field)
    additions = [[_cell_text(value) or "0" for value in columns[name]] for name in fraction_fields]
    additions += [[_cell_text(value) for value in columns[name]] for name in hemisphere_fields]
    joined = []
    for text, *rest in zip(texts, *additions, strict=True):
        hemisphere = "" if re.search("[A-Za-z]", text) else named_hemisphere
        joined.append(" ".join([text, *rest, hemisphere]).strip() if text else "")
    return joined


def _without_unit(text: str) -> str:
    """Google Earth writes '713887.00 m E'."""
    match = _METRES_WITH_UNIT.fullmatch(text)
    return match[1] if match and (parse_number(match[1]) or 0) > MAX_DEGREES else text


def _split_cell(value: object, field: str, layer: str) -> tuple[str, str]:
    text = _cell_text(value)
    pair = split_position(text) if text else ("", "")
    if pair is None:
        raise _no_coordinate(text, field, layer)
    return pair


def _parse_cell(text: str, field: str, layer: str) -> Angle:
    number = parse_number(text, thousands=False) if text else math.nan
    angle = parse_angle(text) if number is None else Angle(number)
    if angle is None:
        raise _no_coordinate(text, field, layer)
    return angle


def _no_coordinate(text: str, field: str, layer: str) -> InputError:
    return InputError(
        "Field '{field}' of layer '{layer}' holds '{value}', which is not a coordinate. Write it "
        "as -3.97, 3.97 S or 3°58'12\" S, or leave it empty.",
        field=field,
        layer=layer,
        value=text,
    )


def _signed_longitudes(
    angles: Sequence[Angle], field: str, layer: str, grid: Grid | None
) -> Doubles:
    """Settle what O means, which is west in the Romance languages and east in German.

    The other letters in the column decide, or else the language of its name, or else the grid.
    """
    degrees = np.array([angle.degrees for angle in angles])
    hemispheres = np.array([angle.hemisphere for angle in angles], str)
    if WEST_OR_EAST not in hemispheres:
        return degrees
    if ("E" in hemispheres) != ("W" in hemispheres):
        is_west = "E" in hemispheres
    elif re.search("longitud|l(ä|ae?)nge", field.lower()):
        is_west = "longitud" in field.lower()
    elif bounds := grid and grid.bounds_in(_wgs84()):
        is_west = bounds[0] + bounds[2] < 0
    else:
        raise InputError(
            "In field '{field}' of layer '{layer}', O may mean west (oeste) or east (Ost). "
            "Replace it with W or E.",
            field=field,
            layer=layer,
        )
    return np.where((hemispheres == WEST_OR_EAST) & is_west, -np.abs(degrees), degrees)


def _longitude_first(
    shapes: Shapes, header: CoordinateColumns, layer: str, job: Job, *, axes_are_named: bool
) -> Shapes:
    """Without a raster, only the size of y can show that it is the longitude."""
    y = shapely.get_coordinates(shapes)[:, 1]
    median_y = np.median(y) if len(y) else 0
    if abs(median_y) > 90:
        job.note(
            "In layer '{layer}', '{field}' is taken as the latitude.",
            layer=layer,
            field=header.names[0],
        )
        return _swap_axes(shapes)
    if not axes_are_named and not ICE_FREE_LATITUDES[0] < median_y < ICE_FREE_LATITUDES[1]:
        raise InputError(
            "The points of layer '{layer}' lie near a pole, unless '{field}' is the latitude. "
            "Name the columns lon and lat.",
            layer=layer,
            field=header.names[0],
        )
    return shapes


def _swap_axes(shapes: Shapes) -> Shapes:
    return shapely.transform(shapes, lambda xy: xy[:, ::-1])


def _wgs84() -> str:
    return osr.GetUserInputAsWKT("EPSG:4326")


def _drop_impossible_degrees(shapes: Shapes) -> Shapes:
    impossible = (np.abs(shapely.bounds(shapes)) > (MAX_DEGREES, 90, MAX_DEGREES, 90)).any(axis=1)
    return np.where(impossible, np.array(None), shapes)


def _project_degrees(shapes: Shapes, grid: Grid) -> Shapes:
    def project(xy: Doubles) -> Doubles:
        return transform_points(xy[:, 0], xy[:, 1], _wgs84(), grid.crs) if len(xy) else xy

    return shapely.transform(_drop_impossible_degrees(shapes), project)


def _share_on_grid(shapes: Shapes, grid: Grid, margin: float) -> float:
    """The share of the shapes' vertices that lie within `margin` metres of the grid."""
    xy = shapely.get_coordinates(shapes)
    reach = margin / np.array(grid.metres_per_unit)
    inside = (xy >= grid.bounds[:2] - reach) & (xy <= grid.bounds[2:] + reach)
    return float(inside.all(axis=1).mean()) if len(xy) else 0.0
