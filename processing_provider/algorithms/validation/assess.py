from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Assess(Algorithm):
    """Scores any susceptibility map against any inventory, cell by cell.

    The ROC curve sets landslide cells against all others. The rate curve sets them against all
    ground: it is a success rate for the training landslides, and a prediction rate for later ones.
    The confusion measures take High + Very high as positive.
    """

    title = "Test against an inventory (ROC)"
    keywords = "roc, auc, success rate, prediction rate"

    def declare(self) -> Iterator[Any]:
        yield p.raster(
            "SUSCEPTIBILITY", "Susceptibility", "On any scale; higher is more susceptible."
        )
        yield shared.inventory()
        classes = "Values 1 to 5. By default the map's Jenks classes."
        yield p.raster("CLASSES", "Susceptibility classes", classes, optional=True)
        yield shared.domain()
        yield shared.mapped_area("By default the map, or the inventory's hull if under half of it.")
        yield shared.stack_with_slope()
        yield from p.findings()
        yield p.number_out("AUC_ROC", "Area under the ROC curve")
        yield p.number_out("AUC_RATE", "Area under the rate curve")
        yield shared.auc_slope()

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.inventory import Inventory
        from ....lsm_plugin.validation.assess import assess

        values = run.raster("SUSCEPTIBILITY")
        grid, classes = values.grid, run.optional_raster("CLASSES")
        findings = assess(
            values,
            Inventory.of(run.features("INVENTORY", grid), grid, run.job),
            classes,
            run.domain(grid),
            run.area(grid),
            run.slope_on(values),
            run.job.part(0, 0.95),
        )
        subject = run.subject_of(values).with_breaks(findings.breaks or ())
        if classes:
            subject = subject.with_classes(run.subject_of(classes))
        run.out.findings(Result(findings, subject))
        return {
            "AUC_ROC": findings.roc.area,
            "AUC_RATE": findings.rate.area,
            "AUC_SLOPE": findings.auc_slope,
        }
