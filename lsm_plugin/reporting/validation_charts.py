"""Charts of lifts, their controls and a threshold's calibration."""

import numpy as np
from matplotlib.collections import PatchCollection
from matplotlib.colors import TwoSlopeNorm
from matplotlib.figure import Figure
from matplotlib.patches import Patch, Rectangle

from ..core.language import tr
from ..raster.classes import CLASS_NAMES
from .drawing import BLUE, GREY, ORANGE, curve, in_percent, map_frame, name_rows, panels
from .results import Record

LABELLED_BLOCKS = 150
MOST_GROUPS = 20


def footprints_chart(record: Record) -> Figure:
    tests = record["footprints"]
    figure, (axes,) = panels(1, 0.42 * len(tests) + 1.3)
    for shift, ground, label, colour in (
        (-0.15, "raw", tr("Raw"), GREY),
        (0.15, "masked", tr("Masked"), BLUE),
    ):
        found = [test[ground] for test in tests]
        if any(found):
            places, values, errors = _with_errors(np.arange(len(tests)) + shift, found)
            axes.errorbar(values, places, xerr=errors, fmt="o", color=colour, label=label)
    name_rows(axes, [test["footprint"] for test in tests], 55)
    axes.axvline(1, color="black", linestyle=":")
    axes.set_xlabel(tr("Lift, with its 95% interval; chance is 1"))
    axes.set_xlim(left=0)
    axes.legend(frameon=False, ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1))
    return figure


def lift_chart(test: Record) -> Figure:
    main = test["masked"] or test["raw"]
    figure, (shares, capture, resampled) = panels(3, 3, widths=(1.25, 1, 1))
    places = np.arange(len(CLASS_NAMES))
    for shift, key, label, colour in (
        (-0.2, "cells_by_class", tr("Ground"), GREY),
        (0.2, "disturbed_by_class", tr("Disturbed"), ORANGE),
    ):
        counts = np.array(main[key])
        shares.bar(places + shift, counts / max(1, counts.sum()), 0.4, label=label, color=colour)
    shares.set_xticks(places, [tr(name).replace(" ", "\n") for name in CLASS_NAMES], fontsize=7)
    in_percent(shares.yaxis)
    shares.margins(y=0.25)
    shares.legend(frameon=False, ncols=2, loc="upper center", fontsize="small", columnspacing=0.8)
    shares.set_title(tr("Share in each class"))
    curve(
        capture,
        test["curve"],
        tr("Capture curve"),
        tr("Ground, most susceptible first"),
        tr("Disturbed cells"),
    )
    if slope := test["slope"]:
        label = tr("Slope alone {area:.3f}", area=slope["curve"]["area"])
        capture.plot(slope["curve"]["x"], slope["curve"]["y"], color=ORANGE, label=label)
        capture.legend(frameon=False, loc="lower right", fontsize="small")
    resampled.set_visible(bool(main.get("resampled")))
    if main.get("resampled"):
        resampled.axvspan(main["low"], main["high"], color=BLUE, alpha=0.15, linewidth=0)
        resampled.hist(main["resampled"], 25, color=BLUE)
        resampled.axvline(1, color="black", linestyle=":")
        resampled.axvline(main["lift"], color=ORANGE)
        resampled.set(title=tr("Resampled blocks"), xlabel=tr("Lift"), yticks=[])
    return figure


def block_map(record: Record) -> Figure:
    blocks = record["blocks"]
    corners = np.array([block["bounds"] for block in blocks])
    figure, axes = map_frame(
        (*corners[:, :2].min(axis=0), *corners[:, 2:].max(axis=0)), record["metres_per_unit"]
    )
    squares = [Rectangle((w, s), e - w, n - s) for w, s, e, n in corners]
    lifts = np.array([block["lift"] for block in blocks], float)
    scale = TwoSlopeNorm(1, 0, max(2, float(np.percentile(np.nan_to_num(lifts), 95))))
    painted = PatchCollection(squares, cmap="RdBu", norm=scale, edgecolor="white", linewidth=0.5)
    painted.set_array(lifts)
    sparse = [s for s, block in zip(squares, blocks, strict=True) if block["outcome"] == "sparse"]
    hatched: Record = {"facecolor": "none", "edgecolor": GREY, "hatch": "///", "linewidth": 0}
    axes.add_collection(painted)
    axes.add_collection(PatchCollection(sparse, **hatched))
    for square, block in zip(squares, blocks, strict=True):
        if len(blocks) <= LABELLED_BLOCKS and block["outcome"] != "sparse":
            x, y = square.get_center()
            axes.text(
                x,
                y,
                f"{block['lift']:.1f}",
                ha="center",
                va="center",
                fontsize=8,
                color="white" if abs(scale(block["lift"]) - 0.5) > 0.3 else "black",
                fontweight="bold" if block["outcome"] in ("better", "worse") else "normal",
            )
    figure.colorbar(painted, label=tr("Lift in the block"), shrink=0.6, extend="max")
    axes.legend(
        handles=[Patch(**hatched, label=tr("too little evidence"))],
        frameon=False,
        loc="upper right",
        bbox_to_anchor=(1, 0),
    )
    return figure


