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

    Flows and rock slides have different causes, which a single model would blur. Each type is
    compared with stable points that no landslide of any type touches. Types with fewer than 30
    landslides share a model.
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
        how_help = (
            "'highest' gives each cell the susceptibility of the type that is most likely there. "
            "'weighted' adds up the types, each in proportion to its number of landslides."
        )
        yield p.choice("COMBINATION", "Combination", how_help, choices.COMBINATIONS, "highest")
        yield from p.advanced(*shared.folds(), shared.admit(), shared.seed())
        yield p.raster_out("OUTPUT", "Combined susceptibility")
        yield p.raster_out("TYPE_MAPS", "Susceptibility by type", "by default")
        yield p.raster_out("LEADING", "Leading type", "on request")
        yield from p.report_outputs()

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.settings import SampleSettings
        from ....lsm_plugin.workflows.by_type import TypeFiles, map_types, train_types
        from ...framework.settings import train_settings

        stack = run.training_stack()
        field = run.text("TYPE_FIELD")
        training = train_settings(run)
        combination = run.choice("COMBINATION")
        fitting, mapping = run.job.split(4, 1)
        models = train_types(
            stack,
            run.features("INVENTORY", stack.grid, attributes=field),
            area=run.optional_features("AREA", stack.grid),
            sampling=SampleSettings(
                type_field=field, event=training.event, seed=training.recipe.seed
            ),
            training=training,
            job=fitting,
        )
        files = TypeFiles(
            combined=run.out.path("OUTPUT"),
            by_type=run.out.optional_path("TYPE_MAPS"),
            leading_type=run.out.optional_path("LEADING"),
        )
        run.out.write_findings(Result(*map_types(models, stack, combination, files, mapping)))
        return {}
