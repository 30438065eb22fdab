"""Charts of the lift: how much more disturbance High and Very high hold than their share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.colors import TwoSlopeNorm
from matplotlib.patches import Patch, Rectangle
from numpy.typing import NDArray

from ...core.language import tr
from ...raster.classes import CLASS_NAMES
from .drawing import (
    BLUE,
    GREY,
    ORANGE,
    Chart,
    label_as_percent,
    label_rows,
    legend_above,
    new_chart,
    new_map,
    plot_curve,
)

if TYPE_CHECKING:
    from ...validation.lift import FootprintTest, LiftResults
    from ...validation.measure import Lift
    from ...validation.robustness import Robustness

CHANCE_LIFT = 1
MAX_LABELLED_BLOCKS = 150
MAX_GROUPS = 20
MAX_FOOTPRINT_NAME_LENGTH = 55


def footprints_chart(tests: Sequence[FootprintTest]) -> Chart:
    """Chart the raw and the masked lift against each footprint, with their intervals."""
    chart, (axes,) = new_chart(1, height=0.42 * len(tests) + 1.3)
    for shift, lifts, label, colour in (
        (-0.15, [test.raw for test in tests], tr("Raw"), GREY),
        (0.15, [test.masked for test in tests if test.masked], tr("Masked"), BLUE),
    ):
        if lifts:  # one mask serves all the footprints, or none
            values, errors = _error_bars(lifts)
            rows = np.arange(len(tests)) + shift
            axes.errorbar(values, rows, xerr=errors, fmt="o", color=colour, label=label)
    label_rows(axes, [test.footprint for test in tests], MAX_FOOTPRINT_NAME_LENGTH)
    axes.axvline(CHANCE_LIFT, color="black", linestyle=":")
    axes.set_xlabel(tr("Lift, with its 95% interval; chance is 1"))
    axes.set_xlim(left=0)
    legend_above(axes, columns=2)
    return chart


def lift_chart(test: FootprintTest) -> Chart:
    """Chart one footprint's shares by class, its capture curve and its resampled lifts."""
    lift = test.deciding_lift
    chart, (shares, capture, resampled) = new_chart(3, height=3, width_ratios=(1.25, 1, 1))
    _plot_shares(shares, lift)
    plot_curve(
        capture,
        test.curve,
        title=tr("Capture curve"),
        xlabel=tr("Ground, most susceptible first"),
        ylabel=tr("Disturbed cells"),
    )
    if test.slope:
        curve = test.slope.curve
        label = tr("Slope alone {area:.3f}", area=curve.area)
        capture.plot(curve.x, curve.y, color=ORANGE, label=label)
        capture.legend(frameon=False, loc="lower right", fontsize="small")
    if lift.resampled and lift.lift is not None and lift.low is not None and lift.high is not None:
        resampled.axvspan(lift.low, lift.high, color=BLUE, alpha=0.15, linewidth=0)
        resampled.hist(lift.resampled, bins=25, color=BLUE)
        resampled.axvline(CHANCE_LIFT, color="black", linestyle=":")
        resampled.axvline(lift.lift, color=ORANGE)
        resampled.set(title=tr("Resampled blocks"), xlabel=tr("Lift"), yticks=[])
    else:
        resampled.set_visible(False)
    return chart


def _plot_shares(axes: Axes, lift: Lift) -> None:
    positions = np.arange(len(CLASS_NAMES))
    for shift, counts, label, colour in (
        (-0.2, lift.cells_by_class, tr("Ground"), GREY),
        (0.2, lift.disturbed_by_class, tr("Disturbed"), ORANGE),
    ):
        shares = np.array(counts) / max(1, sum(counts))
        axes.bar(positions + shift, shares, width=0.4, label=label, color=colour)
    axes.set_xticks(positions, [tr(name).replace(" ", "\n") for name in CLASS_NAMES], fontsize=7)
    label_as_percent(axes.yaxis)
    axes.margins(y=0.25)
    axes.legend(frameon=False, ncols=2, loc="upper center", fontsize="small", columnspacing=0.8)
    axes.set_title(tr("Share in each class"))


