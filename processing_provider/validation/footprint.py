from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...lsm_plugin.core import choices
from .. import parameters as p
from ..base import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class Footprint(Algorithm):
    """Marks as disturbed (1) each cell whose change is below a threshold. Other cells are 0, and
    those that were not observed have no data.

    Floods and harvests show here as well as landslides, so test a map on the landslide-relevant
    domain too.
    """

    title = "Disturbance footprint"

    def declare(self) -> Iterator[Any]:
        yield p.raster("INPUT", "Change", "From 'Change between two dates'.")
        about = "The default suits NDVI and NBR."
        yield p.number("THRESHOLD", "Disturbed below", about, choices.CHANGE_THRESHOLD, -1e9, 1e9)
        yield p.raster_out("OUTPUT", "Footprint")

    def execute(self, run: Run) -> dict[str, Any]:
        from ...lsm_plugin.validation.masks import footprint, save_mask

        mask = footprint(run.raster("INPUT"), run.number("THRESHOLD"))
        save_mask(mask, run.out.path("OUTPUT"), run.job)
        return {}
