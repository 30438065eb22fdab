"""A document as an HTML page, and as files of figures and tables."""

import csv
import gc
import weakref
from pathlib import Path

import pytest
from lsm.lsm_plugin.core import language
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.reporting.document import (
    Document,
    Figure,
    Heading,
    ItemList,
    Label,
    Layers,
    Number,
    Numbers,
    Paragraph,
    Section,
    Table,
)
from lsm.lsm_plugin.reporting.exports import Exporter, earlier_exports
from lsm.lsm_plugin.reporting.figures.drawing import new_chart
from lsm.lsm_plugin.reporting.figures.pictures import draw_pictures
from lsm.lsm_plugin.reporting.html import write_html

HOSTILE = '=1+1"><script>alert(1)</script>'


def document_with(*blocks, title="Title"):
    return Document(title=title, language="en", opening=[], sections=[Section(title, blocks)])


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def empty_chart():
    return new_chart(1, height=1)[0]


def test_the_users_text_stays_text_in_every_block():
    cells = [HOSTILE, Label(HOSTILE, "#ffffff"), Layers([(HOSTILE, HOSTILE)])]
    figure = Figure(HOSTILE, empty_chart)
    blocks = [
        Heading(HOSTILE),
        Paragraph(HOSTILE),
        ItemList([HOSTILE]),
        Table(HOSTILE, cells, [cells]),
    ]
    document = document_with(*blocks, figure, title=HOSTILE)
    write_html(document, {figure: b"png"}, Path("r.html"))
    page = Path("r.html").read_text("utf-8")
    assert "<script" not in page and '1+1"' not in page
    assert page.count("&lt;script&gt;") == 17
    Exporter(Path()).finish(document)
    assert rows_of("table_01.csv") == [[f"'{cell}" for cell in cells]] * 2
    assert rows_of("contents.csv")[1] == ["table_01.csv", f"'{HOSTILE}: {HOSTILE}"]


@pytest.mark.parametrize(
    ("code", "on_the_page"), [("en", "1,234,567"), ("pl", "1\u202f234\u202f567")]
)
def test_numbers_are_grouped_on_the_page_but_not_in_a_spreadsheet(monkeypatch, code, on_the_page):
    monkeypatch.setattr(language, "_code", code)
    row = [
        Number(1234567),
        Number(-0.256, "+.1%"),
        Number(None),
        Numbers("{} ± {}", (1, 0.5), ".1f"),
        "1,234",
    ]
    document = document_with(Table("Caption", (), [row]))
    write_html(document, {}, Path("r.html"))
    assert f"<td>{on_the_page}</td>" in Path("r.html").read_text("utf-8")
    Exporter(Path()).finish(document)
    assert rows_of("table_01.csv") == [["1234567", "-25.6%", "–", "1.0 ± 0.5", "1,234"]]
    assert Path("table_01.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_each_figure_is_drawn_once_for_all_writers_and_then_let_go():
    drawings = []

    def draw():
        gc.collect()
        assert all(drawing() is None for drawing in drawings)
        chart = empty_chart()
        drawings.append(weakref.ref(chart))
        return chart

    document = document_with(Figure("First", draw), Figure("Second", draw))
    exporter = Exporter(Path())
    pictures = draw_pictures(document, Job(), exporter.add_figure)
    exporter.finish(document)
    assert len(drawings) == 2
    assert [picture[1:4] for picture in pictures.values()] == [b"PNG"] * 2
    assert rows_of("contents.csv") == [
        ["file", "shows"],
        ["figure_01.png", "First"],
        ["figure_01.pdf", "First"],
        ["figure_02.png", "Second"],
        ["figure_02.pdf", "Second"],
    ]
    assert earlier_exports(Path()) == sorted(Path().iterdir())
