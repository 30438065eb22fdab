"""The headline of a report: one sentence that says how far its map can be believed.

Each test gives the map a standing, which is a key of `STANDINGS`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..core.language import tr, tr_noop

if TYPE_CHECKING:
    from ..learning.accuracy import Training

CHANCE_AUC = 0.5
# From the weakest to the strongest.
STANDINGS = {
    "worse": tr_noop(
        "The map failed its test: it is no better than chance, and even worse. Do not base "
        "decisions on it."
    ),
    "chance": tr_noop(
        "The map did not pass its test: it is no better than chance. Do not base decisions on it."
    ),
    "inconclusive": tr_noop(
        "The test of the map is inconclusive: there is too little independent evidence to say "
        "whether its classes are better than chance."
    ),
    "slope": tr_noop(
        "The map is better than chance, but no better than slope alone, as far as its test can "
        "tell. A plain map of steepness may serve as well."
    ),
    "uncompared": tr_noop(
        "The map passed its test against chance. That test did not compare it with slope alone."
    ),
    "better": tr_noop("The map passed its test: it is better than slope alone."),
}
ONLY_IN_SAMPLE = tr_noop(
    "This map was not tested. It was only compared with the landslides that it was made from, "
    "which any map fits. Test its out-of-fold map, or use a later event."
)
ON_THE_SAMPLES = {
    "chance": tr_noop(
        "On its samples, the model is no better than chance. Do not base decisions on its map."
    ),
    "inconclusive": tr_noop("The test of the model on its samples is inconclusive."),
    "slope": tr_noop("On its samples, the model is no better than slope alone."),
    "uncompared": tr_noop(
        "On its samples, the model is better than chance. It was not compared with slope alone."
    ),
    "better": tr_noop("On its samples, the model is better than slope alone."),
}


@dataclass(frozen=True, kw_only=True)
class ClassTest:
    """One test of a map's classes, reduced to what the map's standing depends on."""

    outcome: str
    """The result against chance: 'better', 'chance', 'worse' or 'inconclusive'."""
    beats_slope: bool | None
    """Whether the map did better than slope alone. None if they were not compared."""
    basis: str
    """Which map was tested: 'fitted', 'out_of_fold', or '' for that of another program."""
    training_landslides: str
    """How much of the training inventory the test used: 'all', 'some' or 'none'; 'event' for
    another record of the same event; or '' if that is unknown."""

    @property
    def is_in_sample(self) -> bool:
        """Whether the map was tested on the landslides that it was fitted to, as any map passes."""
        return self.basis == "fitted" and self.training_landslides not in ("none", "")

    @property
    def is_independent(self) -> bool:
        """Whether the test's evidence is other than the training inventory."""
        return self.training_landslides not in ("all", "some")

    @property
    def standing(self) -> str:
        """The key of `STANDINGS` that this test alone would give."""
        if self.outcome != "better":
            return self.outcome
        return {True: "better", False: "slope", None: "uncompared"}[self.beats_slope]


def headline(tests: Sequence[ClassTest], trainings: Sequence[Training]) -> str:
    """Judge a map by the tests of its classes and by the cross-validations of its models.

    A test against other landslides than the training ones outranks the rest. Among equals, the
    weakest result counts. Returns '' if nothing that has an interval was measured.
    """
    of_model = _weakest([_standing_of_model(training) for training in trainings])
    fair_tests = [test for test in tests if not test.is_in_sample]
    if not fair_tests and of_model:
        untested = tr("The classes of the map were not tested on landslides that it had not seen.")
        return f"{tr(ON_THE_SAMPLES[of_model])} {untested}"
    if not fair_tests:
        return tr(ONLY_IN_SAMPLE) if tests else ""

    independent_tests = [test for test in fair_tests if test.is_independent]
    of_classes = _weakest([test.standing for test in independent_tests or fair_tests])
    if not independent_tests and of_classes != "inconclusive" and of_model in ("chance", "slope"):
        weaker = _weakest([of_classes, of_model])
        if weaker != of_classes:
            return f"{tr(STANDINGS[weaker])} {tr('The weaker of its two tests decides.')}"
    leaves_doubt = of_classes in ("inconclusive", "slope", "uncompared")
    if leaves_doubt and of_model not in ("", "uncompared", of_classes):
        return f"{tr(STANDINGS[of_classes])} {tr(ON_THE_SAMPLES[of_model])}"
    return tr(STANDINGS[of_classes])


def _weakest(standings: Sequence[str]) -> str:
    return min(filter(None, standings), key=list(STANDINGS).index, default="")


def _standing_of_model(training: Training) -> str:
    if not training.spatial or not training.auc_interval:
        return ""
    if training.blocks_too_small:
        return "inconclusive"
    if training.auc_interval.low <= CHANCE_AUC:
        return "chance"
    if training.gain_over_slope is None:
        return "uncompared"
    return "better" if training.gain_over_slope.low > 0 else "slope"
