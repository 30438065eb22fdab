from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class StudyArea(Algorithm):
    """Draws the convex hull of an inventory, widened by a buffer in true metres, as the ground to
    download and stack factors for.

    Do not use it as the mapped area for sampling: nobody searched the buffer for landslides.
    """

    title = "Study area from an inventory"
    keywords = "hull, buffer, aoi"

    def declare(self) -> Iterator[Any]:
        yield shared.inventory()
        yield p.number(
            "BUFFER",
            "Buffer (m)",
            "The margin around the landslides.",
            default=5000.0,
            least=0,
            most=500_000,
        )
        yield p.features_out("OUTPUT", "Study area", p.POLYGONS)

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.study_area import study_area
        from ...framework.vector_outputs import write_polygons

        layer = run.features("INVENTORY", None)
        area = study_area(layer, run.number("BUFFER"))
        write_polygons(run.out, "OUTPUT", [area], crs=layer.crs)
        return {}
