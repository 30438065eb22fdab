from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ....lsm_plugin.core.errors import InputError
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Classify(Algorithm):
    """Divides a susceptibility map into five classes, from Very low (1) to Very high (5).

    Jenks natural breaks are found from every cell, not from a sample. A class includes its upper
    break. To compare a scenario or another region with a first map, give that map's classes as the
    reference: its breaks are used, and the ground that changes class is measured.

    An out-of-fold map is classified differently, so that a test of it counts for the final map. Its
    classes are made to cover the same shares of ground as the final map's Jenks classes. If you
    classified the final map in another way, give those classes as the reference.
    """

    title = "Classify susceptibility"
    keywords = "jenks, natural breaks, zonation"
    need_not_overlap = ("REFERENCE",)

    def declare(self) -> Iterator[Any]:
        yield p.raster(
            "INPUT",
            "Susceptibility",
            "From 'Predict susceptibility', or any map where higher is worse.",
        )
        method_help = (
            "Natural breaks, equal counts, equal intervals, standard deviations, or your own."
        )
        yield p.choice("METHOD", "Method", method_help, choices.CLASS_METHODS, "jenks")
        breaks_help = "Four rising numbers, comma-separated. If given, they replace the method."
        yield p.text("BREAKS", "Breaks", breaks_help)
        first_help = "Classes of a first map, whose breaks replace the method."
        yield p.raster("REFERENCE", "Reference classes", first_help, optional=True)
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "Susceptibility classes")
        yield p.raster_out("CHANGE", "Change of class", "on request")
        yield from p.report_outputs("on request")
        yield p.text_out("BREAKS", "Breaks")
        yield p.number_out("CHANGED_KM2", "Area that changes class (km²)")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.mapping.class_transitions import compare_with_reference, recorded_breaks
        from ....lsm_plugin.mapping.classify import classify, parse_breaks, shares_to_match
        from ....lsm_plugin.raster.file import open_raster
        from ....lsm_plugin.raster.lineage import lineage_of
        from ....lsm_plugin.reporting.results import Result

        source = run.raster("INPUT")
        path = run.out.path("OUTPUT")
        method = run.choice("METHOD")
        typed_breaks = run.text("BREAKS")
        reference = run.optional_raster("REFERENCE")
        if run.out.optional_path("CHANGE") and not reference:
            raise InputError("The change of class needs reference classes. Give them, or skip it.")
        if reference and typed_breaks and reference.bands[0].breaks:
            raise InputError(
                "The reference classes bring their own breaks. Leave the breaks empty."
            )
        breaks = []
        if reference and not typed_breaks:
            breaks = recorded_breaks(reference)
        elif typed_breaks or method == "given":
            breaks = parse_breaks(typed_breaks)

        classifying, comparing = run.job.split(2, bool(reference))
        matching = shares_to_match(
            source, method=method, breaks=breaks, reference=reference, job=run.job.quiet
        )
        findings = classify(
            source, path, classifying, method=method, breaks=breaks, matching=matching
        )
        classes = open_raster(path)
        if reference:
            findings = compare_with_reference(
                findings,
                classes=classes,
                reference=reference,
                path=run.out.path("CHANGE"),
                job=comparing,
            )
        run.out.write_findings(Result(findings, lineage_of(classes).subject))
        return {"BREAKS": ",".join(map(str, findings.breaks)), "CHANGED_KM2": findings.changed_km2}
