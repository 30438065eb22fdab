"""The section on the change between radar images from before and after an event."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.language import tr, tr_noop
from ...satellite.radar import RadarSummary
from ..document import Element, Number, Table
from ..figures.maps import MapContext
from .base import ResultSection, Stage


class RadarSection(ResultSection):
    """The results of `radarchange`."""

    title = tr_noop("Radar change")
    stage = Stage.INPUTS
    findings: RadarSummary

    def elements(self, maps: MapContext) -> Iterator[Element]:
        findings = self.findings
        yield Table(
            tr("The images that were compared"),
            (tr("Track (UTC)"), tr("Measure"), tr("Before"), tr("After")),
            [
                (
                    f"{pair.time}, {pair.direction}",
                    pair.channel,
                    ", ".join(pair.before),
                    ", ".join(pair.after),
                )
                for pair in findings.pairs
            ],
            "names",
        )
        yield Table(
            tr("The mean change"),
            (tr("Over the observed cells"), tr("Mean")),
            [
                (tr("Coherence loss"), Number(findings.mean_coherence_loss, ".2f")),
                (tr("Backscatter change (dB)"), Number(findings.mean_backscatter_change, ".2f")),
            ],
        )
