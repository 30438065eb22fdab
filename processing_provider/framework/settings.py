"""Reading the training parameters that several algorithms share, as the engine's settings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...lsm_plugin.core.period import Period
from ...lsm_plugin.learning.cross_validation_plan import FoldSettings
from ...lsm_plugin.learning.fitting import Recipe
from ...lsm_plugin.learning.train import TrainSettings

if TYPE_CHECKING:
    from .run import Run


def train_settings(run: Run, **recipe: Any) -> TrainSettings:
    """Read the learner, its tuning and the folds. `recipe` sets further fields of the `Recipe`."""
    return TrainSettings(
        recipe=Recipe(
            learner=run.choice("LEARNER"),
            tuning=run.choice("TUNING"),
            seed=run.integer("SEED"),
            **recipe,
        ),
        folds=FoldSettings(
            count=run.integer("FOLDS"),
            block_metres=run.number("BLOCK_SIZE"),
            method=run.choice("BLOCK_METHOD"),
            gap=run.number("GAP"),
        ),
        event=Period.parse_optional(run.text("EVENT_DATE")),
        admit=run.text("ADMIT"),
    )