def groups_chart(record: Record) -> Figure:
    groups = record["groups"][:MOST_GROUPS]
    figure, (axes,) = panels(1, 0.35 * len(groups) + 1.3)
    for place, group in enumerate(groups):
        lifts = group["block_lifts"]
        spread = place + np.linspace(-0.2, 0.2, len(lifts))
        axes.plot(
            lifts,
            spread,
            "o",
            color=BLUE,
            markersize=4,
            label=None if place else tr("A block where it is commonest"),
        )
        if quantiles := group["block_quantiles"]:
            axes.vlines(quantiles[1], place - 0.3, place + 0.3, color=BLUE)
    pooled = np.array([group["lift"] for group in groups], float)
    axes.plot(pooled, range(len(groups)), "D", color=ORANGE, label=tr("All of its cells"))
    name_rows(axes, [group["name"] for group in groups])
    axes.axvline(1, color="black", linestyle=":")
    axes.set_xlabel(tr("Lift"))
    axes.legend(frameon=False, ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1))
    return figure


def controls_chart(record: Record) -> Figure:
    figure, (sweep, deciles) = panels(2, 3.4)
    thresholds = np.array([row["threshold"] for row in record["sweep"]])
    nudge = 0.01 * np.ptp(thresholds)
    for shift, ground, label, colour in (
        (-nudge, "raw", tr("Raw"), GREY),
        (nudge, "masked", tr("Masked"), BLUE),
    ):
        places, values, errors = _with_errors(
            thresholds + shift, [row[ground] for row in record["sweep"]]
        )
        sweep.errorbar(places, values, errors, fmt="o", color=colour, markersize=4, label=label)
    if nulls := [row["threshold"] for row in record["sweep"] if row["regime"] == "null"]:
        ends = min(nulls) - 5 * nudge, max(nulls) + 5 * nudge
        sweep.axvspan(*ends, color=ORANGE, alpha=0.12, linewidth=0, label=tr("Gain: the null"))
    sweep.legend(
        frameon=False, ncols=3, fontsize="small", loc="lower center", bbox_to_anchor=(0.5, 1)
    )
    sweep.set(xlabel=tr("Threshold"), ylabel=tr("Lift"))
    deciles.bar(
        range(1, 11), np.array([row["lift"] for row in record["deciles"]], float), color=BLUE
    )
    deciles.set(xlabel=tr("Slope decile, gentlest first"), ylabel=tr("Lift"), xticks=range(1, 11))
    for axes in (sweep, deciles):
        axes.axhline(1, color="black", linestyle=":")
        axes.set_ylim(bottom=0)
    return figure


def calibration_chart(record: Record) -> Figure:
    figure, (shares, roc) = panels(2, 3.6)
    for key, label, colour in (
        ("outside", tr("Other ground"), GREY),
        ("inside", tr("Landslides"), ORANGE),
    ):
        shares.stairs(
            record[key]["shares"], record["edges"], fill=True, alpha=0.6, color=colour, label=label
        )
    shares.axvline(record["threshold"], color=BLUE, label=tr("Youden's threshold"))
    shares.axvline(
        record["usual"]["threshold"], color="black", linestyle=":", label=tr("The default")
    )
    in_percent(shares.yaxis)
    shares.set(xlabel=tr("Change"), ylabel=tr("Share of the cells"))
    shares.legend(frameon=False, fontsize="small")
    curve(
        roc,
        record["roc"],
        tr("ROC curve on the test blocks"),
        tr("Other ground marked"),
        tr("Landslide cells found"),
    )
    roc.plot(record["tested"]["false_alarms"], record["tested"]["recall"], "o", color=BLUE)
    return figure


def _with_errors(
    places: np.ndarray, found: list[Record]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    values, lows, highs = np.array(
        [[row[key] for row in found] for key in ("lift", "low", "high")], float
    )
    return places, values, np.nan_to_num([values - lows, highs - values]).clip(0)
