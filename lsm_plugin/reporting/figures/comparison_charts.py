"""Charts that compare learners, samples or sets of factors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ...core.language import tr
from .drawing import (
    BLUE,
    GREY,
    ORANGE,
    SERIES_COLOURS,
    Chart,
    label_rows,
    legend_above,
    new_chart,
    shorten,
)

if TYPE_CHECKING:
    from ...stats.ranks import Friedman
    from ...workflows.comparison import ComparisonRun

LINE_STYLES = ("-", "--", ":")  # for when the colours run out
BAR_SPACING = 0.5  # in rows of the critical-difference diagram


def contrast_chart(names: Sequence[str], runs: Sequence[ComparisonRun]) -> Chart:
    """Chart the AUC of some runs in each fold, and their mean ROC curves."""
    chart, (folds, roc) = new_chart(2, height=max(3.6, 0.4 * len(runs) + 1))
    for row, (name, run) in enumerate(zip(names, runs, strict=True)):
        for y, auc, label, colour in (
            (row - 0.15, run.spatial["auc"], tr("Spatial blocks"), BLUE),
            (row + 0.15, run.random["auc"], tr("Random split"), GREY),
        ):
            folds.plot(
                auc.folds,
                [y] * len(auc.folds),
                "o",
                color=colour,
                markersize=4,
                label=None if row else label,
            )
            folds.vlines(auc.mean, y - 0.13, y + 0.13, color=colour)
        style_index, colour_index = divmod(row, len(SERIES_COLOURS))
        roc.plot(
            np.linspace(0, 1, len(run.roc)),
            run.roc,
            LINE_STYLES[style_index % len(LINE_STYLES)],
            color=SERIES_COLOURS[colour_index],
            label=shorten(name),
        )
    label_rows(folds, names)
    folds.set_xlabel(tr("AUC in each fold, and the mean"))
    legend_above(folds, columns=2)
    roc.plot([0, 1], [0, 1], ":", color=GREY)
    roc.set(
        xlim=(0, 1),
        ylim=(0, 1.01),
        xlabel=tr("False-positive rate"),
        ylabel=tr("True-positive rate"),
        title=tr("Mean ROC of the spatial folds"),
    )
    roc.legend(frameon=False, loc="lower right", fontsize="small")
    return chart


def critical_difference_chart(names: Sequence[str], test: Friedman) -> Chart:
    """Draw the critical-difference diagram of Demšar (2006).

    Each name hangs from its mean rank, and a bar joins those that cannot be told apart.
    """
    count = len(names)
    order = np.argsort(test.mean_ranks, kind="stable")
    ranks = np.array(test.mean_ranks)[order]
    ties = _tied_ranks(ranks, test.critical_difference)
    count_on_left = (count + 1) // 2
    depth_of_bars = BAR_SPACING * len(ties)
    depth = depth_of_bars + count_on_left
    chart, (axes,) = new_chart(1, height=0.28 * depth + 1.3)
    for position, (index, rank) in enumerate(zip(order, ranks, strict=True)):
        is_left = position < count_on_left
        x = 0.9 if is_left else count + 0.1
        y = depth_of_bars + 1 + (position if is_left else count - 1 - position)
        axes.plot([rank, rank, x], [0, y, y], color="black", linewidth=0.8)
        label = f" {shorten(names[index])} ({rank:.1f}) "
        axes.text(x, y, label, ha="right" if is_left else "left", va="center")
    for number, (best, worst) in enumerate(ties, start=1):
        y = BAR_SPACING * number
        axes.plot([best - 0.04, worst + 0.04], [y, y], color=ORANGE, linewidth=4)
    axes.set(
        xlim=(1 - 0.3 * count, 1.3 * count),
        ylim=(depth + 0.6, 0),
        yticks=[],
        xticks=range(1, count + 1),
    )
    axes.xaxis.tick_top()
    axes.spines[:].set_visible(False)
    axes.spines["top"].set(visible=True, bounds=(1, count))
    title = tr(
        "Mean rank; a bar joins those within the critical difference of {gap:.2f}",
        gap=test.critical_difference,
    )
    axes.set_title(title, fontsize="medium")
    return chart


def _tied_ranks(ranks: NDArray, critical_difference: float) -> list[tuple[float, float]]:
    """Find the ends of each longest run of sorted ranks that lie within the difference."""
    last_tied = np.searchsorted(ranks, ranks + critical_difference, "right") - 1
    return [
        (ranks[first], ranks[last])
        for first, last in enumerate(last_tied)
        if last > first and (first == 0 or last > last_tied[first - 1])
    ]
