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

    The dissimilarity of a cell is how far its factors are from those of the most similar training
    point, with each factor weighted by its importance (Meyer and Pebesma 2021). A cell is
    applicable if it is no more dissimilar than the test points were in cross-validation, and if
    training met each of its classes.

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
        yield from p.report_outputs()
        yield p.number_out("APPLICABLE", "Share of the map that is applicable")
        yield p.number_out("THRESHOLD", "Largest applicable dissimilarity")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.mapping.applicability import map_applicability
        from ....lsm_plugin.mapping.training_ground import subject_on
        from ....lsm_plugin.reporting.results import Result
        from ...framework.factor_layers import read_model_and_scenario

        model, stack, scenario = read_model_and_scenario(run)
        findings = map_applicability(
            model,
            stack,
            index_path=run.out.path("OUTPUT"),
            mask_path=run.out.path("MASK"),
            is_scenario=bool(scenario),
            job=run.job,
        )
        run.out.write_findings(Result(findings, subject_on(model, stack, scenario, run.job.quiet)))
        return {"APPLICABLE": findings.applicable, "THRESHOLD": findings.threshold}
