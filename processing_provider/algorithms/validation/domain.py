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

    The Italian paper leaves out water, wetland, cropland and built-up land, where floods and
    harvests look like landslides. If the land cover is WorldCover from 'Download a DEM or land
    cover', those classes are left out automatically; type 'none' to keep them. For any other land
    cover, list the classes yourself.

    Debris runs out onto gentle ground. If you give a reach angle, gentle ground is kept too
    wherever a downhill path from the steep ground reaches it at that overall angle or more.
    """

    title = "Landslide-relevant domain"
    keywords = "mask, runout, reach angle"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        slope_help = "Read from the factor called 'slope'."
        yield p.number(
            "MIN_SLOPE",
            "Minimum slope (degrees)",
            slope_help,
            default=choices.DOMAIN_SLOPE,
            least=0,
            most=90,
        )
        yield shared.exclude()
        yield shared.landcover()
        reach_help = (
            "About 11 for debris flows, and 25 to 30 for slides. Needs the factor 'elevation'."
        )
        yield p.number(
            "REACH_ANGLE",
            "Reach angle of runout (degrees)",
            reach_help,
            default=None,
            least=1,
            most=89,
        )
        far_help = "Paths are followed this far along rows and columns."
        yield from p.advanced(
            p.number(
                "MAX_RUNOUT",
                "Longest runout (m)",
                far_help,
                default=choices.MAX_RUNOUT,
                least=1,
                most=100_000,
            )
        )
        yield p.raster_out("OUTPUT", "Domain")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.worldcover import FLOODED_OR_WORKED
        from ....lsm_plugin.physics.runout import Runout
        from ....lsm_plugin.sampling.eligibility import EligibilityMask
        from ....lsm_plugin.validation.masks import domain_mask, save_mask
        from ....lsm_plugin.validation.runout_domain import runout_domain

        stack = run.raster("STACK")
        rule = EligibilityMask.of(
            stack,
            min_slope=run.number("MIN_SLOPE"),
            exclude=run.text("EXCLUDE"),
            landcover=run.text("LANDCOVER"),
            worldcover_default=FLOODED_OR_WORKED,
        )
        rule.check_codes(stack, run.job.quiet)
        run.job.info("The domain is {ground}.", ground=rule.describe())
        if run.is_set("REACH_ANGLE"):
            runout = Runout(reach_angle=run.number("REACH_ANGLE"), metres=run.number("MAX_RUNOUT"))
            mask = runout_domain(stack, rule, runout)
        else:
            mask = domain_mask(stack, rule)
        save_mask(mask, run.out.path("OUTPUT"), run.job)
        return {}
