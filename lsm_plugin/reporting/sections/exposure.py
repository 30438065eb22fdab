"""The section on the buildings, roads and people in each class, by district."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from ...core.language import tr, tr_noop
from ...planning.exposure import Asset, Exposure, exposure_sentences
from ...raster.classes import CLASS_NAMES
from ..document import Cell, Element, Figure, Heading, Number, Paragraph, Table
from ..figures.drawing import GREY, MAX_ROWS, Chart, label_rows, legend_above, new_chart, shorten
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage
from .cells import class_labels, one_for_each_class

MAX_DISTRICTS = 50


class ExposureSection(ResultSection):
    """The results of `exposure`.

    Each list of amounts starts with what is not mapped, so the code of a class is its index.
    """

    title = tr_noop("Exposure")
    stage = Stage.USE
    findings: Exposure

    def is_consistent(self) -> bool:
        findings = self.findings
        return bool(findings.assets) and all(
            len(asset.by_zone) == len(findings.zones) == len(findings.ranks)
            and one_for_each_class(*(amounts[1:] for amounts in (asset.total, *asset.by_zone)))
            for asset in findings.assets
        )

    def elements(self, maps: MapContext) -> Iterator[Element]:
        for asset in self.findings.assets:
            yield Heading(asset.name + _unit_suffix(asset))
            yield Figure(tr("The amount in each class, by district"), partial(self._chart, asset))
            yield self._table(asset)
        if len(self.findings.zones) > MAX_DISTRICTS:
            note = tr(
                "The {count} districts that rank highest are shown. The exposure table has them "
                "all.",
                count=MAX_DISTRICTS,
            )
            yield Paragraph(note, "note")

    def summary(self, sections: Sequence[ResultSection]) -> Iterator[str]:
        findings = self.findings
        yield from exposure_sentences(
            findings.assets, findings.zones, findings.ranks, of_units=findings.of_units
        )

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(
            tr(
                "These were counted, measured or summed in each class: {assets}.",
                assets=", ".join(asset.name for asset in self.findings.assets),
            )
        )

    def _districts_by_rank(self) -> list[int]:
        return np.argsort(self.findings.ranks, kind="stable").tolist()

    def _table(self, asset: Asset) -> Table:
        def row(name: str, amounts: Sequence[float]) -> Sequence[Cell]:
            not_mapped, *by_class = amounts
            return (name, *(_amount(asset, amount) for amount in (*by_class, not_mapped)))

        names = self.findings.zones
        districts = self._districts_by_rank()[:MAX_DISTRICTS] if len(names) > 1 else []
        rows = [row(names[district], asset.by_zone[district]) for district in districts]
        return Table(
            tr("The amount in each class, by district"),
            (tr("District"), *class_labels(of_units=self.findings.of_units), tr("Not mapped")),
            [*rows, row(tr("All ground"), asset.total)],
        )

    def _chart(self, asset: Asset) -> Chart:
        """Stack the classes in a bar for each district, starting from Very high."""
        districts = self._districts_by_rank()[:MAX_ROWS]
        chart, (axes,) = new_chart(1, height=0.3 * len(districts) + 1.3)
        amounts = np.array(asset.by_zone)[districts]
        labels = class_labels(of_units=self.findings.of_units)
        left = np.zeros(len(districts))
        for code in range(len(labels), 0, -1):
            axes.barh(
                range(len(districts)),
                amounts[:, code],
                left=left,
                color=labels[code - 1].swatch,
                edgecolor=GREY,
                linewidth=0.3,
                label=tr(CLASS_NAMES[code - 1]),  # the names for units are too long for one line
            )
            left = left + amounts[:, code]
        label_rows(axes, [self.findings.zones[district] for district in districts])
        axes.set_xlabel(shorten(asset.name) + _unit_suffix(asset))
        legend_above(axes, columns=len(labels), fontsize="small")
        return chart


def _amount(asset: Asset, value: float) -> Number:
    return Number(value, ",.1f" if asset.unit == "km" else ",.0f")


def _unit_suffix(asset: Asset) -> str:
    return " (km)" if asset.unit == "km" else ""
