"""Writes the figures and tables of a document as files of their own, for papers and spreadsheets.

The folder gets figure_01.png and figure_01.pdf, table_01.csv and so on, and contents.csv, which
says what each file shows.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.errors import InputError
from ..core.spreadsheet import escape_formula
from .document import Cell, Document, Figure, Heading, Number, Section, Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Drawing

CONTENTS = "contents.csv"
CONTENTS_HEADER = ("file", "shows")
EXPORTED_NAME = re.compile(r"contents\.csv|figure_\d\d+\.(png|pdf)|table_\d\d+\.csv")
PRINT_DPI = 300
# With the byte-order mark, spreadsheets take a CSV file for UTF-8.
ENCODING = "utf-8-sig"


def earlier_exports(folder: Path) -> list[Path]:
    """List the files that an earlier report exported into a folder, which a new one replaces.

    Raises
    ------
    InputError
        If the folder has a file of such a name that its contents.csv does not list.
    """
    paths = [path for path in sorted(folder.glob("*")) if EXPORTED_NAME.fullmatch(path.name)]
    listed_names = _names_listed_in(folder / CONTENTS) if folder / CONTENTS in paths else set()
    for path in paths:
        if path.name not in listed_names:
            raise InputError(
                "'{path}' is not from an earlier report, and could be overwritten. Choose another "
                "folder.",
                path=path,
            )
    return paths


class Exporter:
    """Writes into one folder. Call `add_figure` as each figure is drawn, and `finish` last."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._figure_count = 0
        self._contents: list[Sequence[str]] = [CONTENTS_HEADER]

    def add_figure(self, figure: Figure, drawing: Drawing) -> None:
        """Save a figure as PNG and as PDF, without the dates and versions that would vary."""
        self._figure_count += 1
        for extension, varying_key in (("png", "Software"), ("pdf", "CreationDate")):
            name = f"figure_{self._figure_count:02}.{extension}"
            drawing.savefig(self._folder / name, dpi=PRINT_DPI, metadata={varying_key: None})
            self._contents.append((name, figure.caption))

    def finish(self, document: Document) -> None:
        """Write each table of the document, and then the list of contents."""
        for number, (heading, table) in enumerate(_tables_with_headings(document), start=1):
            name = f"table_{number:02}.csv"
            self._write_csv(name, [table.header, *table.rows] if table.header else table.rows)
            self._contents.append((name, f"{heading}: {table.caption}"))
        self._write_csv(CONTENTS, self._contents)

    def _write_csv(self, name: str, rows: Iterable[Sequence[Cell]]) -> None:
        with (self._folder / name).open("w", encoding=ENCODING, newline="") as file:
            csv.writer(file).writerows(map(_spreadsheet_text, row) for row in rows)


def _names_listed_in(contents: Path) -> set[str]:
    header, _, rows = contents.read_text(ENCODING, "replace").partition("\n")
    if header != ",".join(CONTENTS_HEADER):
        return set()
    return {CONTENTS, *(row.partition(",")[0] for row in rows.splitlines())}


def _tables_with_headings(document: Document) -> Iterator[tuple[str, Table]]:
    for section in (Section(document.title, document.opening), *document.sections):
        heading = section.title
        for element in section.elements:
            if isinstance(element, Heading):
                heading = element.text
            elif isinstance(element, Table):
                yield heading, element


def _spreadsheet_text(cell: Cell) -> str:
    """Numbers lose their thousands separators, and text is kept from running as a formula."""
    if isinstance(cell, Number):
        return str(replace(cell, format=cell.format.replace(",", "")))
    return escape_formula(str(cell))
