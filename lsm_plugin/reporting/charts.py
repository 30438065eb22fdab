"""Charts, drawn from result records."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ..mapping.classify import CLASS_NAMES
from .drawing import BLUE, GREY, ORANGE, panels, shortened
from .results import Record

MOST_FACTORS = 15


def training_chart(record: Record) -> Figure:
    names = list(record["importances"])[:MOST_FACTORS]
    figure, axes = panels(2 if record["spatial"] else 1, max(3.3, 0.25 * len(names) + 0.8))
    if record["spatial"]:
        for place, (scheme, colour) in enumerate((("spatial", BLUE), ("random", GREY))):
            auc = record[scheme]["auc"]
            across = place + np.linspace(-0.12, 0.12, len(auc["folds"]))
            axes[0].plot(across, auc["folds"], "o", color=colour)
            axes[0].hlines(auc["mean"], place - 0.25, place + 0.25, color=colour)
        axes[0].axhline(0.5, color=GREY, linestyle=":")
        axes[0].set_xticks([0, 1], ["Spatial blocks", "Random split"])
        axes[0].set(xlim=(-0.6, 1.6), ylabel="AUC", title="Each fold, and the mean")
        axes[0].set_ylim(top=1)
    axes[-1].barh(range(len(names)), [record["importances"][name] for name in names], color=BLUE)
    axes[-1].set_yticks(range(len(names)), [shortened(name) for name in names])
    axes[-1].invert_yaxis()
    axes[-1].xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes[-1].set_title("Share of the model's importance")
    return figure


def lift_chart(test: Record) -> Figure:
    figure, (shares, curve) = panels(2)
    main = test["masked"] or test["raw"]
    places = np.arange(len(CLASS_NAMES))
    for shift, key, label, colour in (
        (-0.2, "cells_by_class", "Ground", GREY),
        (0.2, "disturbed_by_class", "Disturbed cells", ORANGE),
    ):
        counts = np.array(main[key])
        shares.bar(places + shift, counts / max(1, counts.sum()), 0.4, label=label, color=colour)
    shares.set_xticks(places, [name.replace(" ", "\n") for name in CLASS_NAMES])
    shares.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    shares.margins(y=0.25)
    shares.legend(frameon=False, ncols=2, loc="upper center")
    shares.set_title("Share in each class" + (", masked" if test["masked"] else ""))
    _curve(
        curve, test["curve"], "Capture curve", "Ground, most susceptible first", "Disturbed cells"
    )
    return figure


def assessment_chart(record: Record) -> Figure:
    figure, (roc, rate) = panels(2, 3.8)
    _curve(roc, record["roc"], "ROC curve", "Stable cells flagged", "Landslide cells flagged")
    _curve(rate, record["rate"], "Rate curve", "Ground, most susceptible first", "Landslide cells")
    return figure


def gauge_chart(record: Record) -> Figure:
    figure, (axes,) = panels(1, 4)
    ends = [min(record["observed"]), max(record["observed"])]
    axes.plot(ends, ends, ":", color=GREY)
    axes.plot(record["observed"], record["left_out"], "o", color=BLUE, markersize=4)
    axes.set(xlabel="Measured", ylabel="Interpolated from the others", box_aspect=1)
    return figure


def views_chart(record: Record) -> Figure:
    figure, (axes,) = panels(1, 2.8)
    cells = np.array(record["cells_by_views"])
    axes.bar(range(len(cells)), cells / cells.sum(), color=[ORANGE] + [BLUE] * (len(cells) - 1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set(xlabel="Clear views", ylabel="Share of the grid")
    return figure


def _curve(axes: Axes, curve: Record | None, title: str, across: str, up: str) -> None:
    axes.plot([0, 1], [0, 1], ":", color=GREY, label="Chance")
    if curve:
        axes.plot(curve["x"], curve["y"], color=BLUE, label=f"Area {curve['area']:.3f}")
    axes.set(xlim=(0, 1), ylim=(0, 1.01), title=title, xlabel=across, ylabel=up)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(frameon=False, loc="lower right")
