"""The section on the error of a surface that was interpolated from gauges."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.language import tr, tr_noop
from ...factors.gauges.interpolate import InterpolationAccuracy
from ..document import Element, Figure, Number, Table
from ..figures.drawing import BLUE, GREY, Chart, new_chart
from ..figures.maps import MapContext
from .base import ResultSection, Stage


class InterpolationSection(ResultSection):
    """The results of `interpolate`."""

    title = tr_noop("Interpolated surface")
    stage = Stage.INPUTS
    findings: InterpolationAccuracy

    def is_consistent(self) -> bool:
        return len(self.findings.observed) == len(self.findings.left_out) > 0

    def elements(self, maps: MapContext) -> Iterator[Element]:
        yield Table(
            tr("The error of the interpolation"),
            (tr("Leaving each gauge out"), ""),
            [
                (tr("Root mean square error"), Number(self.findings.rmse, ".4g")),
                (tr("Mean absolute error"), Number(self.findings.mae, ".4g")),
                (tr("Mean error"), Number(self.findings.bias, "+.4g")),
            ],
        )
        yield Figure(
            tr("Each gauge against its value as interpolated from the others"), self._chart
        )

    def _chart(self) -> Chart:
        observed = self.findings.observed
        chart, (axes,) = new_chart(1, height=4)
        ends = [min(observed), max(observed)]
        axes.plot(ends, ends, ":", color=GREY)
        axes.plot(observed, self.findings.left_out, "o", color=BLUE, markersize=4)
        axes.set(xlabel=tr("Measured"), ylabel=tr("Interpolated from the others"), box_aspect=1)
        return chart
