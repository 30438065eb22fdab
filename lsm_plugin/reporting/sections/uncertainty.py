"""The section on how much a map would change with other samples."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.language import tr, tr_noop
from ...mapping.uncertainty import Uncertainty
from ..document import Element, Number, Paragraph, Table
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage
from .cells import class_labels, one_for_each_class


class UncertaintySection(ResultSection):
    """The results of `uncertainty`."""

    title = tr_noop("Uncertainty of the map")
    stage = Stage.USE
    findings: Uncertainty

    def is_consistent(self) -> bool:
        return one_for_each_class(self.findings.classes)

    def elements(self, maps: MapContext) -> Iterator[Element]:
        yield from maps.raster_figure(self.files.get("OUTPUT"), tr("The spread between the models"))
        caption = tr("The share of models that agree with each cell's class")
        yield from maps.raster_figure(self.files.get("AGREEMENT"), caption)
        yield Table(
            tr("How far the models agree in each class"),
            (tr("Class"), tr("Cells"), tr("Mean spread"), tr("Mean agreement")),
            [
                (label, Number(row.cells), Number(row.spread, ".3f"), Number(row.agreement, ".0%"))
                for label, row in zip(class_labels(), self.findings.classes, strict=True)
            ],
        )
        yield Paragraph(self._method(), "note")

    def limits(self) -> Iterator[str]:
        yield tr(
            "On {share:.0%} of the map it is not settled whether the class is at least High.",
            share=self.findings.undecided,
        )

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(self._method())

    def _method(self) -> str:
        return tr(
            "The model was refitted {models} times, to {block_metres:,.0f} m blocks drawn with "
            "replacement.",
            models=self.findings.models,
            block_metres=self.findings.block_metres,
        )
