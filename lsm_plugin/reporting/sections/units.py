"""The section on a map of whole units, such as slope units or parcels."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...core.language import tr, tr_noop
from ...learning.accuracy import Training
from ...workflows.by_unit import UnitFindings
from ..document import Element, Heading, Paragraph
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage
from .cells import one_for_each_class
from .classification import class_table, cover_sentence, mapped_area_sentence
from .training import (
    accuracy_blocks,
    accuracy_summary,
    is_training_consistent,
    model_limits,
    model_methods,
)


class UnitsSection(ResultSection):
    """The results of `unitmap`."""

    title = tr_noop("Susceptibility by unit")
    stage = Stage.MODEL
    findings: UnitFindings

    def is_consistent(self) -> bool:
        has_five_classes = one_for_each_class(self.findings.classes, [*self.findings.breaks, None])
        return has_five_classes and is_training_consistent(self.findings.training)

    @property
    def lacks_map(self) -> bool:
        return "CLASSES" not in self.files

    def elements(self, maps: MapContext) -> Iterator[Element]:
        caption = tr("The five susceptibility classes")
        yield from maps.raster_figure(self.files.get("CLASSES"), caption)
        yield class_table(self.findings.classes, self.findings.breaks, of_units=True)
        yield Heading(tr("Model accuracy"))
        yield from accuracy_blocks(self.findings.training, with_settings=bool(self.about_another))

    def trainings(self) -> list[Training]:
        return [self.findings.training]

    def summary(self, sections: Sequence[ResultSection]) -> Iterator[str]:
        yield from accuracy_summary(self.findings.training)
        if self is sections[0]:  # the report's own map
            yield cover_sentence(self.findings.classes)
            yield tr("These classes rank whole units, not the ground within them.")
            yield from mapped_area_sentence(self.findings.outside_mapped_area)

    def limits(self) -> Iterator[str]:
        return model_limits(self.findings.training)

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(
            tr(
                "The factors were summarised over {units:,} polygons, each labelled by whether it "
                "holds a landslide.",
                units=self.findings.units,
            )
        )
        yield from model_methods(self.findings.training, self.run.provenance.settings, cite)
