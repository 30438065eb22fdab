"""A report's first page: what was found on its map and what it cannot say, for a planner."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..core.language import language_code, tr, tr_noop
from ..core.names import listed
from ..learning.accuracy import FEW_LANDSLIDES
from ..raster.classes import HIGH
from .part import Part
from .results import Record
from .standing import ClassTest, headline

NEGLIGIBLE = 0.005  # of the map
NEAR_CHANCE = 0.6  # AUC
EVIDENCE = {
    "all": tr_noop("This test used the training inventory, and so shares its gaps."),
    "some": tr_noop("This test overlaps the training inventory, so it is only partly independent."),
    "event": tr_noop("This test did not use the training inventory, but it shows the same event."),
    "none": tr_noop("This test did not use the training inventory."),
    "": tr_noop("It is not recorded whether this test used the training inventory."),
}
OTHERS = {
    "model": tr_noop("This section is about another map or model."),
    "ground": tr_noop("This section is about another map: of another region, or other factors."),
    "scenario": tr_noop("This section is about another map: of another scenario."),
    "breaks": tr_noop("This section is about another map: with other class breaks."),
}
LEFT_OFF = {
    "model": tr_noop("These sections are about another map or model: {sections}."),
    "ground": tr_noop(
        "These sections are about another map, of another region or other factors: {sections}."
    ),
    "scenario": tr_noop("These sections are about another map, of another scenario: {sections}."),
    "breaks": tr_noop("These sections are about another map, with other class breaks: {sections}."),
}
NOT_RUN = {
    "applicability": tr_noop("whether the model has seen such ground"),
    "uncertainty": tr_noop("how much the map would change with other samples"),
    "exposure": tr_noop("what stands on susceptible ground"),
}


def of_kind(parts: Sequence[Part], kind: str) -> list[Record]:
    """Units and types hold trainings of their own."""
    found = [part.found for part in parts if part.kind == kind]
    if kind == "training":
        found += [each["training"] for each in of_kind(parts, "units")]
        found += [one for each in of_kind(parts, "types") for one in each["trainings"].values()]
    return found


def verdicts(parts: Sequence[Part]) -> Iterator[str]:
    """The headline, then the figures behind it. `parts` are those about the report's own map."""
    trainings = [each for each in of_kind(parts, "training") if each["spatial"]]
    lifts, controls, assessments = (
        of_kind(parts, kind) for kind in ("lifts", "robustness", "assessment")
    )
    tests = [
        *(ClassTest.of_footprint(each["footprints"][0], each["basis"]) for each in lifts),
        *(
            ClassTest.of_footprint(each["test"], each["basis"])
            for each in assessments
            if each["test"]
        ),
        *map(ClassTest.of_robustness, controls),
    ]
    if line := headline(tests, trainings):
        yield line
    elif not (trainings or assessments) and any(part.subject.model is not None for part in parts):
        yield tr("This map was not tested. None of the results given measures its accuracy.")
    yield from map(_test, lifts)
    for found in controls:
        yield found["verdict"].splitlines()[-1] if lifts else found["verdict"]
    types = [each["trainings"] for each in of_kind(parts, "types")]
    names = {id(found): f"{name}: " for each in types for name, found in each.items()}
    for found in trainings:
        yield names.get(id(found), "") + _ranking(found)
    for found in assessments:
        used = found["test"]["training_landslides"] if found["test"] else ""
        yield f"{found['verdict']} {tr(EVIDENCE[used])}"
    for part in [each for each in parts if each.kind in ("classification", "units")][:1]:
        yield from _cover(part)
    for found in of_kind(parts, "exposure"):
        yield from found["verdict"].splitlines()[:-1]


def _test(found: Record) -> str:
    test = found["footprints"][0]
    main, slope = test["masked"] or test["raw"], test["slope"]
    if main["low"] is None:
        return tr(
            "'{footprint}' could not test the map: {doubt}.",
            footprint=test["footprint"],
            doubt=main["doubt"],
        )
    text = [
        tr(
            "High and Very high cover {base_rate:.0%} of the {ground} and hold {capture:.0%} of "
            "the ground that '{footprint}' marks, {lift:.1f} times their share.",
            footprint=test["footprint"],
            ground=tr("tested slopes") if test["masked"] else tr("tested ground"),
            **main,
        )
    ]
    if slope:
        text.append(
            tr("As much of the steepest ground holds {capture:.0%}, or {lift:.1f} times.", **slope)
        )
    if main["doubt"]:
        text.append(tr("That settles nothing, since {doubt}.", **main))
    elif slope and slope["gain"]:
        text.append(
            tr(
                "The difference is {value:+.1f} (95% interval {low:+.1f} to {high:+.1f}).",
                **slope["gain"],
            )
        )
    median = main["median_block_lift"]
    if main["outcome"] == "better" and median is not None and median <= 1:
        text.append(tr("The map works for the region as a whole, but not in most places in it."))
    text.append(tr(EVIDENCE[test["training_landslides"]]))
    if found["basis"] == "out_of_fold":
        text.append(tr("Each place was mapped by a model that had not seen it."))
    elif ClassTest.of_footprint(test, found["basis"]).is_in_sample:
        text.append(tr("The map was made from those landslides, so this test does not count."))
    elif not test["training_landslides"]:
        text.append(tr("If the map was made from that event, this test flatters it."))
    others = [(each["masked"] or each["raw"])["outcome"] for each in found["footprints"][1:]]
    if others:
        text.append(
            tr(
                "The first footprint decides. Of the others, {better} passed, {failed} did not, "
                "and {open} were inconclusive.",
                failed=others.count("chance") + others.count("worse"),
                open=others.count("inconclusive"),
                better=others.count("better"),
            )
        )
    return " ".join(text)


