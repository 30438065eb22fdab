"""The one line that says how far a map can be believed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.language import tr, tr_noop
from .results import Record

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
    "This map was not tested. It was only set against the landslides that it was made from, which "
    "any map fits. Test its out-of-fold map, or use a later event."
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


@dataclass(frozen=True)
class ClassTest:
    """One test of a map's classes, as far as its standing depends on it."""

    outcome: str
    """Against chance: better, chance, worse or inconclusive."""
    beats_slope: bool | None
    basis: str
    training_landslides: str

    @classmethod
    def of_footprint(cls, test: Record, basis: str) -> ClassTest:
        gain = test["slope"] and test["slope"]["gain"]
        outcome = (test["masked"] or test["raw"])["outcome"]
        return cls(outcome, gain["low"] > 0 if gain else None, basis, test["training_landslides"])

    @classmethod
    def of_robustness(cls, found: Record) -> ClassTest:
        beats_slope = found["checks"].get("slope_only", {}).get("holds")
        outcome = found["masked"]["outcome"]
        return cls(outcome, beats_slope, found["basis"], found["training_landslides"])

    @property
    def is_in_sample(self) -> bool:
        """A map fits the landslides that it was made from, however little it has learned."""
        return self.basis == "fitted" and self.training_landslides not in ("none", "")

    @property
    def is_independent(self) -> bool:
        return self.training_landslides not in ("all", "some")

    @property
    def standing(self) -> str:
        if self.outcome != "better":
            return self.outcome
        return {True: "better", False: "slope", None: "uncompared"}[self.beats_slope]


def headline(tests: Sequence[ClassTest], trainings: Sequence[Record]) -> str:
    """Judge a map by the tests of its classes and by its model's cross-validations.

    A test against other landslides than the training ones outranks the rest. Among equals, the
    weakest result counts. Returns '' if nothing that has an interval was measured.
    """
    on_samples = _weakest([_of_training(each) for each in trainings])
    fair = [test for test in tests if not test.is_in_sample]
    if not fair and on_samples:
        untested = tr("No fair test of these classes was given.")
        return f"{tr(ON_THE_SAMPLES[on_samples])} {untested}"
    if not fair:
        return tr(ONLY_IN_SAMPLE) if tests else ""
    independent = [test for test in fair if test.is_independent]
    of_classes = _weakest([test.standing for test in independent or fair])
    if not independent and of_classes != "inconclusive" and on_samples in ("chance", "slope"):
        weaker = _weakest([of_classes, on_samples])
        if weaker != of_classes:
            return f"{tr(STANDINGS[weaker])} {tr('The weaker of its two tests decides.')}"
    is_open = of_classes in ("inconclusive", "slope", "uncompared")
    if is_open and on_samples not in ("", "uncompared", of_classes):
        return f"{tr(STANDINGS[of_classes])} {tr(ON_THE_SAMPLES[on_samples])}"
    return tr(STANDINGS[of_classes])


def _weakest(standings: Sequence[str]) -> str:
    return min(filter(None, standings), key=list(STANDINGS).index, default="")


def _of_training(found: Record) -> str:
    if not (auc := found["auc_interval"]):
        return ""
    if found["blocks_too_small"]:
        return "inconclusive"
    if auc["low"] <= 0.5:
        return "chance"
    gain = found["gain_over_slope"]
    return "uncompared" if gain is None else "better" if gain["low"] > 0 else "slope"
