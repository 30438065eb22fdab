"""Read tables with coordinates in their columns, as spreadsheets save them, into features."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import shapely

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import language_code
from ..core.names import quote_names, unused_name
from ..raster.grid import Grid
from .coordinates import Columns, locate_rows
from .features import Features
from .headers import coordinate_columns
from .totals import summary_rows

TEXT_TABLES = (".csv", ".tsv", ".txt")
MAX_BYTES = 500_000_000
MAX_HEADER_ROWS = 30  # the header is looked for among so many first rows
DELIMITERS = ",;\t|"


def read_table(path: Path, layer: str, job: Job) -> Columns | None:
    """Read a delimited text file, from the first row that names coordinates. None if no row does.

    The encoding and the delimiter are detected. Every value is text, or None for an empty cell.

    Raises
    ------
    InputError
        If the file is too large, is malformed, or has a row that is longer than its header.
    """
    from bs4 import UnicodeDammit

    if path.stat().st_size > MAX_BYTES:
        raise InputError(
            "Layer '{layer}' is a table of over {limit:,} MB. Save it as a GeoPackage.",
            layer=layer,
            limit=MAX_BYTES // 1_000_000,
        )
    legacy_encoding = "cp1250" if language_code() == "pl" else "cp1252"
    decoded = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", legacy_encoding])
    if decoded.original_encoding == legacy_encoding:
        job.warn(
            "Layer '{layer}' is read as {encoding}. If its names look wrong, save it as UTF-8.",
            layer=layer,
            encoding=legacy_encoding,
        )
    lines = io.StringIO(decoded.unicode_markup, newline=None).readlines()
    # Each of the first lines is tried as the header, with each delimiter.
    trials = list(product(range(min(MAX_HEADER_ROWS, len(lines))), DELIMITERS))
    try:
        candidates = [
            next(csv.reader([lines[line]], delimiter=delimiter, skipinitialspace=True), [])
            for line, delimiter in trials
        ]
        if (best := find_header(candidates)) is None:
            return None
        line, delimiter = trials[best]
        rows = csv.reader(lines[line:], delimiter=delimiter, skipinitialspace=True, strict=True)
        return _rows_to_columns(list(rows), layer)
    except csv.Error as error:
        raise InputError(
            "Layer '{layer}' cannot be read as a table ({reason}). Save it again as CSV.",
            layer=layer,
            reason=error,
        ) from error


def find_header(rows: Sequence[Sequence[object]]) -> int | None:
    """Return the index of the first row that names coordinates, or None.

    A title may be 'Coordinates', so a row that names x and y goes before one with a single name.
    """
    headers = {
        number: header
        for number, row in enumerate(rows)
        if (header := coordinate_columns([str(cell or "").strip() for cell in row]))
    }
    return min(headers, key=lambda number: headers[number].kind == "position", default=None)


def _without_title(columns: Columns, layer: str) -> Columns:
    """Find the real header. GDAL takes a sheet's first row for it, or none if all is text."""
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    if not (start := find_header(rows[:MAX_HEADER_ROWS])):
        return columns
    texts = [["" if cell is None else str(cell) for cell in row] for row in rows[start:]]
    return _rows_to_columns(texts, layer)


def _is_comment(row: list[str]) -> bool:
    """A row that starts with '#' and has no number or WKT after it. '#3' may be a gauge's name."""
    return row[0].startswith("#") and not any(
        re.match(r"[-+]?\d|[A-Z]+ ?\(", cell) for cell in row[1:]
    )


def _rows_to_columns(rows: list[list[str]], layer: str) -> Columns:
    header, *rest = ([cell.strip() for cell in row] for row in rows)
    body = [row for row in rest if any(row) and row != header and not _is_comment(row)]
    for row in body:
        if any(row[len(header) :]):
            raise InputError(
                "A row of layer '{layer}' has more values than its header has names: {row}. If "
                "commas mark decimals, save it with semicolons between the values.",
                layer=layer,
                row=quote_names(row, 12),
            )
    columns: dict[str, Sequence[object]] = {}
    for index, name in enumerate(header):
        values = [row[index] if index < len(row) and row[index] else None for row in body]
        if name or any(values):
            columns[unused_name(name or f"field_{index + 1}", columns)] = values
    return columns


def table_features(
    columns: Columns, *, layer: str, source: str, grid: Grid | None, job: Job
) -> Features:
    """Turn a table's rows into features, leaving out its title and its rows of totals.

    They are in the grid's CRS, or without a grid in WGS 84. `source` is the table's file.

    Raises
    ------
    InputError
        If the table has no columns of coordinates, or those cannot be understood.
    """
    columns = _without_title(columns, layer)
    header = coordinate_columns(list(columns))
    if header is None:
        raise InputError(
            "Layer '{layer}' has no geometry, and no columns such as x and y, or lon and lat; it "
            "has {fields}. Rename the columns, or add it as delimited text with its geometry.",
            layer=layer,
            fields=quote_names(columns),
        )
    if totals := summary_rows(columns, layer, job):
        columns = {
            name: [value for row, value in enumerate(values) if row not in totals]
            for name, values in columns.items()
        }
    shapes, crs = locate_rows(columns, header, job, layer=layer, grid=grid)
    if without_place := int(shapely.is_missing(shapes).sum()):
        job.warn(
            "Rows of layer '{layer}' without usable coordinates, left out: {count:,}.",
            layer=layer,
            count=without_place,
        )
    geometries = [wkb or b"" for wkb in shapely.to_wkb(shapely.force_2d(shapes))]
    return Features(layer, geometries, columns, source=source, crs=crs)
