"""What a report asks of each kind of result."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, get_type_hints

from ...core.language import tr
from ...core.subject import Subject
from ..document import Element, Paragraph
from ..results import RunInfo
from ..standing import ClassTest

if TYPE_CHECKING:
    from ...learning.accuracy import Training
    from ..figures.maps import MapContext

Cite = Callable[[str], str]
"""Takes the full reference to a work, and returns its mark, such as "[2]"."""


class Stage(IntEnum):
    """The stages of a study, in the order in which the methods describe them."""

    INPUTS = auto()
    SAMPLES = auto()
    MODEL = auto()
    CLASSES = auto()
    FOOTPRINT = auto()
    TESTS = auto()
    USE = auto()


@dataclass(frozen=True, kw_only=True)
class ResultSection(ABC):
    """The findings of one run, and how a report presents them.

    A subclass annotates `findings` with its dataclass, sets `title` and `stage`, and defines
    `elements`. It overrides the other methods only if it has something to add.
    """

    title: ClassVar[str]
    """The title in English, marked with `tr_noop`."""
    stage: ClassVar[Stage]
    tests_map: ClassVar[bool] = False
    """Whether results of this kind measure a map against landslides or their traces."""

    kind: str
    findings: Any
    """What the algorithm found. The subclass's annotation is the schema of the results file."""
    run: RunInfo
    """The run that it comes from. The sections of `map` share one."""
    files: Mapping[str, Path]
    """The outputs of that run that still exist, by parameter name."""
    subject: Subject
    about_another: str = ""
    """How its subject differs from the report's: 'model', 'scenario', 'ground', 'breaks' or ''."""

    @classmethod
    def findings_class(cls) -> type:
        """Return the dataclass that the findings are read into."""
        return get_type_hints(cls)["findings"]

    def is_consistent(self) -> bool:
        """Check what type hints cannot express, such as that there are five classes.

        A file whose findings fail this check is refused as damaged.
        """
        return True

    # The section itself

    @property
    def heading(self) -> str:
        """The title in the user's language."""
        return tr(self.title)

    @abstractmethod
    def elements(self, maps: MapContext) -> Iterable[Element]:
        """Yield the tables, figures and notes that follow the verdict, for an analyst."""

    @property
    def lacks_map(self) -> bool:
        """Whether this is the map to hand over, and its raster could not be found."""
        return False

    # What it adds to the first page, for a planner

    def summary(self, sections: Sequence[ResultSection]) -> Iterable[str]:
        """Yield paragraphs for the verdict. `sections` are all of those about the same map."""
        return ()

    def limits(self) -> Iterable[str]:
        """Yield sentences on what the map cannot be trusted for."""
        return ()

    def class_tests(self) -> Sequence[ClassTest]:
        """Return the tests of the map's classes that the headline must weigh."""
        return ()

    def trainings(self) -> Sequence[Training]:
        """Return the trained models whose accuracy the headline must weigh."""
        return ()

    # What it adds to the methods

    def methods(self, cite: Cite) -> Iterable[Element]:
        """Yield a description of what was done. By default, that is the verdict."""
        yield Paragraph(self.findings.verdict)

    # How it stands to the other sections

    @property
    def is_stand_in(self) -> bool:
        """Whether it gives way to any other result of its kind as the subject of a report."""
        return False

    def difference_from(self, subject: Subject) -> str:
        """Name what keeps this result from being about `subject`, or return ''."""
        return self.subject.difference_from(subject)

    def merge(self, later: Any) -> ResultSection | None:
        """Return one section for this and a later one of its kind, or None to show both."""
        is_repeat = later.findings.verdict == self.findings.verdict
        return self if is_repeat and not later.subject.difference_from(self.subject) else None
