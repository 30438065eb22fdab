"""The section on a model's accuracy. Maps by unit and by type use its functions too."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from ...core.language import tr, tr_noop
from ...learning.accuracy import FEW_LANDSLIDES, Training
from ...learning.learners.catalogue import CATALOGUE
from ..document import NO_VALUE, Cell, Element, Figure, Heading, ItemList, Number, Paragraph, Table
from ..figures.accuracy_charts import accuracy_chart, variogram_chart
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage
from .cells import mean_and_deviation, measure_name

NEAR_CHANCE_AUC = 0.6
CLASS_STATISTICS = (
    "frequency_ratio",
    "positive_weight",
    "negative_weight",
    "contrast",
    "studentised",
)


class TrainingSection(ResultSection):
    """The results of `train`, or the model of `map`."""

    title = tr_noop("Model accuracy")
    stage = Stage.MODEL
    findings: Training

    def is_consistent(self) -> bool:
        return is_training_consistent(self.findings)

    def elements(self, maps: MapContext) -> Iterator[Element]:
        return accuracy_blocks(self.findings, with_settings=bool(self.about_another))

    def trainings(self) -> list[Training]:
        return [self.findings]

    def summary(self, sections: Sequence[ResultSection]) -> Iterator[str]:
        return accuracy_summary(self.findings)

    def limits(self) -> Iterator[str]:
        return model_limits(self.findings)

    def methods(self, cite: Cite) -> Iterator[Element]:
        return model_methods(self.findings, self.run.provenance.settings, cite)


def is_training_consistent(training: Training) -> bool:
    """Check that the dictionaries of a training have the keys that a report reads."""
    spatial, random = training.spatial or {}, training.random or {}
    class_keys = {"class", "landslides", "stable", *CLASS_STATISTICS}
    return (
        spatial.keys() == random.keys()
        and (not spatial or ("auc" in spatial and training.block_metres is not None))
        and (not training.slope or training.slope.keys() >= {"spatial", "random"})
        and (not training.events or training.auc_events is not None)
        and all(row.keys() >= class_keys for rows in training.class_tables.values() for row in rows)
    )


def accuracy_blocks(training: Training, *, with_settings: bool) -> Iterator[Element]:
    """Yield the tables and charts of every test that a model was put to.

    Its final settings belong in the methods. Those leave out the models of other maps, so the
    section on such a model needs `with_settings`.
    """
    sentences = [
        tr(
            "The model ({learner}) was trained on {positives:,} landslide points and "
            "{negatives:,} stable points.",
            learner=training.learner,
            positives=training.positives,
            negatives=training.negatives,
        )
    ]
    if training.draws > 1:
        sentences.append(tr("The stable points were drawn {draws} times.", draws=training.draws))
    yield Paragraph(" ".join(sentences))
    if with_settings:
        yield from _final_settings(training.hyperparameters)
    yield from _cross_validation(training)
    yield from _events(training)
    yield from _variogram(training)
    yield from _single_split(training)
    if training.selection != "none":
        yield Paragraph(
            tr(
                "Factors were selected by {method} inside each fold. The final model leaves out: "
                "{factors}.",
                method=training.selection,
                factors=", ".join(training.left_out) or NO_VALUE,
            )
        )
    caption = tr("AUC in each fold, and the importance of each factor")
    yield Figure(caption, partial(accuracy_chart, training))
    for factor, rows in training.class_tables.items():
        yield Heading(factor)
        yield _weights_table(rows)


def _cross_validation(training: Training) -> Iterator[Element]:
    if not training.spatial or not training.random:
        return
    rows: list[Sequence[Cell]] = []
    for key, spatial in training.spatial.items():
        random = training.random[key]
        gap = Number(random.mean - spatial.mean, "+.3f")
        rows.append(
            (measure_name(key), mean_and_deviation(spatial), mean_and_deviation(random), gap)
        )
    if slope := training.slope:
        scores = mean_and_deviation(slope["spatial"]), mean_and_deviation(slope["random"])
        rows.append((tr("AUC of slope alone"), *scores, ""))
    header = (
        tr("Mean ± deviation over {folds} folds", folds=training.folds),
        tr("Spatial blocks of {block_metres:,.0f} m", block_metres=training.block_metres),
        tr("Random split"),
        tr("Optimism gap"),
    )
    yield Table(tr("Accuracy in cross-validation"), header, rows)
    yield Paragraph(
        tr(
            "Quote the spatial figures. A random split tests the model on the neighbours of its "
            "training points, and the optimism gap is how much that flatters it. Every measure but "
            "AUC counts a susceptibility above 0.5 as a predicted landslide. If under a tenth of "
            "the samples are landslides, they count High and Very high instead."
        ),
        "note",
    )


def _events(training: Training) -> Iterator[Element]:
    if not training.events:
        return
    yield Table(
        tr("Accuracy on events that the model had not seen"),
        (tr("Event left out"), tr("Landslides"), "AUC", tr("AUC of slope alone")),
        [
            (
                event.name,
                Number(event.landslides),
                Number(event.auc, ".3f"),
                Number(event.auc_slope, ".3f"),
            )
            for event in training.events
        ],
    )
    yield Paragraph(
        tr(
            "Each event is scored by a model that was trained and tuned on the others. Two surveys "
            "of one storm or earthquake are not two events, and flatter each other."
        ),
        "note",
    )


def _variogram(training: Training) -> Iterator[Element]:
    if not training.variogram or not training.block_metres:
        return
    yield Figure(
        tr("The variogram of an additive model's residuals"),
        partial(variogram_chart, training.variogram, training.block_metres),
    )
    if _are_blocks_within_range(training):
        note = tr(
            "The errors at places up to {range:,.0f} m apart are alike. That is more than a block, "
            "so the spatial accuracy may still be optimistic. Choose the block size by the "
            "variogram, or add a gap between the folds.",
            range=training.variogram.range,
        )
    else:
        note = tr("The blocks are wider than the distance within which the errors are alike.")
    yield Paragraph(note, "note")


def _are_blocks_within_range(training: Training) -> bool:
    variogram, block_metres = training.variogram, training.block_metres
    return bool(variogram and block_metres and variogram.range > block_metres)


def _single_split(training: Training) -> Iterator[Element]:
    if not training.holdout:
        return
    scores = [Number(score, ".3f") for score in training.holdout.values()]
    yield Table(
        tr("Accuracy on a single random split"),
        (
            tr("One random split, High + Very high as positive"),
            *map(measure_name, training.holdout),
        ),
        [(tr("As in the Polish paper"), *scores)],
    )
    if training.holdout_slope is not None:
        note = tr(
            "Slope alone has an AUC of {holdout_slope:.3f} on that split.",
            holdout_slope=training.holdout_slope,
        )
        yield Paragraph(note, "note")


def _weights_table(rows: Sequence[Mapping[str, Any]]) -> Table:
    statistics = (tr("Frequency ratio"), "W+", "W−", tr("Contrast"), tr("Studentised"))
    return Table(
        tr("The frequency ratio and the weights of evidence of each class"),
        (tr("Class"), tr("Landslides"), tr("Stable"), *statistics),
        [
            (
                row["class"],
                Number(row["landslides"]),
                Number(row["stable"]),
                *(Number(row[key], ".2f") for key in CLASS_STATISTICS),
            )
            for row in rows
        ],
    )


def accuracy_summary(training: Training) -> Iterator[str]:
    """Yield a paragraph that gives a planner the spatial AUC in words, if it was measured."""
    if not training.spatial:
        return
    sentences = [
        tr(
            "The model was shown pairs of places in areas that it had not seen: one where the "
            "training inventory has a landslide, and one where it has none. It picked the "
            "landslide {times:.0f} times in 100. Guessing gives 50.",
            times=100 * training.spatial["auc"].mean,
        )
    ]
    if training.slope and (gain := training.gain_over_slope):
        sentences.append(
            tr(
                "Slope alone gives {times:.0f}; the difference is {value:+.1f} (95% interval "
                "{low:+.1f} to {high:+.1f}).",
                times=100 * training.slope["spatial"].mean,
                value=100 * gain.value,
                low=100 * gain.low,
                high=100 * gain.high,
            )
        )
    yield " ".join([*sentences, *_event_sentences(training)])


def _event_sentences(training: Training) -> Iterator[str]:
    if not training.events or training.auc_events is None:
        return
    worst = min(training.events, key=lambda event: event.auc)
    yield tr(
        "For an event that it had not seen, it picks the right one {mean:.0f} times in 100 "
        "on average, and {times:.0f} times for the worst event, {name} (AUC {auc:.2f}).",
        mean=100 * training.auc_events,
        times=100 * worst.auc,
        name=worst.name,
        auc=worst.auc,
    )
    if worst.auc_slope is not None:
        yield tr("For that event, slope alone gives {times:.0f}.", times=100 * worst.auc_slope)
    if worst.auc < NEAR_CHANCE_AUC:
        yield tr("The map would hardly have foreseen that event, and may miss the next.")


def model_limits(training: Training) -> Iterator[str]:
    """Yield the reasons to trust a model less than its accuracy suggests."""
    if training.spatial and (training.auc_events or 0) > training.spatial["auc"].mean:
        yield tr(
            "The events share ground, which flatters their average. For planning, go by the "
            "figure for an area that the model had not seen."
        )
    if _are_blocks_within_range(training):
        yield tr(
            "The model was tested in blocks of {block_metres:,.0f} m, but the ground is alike over "
            "longer distances than that, so its accuracy may be somewhat overstated.",
            block_metres=training.block_metres,
        )
    if training.triggers:
        yield tr(
            "The model knows the rain or shaking of one event ({factors}), so it maps that event.",
            factors=", ".join(training.triggers),
        )
    if training.landslides < FEW_LANDSLIDES:
        yield tr(
            "With only {count} landslides, both map and accuracy are very uncertain.",
            count=training.landslides,
        )


def model_methods(
    training: Training, settings: Mapping[str, Any], cite: Cite, *, prefix: str = ""
) -> Iterator[Element]:
    """Describe how a model was fitted and tested.

    Parameters
    ----------
    settings
        The parameters of the run, by name.
    prefix
        Text to begin with, which tells one of several models from the others.
    """
    learner = CATALOGUE.get(str(settings.get("LEARNER")))
    fitting = tr(
        "The model ({learner}{cited}) was fitted to these factors: {factors}. The random seed "
        "was {seed}.",
        learner=training.learner,
        cited=f" {cite(learner.reference)}" if learner else "",
        factors=", ".join(training.importances),
        seed=settings.get("SEED"),
    )
    yield Paragraph(prefix + " ".join([fitting, *_validation_sentences(training)]))
    yield from _final_settings(training.hyperparameters)


def _final_settings(hyperparameters: Mapping[str, Any]) -> Iterator[Element]:
    # A result does not store its learner's word, but a blend's hyperparameters name its members.
    blends = (entry.members for entry in CATALOGUE.values())
    members = next((blend for blend in blends if hyperparameters.keys() <= blend.keys()), {})
    if members and hyperparameters:
        yield Paragraph(
            tr("The blend is a weighted mean of these models. A weight of 0 leaves a model out.")
        )
        yield ItemList(
            [
                _describe_member(name, weight, members[name])
                for name, weight in hyperparameters.items()
            ]
        )
    elif hyperparameters:
        values = ", ".join(f"{name} = {value}" for name, value in hyperparameters.items())
        yield Paragraph(tr("The final fit used these settings: {settings}.", settings=values))


def _describe_member(name: str, weight: float, description: str) -> str:
    return tr(
        "'{name}', with a weight of {weight}, is {description}.",
        name=name,
        weight=weight,
        description=tr(description),
    )


def _validation_sentences(training: Training) -> Iterator[str]:
    if training.settings_tried > 1:
        yield tr(
            "The search tried {settings_tried} settings inside each training fold, and again for "
            "the final fit.",
            settings_tried=training.settings_tried,
        )
    if training.spatial:
        yield tr(
            "Accuracy was measured on {layout}, and on as many random folds.",
            layout=training.layout,
        )
    if training.events:
        yield tr("Each of {count} events was also left out in turn.", count=len(training.events))
