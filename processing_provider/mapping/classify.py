from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...lsm_plugin.core import choices
from .. import parameters as p
from ..base import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class Classify(Algorithm):
    """Divides a susceptibility map into five classes, from Very low (1) to Very high (5).

    Jenks natural breaks are found from every cell, not from a sample. A class includes its upper
    break. To compare two maps, give the second the breaks of the first.
    """

    title = "Classify susceptibility"

    def declare(self) -> Iterator[Any]:
        yield p.raster("INPUT", "Susceptibility")
        method = "Natural breaks, equal counts, equal intervals, standard deviations, or your own."
        yield p.choice("METHOD", "Method", method, choices.CLASS_METHODS, "jenks")
        breaks = "Four rising numbers, comma-separated. If given, they replace the method."
        yield p.text("BREAKS", "Breaks", breaks)
        yield p.raster_out("OUTPUT", "Susceptibility classes")
        yield from p.findings("on request")
        yield p.text_out("BREAKS", "Breaks")

    def execute(self, run: Run) -> dict[str, Any]:
        from ...lsm_plugin.mapping.classify import classify, parse_breaks

        source, path = run.raster("INPUT"), run.out.path("OUTPUT")
        method, text = run.choice("METHOD"), run.text("BREAKS")
        breaks = parse_breaks(text) if text or method == "given" else ()
        findings = classify(source, path, run.job, method=method, breaks=breaks)
        run.out.findings(findings, classes=path)
        return {"BREAKS": ",".join(map(str, findings.breaks))}
