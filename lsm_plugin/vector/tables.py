"""Tables with coordinates in their columns, as spreadsheets save them."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

import shapely

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import language_code
from ..core.names import listed, unused_name
from ..raster.grid import Grid
from .coordinates import Columns, placed
from .features import Features
from .headers import coordinate_columns
from .totals import summary_rows

TEXT_TABLES = (".csv", ".tsv", ".txt")
MAX_BYTES = 500_000_000
HEADER_WITHIN = 30  # lines
DELIMITERS = ",;\t|"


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
        starts = [(n, mark) for n in range(min(HEADER_WITHIN, len(lines))) for mark in DELIMITERS]
        found = header_among(
            [
                next(csv.reader([lines[number]], delimiter=mark, skipinitialspace=True), [])
                for number, mark in starts
            ]
        )
        if found is None:
            return None
        number, mark = starts[found]
        rows = csv.reader(lines[number:], delimiter=mark, skipinitialspace=True, strict=True)
        return _columns(list(rows), layer)
    except csv.Error as error:
        raise InputError(
            "Layer '{layer}' cannot be read as a table ({reason}). Save it again as CSV.",
            layer=layer,
            reason=error,
        ) from error


def header_among(rows: Sequence[Sequence[object]]) -> int | None:
    """The first row that names coordinates. A title may be 'Coordinates', so a pair comes first."""
    found = {
        number: named
        for number, row in enumerate(rows)
        if (named := coordinate_columns([str(cell or "").strip() for cell in row]))
    }
    return min(found, key=lambda number: found[number].kind == "position", default=None)


def _below_title(columns: Columns, layer: str) -> Columns:
    """GDAL takes a sheet's first row for its header, or none if its numbers are text."""
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    if not (start := header_among(rows[:HEADER_WITHIN])):
        return columns
    texts = [["" if cell is None else str(cell) for cell in row] for row in rows[start:]]
    return _columns(texts, layer)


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


def table_features(
    columns: Columns, layer: str, source: str, grid: Grid | None, job: Job
) -> Features:
    """A table's rows as features, without its title and its totals.

    They are in the grid's CRS, or without one in degrees. Refuses a table without coordinates.
    """
    columns = _below_title(columns, layer)
    header = coordinate_columns(list(columns))
    if header is None:
        raise InputError(
            "Layer '{layer}' has no geometry, and no columns such as x and y, or lon and lat; it "
            "has {fields}. Rename the columns, or add it as delimited text with its geometry.",
            layer=layer,
            fields=listed(columns),
        )
    if totals := summary_rows(columns, layer, job):
        columns = {
            name: [value for row, value in enumerate(values) if row not in totals]
            for name, values in columns.items()
        }
    shapes, crs = placed(columns, header, layer, grid, job)
    if lacking := int(shapely.is_missing(shapes).sum()):
        job.warn(
            "Rows of layer '{layer}' without usable coordinates, left out: {count:,}.",
            layer=layer,
            count=lacking,
        )
    geometries = [wkb or b"" for wkb in shapely.to_wkb(shapely.force_2d(shapes))]
    return Features(layer, geometries, columns, source, crs)
