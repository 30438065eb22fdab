"""Arranges the sections of results into a document: one for a result, or one for a whole study."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..core.language import language_code, tr
from . import first_page
from .belonging import WARNING_IN_THE_SECTION, mismatch_warnings
from .document import Cell, Document, Element, Heading, ItemList, Layers, Paragraph, Section, Table
from .figures.maps import MapContext
from .references import Bibliography
from .results import RunInfo
from .sections.base import ResultSection


def result_document(section: ResultSection, maps: MapContext) -> Document:
    """Compose the report of one algorithm: its verdict, warnings, details and methods."""
    notices = section.subject.notices()
    verdict = section.findings.verdict
    # Some sections give their verdict as their methods, and it already stands at the top.
    methods = [element for element in _methods([section]) if element != Paragraph(verdict)]
    return Document(
        title=_mark_scenario(section.heading, [section]),
        language=language_code(),
        opening=[
            *(Paragraph(notice, "notice") for notice in notices),
            *(Paragraph(line, "verdict") for line in verdict.splitlines()),
            *(Paragraph(text, "warning") for text in section.run.warnings if text not in notices),
            *section.elements(maps),
        ],
        sections=_appendices([section.run], methods),
    )


def study_document(
    sections: Sequence[ResultSection], maps: MapContext, title: str = ""
) -> Document:
    """Compose the report of a study: a first page for a planner, every section, and the methods.

    `sections` come from `belonging.arrange_sections`. Those about another map are shown, but add
    nothing to the verdict or the methods.
    """
    about_the_map = [section for section in sections if not section.about_another]
    runs = list(dict.fromkeys(section.run for section in sections))
    notices = _unique(text for section in about_the_map for text in section.subject.notices())
    limits = _unique([*first_page.limits(about_the_map), *mismatch_warnings(sections)])
    warnings = _unique(text for run in runs for text in run.warnings)
    return Document(
        title=_mark_scenario(title or tr("Landslide susceptibility map"), about_the_map),
        language=language_code(),
        opening=[
            *(Paragraph(notice, "notice") for notice in notices),
            *(
                Paragraph(text, "verdict" if index else "headline")
                for index, text in enumerate(first_page.verdicts(about_the_map))
            ),
        ],
        sections=[
            Section(tr("Limits"), [ItemList(limits, "warnings")]),
            *(Section(section.heading, list(_details(section, maps))) for section in sections),
            *([Section(tr("Warnings"), [ItemList(warnings)])] if warnings else []),
            *_appendices(runs, _methods(about_the_map)),
        ],
    )


def _details(section: ResultSection, maps: MapContext) -> Iterator[Element]:
    if section.about_another:
        yield Paragraph(tr(WARNING_IN_THE_SECTION[section.about_another]), "warning")
    if section.subject.scenario:
        yield Paragraph(section.subject.scenario_notice(), "warning")
    yield from map(Paragraph, section.findings.verdict.splitlines())
    yield from section.elements(maps)


def _methods(sections: Sequence[ResultSection]) -> list[Element]:
    """Describe the work in the order in which it was done, and list the works cited."""
    bibliography = Bibliography()
    descriptions: list[list[Element]] = []
    for section in sorted(sections, key=lambda section: section.stage):
        description = list(section.methods(bibliography.cite))
        if description not in descriptions:
            descriptions.append(description)
    elements = [element for description in descriptions for element in description]
    if bibliography.works:
        elements += [Heading(tr("References")), ItemList(bibliography.works, "numbered")]
    return elements


def _appendices(runs: Sequence[RunInfo], methods: Sequence[Element]) -> list[Section]:
    notes = _unique(text for run in runs for text in run.notes)
    appendices = [
        Section(tr("Notes on the inputs"), [ItemList(notes)] if notes else []),
        Section(tr("Methods"), methods),
        Section(tr("How this was made"), [_provenance_table(run) for run in runs]),
    ]
    return [section for section in appendices if section.elements]


def _provenance_table(run: RunInfo) -> Table:
    provenance = run.provenance
    rows: list[Sequence[Cell]] = [
        (name, Layers([(layer.name, layer.source) for layer in layers]))
        for name, layers in provenance.inputs.items()
    ]
    rows += [(name, str(value)) for name, value in provenance.settings.items() if value != ""]
    caption = tr(
        "{algorithm}, version {version}.",
        algorithm=provenance.algorithm,
        version=provenance.version,
    )
    return Table(caption, (), rows, "names")


def _mark_scenario(title: str, sections: Sequence[ResultSection]) -> str:
    is_scenario = any(section.subject.scenario for section in sections)
    return tr("{title} (scenario)", title=title) if is_scenario else title


def _unique(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))
