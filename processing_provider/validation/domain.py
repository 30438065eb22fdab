from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...lsm_plugin.core import choices
from .. import parameters as p
from ..base import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class Domain(Algorithm):
    """Marks with 1 the ground where disturbance can be a landslide: steep enough, and not in the
    land-cover classes that you leave out.

    The published test leaves out water, wetland, cropland and built-up land, where floods and
    harvests mimic landslides. For WorldCover from 'Download a DEM or land cover' that happens
    unasked; 'none' keeps them. No other map is assumed to use its codes.
    """

    title = "Landslide-relevant domain"

    def declare(self) -> Iterator[Any]:
        yield p.stack()
        slope = "Read from the factor called 'slope'."
        yield p.number("MIN_SLOPE", "Least slope (degrees)", slope, choices.DOMAIN_SLOPE, 0, 90)
        yield p.text("EXCLUDE", "Classes to leave out", "Names or codes, comma-separated.")
        yield p.landcover()
        yield p.raster_out("OUTPUT", "Domain")

    def execute(self, run: Run) -> dict[str, Any]:
        from ...lsm_plugin.factors.worldcover import FLOODED_OR_WORKED
        from ...lsm_plugin.sampling.ground import GroundRule
        from ...lsm_plugin.validation.masks import domain, save_mask

        stack, slope = run.raster("STACK"), run.number("MIN_SLOPE")
        rule = GroundRule.of(
            stack, slope, run.text("EXCLUDE"), run.text("LANDCOVER"), FLOODED_OR_WORKED
        )
        rule.check_codes(stack, run.job.part(0, 0))
        run.job.info("The domain is {ground}.", ground=rule.describe())
        save_mask(domain(stack, rule), run.out.path("OUTPUT"), run.job)
        return {}
