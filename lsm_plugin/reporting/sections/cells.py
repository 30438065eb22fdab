"""Cells and tables that several sections share."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence, Sized
from typing import TYPE_CHECKING

from ...core.language import tr, tr_noop
from ...raster.classes import CLASS_COLOURS, CLASS_NAMES, UNIT_CLASS_COLOURS, UNIT_CLASS_NAMES
from ..document import Label, Number, Numbers, Table

if TYPE_CHECKING:
    from ...learning.accuracy import Spread

# The others, AUC and F1, are the same in every language.
MEASURE_NAMES = {
    "precision": tr_noop("Precision"),
    "recall": tr_noop("Recall"),
    "kappa": tr_noop("Kappa"),
    "accuracy": tr_noop("Accuracy"),
}


def class_labels(*, of_units: bool = False) -> list[Label]:
    """Return the five classes with their colours, from Very low to Very high."""
    names = UNIT_CLASS_NAMES if of_units else CLASS_NAMES
    colours = UNIT_CLASS_COLOURS if of_units else CLASS_COLOURS
    return [Label(tr(name), colour) for name, colour in zip(names, colours, strict=True)]


def one_for_each_class(*lists: Sized) -> bool:
    """Check that each list has as many items as there are classes."""
    return all(len(items) == len(CLASS_NAMES) for items in lists)


def shares(counts: Sequence[float]) -> list[Number]:
    """Return each count as a percentage of their total."""
    total = sum(counts)
    return [Number(count / total if total else None, ".1%") for count in counts]


def measure_name(key: str) -> str:
    """Return the name of a measure of accuracy, such as 'f1', in the user's language."""
    return tr(MEASURE_NAMES[key]) if key in MEASURE_NAMES else key.upper()


def mean_and_deviation(score: Spread) -> Numbers:
    """Return a score over the folds of a cross-validation, as in "0.824 ± 0.032"."""
    return Numbers("{} ± {}", (score.mean, score.deviation), ".3f")


def left_out_table(counts: Mapping[str, int]) -> Iterator[Table]:
    """Yield a table of how many landslides were left out for each reason, if any were."""
    if counts:
        yield Table(
            tr("Landslides that could not be used, and why"),
            (tr("Landslides left out"), tr("Count")),
            [(tr(reason), Number(count)) for reason, count in counts.items()],
        )
