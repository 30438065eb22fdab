"""The section on the accuracy of a land-cover classification."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.language import tr, tr_noop
from ...factors.landcover import LandcoverAccuracy
from ..document import Element, Number, Paragraph, Table
from ..figures.maps import MapContext
from .base import ResultSection, Stage


class LandcoverSection(ResultSection):
    """The results of `landcover`."""

    title = tr_noop("Land-cover accuracy")
    stage = Stage.INPUTS
    findings: LandcoverAccuracy

    def is_consistent(self) -> bool:
        return len(self.findings.confusion) == len(self.findings.classes)

    def elements(self, maps: MapContext) -> Iterator[Element]:
        classes = self.findings.classes
        accuracies = (tr("Producer's accuracy"), tr("User's accuracy"))
        yield Table(
            tr("The accuracy of each class, on polygons that were held out"),
            (tr("Class"), tr("Polygons"), tr("Cells used"), *accuracies),
            [
                (
                    cover.name,
                    Number(cover.polygons),
                    Number(cover.cells),
                    Number(cover.recall, ".1%"),
                    Number(cover.precision, ".1%"),
                )
                for cover in classes
            ],
        )
        kappa = Number(self.findings.kappa, ".3f")  # unknown if no polygon could be held out
        yield Paragraph(
            tr("Kappa is {kappa}. The map itself is fitted to all polygons.", kappa=kappa)
        )
        yield Table(
            tr("Confusion matrix"),
            (
                tr("True class (rows) and assigned class (columns)"),
                *(cover.name for cover in classes),
            ),
            [
                (cover.name, *map(Number, counts))
                for cover, counts in zip(classes, self.findings.confusion, strict=True)
            ],
        )
