from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .. import parameters as p
from ..base import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class Change(Algorithm):
    """Subtracts an earlier image from a later one, such as NDVI before and after a storm. Lost
    vegetation is negative.

    Take both from the same season. A cell that either image lacks is not observed. The result is
    for validation, and is refused as a factor.
    """

    title = "Change between two dates"

    def declare(self) -> Iterator[Any]:
        yield p.raster("BEFORE", "Before", "One band. The result takes its grid.")
        yield p.raster("AFTER", "After", "One band, in the same units.")
        yield p.raster_out("OUTPUT", "Change")

    def execute(self, run: Run) -> dict[str, Any]:
        from ...lsm_plugin.raster.stack import save_factors
        from ...lsm_plugin.satellite.change import change

        difference = change(run.raster("BEFORE"), run.raster("AFTER"))
        save_factors(difference, run.out.path("OUTPUT"), run.job)
        return {}
