"""A report as plain data: sections of paragraphs, lists, tables and figures.

Nothing here knows a file format. All text is plain and already translated, and may hold names that
a user typed, so each writer escapes it as its own format requires.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ..core.language import format_number

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Drawing

NO_VALUE = "–"


@dataclass(frozen=True)
class Number:
    """A table cell that holds one number."""

    value: float | None
    """None if it could not be computed."""
    format: str = ",.0f"
    """A Python format specification. The default suits counts."""

    def __str__(self) -> str:
        return NO_VALUE if self.value is None else format_number(self.value, self.format)


@dataclass(frozen=True)
class Numbers:
    """A table cell that holds numbers within some text, such as a mean and its deviation."""

    template: str
    """The text, with `{}` for each value, as in "{} ± {}"."""
    values: Sequence[float | None]
    format: str

    def __str__(self) -> str:
        return self.template.format(*(Number(value, self.format) for value in self.values))


@dataclass(frozen=True)
class Label:
    """A table cell whose text has a colour beside it, or marks a pass or a failure."""

    text: str
    swatch: str = ""
    """The colour of a class on the map, as #rrggbb."""
    tone: Literal["", "good", "bad"] = ""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Layers:
    """A table cell that lists input layers."""

    layers: Sequence[tuple[str, str]]
    """The name and the source of each."""

    def __str__(self) -> str:
        return " ".join(f"{name} {source}" for name, source in self.layers)


Cell = str | Number | Numbers | Label | Layers
"""`str(cell)` gives the text of any cell, so a writer may ignore the differences between them."""


@dataclass(frozen=True)
class Heading:
    """A heading inside a section."""

    text: str


@dataclass(frozen=True)
class Paragraph:
    """Running text. Its kind says how much it should stand out."""

    text: str
    kind: Literal["body", "headline", "verdict", "notice", "warning", "note"] = "body"
    """A `verdict` says what was found, and a `headline` is the one sentence that sums up all
    verdicts. A `notice` must be read before them, a `warning` asks the reader to act or take care,
    and a `note` is small print that explains a table or figure."""


@dataclass(frozen=True)
class ItemList:
    """A list of sentences."""

    items: Sequence[str]
    kind: Literal["bullets", "numbered", "warnings"] = "bullets"


@dataclass(frozen=True)
class Table:
    """A table, whose cells keep their numeric values."""

    caption: str
    header: Sequence[Cell]
    """Empty for a table without a header row."""
    rows: Sequence[Sequence[Cell]]
    kind: Literal["numbers", "wide", "sentences", "names"] = "numbers"
    """A `wide` table has so many columns of numbers that it needs small type. Cells of `sentences`
    wrap between words, and cells of `names`, such as paths, wrap anywhere."""


@dataclass(frozen=True, eq=False)
class Figure:
    """A chart or map. It is not drawn until `figures.pictures.draw_pictures` asks for it."""

    caption: str
    draw: Callable[[], Drawing]


Element = Heading | Paragraph | ItemList | Table | Figure


@dataclass(frozen=True)
class Section:
    """Elements under one title."""

    title: str
    elements: Sequence[Element]


@dataclass(frozen=True, kw_only=True)
class Document:
    """A whole report."""

    title: str
    language: str
    """The code of the language that it is written in, such as 'en'."""
    opening: Sequence[Element]
    """What stands between the title and the first section."""
    sections: Sequence[Section]

    def elements(self) -> Iterator[Element]:
        """Yield every element, in reading order."""
        yield from self.opening
        for section in self.sections:
            yield from section.elements
