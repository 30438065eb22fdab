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

    The ROC curve compares the landslide cells with all other cells. The area under it (AUC) is 0.5
    for a map drawn at random, and 1 for a perfect one.

    The rate curve, or capture curve, shows what share of the landslide cells lies in the most
    susceptible share of the area. It is called a success rate for the landslides that the map was
    made from, and a prediction rate for later ones.

    Precision, recall and kappa count the High and Very high classes as a prediction of landslide.
    If you give a stack, slope alone is scored on the same cells.
    """

    title = "Test against an inventory (ROC)"
    keywords = "roc, auc, success rate, prediction rate"

    def declare(self) -> Iterator[Any]:
        yield p.raster(
            "SUSCEPTIBILITY", "Susceptibility", "On any scale; higher is more susceptible."
        )
        yield shared.inventory()
        classes_help = (
            "Values 1 to 5. By default the map's Jenks classes. An out-of-fold map is cut to match "
            "the classes of its final map."
        )
        yield p.raster("CLASSES", "Susceptibility classes", classes_help, optional=True)
        yield shared.domain()
        yield shared.mapped_area(
            "By default the whole map, or the convex hull of the landslides if that covers less "
            "than half of it."
        )
        yield shared.slope_baseline_input()
        yield from p.report_outputs()
        yield p.number_out("AUC_ROC", "Area under the ROC curve")
        yield p.number_out("AUC_RATE", "Area under the rate curve")
        yield shared.auc_slope()

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.inventory import Inventory
        from ....lsm_plugin.validation.assess import assess

        susceptibility = run.raster("SUSCEPTIBILITY")
        classes = run.optional_raster("CLASSES")
        grid = susceptibility.grid
        findings = assess(
            susceptibility,
            Inventory.of(run.features("INVENTORY", grid), grid, run.job),
            classes=classes,
            domain=run.optional_domain(grid),
            area=run.optional_area(grid),
            slope=run.optional_slope(susceptibility),
            job=run.job,
        )
        subject = run.subject_of(susceptibility).with_breaks(findings.breaks or ())
        if classes:
            subject = subject.with_classes(run.subject_of(classes))
        run.out.write_findings(Result(findings, subject))
        return {
            "AUC_ROC": findings.roc.area,
            "AUC_RATE": findings.rate.area,
            "AUC_SLOPE": findings.auc_slope,
        }
