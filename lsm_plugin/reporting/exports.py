"""A document's figures and tables, as files of their own."""

from __future__ import annotations

import csv
import re
from html.parser import HTMLParser
from pathlib import Path

from matplotlib.figure import Figure

from ..core.cells import as_text
from ..core.errors import InputError

CONTENTS = "contents.csv"
EXPORTED = re.compile(r"contents\.csv|figure_\d\d+\.(png|pdf)|table_\d\d+\.csv")
GROUPED = re.compile(r"[+-]?\d{1,3}([,\u202f]\d{3})+(\.\d+)?")


def earlier_exports(folder: Path) -> list[Path]:
    """What an earlier report left there. Files of such names from anywhere else are refused."""
    found = [path for path in sorted(folder.glob("*")) if EXPORTED.fullmatch(path.name)]
    lines = (
        (folder / CONTENTS).read_text("utf-8-sig", "replace").splitlines()
        if folder / CONTENTS in found
        else []
    )
    own = (
        {CONTENTS, *(line.split(",")[0] for line in lines)}
        if lines[:1] == ["file,shows"]
        else set()
    )
    for path in found:
        if path.name not in own:
            raise InputError(
                "'{path}' is not from an earlier report, and could be overwritten. Choose another "
                "folder.",
                path=path,
            )
    return found


class Exports:
    def __init__(self, folder: Path) -> None:
        self.folder, self.contents = folder, [["file", "shows"]]

    def figure(self, figure: Figure, caption: str) -> None:
        name = f"figure_{sum(row[0].endswith('.pdf') for row in self.contents) + 1:02}"
        figure.savefig(self.folder / f"{name}.png", dpi=300, metadata={"Software": None})
        figure.savefig(self.folder / f"{name}.pdf", dpi=300, metadata={"CreationDate": None})
        self.contents += [[f"{name}.{extension}", caption] for extension in ("png", "pdf")]

    def finish(self, page: str) -> None:
        tables = _Tables()
        tables.feed(page)
        for number, (heading, rows) in enumerate(tables.found, start=1):
            self.contents.append([f"table_{number:02}.csv", heading])
            self._write(self.contents[-1][0], rows)
        self._write(CONTENTS, self.contents)

    def _write(self, name: str, rows: list[list[str]]) -> None:
        # With the byte-order mark, spreadsheets take it for UTF-8.
        with (self.folder / name).open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(
                [
                    re.sub("[,\u202f]", "", cell) if GROUPED.fullmatch(cell) else as_text(cell)
                    for cell in row
                ]
                for row in rows
            )


class _Tables(HTMLParser):
    """Each table's cells, with the heading above it."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[tuple[str, list[list[str]]]] = []
        self.text, self.heading = "", ""

    def handle_starttag(self, tag: str, attrs: list) -> None:
        if tag == "table":
            self.found.append((self.heading, []))
        elif tag == "tr":
            self.found[-1][1].append([])
        elif tag in ("td", "th", "h2", "h3"):
            self.text = ""

    def handle_data(self, data: str) -> None:
        self.text += data

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th"):
            self.found[-1][1][-1].append(re.sub("[ \t\n]+", " ", self.text).strip())
        elif tag in ("h2", "h3"):
            self.heading = self.text.strip()
