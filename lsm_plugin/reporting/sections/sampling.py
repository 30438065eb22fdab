"""The section on the landslide and stable points that a model learns from."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...core.language import tr, tr_noop
from ...sampling.sample import Sampling
from ..document import Element, Figure, Number, Paragraph, Table
from ..figures.maps import MapContext, sample_map
from ..references import EMILIA_ROMAGNA_STUDY
from .base import Cite, ResultSection, Stage
from .cells import left_out_table


class SamplingSection(ResultSection):
    """The results of `sample`, or the samples of `map`."""

    title = tr_noop("Samples")
    stage = Stage.SAMPLES
    findings: Sampling

    def elements(self, maps: MapContext) -> Iterator[Element]:
        findings = self.findings
        yield Paragraph(
            tr(
                "Both the landslide points and the stable points come from {ground}, inside "
                "{mapped_area}. That ground covers {usable_km2:,.1f} km². No stable point lies on "
                "a cell that a landslide touches.",
                ground=findings.ground,
                mapped_area=findings.mapped_area,
                usable_km2=findings.usable_km2,
            )
        )
        if maps.sample:
            caption = tr("The mapped area and the sampled points")
            yield Figure(caption, partial(sample_map, maps.sample))
        if findings.by_type:
            yield Table(
                tr("Landslides by type"),
                (tr("Type"), tr("Landslides")),
                [(name, Number(count)) for name, count in findings.by_type.items()],
            )
        yield from left_out_table(findings.dropped)

    def methods(self, cite: Cite) -> Iterator[Element]:
        findings = self.findings
        text = tr(
            "{positives:,} landslide cells of '{inventory}' and {negatives:,} stable cells were "
            "sampled from {ground}, inside {mapped_area} {cited}.",
            positives=findings.positives,
            inventory=findings.inventory,
            negatives=findings.negatives,
            ground=findings.ground,
            mapped_area=findings.mapped_area,
            cited=cite(EMILIA_ROMAGNA_STUDY),
        )
        if findings.draws > 1:
            draws = tr("The stable points were drawn {draws} times.", draws=findings.draws)
        else:
            draws = tr("The stable points were drawn once.")
        yield Paragraph(f"{text} {draws}")