def _ranking(found: Record) -> str:
    text = [
        tr(
            "Shown one place of the training inventory that slid and one that did not, in an area "
            "that it had not seen, the model picks the right one {times:.0f} times in 100. "
            "Guessing gives 50.",
            times=100 * found["spatial"]["auc"]["mean"],
        )
    ]
    if gain := found["gain_over_slope"]:
        text.append(
            tr(
                "Slope alone gives {times:.0f}; the difference is {value:+.1f} (95% interval "
                "{low:+.1f} to {high:+.1f}).",
                times=100 * found["slope"]["spatial"]["mean"],
                **{name: 100 * value for name, value in gain.items()},
            )
        )
    if found["events"]:
        worst = min(found["events"], key=lambda event: event["auc"])
        text.append(
            tr(
                "For an event that it had not seen, it picks the right one {mean:.0f} times in 100 "
                "on average, and {times:.0f} times for the worst event, {name} (AUC {auc:.2f}).",
                mean=100 * found["auc_events"],
                times=100 * worst["auc"],
                **worst,
            )
        )
        if worst["auc_slope"] is not None:
            text.append(
                tr("For that event, slope alone gives {times:.0f}.", times=100 * worst["auc_slope"])
            )
        if worst["auc"] < NEAR_CHANCE:
            text.append(tr("The map would hardly have foreseen that event, and may miss the next."))
    return " ".join(text)


def _cover(part: Part) -> Iterator[str]:
    high, outside = part.found["classes"][HIGH - 1 :], part.found["outside_mapped_area"]
    amounts = {key: sum(each[key] for each in high) for key in ("share", "km2")}
    yield tr("High and Very high cover {share:.0%} of the map, or {km2:,.1f} km².", **amounts)
    if part.kind == "units":
        yield tr("These classes rank whole units, not the ground within them.")
    if outside is not None and outside >= NEGLIGIBLE:
        yield tr(
            "{share:.0%} of the map lies outside the mapped area. The model learned only from "
            "the ground inside that area, and the inventory tests it only there.",
            share=outside,
        )
    elif outside is not None:
        yield tr("None of the map lies outside the mapped area, which the model learned from.")


def mixed(parts: Sequence[Part]) -> Iterator[str]:
    """What the reader must know about results that do not fit together."""
    for difference, words in LEFT_OFF.items():
        if titles := [part.title for part in parts if part.about_another == difference]:
            sections = listed(dict.fromkeys(titles))
            yield f"{tr(words, sections=sections)} {tr('They do not count for the verdict.')}"
    own = {id(part.record): part for part in parts if part.subject.model and not part.about_another}
    if len(own) > 1 and any(part.record.get("subject_is_vague") for part in own.values()):
        yield tr(
            "Some results were made by release 0.1.0, which recorded their model but not their "
            "ground or classes. Run those steps again to have that checked."
        )
    if any(part.record["provenance"].get("language", "en") != language_code() for part in parts):
        yield tr("Some results were made in another language, and their sentences stay in it.")


def limits(parts: Sequence[Part]) -> Iterator[str]:
    """`parts` are those about the report's own map."""
    yield tr(
        "The classes rank ground by how like past landslides it is. They do not say when or how "
        "often it will fail, or how far debris will run: a house on Low ground below a High slope "
        "is not safe."
    )
    yield tr(
        "The map shows where to look. It does not replace a geologist's visit to a building site."
    )
    trainings = of_kind(parts, "training")
    tests = of_kind(parts, "lifts") + of_kind(parts, "assessment") + of_kind(parts, "robustness")
    if not any(each["spatial"] for each in trainings) and not tests:
        yield tr("The accuracy of the map was not measured, or its results were not given.")
    elif not any(each["events"] for each in trainings):
        yield tr(
            "The model was not validated event by event. A model explains the landslides that it "
            "was made from better than it foresees the next ones."
        )
    for found in trainings:
        yield from _limits_of_a_model(found)
    for found in of_kind(parts, "audit"):
        yield from (each["text"] for each in found["findings"] if each["serious"])
    yield from (found["verdict"] for found in of_kind(parts, "applicability"))
    for found in of_kind(parts, "uncertainty"):
        yield tr(
            "On {share:.0%} of the map it is not settled whether the ground is High or not.",
            share=found["undecided"],
        )
    if absent := [tr(words) for kind, words in NOT_RUN.items() if not of_kind(parts, kind)]:
        yield tr("Not assessed: {things}.", things="; ".join(absent))


def _limits_of_a_model(found: Record) -> Iterator[str]:
    if found["events"] and found["auc_events"] > found["spatial"]["auc"]["mean"]:
        yield tr(
            "The events share ground, which flatters their average. For planning, go by the "
            "figure for an area that the model had not seen."
        )
    if found["variogram"] and (found["variogram"]["range"] or 0) > found["block_metres"]:
        yield tr(
            "Neighbouring ground is alike over more than the {block_metres:,.0f} m blocks that the "
            "model was tested in, so its accuracy may be somewhat overstated.",
            **found,
        )
    if found["triggers"]:
        yield tr(
            "The model knows the rain or shaking of one event ({factors}), so it maps that event.",
            factors=", ".join(found["triggers"]),
        )
    if found["landslides"] < FEW_LANDSLIDES:
        yield tr(
            "With only {count} landslides, both map and accuracy are very uncertain.",
            count=found["landslides"],
        )
