from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...lsm_plugin.core import choices
from .. import parameters as p
from ..base import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class Lift(Algorithm):
    """Tests whether disturbance falls in the High and Very high classes more often than chance
    would have it.

    Lift is the share of disturbed cells in those classes, over their share of the observed ground.
    With a domain, raw and masked lift stand side by side, each against its own base rate, and the
    verdict is on the masked one.

    The interval comes from resampling blocks wider than the range of autocorrelation. Where too few
    of those fit, the verdict is 'inconclusive'. For the event that the model was trained on, test
    the classes of the out-of-fold map.
    """

    title = "Test against footprints (lift)"

    def declare(self) -> Iterator[Any]:
        yield p.raster("CLASSES", "Susceptibility classes", "Values 1 to 5.")
        about = "Rasters of 1 and 0, or mapped landslides. The outputs are for the first."
        yield p.layers("FOOTPRINTS", "Footprints", about, p.ANY_LAYER, optional=False)
        yield p.domain()
        curve = "Gives a capture curve that does not depend on the class breaks."
        yield p.raster("SUSCEPTIBILITY", "Susceptibility", curve, optional=True)
        yield p.mapped_area("Outside it, a footprint counts as not observed.")
        size = "By default chosen from the range of autocorrelation. The paper uses 10,000."
        yield from p.advanced(
            p.number("BLOCK_SIZE", "Side of the bootstrap blocks (m)", size, None, 0, 1e7),
            p.number("RESAMPLES", "Resamples", "", choices.RESAMPLES, 100, 20_000),
            p.seed(),
        )
        yield from p.findings()
        yield p.number_out("LIFT", "Lift, masked if there is a domain")
        yield p.number_out("LIFT_LOW", "Lower end of its 95% interval")
        yield p.number_out("LIFT_HIGH", "Upper end of its 95% interval")
        yield p.number_out("LIFT_RAW", "Lift without the domain")
        yield p.text_out("VERDICT", "better, chance, worse or inconclusive")

    def execute(self, run: Run) -> dict[str, Any]:
        from ...lsm_plugin.raster.vectors import area_burner
        from ...lsm_plugin.validation.lift import LiftSettings, lift
        from ...lsm_plugin.validation.masks import mask_on

        classes, reading = run.raster("CLASSES"), run.job.part(0, 0.1)
        grid = classes.grid
        area, domain = run.optional_features("AREA", grid), run.optional_raster("DOMAIN")
        mapped = area_burner(area, grid) if area else None
        findings = lift(
            classes,
            [
                mask_on(each, grid, reading, mapped)
                for each in run.rasters_or_features("FOOTPRINTS", grid)
            ],
            mask_on(domain, grid, reading) if domain else None,
            run.optional_raster("SUSCEPTIBILITY"),
            LiftSettings(
                block_metres=run.number("BLOCK_SIZE"),
                resamples=run.integer("RESAMPLES"),
                seed=run.integer("SEED"),
            ),
            run.job.part(0.1, 0.95),
        )
        run.out.findings(findings)
        first = findings.footprints[0]
        return {
            "LIFT": first.headline.lift,
            "LIFT_LOW": first.headline.low,
            "LIFT_HIGH": first.headline.high,
            "LIFT_RAW": first.raw.lift,
            "VERDICT": first.headline.outcome,
        }
