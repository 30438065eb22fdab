from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Robustness(Algorithm):
    """Tries to explain a map's lift away, and gives each check a number and a verdict.

    Does the lift outlast other thresholds, masks and block sizes? Is it more than vegetation gain
    gives, or a map of slope alone? Is the footprint made of landslides, and of which sizes and
    types? What does the mask hide, and what separates the blocks where the map works from the rest?

    For the event that the model was trained on, test the classes of the out-of-fold map.
    """

    title = "Robustness of the lift"
    keywords = "controls, sensitivity, null"

    def declare(self) -> Iterator[Any]:
        yield shared.classes()
        yield shared.change()
        yield shared.inventory()
        yield shared.stack()
        yield shared.domain()
        yield shared.type_field()
        yield shared.mapped_area("Outside it, the change counts as not observed.")
        yield from shared.threshold()
        others = "Such as radar's. Only their enrichment in landslides is measured."
        exclude = (
            "For the 5° and 10° masks; the latter is the domain if none is given. By default the "
            "classes that the domain leaves out."
        )
        yield from p.advanced(
            p.layers("FOOTPRINTS", "Other footprints", others, p.RASTERS),
            shared.exclude(exclude),
            shared.landcover(),
            *shared.bootstrap(),
        )
        yield from p.findings()
        yield p.number_out("LIFT", "Masked lift")
        yield p.number_out("OVER_NULL", "Lift over that of vegetation gain")
        yield p.number_out("SLOPE_ONLY", "Lift of a map of slope alone")
        yield p.number_out("WITHIN_SLOPE", "Lift within slope deciles")
        yield p.number_out("ENRICHMENT", "Landslides in the masked footprint, over chance")
        yield p.number_out("RECALL", "Share of the landslides that it finds")
        yield p.text_out("VERDICT", "better, chance, worse or inconclusive")
        yield p.text_out("FAILED", "The controls that do not hold, comma-separated")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.raster.align import align
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.inventory import Inventory
        from ....lsm_plugin.sampling.sample import type_labels
        from ....lsm_plugin.validation.masks import mask_on
        from ....lsm_plugin.validation.robustness import Evidence, ground_of, robustness
        from ....lsm_plugin.validation.threshold import Threshold

        classes, change, job = run.raster("CLASSES"), run.raster("CHANGE"), run.job
        grid, field = classes.grid, run.text("TYPE_FIELD")
        stack, area = align(run.raster("STACK"), grid), run.area(grid)
        layer = run.features("INVENTORY", grid, attributes=field)
        domain, cover = ground_of(
            stack, run.domain(grid), run.text("EXCLUDE"), run.text("LANDCOVER"), job
        )
        evidence = Evidence(
            classes=classes,
            change=change,
            threshold=Threshold.of(
                change, run.optional_number("THRESHOLD"), run.choice("DIRECTION")
            ),
            inventory=Inventory.of(layer, grid, job),
            area=area,
            types=type_labels(layer, field),
            stack=stack,
            domain=domain,
            cover=cover,
            other_footprints=[
                mask_on(run.raster_of(each), grid, job, area) for each in run.layers("FOOTPRINTS")
            ],
        )
        findings = robustness(evidence, run.lift_settings(), job.part(0, 0.95))
        run.out.findings(Result(findings, run.subject_of(classes)))
        numbers = ("over_null", "slope_only", "within_slope", "enrichment", "recall")
        return {
            "LIFT": findings.masked.lift,
            **{
                key.upper(): findings.checks[key].value if key in findings.checks else None
                for key in numbers
            },
            "VERDICT": findings.masked.outcome,
            "FAILED": ",".join(findings.failed),
        }
