from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import learner_parameters, shared
from ...framework import parameters as p
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class ByType(Algorithm):
    """Trains, validates and maps one model for each type of landslide, and combines the maps.

    Flows and rock slides have different causes, which one model blurs. Each type is set against
    ground that no landslide touches. Types with under 30 landslides share a model.
    """

    title = "One model per landslide type"
    keywords = "flow, slide, fall, mechanism"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield shared.inventory()
        yield shared.type_field(optional=False)
        yield shared.mapped_area("By default the inventory's convex hull, with a margin.")
        yield shared.event_date()
        yield from learner_parameters.learner("auto")
        how = "'highest' flags ground that suits any type; 'weighted' counts common types more."
        yield p.choice("COMBINATION", "Combination", how, choices.COMBINATIONS, "highest")
        yield from p.advanced(*shared.folds(), shared.admit(), shared.seed())
        yield p.raster_out("OUTPUT", "Combined susceptibility")
        yield p.raster_out("TYPE_MAPS", "Susceptibility by type", "by default")
        yield p.raster_out("LEADING", "Leading type", "on request")
        yield from p.findings()

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.sample import SampleSettings
        from ....lsm_plugin.workflows.by_type import map_types, train_types
        from ...framework.settings import train_settings

        stack, field, training = run.training_stack(), run.text("TYPE_FIELD"), train_settings(run)
        combination = run.choice("COMBINATION")
        trained = train_types(
            stack,
            run.features("INVENTORY", stack.grid, attributes=field),
            run.optional_features("AREA", stack.grid),
            SampleSettings(type_field=field, event=training.event, seed=training.recipe.seed),
            training,
            run.job.part(0, 0.8),
        )
        paths = [run.out.path("OUTPUT"), *map(run.out.optional_path, ("TYPE_MAPS", "LEADING"))]
        mapped = map_types(trained, stack, combination, paths, run.job.part(0.8, 0.97))
        run.out.findings(Result(*mapped))
        return {}
