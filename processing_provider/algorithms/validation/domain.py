from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Domain(Algorithm):
    """Marks with 1 the ground where disturbance can be a landslide: steep enough, and not in the
    land-cover classes that you leave out.

    The published test leaves out water, wetland, cropland and built-up land, where floods and
    harvests mimic landslides. For WorldCover from 'Download a DEM or land cover' that happens
    unasked; 'none' keeps them. No other map is assumed to use its codes.

    Flows run out onto gentle ground. With a reach angle, ground is also kept if a downhill path
    leads to it from the steep ground, and drops at that angle or more overall.
    """

    title = "Landslide-relevant domain"
    keywords = "mask, runout, reach angle"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        slope = "Read from the factor called 'slope'."
        yield p.number("MIN_SLOPE", "Least slope (degrees)", slope, choices.DOMAIN_SLOPE, 0, 90)
        yield shared.exclude()
        yield shared.landcover()
        reach = "About 11 for debris flows, and 25 to 30 for slides. Needs the factor 'elevation'."
        yield p.number("REACH_ANGLE", "Reach angle of runout (degrees)", reach, None, 1, 89)
        far = "Paths are followed this far along rows and columns."
        yield from p.advanced(
            p.number("MAX_RUNOUT", "Longest runout (m)", far, choices.MAX_RUNOUT, 1, 100_000)
        )
        yield p.raster_out("OUTPUT", "Domain")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.worldcover import FLOODED_OR_WORKED
        from ....lsm_plugin.physics.runout import Runout
        from ....lsm_plugin.sampling.eligibility import EligibilityMask
        from ....lsm_plugin.validation.masks import domain, save_mask
        from ....lsm_plugin.validation.runout_domain import runout_domain

        stack, slope = run.raster("STACK"), run.number("MIN_SLOPE")
        rule = EligibilityMask.of(
            stack, slope, run.text("EXCLUDE"), run.text("LANDCOVER"), FLOODED_OR_WORKED
        )
        rule.check_codes(stack, run.job.quiet)
        run.job.info("The domain is {ground}.", ground=rule.describe())
        mask = domain(stack, rule)
        if run.given("REACH_ANGLE"):
            mask = runout_domain(
                stack, rule, Runout(run.number("REACH_ANGLE"), run.number("MAX_RUNOUT"))
            )
        save_mask(mask, run.out.path("OUTPUT"), run.job)
        return {}
