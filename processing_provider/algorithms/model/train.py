from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import learner_parameters, shared
from ...framework import parameters as p
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Train(Algorithm):
    """Trains a model, and measures it on ground that it has not seen.

    The same points are cross-validated twice: by spatial blocks, which gives the figure to quote,
    and by a random split, which flatters the model. The difference between the two is the optimism
    gap. Scaling, selection and tuning happen inside each training fold, and the saved model is
    refitted to all points. Slope alone is scored on the same points and folds, since beating chance
    is too easy.

    Factor values are read from the stack at the points, so the points may be edited, or your own.
    A factor is refused if it was derived from the landslides, was made for validation, or was
    observed after the landslides happened.
    """

    title = "Train and validate a model"
    keywords = "xgboost, random forest, svm, logistic, auc, cross-validation"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield from shared.samples()
        yield p.name_picker(
            "FACTORS", "Factors", "Names, comma-separated. By default all.", "factors", "STACK"
        )
        yield shared.event_field("SAMPLES")
        yield from learner_parameters.learner()
        fixed_help = (
            "Settings to hold fixed, as JSON with the names that the learner's library uses, such "
            'as {"max_depth": 6}. Tuning varies only the others.'
        )
        group_help = "Points with the same value share a fold. By default 'slide_id'."
        holdout_help = (
            "The share of the points to hold out for one more test; 0 skips it. 30 gives the "
            "common 70/30 split. High and Very high count as a predicted landslide."
        )
        yield from p.advanced(
            p.text("HYPERPARAMETERS", "Hyperparameters", fixed_help),
            *shared.folds(),
            p.field("GROUP_FIELD", "Group field", group_help, "SAMPLES", optional=True),
            *shared.search(),
            p.choice(
                "SELECTION",
                "Select factors",
                "Drops weak or collinear factors inside each fold, as 'Select factors' does.",
                ("none", *choices.SELECTIONS),
                "none",
            ),
            p.number(
                "HOLDOUT",
                "Also test on a random share (%)",
                holdout_help,
                default=0,
                least=0,
                most=50,
            ),
            shared.event_date(),
            shared.admit(),
            shared.seed(),
        )
        yield from shared.scheduler()
        yield p.file_out("MODEL", "Model", p.MODEL_FILES)
        yield from p.report_outputs()
        yield p.number_out("AUC_SPATIAL", "AUC by spatial blocks")
        yield shared.auc_slope()
        yield p.number_out("AUC_RANDOM", "AUC by a random split")
        yield p.number_out("AUC_EVENTS", "AUC on events left out")
        yield p.number_out("AUC_HOLDOUT", "AUC on the random share")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.learning.learner import parse_hyperparameters
        from ....lsm_plugin.learning.model import save_model
        from ....lsm_plugin.learning.train import train_on_samples
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.points import Points
        from ...framework.settings import train_settings

        stack = run.training_stack()
        layer = run.features("SAMPLES", stack.grid, attributes=True)
        points = Points.of(
            layer,
            run.text("LABEL"),
            group_field=run.text("GROUP_FIELD"),
            event_field=run.text("EVENT_FIELD"),
            job=run.job,
        )
        settings = train_settings(
            run,
            hyperparameters=parse_hyperparameters(run.text("HYPERPARAMETERS")),
            search_settings=run.integer("SEARCH_SETTINGS"),
            inner_folds=run.choice("INNER_FOLDS"),
            selection=run.choice("SELECTION"),
        )
        settings = replace(settings, holdout=run.integer("HOLDOUT") / 100)
        model, findings = train_on_samples(stack, run.text("FACTORS"), points, settings, run.job)
        save_model(model, run.out.path("MODEL"))
        run.out.write_findings(Result(findings, model.subject))
        return {
            "AUC_SPATIAL": findings.spatial and findings.spatial["auc"].mean,
            "AUC_SLOPE": findings.auc_slope,
            "AUC_RANDOM": findings.random and findings.random["auc"].mean,
            "AUC_EVENTS": findings.auc_events,
            "AUC_HOLDOUT": findings.holdout and findings.holdout["auc"],
        }
