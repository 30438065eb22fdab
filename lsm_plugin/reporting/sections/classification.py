"""The section on a map's five classes, and how much ground each covers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...core.language import tr, tr_noop
from ...mapping.classify import Classification, ClassShare
from ...raster.classes import HIGH
from ..document import Element, Number, Paragraph, Table
from ..figures.maps import MapContext
from ..results import STUDY
from .base import Cite, ResultSection, Stage
from .cells import class_labels, one_for_each_class

JENKS = "Fisher (1958). On Grouping for Maximum Homogeneity."
NEGLIGIBLE_SHARE = 0.005  # of the map


class ClassificationSection(ResultSection):
    """The results of `classify`, or the classes of `map`."""

    title = tr_noop("Susceptibility classes")
    stage = Stage.CLASSES
    findings: Classification

    def is_consistent(self) -> bool:
        moves = self.findings.moves
        has_five_classes = one_for_each_class(self.findings.classes, [*self.findings.breaks, None])
        return has_five_classes and (not moves or one_for_each_class(moves, *moves))

    @property
    def is_stand_in(self) -> bool:
        # Out-of-fold classes serve to test a map, and are never the map to hand over.
        return self.findings.basis == "out_of_fold"

    @property
    def lacks_map(self) -> bool:
        return self._raster is None

    @property
    def _raster(self) -> Path | None:
        return self.files.get("CLASSES" if self.run.kind == STUDY else "OUTPUT")

    def elements(self, maps: MapContext) -> Iterator[Element]:
        yield from maps.raster_figure(self._raster, tr("The five susceptibility classes"))
        yield class_table(self.findings.classes, self.findings.breaks, of_units=False)
        if moves := self.findings.moves:
            caption = tr("Each cell's change of class")
            yield from maps.raster_figure(self.files.get("CHANGE"), caption)
            yield Table(
                tr("Area by class in the reference map (rows) and in this map (columns)"),
                (tr("Class in the reference map (km²)"), *class_labels()),
                [
                    (label, *(Number(km2, ",.2f") for km2 in areas))
                    for label, areas in zip(class_labels(), moves, strict=True)
                ],
            )

    def summary(self, sections: Sequence[ResultSection]) -> Iterator[str]:
        if self is sections[0]:  # the report's own map, not one that stands in for it
            yield cover_sentence(self.findings.classes)
            yield from mapped_area_sentence(self.findings.outside_mapped_area)

    def methods(self, cite: Cite) -> Iterator[Element]:
        settings = self.run.provenance.settings
        by_jenks = settings.get("METHOD", "jenks") == "jenks" and not settings.get("BREAKS")
        yield Paragraph(
            tr(
                "The map was divided into five classes by {method}{cited}, at the susceptibilities "
                "{breaks}.",
                method=self.findings.method,
                cited=f" {cite(JENKS)}" if by_jenks else "",
                breaks=", ".join(f"{value:.3g}" for value in self.findings.breaks),
            )
        )


def class_table(classes: Sequence[ClassShare], breaks: Sequence[float], *, of_units: bool) -> Table:
    """Tabulate the upper limit and the size of each class, of cells or of whole units."""
    counted = tr("Units") if of_units else tr("Cells")
    rows = zip(class_labels(of_units=of_units), [*breaks, None], classes, strict=True)
    return Table(
        tr("The highest susceptibility in each class, and the ground that the class covers"),
        (tr("Class"), tr("Up to"), counted, tr("km²"), tr("Share")),
        [
            (
                label,
                Number(limit, ".4g"),
                Number(size.cells),
                Number(size.km2, ",.2f"),
                Number(size.share, ".1%"),
            )
            for label, limit, size in rows
        ],
    )


def cover_sentence(classes: Sequence[ClassShare]) -> str:
    """Say how much of the map is High or Very high."""
    high = classes[HIGH - 1 :]
    return tr(
        "High and Very high cover {share:.0%} of the map, or {km2:,.1f} km².",
        share=sum(size.share for size in high),
        km2=sum(size.km2 for size in high),
    )


def mapped_area_sentence(share_outside: float | None) -> Iterator[str]:
    """Say how much of the map lies beyond the ground that was searched, if that is known."""
    if share_outside is None:
        return
    if share_outside < NEGLIGIBLE_SHARE:
        yield tr("None of the map lies outside the mapped area, which the model learned from.")
    else:
        yield tr(
            "{share:.0%} of the map lies outside the mapped area. The model learned only from "
            "the ground inside that area, and the inventory tests it only there.",
            share=share_outside,
        )
