"""Each kind of result as blocks, and what it adds to the first page and the methods."""

from pathlib import Path

import pytest
from lsm.lsm_plugin.learning.learners.blend import MEMBERS
from lsm.lsm_plugin.reporting import sections
from lsm.lsm_plugin.reporting.document import Figure, ItemList, Number, Paragraph, Table
from lsm.lsm_plugin.reporting.sections.catalogue import SECTIONS, section_class


def first_page(document):
    return " ".join(element.text for element in document.opening)


def section_called(document, title):
    (section,) = [section for section in document.sections if section.title == title]
    return section.elements


def test_every_section_is_registered_under_the_kind_of_its_findings():
    modules = {path.stem for path in Path(sections.__file__).parent.glob("*.py")}
    assert modules - {"__init__", "base", "catalogue", "cells"} == set(SECTIONS)
    assert [section_class(kind).findings_class().result_kind for kind in SECTIONS] == list(SECTIONS)


@pytest.mark.parametrize("kind", SECTIONS)
def test_every_kind_gives_its_verdict_and_whole_tables_and_figures(record, document_of, kind):
    content = record(kind)
    blocks = document_of(content).sections[1].elements
    lines = content["verdict"].splitlines()
    assert blocks[: len(lines)] == [Paragraph(line) for line in lines]
    assert len(blocks) > len(lines)
    for element in blocks:
        if isinstance(element, Table):
            assert element.caption and {len(row) for row in element.rows} <= {len(element.header)}
        elif isinstance(element, Figure):
            assert element.caption and element.draw().axes[0].has_data()


def test_cells_keep_their_unrounded_values(record, document_of):
    content = record("classification")
    (table,) = [
        element
        for element in document_of(content).sections[1].elements
        if isinstance(element, Table)
    ]
    assert [row[1].value for row in table.rows] == [*content["breaks"], None]
    assert [row[4] for row in table.rows] == [
        Number(size["share"], ".1%") for size in content["classes"]
    ]


def test_the_first_page_is_built_from_numbers_and_not_from_stored_sentences(record, document_of):
    records = [
        record(kind) for kind in ("classification", "training", "lifts", "robustness", "exposure")
    ]
    page = first_page(document_of(*records))
    assert "roads: 0.3 km on High or Very high ground, which is 11.0%" in page
    assert "checked in 8 ways" in page and "failed 6 of these checks" in page
    assert first_page(document_of(*(content | {"verdict": "?"} for content in records))) == page


def test_each_footprints_verdict_appears_once(record, document_of):
    content = record("lifts")
    first = content["footprints"][0] | {"verdict": "On the first."}
    second = first | {"footprint": "second", "verdict": "On the second."}
    document = document_of(content | {"verdict": "In sum.", "footprints": [first, second]})
    texts = [element.text for element in document.elements() if isinstance(element, Paragraph)]
    assert [texts.count(text) for text in ("In sum.", "On the first.", "On the second.")] == [
        1,
        0,
        1,
    ]


def test_the_blends_members_are_described_in_the_methods_alone(record, document_of):
    weights = {name: number for number, name in enumerate(MEMBERS)}
    document = document_of(record("training") | {"hyperparameters": weights})
    members = next(
        element for element in section_called(document, "Methods") if isinstance(element, ItemList)
    )
    assert len(members.items) == len(MEMBERS)
    assert members.items[1].startswith(
        "'stumps', with a weight of 1, is boosted trees of one split"
    )
    assert "stumps" not in repr([document.opening, section_called(document, "Model accuracy")[:3]])


def test_a_model_of_another_map_keeps_its_settings_out_of_the_methods(record, document_of):
    other_model = record("training") | {"hyperparameters": {"max_depth": 77}}
    document = document_of(record("units"), other_model)
    assert "max_depth = 77" in repr(section_called(document, "Model accuracy")[:5])
    assert "max_depth = 77" not in repr(section_called(document, "Methods"))


def test_works_are_numbered_as_the_methods_first_cite_them(record, document_of):
    kinds = ("lifts", "classification", "training", "sampling")
    *paragraphs, _, references = section_called(document_of(*map(record, kinds)), "Methods")
    marks = [[n for n in range(1, 5) if f"[{n}]" in element.text] for element in paragraphs]
    assert list(filter(None, marks)) == [[1], [2], [3], [1, 4]]
    authors = [work.split()[0] for work in references.items]
    assert authors == ["Independent", "Chen", "Fisher", "Clifford,"]
