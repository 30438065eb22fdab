from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Lift(Algorithm):
    """Tests whether disturbance falls in the High and Very high classes more often than chance
    would have it.

    Lift is the share of disturbed cells in those classes, over their share of the observed ground.
    With a domain, raw and masked lift stand side by side, each against its own base rate, and the
    verdict is on the masked one.

    The interval comes from resampling blocks wider than the range of autocorrelation. Where too few
    of those fit, the verdict is 'inconclusive'. For the event that the model was trained on, test
    the classes of the out-of-fold map.

    'Lift by block' shows where the map can be trusted: each block's own lift and interval, against
    the first footprint.
    """

    title = "Test against footprints (lift)"
    keywords = "bootstrap, validation, capture"

    def declare(self) -> Iterator[Any]:
        yield shared.classes()
        about = "Rasters of 1 and 0, or mapped landslides. The outputs are for the first."
        yield p.layers("FOOTPRINTS", "Footprints", about, p.ANY_LAYER, optional=False)
        yield shared.domain()
        curve = "Gives a capture curve that does not depend on the class breaks."
        yield p.raster("SUSCEPTIBILITY", "Susceptibility", curve, optional=True)
        yield shared.mapped_area("Outside it, a footprint counts as not observed.")
        yield shared.stack_with_slope()
        groups = "Such as lithology: polygons, or a raster of classes. Each gets its own lift."
        yield p.any_layer("GROUPS", "Groups", groups)
        field = "For polygons, the field that names the class; for a stack, the factor."
        yield p.names(
            "GROUP_FIELD",
            "Field or factor of the groups",
            field,
            "categorical",
            "GROUPS",
            several=False,
        )
        yield from p.advanced(*shared.bootstrap())
        yield p.features_out("BLOCKS", "Lift by block", p.POLYGONS, "by default")
        yield from p.findings()
        yield p.number_out("LIFT", "Lift, masked if there is a domain")
        yield p.number_out("LIFT_LOW", "Lower end of its 95% interval")
        yield p.number_out("LIFT_HIGH", "Upper end of its 95% interval")
        yield p.number_out("LIFT_RAW", "Lift without the domain")
        yield p.number_out("LIFT_MEDIAN_BLOCK", "Lift of the median block")
        yield p.number_out("LIFT_SLOPE", "Lift of a map of slope alone")
        yield p.text_out("VERDICT", "better, chance, worse or inconclusive")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.validation.lift import lift
        from ....lsm_plugin.validation.masks import mask_on
        from ...framework.factor_layers import class_layer
        from ...gui.block_layer import write_blocks

        classes, reading = run.raster("CLASSES"), run.job.part(0, 0.1)
        grid, mapped = classes.grid, run.area(classes.grid)
        findings = lift(
            classes,
            [
                mask_on(each, grid, reading, mapped)
                for each in run.rasters_or_features("FOOTPRINTS", grid)
            ],
            run.domain(grid),
            run.optional_raster("SUSCEPTIBILITY"),
            run.lift_settings(),
            run.job.part(0.1, 0.95),
            groups=class_layer(run, "GROUPS", run.text("GROUP_FIELD"), grid),
            slope=run.slope_on(classes),
        )
        run.out.findings(Result(findings, run.subject_of(classes)))
        write_blocks(run.out, "BLOCKS", findings.blocks, grid.crs)
        first = findings.footprints[0]
        return {
            "LIFT": first.headline.lift,
            "LIFT_LOW": first.headline.low,
            "LIFT_HIGH": first.headline.high,
            "LIFT_RAW": first.raw.lift,
            "LIFT_MEDIAN_BLOCK": first.headline.median_block_lift,
            "LIFT_SLOPE": first.slope and first.slope.lift,
            "VERDICT": first.headline.outcome,
        }
