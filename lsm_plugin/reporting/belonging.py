"""Decides which results are about the map that a report shows, so that none is lent a test."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..core.language import language_code, tr, tr_noop
from ..core.names import quote_names
from ..core.subject import Subject
from .sections.base import ResultSection
from .sections.catalogue import SECTIONS

# Both are keyed by what differs, as `Subject.difference_from` names it.
WARNING_IN_THE_SECTION = {
    "model": tr_noop("This section is about another map or model."),
    "ground": tr_noop("This section is about another map: of another region, or other factors."),
    "scenario": tr_noop("This section is about another map: of another scenario."),
    "breaks": tr_noop("This section is about another map: with other class breaks."),
}
WARNING_ON_THE_FIRST_PAGE = {
    "model": tr_noop("These sections are about another map or model: {sections}."),
    "ground": tr_noop(
        "These sections are about another map, of another region or other factors: {sections}."
    ),
    "scenario": tr_noop("These sections are about another map, of another scenario: {sections}."),
    "breaks": tr_noop("These sections are about another map, with other class breaks: {sections}."),
}


def arrange_sections(sections: Sequence[ResultSection]) -> list[ResultSection]:
    """Put sections in the order of a report, without repeats.

    The report's subject is that of the first map among them, or else of the first model. Sections
    about anything else come last, with `about_another` set.
    """
    kinds = list(SECTIONS)
    ordered = sorted(sections, key=lambda section: (kinds.index(section.kind), section.is_stand_in))
    subject = Subject()
    arranged: list[ResultSection] = []
    for section in ordered:
        difference = section.difference_from(subject)
        # What an old result was measured on is unknown, but it cannot be a map made since.
        if section.run.subject_is_vague and not ordered[0].run.from_first_release:
            difference = difference or "model"
        if not difference:
            # One section may leave the ground or the breaks open, and a later one settles them.
            unknown = [name for name, value in vars(subject).items() if value is None]
            subject = replace(subject, **{name: getattr(section.subject, name) for name in unknown})
        _add_or_merge(replace(section, about_another=difference), arranged)
    return sorted(arranged, key=lambda section: bool(section.about_another))


def mismatch_warnings(sections: Sequence[ResultSection]) -> Iterator[str]:
    """Yield what the reader must know about arranged sections that do not fit together."""
    for difference, warning in WARNING_ON_THE_FIRST_PAGE.items():
        titles = [section.heading for section in sections if section.about_another == difference]
        if titles:
            named = tr(warning, sections=quote_names(dict.fromkeys(titles)))
            yield f"{named} {tr('They do not count for the verdict.')}"
    runs_on_the_model = {
        section.run for section in sections if section.subject.model and not section.about_another
    }
    if len(runs_on_the_model) > 1 and any(run.subject_is_vague for run in runs_on_the_model):
        yield tr(
            "Some results were made by release 0.1.0, which recorded their model but not their "
            "ground or classes. Run those steps again to have that checked."
        )
    if any(section.run.provenance.language != language_code() for section in sections):
        yield tr("Some results were made in another language, and their sentences stay in it.")


def _add_or_merge(section: ResultSection, arranged: list[ResultSection]) -> None:
    for index, earlier in enumerate(arranged):
        is_alike = earlier.kind == section.kind and earlier.about_another == section.about_another
        if is_alike and (merged := earlier.merge(section)):
            arranged[index] = merged
            return
    arranged.append(section)
