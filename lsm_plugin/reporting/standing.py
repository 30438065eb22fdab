"""The one line that says how far a map can be believed."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.language import phrase, say
from .results import Record

# From the weakest to the strongest.
STANDINGS = {
    "worse": phrase(
        "The map failed its test: it is no better than chance, and even worse. Do not base "
        "decisions on it."
    ),
    "chance": phrase(
        "The map did not pass its test: it is no better than chance. Do not base decisions on it."
    ),
    "inconclusive": phrase(
        "The test of the map is inconclusive: there is too little independent evidence to say "
        "whether its classes are better than chance."
    ),
    "slope": phrase(
        "The map is better than chance, but no better than slope alone, as far as its test can "
        "tell. A plain map of steepness may serve as well."
    ),
    "uncompared": phrase(
        "The map passed its test: it is better than chance. It was not compared with slope alone."
    ),
    "better": phrase("The map passed its test: it is better than slope alone."),
}
ON_THE_SAMPLES = {
    "chance": phrase(
        "On its samples, the model is no better than chance. Do not base decisions on its map."
    ),
    "inconclusive": phrase("The test of the model on its samples is inconclusive."),
    "slope": phrase("On its samples, the model is no better than slope alone."),
    "uncompared": phrase(
        "On its samples, the model is better than chance. It was not compared with slope alone."
    ),
    "better": phrase("On its samples, the model is better than slope alone."),
}


def headline(lifts: Sequence[Record], trainings: Sequence[Record]) -> str:
    """Judge a map by the tests that were measured on it; '' if none has an interval.

    `lifts` test the classes against one footprint each, and `trainings` are cross-validations. A
    test against other landslides than the training ones outranks the rest. Among equals, the
    weakest result counts.
    """
    on_samples = _weakest([_of_training(each) for each in trainings])
    if not lifts:
        return on_samples and (
            f"{say(ON_THE_SAMPLES[on_samples])} {say('No test of these classes was given.')}"
        )
    independent = [test for test in lifts if test["training_landslides"] not in ("all", "some")]
    standing = _weakest([_of_lift(test, on_samples) for test in independent or lifts])
    if not independent and standing != "inconclusive" and on_samples in ("chance", "slope"):
        standing = _weakest([standing, on_samples])
    if standing in ("inconclusive", "slope") and on_samples not in ("", "uncompared", standing):
        return f"{say(STANDINGS[standing])} {say(ON_THE_SAMPLES[on_samples])}"
    return say(STANDINGS[standing])


def _weakest(standings: Sequence[str]) -> str:
    return min(filter(None, standings), key=list(STANDINGS).index, default="")


def _of_training(found: Record) -> str:
    if not (auc := found["auc_interval"]):
        return ""
    if found["blocks_too_small"]:
        return "inconclusive"
    if auc["low"] <= 0.5:
        return "chance"
    return _by_gain(found["gain_over_slope"])


def _of_lift(test: Record, on_samples: str) -> str:
    outcome = (test["masked"] or test["raw"])["outcome"]
    if outcome != "better":
        return outcome
    if test["slope"] and test["slope"]["gain"]:
        return _by_gain(test["slope"]["gain"])
    return on_samples if on_samples in ("slope", "better") else "uncompared"


def _by_gain(gain: Record | None) -> str:
    return "uncompared" if gain is None else "better" if gain["low"] > 0 else "slope"
