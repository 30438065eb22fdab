from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ....lsm_plugin.learning.learners.catalogue import LEARNERS
from ...framework import learner_parameters, shared
from ...framework import parameters as p
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run

DEFAULT_LEARNERS = ("xgboost", "logistic", "forest", "svm")


class Compare(Algorithm):
    """Validates every combination of learners, sampling strategies, ratios, factor sets, seeds and
    block sizes, on shared folds, by spatial blocks and by a random split.

    The report varies one thing at a time from the first of each list, with tables, ROC curves,
    Friedman's test and Nemenyi's critical-difference diagram.

    The number of fits is logged first. A study that is interrupted resumes when it is run again.
    """

    title = "Compare learners and choices"
    keywords = "friedman, nemenyi, benchmark"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield shared.inventory()
        yield shared.mapped_area("By default the inventory's convex hull, with a margin.")
        yield p.choice(
            "LEARNERS",
            "Learners",
            "All are tested on the same folds. The SVM is left out if a factor is a trigger.",
            LEARNERS,
            DEFAULT_LEARNERS,
        )
        yield p.choice(
            "STRATEGIES",
            "Sampling strategies",
            "Ways to choose stable points, as in 'Sample landslides and stable ground'.",
            choices.STRATEGIES,
            ["plausible"],
        )
        yield p.text("RATIOS", "Stable points per landslide", "Such as 1,2,3. By default 1.")
        sets_help = (
            "Separate the sets with semicolons. A set is 'all', 'elevation', 'distance' (elevation "
            "and the distances), 'terrain', a selection method (pearson, anova, su, vif), or a "
            "list of your own, such as mine=slope,geology."
        )
        yield p.text("FACTOR_SETS", "Factor sets", sets_help)
        yield p.text("SEEDS", "Seeds", "Such as 42,1,2. By default the random seed.")
        yield p.text(
            "BLOCK_SIZES",
            "Block sizes (m)",
            "Such as 2500,5000. With 0, or by default, a size is chosen for you.",
        )
        yield shared.event_field("INVENTORY")
        yield learner_parameters.tuning()
        yield from p.advanced(
            p.number(
                "FOLDS",
                "Folds",
                "Parts of the area, each tested in turn.",
                default=choices.FOLDS,
                least=2,
                most=50,
            ),
            *shared.search(),
            shared.exclude(),
            shared.landcover(),
            shared.event_date(),
            shared.admit(),
            shared.seed(),
        )
        yield from shared.scheduler()
        yield from p.report_outputs()
        yield p.text_out("BEST", "The learner with the highest AUC, on events if there are any")
        yield p.number_out("AUC_SPATIAL", "That learner's spatial AUC")
        yield shared.auc_slope()
        yield p.number_out("AUC_EVENTS", "That learner's AUC on events left out")
        yield p.number_out("FITS", "The most fits that the study needs")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.learning.fitting import Recipe
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.settings import SampleSettings
        from ....lsm_plugin.workflows.compare import Design, compare
        from ....lsm_plugin.workflows.factor_sets import parse_factor_sets

        stack = run.training_stack()
        design = Design(
            learners=run.choices("LEARNERS"),
            strategies=run.choices("STRATEGIES"),
            ratios=run.numbers("RATIOS", 0.1, 100) or [1.0],
            factor_sets=parse_factor_sets(run.text("FACTOR_SETS"), stack),
            seeds=[int(seed) for seed in run.numbers("SEEDS", 0, 2e9)] or [run.integer("SEED")],
            block_sizes=run.numbers("BLOCK_SIZES", 0, 1e7) or [0],
            folds=run.integer("FOLDS"),
            sampling=SampleSettings(
                exclude=run.text("EXCLUDE"),
                landcover=run.text("LANDCOVER"),
                event=Period.parse_optional(run.text("EVENT_DATE")),
                event_field=run.text("EVENT_FIELD"),
            ),
            recipe=Recipe(
                tuning=run.choice("TUNING"),
                search_settings=run.integer("SEARCH_SETTINGS"),
                inner_folds=run.choice("INNER_FOLDS"),
            ),
            admit=run.text("ADMIT"),
        )
        inventory = run.features("INVENTORY", stack.grid, attributes=design.sampling.event_field)
        area = run.optional_features("AREA", stack.grid)
        findings, subject = compare(stack, inventory, area, design, run.job)
        run.out.write_findings(Result(findings, subject))
        return {
            "BEST": findings.best.learner,
            "AUC_SPATIAL": findings.best.spatial["auc"].mean,
            "AUC_SLOPE": findings.best.auc_slope,
            "AUC_EVENTS": findings.best.auc_events,
            "FITS": findings.fits,
        }
