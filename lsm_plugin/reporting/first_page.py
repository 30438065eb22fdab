"""The first page of a report, for a planner: what was found on the map, and what it cannot say.

Each section supplies its own sentences. This module adds those that depend on all of them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..core.language import tr, tr_noop
from .sections.base import ResultSection
from .standing import headline

# What a report cannot say without each of these kinds of result.
OPEN_QUESTIONS = {
    "applicability": tr_noop("whether the model has seen such ground"),
    "uncertainty": tr_noop("how much the map would change with other samples"),
    "exposure": tr_noop("what stands on susceptible ground"),
}


def verdicts(sections: Sequence[ResultSection]) -> Iterator[str]:
    """Yield the headline, and then the evidence for it, from the sections on the report's map."""
    tests = [test for section in sections for test in section.class_tests()]
    trainings = [training for section in sections for training in section.trainings()]
    if line := headline(tests, trainings):
        yield line
    elif not _is_accuracy_measured(sections) and any(
        section.subject.model is not None for section in sections
    ):
        yield tr("This map was not tested. None of the results given measures its accuracy.")
    # Tests of the classes come first, then those of the model, and then everything else.
    for section in sorted(sections, key=lambda each: (not each.tests_map, not each.trainings())):
        yield from section.summary(sections)


def limits(sections: Sequence[ResultSection]) -> Iterator[str]:
    """Yield what the map cannot be used for, from the sections on the report's map."""
    yield tr(
        "The classes rank ground by how much it resembles the places of past landslides. They do "
        "not say when or how often it will fail, or how far debris will run: a house on Low ground "
        "below a High slope is not safe."
    )
    yield tr(
        "The map shows where to look. It does not replace a geologist's visit to a building site."
    )
    if not _is_accuracy_measured(sections):
        yield tr("The accuracy of the map was not measured, or its results were not given.")
    elif not any(training.events for section in sections for training in section.trainings()):
        yield tr(
            "The model was not tested on separate storms or earthquakes, one at a time. Expect it "
            "to foresee the next landslides less well than it explains those that it was made from."
        )
    for section in sections:
        yield from section.limits()
    kinds = {section.kind for section in sections}
    if questions := [tr(words) for kind, words in OPEN_QUESTIONS.items() if kind not in kinds]:
        yield tr("Not assessed: {things}.", things="; ".join(questions))


def _is_accuracy_measured(sections: Sequence[ResultSection]) -> bool:
    return any(
        section.tests_map or any(training.spatial for training in section.trainings())
        for section in sections
    )
