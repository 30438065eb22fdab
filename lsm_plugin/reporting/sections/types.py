"""The section on a map that combines a model for each type of landslide."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...core.language import tr, tr_noop
from ...learning.accuracy import Training
from ...workflows.by_type import TypeFindings
from ..document import Element, Heading
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage
from .training import (
    accuracy_blocks,
    accuracy_summary,
    is_training_consistent,
    model_limits,
    model_methods,
)


class TypesSection(ResultSection):
    """The results of `bytype`."""

    title = tr_noop("Susceptibility by landslide type")
    stage = Stage.MODEL
    findings: TypeFindings

    def is_consistent(self) -> bool:
        return all(map(is_training_consistent, self.trainings()))

    def elements(self, maps: MapContext) -> Iterator[Element]:
        yield from maps.raster_figure(self.files.get("OUTPUT"), tr("The combined susceptibility"))
        yield from maps.raster_figure(self.files.get("LEADING"), tr("The leading type"))
        for name, training in self.findings.trainings.items():
            yield Heading(name)
            yield from accuracy_blocks(training, with_settings=bool(self.about_another))

    def trainings(self) -> list[Training]:
        return list(self.findings.trainings.values())

    def summary(self, sections: Sequence[ResultSection]) -> Iterator[str]:
        for name, training in self.findings.trainings.items():
            yield from (f"{name}: {text}" for text in accuracy_summary(training))

    def limits(self) -> Iterator[str]:
        for training in self.trainings():
            yield from model_limits(training)

    def methods(self, cite: Cite) -> Iterator[Element]:
        settings = self.run.provenance.settings
        for name, training in self.findings.trainings.items():
            yield from model_methods(training, settings, cite, prefix=f"{name}: ")
