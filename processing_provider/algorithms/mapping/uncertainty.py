from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Uncertainty(Algorithm):
    """Shows how much the map would differ had other ground been sampled.

    The model is refitted many times with its own settings, each time to blocks of ground and stable
    points drawn at random with replacement (a bootstrap). The spread is the standard deviation of
    those models' maps. The agreement is the share of them that put a cell in the same class as the
    original model does.

    Time grows with the number of models: each is fitted and mapped.
    """

    title = "Uncertainty of the map"
    keywords = "bootstrap, spread, agreement"
    need_not_overlap = ("CLASSES",)

    def declare(self) -> Iterator[Any]:
        yield p.model_file()
        yield shared.stack()
        yield from shared.samples()
        classes_help = (
            "Their class breaks are used. By default Jenks breaks are computed from the map."
        )
        yield p.raster("CLASSES", "Susceptibility classes", classes_help, optional=True)
        yield from p.advanced(
            p.number(
                "MODELS", "Models", "More give a smoother estimate.", default=20, least=3, most=200
            ),
            shared.seed(),
        )
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "Spread")
        yield p.raster_out("AGREEMENT", "Class agreement", "by default")
        yield p.raster_out("HIGH", "Share of models that say High or Very high", "on request")
        yield from p.report_outputs()
        yield p.number_out("MEAN_SPREAD", "Mean spread")
        yield p.number_out("MEAN_AGREEMENT", "Mean class agreement")
        yield p.number_out("UNDECIDED", "Share of the map that may or may not be High")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.mapping.class_transitions import recorded_breaks
        from ....lsm_plugin.mapping.training_ground import subject_on
        from ....lsm_plugin.mapping.uncertainty import (
            UncertaintyFiles,
            UncertaintySettings,
            map_uncertainty,
        )
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.points import Points

        model, stack = run.model_and_stack()
        classes = run.optional_raster("CLASSES")
        points = Points.of(run.features("SAMPLES", stack.grid, attributes=True), run.text("LABEL"))
        settings = UncertaintySettings(
            models=run.integer("MODELS"),
            breaks=recorded_breaks(classes) if classes else (),
            seed=run.integer("SEED"),
        )
        files = UncertaintyFiles(
            spread=run.out.path("OUTPUT"),
            agreement=run.out.optional_path("AGREEMENT"),
            high=run.out.optional_path("HIGH"),
        )
        findings = map_uncertainty(
            model, stack, points, settings=settings, files=files, job=run.job
        )
        subject = subject_on(model, stack, "", run.job.quiet)
        run.out.write_findings(Result(findings, subject.with_breaks(findings.breaks)))
        return {
            "MEAN_SPREAD": findings.spread,
            "MEAN_AGREEMENT": findings.agreement,
            "UNDECIDED": findings.undecided,
        }
