"""Charts, drawn from result records."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .drawing import BLUE, GREY, ORANGE, curve, panels, shortened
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


def assessment_chart(record: Record) -> Figure:
    figure, (roc, rate) = panels(2, 3.8)
    curve(roc, record["roc"], "ROC curve", "Stable cells flagged", "Landslide cells flagged")
    curve(rate, record["rate"], "Rate curve", "Ground, most susceptible first", "Landslide cells")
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
