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

    Values are in log-odds, or for a random forest in susceptibility. The bands of all factors and
    the base value add up to the prediction. A random forest is slow to map this way, at
    milliseconds for each cell, and an SVM cannot be mapped at all.
    """

    title = "Map the factors' effects (SHAP)"
    keywords = "shap, dominant factor"

    def declare(self) -> Iterator[Any]:
        yield p.model_file()
        yield shared.stack()
        yield p.text(
            "FACTORS",
            "Factors",
            "Names, comma-separated, or 'all'. By default the most important one.",
        )
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "SHAP values")
        yield p.raster_out("DOMINANT", "Dominant factor", "on request")
        yield p.number_out("BASE", "Base value, to which the SHAP values are added")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.explanation.shap_map import shap_map

        model, stack = run.model_and_stack()
        written = shap_map(
            model,
            stack,
            run.text("FACTORS"),
            path=run.out.path("OUTPUT"),
            dominant_path=run.out.optional_path("DOMINANT"),
            job=run.job,
        )
        run.job.info("Mapped {names}.", names=", ".join(written.factors))
        return {"BASE": written.base}