def block_map(findings: LiftResults) -> Chart:
    """Map the lift in each block. Blocks with too little evidence are hatched."""
    blocks = findings.blocks
    bounds = np.array([block.bounds for block in blocks])
    extent = (*bounds[:, :2].min(axis=0), *bounds[:, 2:].max(axis=0))
    chart, axes = new_map(extent, findings.metres_per_unit)
    squares = [
        Rectangle((west, south), east - west, north - south) for west, south, east, north in bounds
    ]
    lifts = np.array([block.lift for block in blocks], float)
    top_of_scale = max(2, float(np.percentile(np.nan_to_num(lifts), 95)))
    scale = TwoSlopeNorm(vcenter=CHANCE_LIFT, vmin=0, vmax=top_of_scale)
    coloured = PatchCollection(squares, cmap="RdBu", norm=scale, edgecolor="white", linewidth=0.5)
    coloured.set_array(lifts)
    axes.add_collection(coloured)

    sparse_squares = []
    for square, block, lift in zip(squares, blocks, lifts, strict=True):
        if block.outcome == "sparse":
            sparse_squares.append(square)
        elif len(blocks) <= MAX_LABELLED_BLOCKS:
            is_dark = abs(scale(lift) - 0.5) > 0.3
            x, y = square.get_center()
            axes.text(
                x,
                y,
                f"{lift:.1f}",
                ha="center",
                va="center",
                fontsize=8,
                color="white" if is_dark else "black",
                fontweight="bold" if block.outcome in ("better", "worse") else "normal",
            )
    hatch: dict[str, Any] = {"facecolor": "none", "edgecolor": GREY, "hatch": "///", "linewidth": 0}
    axes.add_collection(PatchCollection(sparse_squares, **hatch))
    chart.colorbar(coloured, label=tr("Lift in the block"), shrink=0.6, extend="max")
    axes.legend(
        handles=[Patch(**hatch, label=tr("too little evidence"))],
        frameon=False,
        loc="upper right",
        bbox_to_anchor=(1, 0),
    )
    return chart


def groups_chart(findings: LiftResults) -> Chart:
    """Chart the lift of each group, such as a rock type, beside the lifts of its blocks."""
    groups = findings.groups[:MAX_GROUPS]
    chart, (axes,) = new_chart(1, height=0.35 * len(groups) + 1.3)
    for row, group in enumerate(groups):
        axes.plot(
            group.block_lifts,
            row + np.linspace(-0.2, 0.2, len(group.block_lifts)),
            "o",
            color=BLUE,
            markersize=4,
            label=None if row else tr("A block where it is commonest"),
        )
        if group.block_quantiles:
            median = group.block_quantiles[1]
            axes.vlines(median, row - 0.3, row + 0.3, color=BLUE)
    pooled_lifts = np.array([group.lift for group in groups], float)
    axes.plot(pooled_lifts, range(len(groups)), "D", color=ORANGE, label=tr("All of its cells"))
    label_rows(axes, [group.name for group in groups])
    axes.axvline(CHANCE_LIFT, color="black", linestyle=":")
    axes.set_xlabel(tr("Lift"))
    legend_above(axes, columns=2)
    return chart


def controls_chart(findings: Robustness) -> Chart:
    """Chart the lift at each threshold of change, and within each decile of slope."""
    chart, (sweep, deciles) = new_chart(2, height=3.4)
    thresholds = np.array([step.threshold for step in findings.sweep])
    nudge = 0.01 * np.ptp(thresholds)  # keeps the two series apart
    for shift, lifts, label, colour in (
        (-nudge, [step.raw for step in findings.sweep], tr("Raw"), GREY),
        (nudge, [step.masked for step in findings.sweep], tr("Masked"), BLUE),
    ):
        values, errors = _error_bars(lifts)
        sweep.errorbar(
            thresholds + shift, values, errors, fmt="o", color=colour, markersize=4, label=label
        )
    if nulls := [step.threshold for step in findings.sweep if step.regime == "null"]:
        left, right = min(nulls) - 5 * nudge, max(nulls) + 5 * nudge
        label = tr("Opposite change")
        sweep.axvspan(left, right, color=ORANGE, alpha=0.12, linewidth=0, label=label)
    legend_above(sweep, columns=3, fontsize="small")
    sweep.set(xlabel=tr("Threshold"), ylabel=tr("Lift"))

    numbers = range(1, len(findings.deciles) + 1)
    deciles.bar(numbers, np.array([decile.lift for decile in findings.deciles], float), color=BLUE)
    deciles.set(xlabel=tr("Slope decile, gentlest first"), ylabel=tr("Lift"), xticks=numbers)
    for axes in (sweep, deciles):
        axes.axhline(CHANCE_LIFT, color="black", linestyle=":")
        axes.set_ylim(bottom=0)
    return chart


def _error_bars(lifts: Sequence[Lift]) -> tuple[NDArray, NDArray]:
    """Return the lifts, and how far their intervals reach below and above them."""
    values, lows, highs = np.array([(lift.lift, lift.low, lift.high) for lift in lifts], float).T
    return values, np.nan_to_num([values - lows, highs - values]).clip(0)
