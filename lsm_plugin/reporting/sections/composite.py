"""The section on a cloud-free composite of Sentinel-2 scenes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from matplotlib.ticker import MaxNLocator

from ...core.language import tr, tr_noop
from ...satellite.composite import CompositeSummary
from ..document import Element, Figure, Number, Table
from ..figures.drawing import BLUE, ORANGE, Chart, label_as_percent, new_chart
from ..figures.maps import MapContext
from .base import ResultSection, Stage


class CompositeSection(ResultSection):
    """The results of `composite`."""

    title = tr_noop("Sentinel-2 composite")
    stage = Stage.INPUTS
    findings: CompositeSummary

    def elements(self, maps: MapContext) -> Iterator[Element]:
        caption = tr("The share of the grid by number of clear views")
        yield Figure(caption, partial(views_chart, self.findings.cells_by_views))
        yield Table(
            tr("The scenes that were used"),
            (tr("Item"), tr("Day"), tr("Cloud over the tile (%)"), tr("Offset applied")),
            [
                (scene.id, scene.day, Number(scene.cloud, ".0f"), Number(scene.offset, ""))
                for scene in self.findings.scenes
            ],
        )


def views_chart(cells_by_views: Sequence[int]) -> Chart:
    """Chart the share of cells with no clear view (in orange), with one, with two, and so on."""
    chart, (axes,) = new_chart(1, height=2.8)
    cells = np.array(cells_by_views)
    axes.bar(range(len(cells)), cells / cells.sum(), color=[ORANGE] + [BLUE] * (len(cells) - 1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    label_as_percent(axes.yaxis)
    axes.set(xlabel=tr("Clear views"), ylabel=tr("Share of the grid"))
    return chart
