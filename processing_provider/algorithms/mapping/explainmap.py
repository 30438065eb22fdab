from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class ExplainMap(Algorithm):
    """Maps how much each chosen factor raises or lowers each cell's susceptibility, by exact SHAP
    values, and optionally the factor that raises each cell most.

    Values are in log-odds, or for a random forest in susceptibility. With the base value, all
    factors' bands add up to the prediction. A forest's deep trees take milliseconds a cell, and an
    SVM cannot be mapped this way.
    """

    title = "Map the factors' effects (SHAP)"
    keywords = "shap, dominant factor"

    def declare(self) -> Iterator[Any]:
        yield p.model_file()
        yield shared.stack()
        yield p.text(
            "FACTORS", "Factors", "Names, comma-separated, or 'all'. By default the leading one."
        )
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "SHAP values")
        yield p.raster_out("DOMINANT", "Dominant factor", "on request")
        yield p.number_out("BASE", "The value that the factors add to")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.explanation.shap_map import shap_map

        (model, stack), names = run.model_and_stack(), run.text("FACTORS")
        paths = run.out.path("OUTPUT"), run.out.optional_path("DOMINANT")
        mapped, base = shap_map(model, stack, names, *paths, run.job)
        run.job.info("Mapped {names}.", names=", ".join(mapped))
        return {"BASE": base}
