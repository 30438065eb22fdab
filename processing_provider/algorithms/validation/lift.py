from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Lift(Algorithm):
    """Tests whether the ground that an event disturbed lies in the High and Very high classes more
    often than it would by chance.

    If those classes cover 20% of the observed ground and hold 60% of the disturbed cells, the lift
    is 60 / 20 = 3. A map drawn at random has a lift of 1. With a domain, the lift is given both on
    all observed ground (raw) and inside the domain (masked), and the masked lift decides.

    The 95% interval comes from resampling blocks of ground that are large enough to be independent
    of each other. If too few such blocks fit, the verdict is 'inconclusive'. If the footprint shows
    the event that the model was trained on, test the classes of the out-of-fold map.

    'Lift by block' shows where the map can be trusted. It gives each block's own lift and interval
    against the first footprint.
    """

    title = "Test against footprints (lift)"
    keywords = "bootstrap, validation, capture"

    def declare(self) -> Iterator[Any]:
        yield shared.classes()
        about = "Rasters of 1 and 0, or mapped landslides. The outputs are for the first."
        yield p.layers("FOOTPRINTS", "Footprints", about, p.ANY_LAYER, optional=False)
        yield shared.domain()
        curve_help = "Gives a capture curve that does not depend on the class breaks."
        yield p.raster("SUSCEPTIBILITY", "Susceptibility", curve_help, optional=True)
        yield shared.mapped_area("Outside it, a footprint counts as not observed.")
        yield shared.slope_baseline_input()
        groups_help = (
            "Polygons or a raster of classes, such as lithology. Each class gets its own lift."
        )
        yield p.any_layer("GROUPS", "Groups", groups_help)
        field_help = "For polygons, the field that names the class; for a stack, the factor."
        yield p.name_picker(
            "GROUP_FIELD",
            "Field or factor of the groups",
            field_help,
            "categorical",
            "GROUPS",
            several=False,
        )
        yield from p.advanced(*shared.bootstrap())
        yield p.features_out("BLOCKS", "Lift by block", p.POLYGONS, "by default")
        yield from p.report_outputs()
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
        from ....lsm_plugin.validation.masks import mask_on_grid
        from ...framework.factor_layers import read_class_layer
        from ...gui.block_layer import write_blocks

        reading, testing = run.job.split(1, 9)
        classes = run.raster("CLASSES")
        grid = classes.grid
        area = run.optional_area(grid)
        layers = run.rasters_or_features("FOOTPRINTS", grid)
        findings = lift(
            classes,
            [mask_on_grid(layer, grid, step, area) for layer, step in reading.each(layers)],
            domain=run.optional_domain(grid),
            susceptibility=run.optional_raster("SUSCEPTIBILITY"),
            settings=run.lift_settings(),
            job=testing,
            groups=read_class_layer(run, "GROUPS", run.text("GROUP_FIELD"), grid),
            slope=run.optional_slope(classes),
        )
        run.out.write_findings(Result(findings, run.subject_of(classes)))
        write_blocks(run.out, "BLOCKS", blocks=findings.blocks, crs=grid.crs)
        first = findings.footprints[0]
        return {
            "LIFT": first.deciding_lift.lift,
            "LIFT_LOW": first.deciding_lift.low,
            "LIFT_HIGH": first.deciding_lift.high,
            "LIFT_RAW": first.raw.lift,
            "LIFT_MEDIAN_BLOCK": first.deciding_lift.median_block_lift,
            "LIFT_SLOPE": first.slope and first.slope.lift,
            "VERDICT": first.deciding_lift.outcome,
        }
