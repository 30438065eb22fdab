"""Tables with coordinates in their columns, as spreadsheets save them."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import shapely
from osgeo import osr

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import language_code
from ..core.names import listed, unused_name
from ..core.numbers import column_numbers
from .grid import Grid, transform_points
from .vectors import Features

Columns = Mapping[str, Sequence[object]]
TEXT_TABLES = (".csv", ".tsv", ".txt")
MAX_BYTES = 500_000_000
HEADER_WITHIN = 30  # lines
DELIMITERS = ",;\t|"
# Pairs of names, in English, Italian and Polish, each with whether it means degrees.
COORDINATES = (
    (
        r"(point|coord|utm)?x(coord|coordinate|utm)?",
        r"(point|coord|utm)?y(coord|coordinate|utm)?",
        False,
    ),
    (r"(utm)?(east|easting|est)", r"(utm)?(north|northing|nord)", False),
    (
        r"lon|long|lng|longitude|longitudine|długośćgeogr(aficzna)?",
        r"lat|latitude|latitudine|szerokośćgeogr(aficzna)?",
        True,
    ),
)
SHAPE = re.compile("wkt|geom|geometry|thegeom")
UNITS = re.compile(r"[(\[].*?[)\]]|[\W_](m|dd|deg|degrees|wgs84)$|[\W_]")


def read_table(path: Path, layer: str, job: Job) -> Columns | None:
    """From its first row that names coordinates, whatever stands above. None if no row does."""
    from bs4 import UnicodeDammit

    if path.stat().st_size > MAX_BYTES:
        raise InputError(
            "Layer '{layer}' is a table of over {limit:,} MB. Save it as a GeoPackage.",
            layer=layer,
            limit=MAX_BYTES // 1_000_000,
        )
    encodings = ["utf-8", "cp1250" if language_code() == "pl" else "cp1252"]
    decoded = UnicodeDammit(path.read_bytes(), user_encodings=encodings)
    if decoded.original_encoding == encodings[1]:
        job.warn(
            "Layer '{layer}' is read as {encoding}. If its names look wrong, save it as UTF-8.",
            layer=layer,
            encoding=encodings[1],
        )
    lines = io.StringIO(decoded.unicode_markup, newline=None).readlines()
    try:
        for number, line in enumerate(lines[:HEADER_WITHIN]):
            for delimiter in DELIMITERS:
                if _places_in(
                    next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
                ):
                    rows = csv.reader(
                        lines[number:], delimiter=delimiter, skipinitialspace=True, strict=True
                    )
                    return _columns(list(rows), layer)
    except csv.Error as error:
        raise InputError(
            "Layer '{layer}' cannot be read as a table ({reason}). Save it again as CSV.",
            layer=layer,
            reason=error,
        ) from error
    return None


def _is_comment(row: list[str]) -> bool:
    """'#3' may be a gauge's name."""
    return row[0].startswith("#") and not any(
        re.match(r"[-+]?\d|[A-Z]+ ?\(", cell) for cell in row[1:]
    )


def _columns(rows: list[list[str]], layer: str) -> Columns:
    header, *rest = ([cell.strip() for cell in row] for row in rows)
    body = [row for row in rest if any(row) and row != header and not _is_comment(row)]
    for row in body:
        if any(row[len(header) :]):
            raise InputError(
                "A row of layer '{layer}' has more values than its header has names: {row}. If "
                "commas mark decimals, save it with semicolons between the values.",
                layer=layer,
                row=listed(row, 12),
            )
    columns: dict[str, Sequence[object]] = {}
    for index, name in enumerate(header):
        values = [row[index] if index < len(row) and row[index] else None for row in body]
        if name or any(values):
            columns[unused_name(name or f"field_{index + 1}", columns)] = values
    return columns


def _places_in(names: Sequence[str]) -> tuple[list[str], bool] | None:
    """The names of x and y, or of the geometry; and whether they are degrees."""
    keys = {UNITS.sub("", name.strip().casefold()): name for name in reversed(names)}
    for *patterns, degrees in COORDINATES[::-1]:
        found = [
            next((keys[key] for key in keys if re.fullmatch(str(each), key)), "")
            for each in patterns
        ]
        if all(found):
            return found, bool(degrees)
    return next((([keys[key]], False) for key in keys if SHAPE.fullmatch(key)), None)


def _pointed(degrees: object) -> object:
    """Degrees have no thousands, so their comma is decimal."""
    return degrees.replace(",", ".") if isinstance(degrees, str) else degrees


def table_features(
    columns: Columns, layer: str, source: str, grid: Grid | None, job: Job
) -> Features:
    """In the grid's CRS, or without one in degrees. A table has no CRS of its own."""
    found = _places_in(list(columns))
    if found is None:
        raise InputError(
            "Layer '{layer}' has no geometry, and no columns such as x and y, or lon and lat; it "
            "has {fields}. Rename the columns, or add it as delimited text with its geometry.",
            layer=layer,
            fields=listed(columns),
        )
    names, degrees = found
    if len(names) == 1:
        shapes = shapely.from_wkt(np.array(columns[names[0]], object), on_invalid="ignore")
    else:
        texts = (
            [_pointed(value) if degrees else value for value in columns[name]] for name in names
        )
        x, y = (
            np.array(column_numbers(own, name, layer))
            for own, name in zip(texts, names, strict=True)
        )
        if (
            grid
            and not grid.whole.holds(*grid.cells_at(x, y)).any()
            and grid.whole.holds(*grid.cells_at(y, x)).mean() > 0.5
            and not degrees
        ):
            job.warn(
                "In layer '{layer}', '{field}' is taken as the northing: only so do its points "
                "lie on the raster.",
                layer=layer,
                field=names[0],
            )
            x, y = y, x
        shapes = np.where(np.isnan(x + y), None, shapely.points(np.nan_to_num(x), np.nan_to_num(y)))
    beyond = (np.abs(shapely.bounds(shapes)) > (360, 90, 360, 90)).any(axis=1)
    # A row of totals, or a slip of the hand, does not turn degrees into metres.
    if fit_degrees := 2 * beyond.sum() < max(1, shapely.is_geometry(shapes).sum()):
        shapes = np.where(beyond, None, shapes)
    wgs84 = osr.GetUserInputAsWKT("EPSG:4326")
    if grid is None and not fit_degrees:
        raise InputError(
            "The coordinates of layer '{layer}' are not degrees, and a table has no CRS. Add it as "
            "delimited text, and choose its CRS there.",
            layer=layer,
        )
    if grid and fit_degrees and (degrees or max(map(abs, grid.bounds)) > 360):
        job.info("The coordinates of layer '{layer}' are taken as WGS 84 degrees.", layer=layer)
        crs = grid.crs
        shapes = shapely.transform(
            shapes, lambda xy: transform_points(xy[:, 0], xy[:, 1], wgs84, crs) if len(xy) else xy
        )
    elif grid:
        job.warn("Layer '{layer}' has no CRS, and is taken to be in the raster's.", layer=layer)
    if lacking := int(shapely.is_missing(shapes).sum()):
        job.warn(
            "Rows of layer '{layer}' without usable coordinates, left out: {count:,}.",
            layer=layer,
            count=lacking,
        )
    geometries = [wkb or b"" for wkb in shapely.to_wkb(shapely.force_2d(shapes))]
    return Features(layer, geometries, columns, source, grid.crs if grid else wgs84)
