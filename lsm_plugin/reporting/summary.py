"""What a study found and what it cannot say, in a planner's words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..core.language import language_code, phrase, say
from ..core.names import listed
from ..learning.accuracy import FEW_LANDSLIDES
from ..mapping.classify import HIGH
from .parts import TITLES, Part
from .results import Record

OUTCOMES = {
    "better": phrase(
        "The map passed its test: '{footprint}' shows {lift:.1f} times as much disturbance on High "
        "and Very high ground as on ground in general."
    ),
    "chance": phrase(
        "The map did not pass its test: '{footprint}' shows no more disturbance on High and Very "
        "high ground than chance would put there. Do not base decisions on it."
    ),
    "worse": phrase(
        "The map failed its test: '{footprint}' shows less disturbance on High and Very high "
        "ground than elsewhere. Do not base decisions on it."
    ),
    "inconclusive": phrase(
        "The test of the map against '{footprint}' is inconclusive: there is too little "
        "independent evidence to say whether it is better than chance."
    ),
}
NOT_RUN = {
    "applicability": phrase("whether the model has seen such ground"),
    "uncertainty": phrase("how much the map would change with other samples"),
    "exposure": phrase("what stands on susceptible ground"),
}


def of_kind(parts: Sequence[Part], kind: str) -> list[Record]:
    """Units and types hold trainings of their own."""
    found = [part.found for part in parts if part.kind == kind]
    if kind == "training":
        found += [each["training"] for each in of_kind(parts, "units")]
        found += [one for each in of_kind(parts, "types") for one in each["trainings"].values()]
    return found


def verdicts(parts: Sequence[Part]) -> Iterator[str]:
    tests = [part for part in parts if part.kind == "lifts"]
    for part in [each for each in tests if not each.on_the_inventory] or tests:
        yield _test(part.found)
    for found in of_kind(parts, "robustness"):
        yield found["verdict"].splitlines()[-1] if tests else found["verdict"]
    types = [each["trainings"] for each in of_kind(parts, "types")]
    names = {id(found): f"{name}: " for each in types for name, found in each.items()}
    for found in of_kind(parts, "training"):
        if found["spatial"]:
            yield names.get(id(found), "") + _ranking(found)
    yield from (found["verdict"] for found in of_kind(parts, "assessment"))
    for found in [*of_kind(parts, "classification"), *of_kind(parts, "units")][:1]:
        high = found["classes"][HIGH - 1 :]
        yield say(
            "High and Very high cover {share:.0%} of the map, or {km2:,.1f} km².",
            share=sum(each["share"] for each in high),
            km2=sum(each["km2"] for each in high),
        )
    for found in of_kind(parts, "exposure"):
        yield from found["verdict"].splitlines()[:-1]


def _test(found: Record) -> str:
    test = found["footprints"][0]
    main = test["masked"] or test["raw"]
    text = [say(OUTCOMES[main["outcome"]], footprint=test["footprint"], lift=main["lift"])]
    if test["masked"]:
        text.append(say("Only ground that can slide was counted."))
    if main["outcome"] == "better" and (main["median_block_lift"] or 0) <= 1:
        text.append(say("That holds for the region as a whole, but not in most places within it."))
    if found["basis"] != "out_of_fold":
        text.append(say("If the map was made from that event, this test flatters it."))
    others = [(each["masked"] or each["raw"])["outcome"] for each in found["footprints"][1:]]
    if others:
        text.append(
            say(
                "Other footprints: passed {better}, not passed {failed}, inconclusive {open}.",
                failed=others.count("chance") + others.count("worse"),
                open=others.count("inconclusive"),
                better=others.count("better"),
            )
        )
    return " ".join(text)


def _ranking(found: Record) -> str:
    text = say(
        "Shown one place that slid and one that did not, in an area that it had not seen, the "
        "model picks the right one {times:.0f} times in 100. Guessing gives 50.",
        times=100 * found["spatial"]["auc"]["mean"],
    )
    if found["auc_events"] is None or found["auc_events"] > found["spatial"]["auc"]["mean"]:
        return text
    return (
        text
        + " "
        + say(
            "For an event that it had not seen, it does so {times:.0f} times in 100.",
            times=100 * found["auc_events"],
        )
    )


def mixed(parts: Sequence[Part]) -> Iterator[str]:
    if others := [say(TITLES[part.kind]) for part in parts if part.of_another_map]:
        yield say(
            "These sections are about another map or model, and do not count for the verdict: "
            "{sections}.",
            sections=listed(others),
        )
    if any(part.record["provenance"].get("language", "en") != language_code() for part in parts):
        yield say("Some results were made in another language, and their sentences stay in it.")


def limits(parts: Sequence[Part]) -> Iterator[str]:
    yield say(
        "The classes rank ground by how like past landslides it is. They do not say when or how "
        "often it will fail, or how far debris will run: a house on Low ground below a High slope "
        "is not safe."
    )
    yield say(
        "The map shows where to look. It does not replace a geologist's visit to a building site."
    )
    trainings = of_kind(parts, "training")
    if not any(each["spatial"] for each in trainings) and not of_kind(parts, "lifts") + of_kind(
        parts, "assessment"
    ):
        yield say("The accuracy of the map was not measured, or its results were not given.")
    elif not any(each["events"] for each in trainings):
        yield say(
            "The model was not validated event by event. A model explains the landslides that it "
            "was made from better than it foresees the next ones."
        )
    for found in trainings:
        if found["triggers"]:
            yield say(
                "The model knows the rain or shaking of one event ({factors}), so it maps that "
                "event.",
                factors=", ".join(found["triggers"]),
            )
        if found["landslides"] < FEW_LANDSLIDES:
            yield say(
                "With only {count} landslides, both map and accuracy are very uncertain.",
                count=found["landslides"],
            )
    for found in of_kind(parts, "audit"):
        yield from (each["text"] for each in found["findings"] if each["serious"])
    yield from (found["verdict"] for found in of_kind(parts, "applicability"))
    for found in of_kind(parts, "uncertainty"):
        yield say(
            "On {share:.0%} of the map it is not settled whether the ground is High or not.",
            share=found["undecided"],
        )
    if absent := [say(words) for kind, words in NOT_RUN.items() if not of_kind(parts, kind)]:
        yield say("Not assessed: {things}.", things="; ".join(absent))
