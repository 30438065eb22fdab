from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Robustness(Algorithm):
    """Checks whether a map's lift has some other explanation than that the map is good. Each check
    gets a number and a verdict.

    Is the map still better than chance with other thresholds, slope masks and block sizes? Is its
    lift higher than the lift against vegetation gain, which no landslide causes, and higher than
    that of slope alone? Does the footprint show the mapped landslides, and of which sizes and
    types? Which landslides does the domain leave out? What sets apart the blocks where the map
    works?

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
        others_help = (
            "Such as one from radar. They are only checked for how well they show landslides."
        )
        exclude_help = (
            "The checks repeat the test on slopes of at least 5° and 10°, without these classes. "
            "If you give no domain, the 10° mask is used as one. By default, these are the classes "
            "that the domain leaves out."
        )
        yield from p.advanced(
            p.layers("FOOTPRINTS", "Other footprints", others_help, p.RASTERS),
            shared.exclude(exclude_help),
            shared.landcover(),
            *shared.bootstrap(),
        )
        yield from p.report_outputs()
        yield p.number_out("LIFT", "Masked lift")
        yield p.number_out("OVER_NULL", "Lift divided by that of vegetation gain")
        yield p.number_out("SLOPE_ONLY", "Lift of a map of slope alone")
        yield p.number_out("WITHIN_SLOPE", "Lift within slope deciles")
        yield p.number_out("ENRICHMENT", "How much commoner landslides are in the masked footprint")
        yield p.number_out("RECALL", "Share of the landslides that the footprint finds")
        yield p.text_out("VERDICT", "better, chance, worse or inconclusive")
        yield p.text_out("FAILED", "The checks that the map fails, comma-separated")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.raster.align import align
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.inventory import Inventory
        from ....lsm_plugin.sampling.sample import type_labels
        from ....lsm_plugin.validation.masks import mask_on_grid
        from ....lsm_plugin.validation.robustness import (
            RobustnessInputs,
            domain_and_landcover_rule,
            robustness,
        )
        from ....lsm_plugin.validation.threshold import Threshold

        job = run.job
        classes = run.raster("CLASSES")
        change = run.raster("CHANGE")
        grid = classes.grid
        stack = align(run.raster("STACK"), grid)
        area = run.optional_area(grid)
        type_field = run.text("TYPE_FIELD")
        landslides = run.features("INVENTORY", grid, attributes=type_field)
        domain, landcover_rule = domain_and_landcover_rule(
            stack,
            run.optional_domain(grid),
            exclude=run.text("EXCLUDE"),
            landcover=run.text("LANDCOVER"),
            job=job,
        )
        inputs = RobustnessInputs(
            classes=classes,
            change=change,
            threshold=Threshold.of(
                change, run.optional_number("THRESHOLD"), run.choice("DIRECTION")
            ),
            inventory=Inventory.of(landslides, grid, job),
            area=area,
            types=type_labels(landslides, type_field),
            stack=stack,
            domain=domain,
            landcover_rule=landcover_rule,
            other_footprints=[
                mask_on_grid(run.raster_of(layer), grid, job, area)
                for layer in run.layers("FOOTPRINTS")
            ],
        )
        findings = robustness(inputs, run.lift_settings(), job)
        run.out.write_findings(Result(findings, run.subject_of(classes)))
        checks_with_outputs = ("over_null", "slope_only", "within_slope", "enrichment", "recall")
        return {
            "LIFT": findings.masked.lift,
            **{
                key.upper(): findings.checks[key].value if key in findings.checks else None
                for key in checks_with_outputs
            },
            "VERDICT": findings.masked.outcome,
            "FAILED": ",".join(findings.failed),
        }
