from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Applicability(Algorithm):
    """Marks the ground that is unlike anything the model was trained on, where its measured
    accuracy does not hold.

    The dissimilarity of a cell is its distance to the nearest training point, over all factors,
    weighted by their importance. It is applicable if that is no more than test points were from
    their training points in cross-validation, and if training met each of its classes.

    Run it above all for a scenario, or for another region.
    """

    title = "Area of applicability"
    keywords = "aoa, extrapolation, dissimilarity"

    def declare(self) -> Iterator[Any]:
        yield p.model_file()
        yield shared.stack()
        yield from p.advanced(*shared.scenario())
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "Dissimilarity")
        yield p.raster_out("MASK", "Area of applicability", "by default")
        yield from p.findings()
        yield p.number_out("APPLICABLE", "Share of the map that is applicable")
        yield p.number_out("THRESHOLD", "Largest applicable dissimilarity")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.mapping.applicability import applicability
        from ....lsm_plugin.mapping.ground import subject_on
        from ....lsm_plugin.reporting.results import Result
        from ...framework.factor_layers import model_and_scenario

        model, stack, scenario = model_and_scenario(run)
        findings = applicability(
            model,
            stack,
            run.out.path("OUTPUT"),
            run.out.path("MASK"),
            run.job.part(0, 0.95),
            is_scenario=bool(scenario),
        )
        run.out.findings(
            Result(findings, subject_on(model, stack, scenario, run.job.part(0.95, 1)))
        )
        return {"APPLICABLE": findings.applicable, "THRESHOLD": findings.threshold}
