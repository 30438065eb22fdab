from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...lsm_plugin.core import choices
from .. import parameters as p
from ..base import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class Train(Algorithm):
    """Trains a model, and measures it on ground that it has not seen.

    The same points are validated twice: by spatial blocks, which is the figure to quote, and by a
    random split. The difference is the optimism gap. Scaling and tuning happen inside each
    training fold, and the saved model is refitted to all points.

    Factor values are read from the stack at the points, so the points may be edited, or your own.
    A factor that was made for validation, or seen after the event, is refused.
    """

    title = "Train and validate a model"

    def declare(self) -> Iterator[Any]:
        yield p.stack()
        yield p.features("SAMPLES", "Samples", "Points with a label.", kind=p.POINTS)
        label = "1 or 0, true or false, yes or no."
        yield p.field("LABEL", "Label field", label, "SAMPLES", defaultValue=choices.LABEL_FIELD)
        yield p.text("FACTORS", "Factors", "Names, comma-separated. By default all.")
        yield from p.learner()
        fixed = 'JSON in the library\'s names, as {"max_depth": 6}. Tuning leaves these alone.'
        group = "Points with the same value share a fold. By default 'slide_id'."
        inner, tried = choices.INNER_FOLDS, choices.SEARCH_SETTINGS
        yield from p.advanced(
            p.text("HYPERPARAMETERS", "Hyperparameters", fixed),
            p.number("FOLDS", "Folds", "0 fits without estimating accuracy.", choices.FOLDS, 0, 50),
            p.fold_block_size(),
            p.field("GROUP_FIELD", "Group field", group, "SAMPLES", optional=True),
            p.number("SEARCH_SETTINGS", "Settings to try", "In each search.", tried, 1, 1000),
            p.choice("INNER_FOLDS", "Tuning folds", "'random' is as published.", inner, "spatial"),
            p.event_date(),
            p.seed(),
        )
        yield p.file_out("MODEL", "Model", p.MODEL_FILES)
        yield from p.findings()
        yield p.number_out("AUC_SPATIAL", "AUC by spatial blocks")
        yield p.number_out("AUC_RANDOM", "AUC by a random split")

    def execute(self, run: Run) -> dict[str, Any]:
        from ...lsm_plugin.core.period import Period
        from ...lsm_plugin.learning.learner import parse_settings
        from ...lsm_plugin.learning.model import save_model
        from ...lsm_plugin.learning.train import TrainSettings, train
        from ...lsm_plugin.sampling.points import Points

        stack = run.raster("STACK").named(run.text("FACTORS"))
        layer = run.features("SAMPLES", stack.grid, attributes=True)
        points = Points.of(layer, run.text("LABEL"), run.text("GROUP_FIELD"))
        settings = TrainSettings(
            learner=run.choice("LEARNER"),
            tuning=run.choice("TUNING"),
            hyperparameters=parse_settings(run.text("HYPERPARAMETERS")),
            search_settings=run.integer("SEARCH_SETTINGS"),
            inner_folds=run.choice("INNER_FOLDS"),
            folds=run.integer("FOLDS"),
            block_metres=run.number("BLOCK_SIZE"),
            event=Period.optional(run.text("EVENT_DATE")),
            seed=run.integer("SEED"),
        )
        model, findings = train(stack, points, settings, run.job.part(0, 0.98))
        save_model(model, run.out.path("MODEL"))
        run.out.findings(findings)
        return {
            "AUC_SPATIAL": findings.spatial and findings.spatial["auc"].mean,
            "AUC_RANDOM": findings.random and findings.random["auc"].mean,
        }
