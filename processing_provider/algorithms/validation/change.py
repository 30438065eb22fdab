from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Change(Algorithm):
    """Subtracts an earlier image from a later one, such as NDVI before and after a storm. Lost
    vegetation is negative.

    Take both from the same season; it warns if they are over 30 days apart in the year. A cell that
    either image lacks, as under cloud, is not observed. The result is for validation, and is
    refused as a factor.
    """

    title = "Change between two dates"
    keywords = "ndvi, nbr, difference"

    def declare(self) -> Iterator[Any]:
        yield p.raster("BEFORE", "Before", "One band. The result takes its grid.")
        yield p.raster("AFTER", "After", "One band, in the same units.")
        yield from p.advanced(p.text("NAME", "Name", "For reports. By default 'change'."))
        yield p.raster_out("OUTPUT", "Change")
        yield p.number_out("COVERAGE", "Share of the grid that both images observed")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.satellite.change import difference_between, save_change

        before, after = run.raster("BEFORE"), run.raster("AFTER")
        difference = difference_between(before, after, run.job, name=run.text("NAME"))
        return {"COVERAGE": save_change(difference, run.out.path("OUTPUT"), run.job)}
