"""Charts, drawn from result records."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..core.language import tr
from ..raster.classes import CLASS_COLOURS, CLASS_NAMES, UNIT_CLASS_COLOURS
from .drawing import BLUE, GREY, ORANGE, curve, in_percent, name_rows, panels, shortened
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
            if record["slope"]:
                label = "" if place else tr("Slope alone")
                of_slope = record["slope"][scheme]["folds"]
                axes[0].plot(across, of_slope, "x", color=ORANGE, label=label)
                axes[0].legend(frameon=False, loc="upper left", fontsize="small")
        axes[0].axhline(0.5, color=GREY, linestyle=":")
        axes[0].set_xticks([0, 1], [tr("Spatial blocks"), tr("Random split")])
        axes[0].set(xlim=(-0.6, 1.6), ylabel="AUC", title=tr("Each fold, and the mean"))
        axes[0].set_ylim(top=1)
    axes[-1].barh(range(len(names)), [record["importances"][name] for name in names], color=BLUE)
    axes[-1].set_yticks(range(len(names)), [shortened(name) for name in names])
    axes[-1].invert_yaxis()
    in_percent(axes[-1].xaxis)
    axes[-1].set_title(tr("Share of the model's importance"))
    return figure


def assessment_chart(record: Record) -> Figure:
    figure, (roc, rate) = panels(2, 3.8)
    curve(
        roc,
        record["roc"],
        tr("ROC curve"),
        tr("Stable cells flagged"),
        tr("Landslide cells flagged"),
    )
    curve(
        rate,
        record["rate"],
        tr("Rate curve"),
        tr("Ground, most susceptible first"),
        tr("Landslide cells"),
    )
    return figure


def gauge_chart(record: Record) -> Figure:
    figure, (axes,) = panels(1, 4)
    ends = [min(record["observed"]), max(record["observed"])]
    axes.plot(ends, ends, ":", color=GREY)
    axes.plot(record["observed"], record["left_out"], "o", color=BLUE, markersize=4)
    axes.set(xlabel=tr("Measured"), ylabel=tr("Interpolated from the others"), box_aspect=1)
    return figure


def views_chart(record: Record) -> Figure:
    figure, (axes,) = panels(1, 2.8)
    cells = np.array(record["cells_by_views"])
    axes.bar(range(len(cells)), cells / cells.sum(), color=[ORANGE] + [BLUE] * (len(cells) - 1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    in_percent(axes.yaxis)
    axes.set(xlabel=tr("Clear views"), ylabel=tr("Share of the grid"))
    return figure


def variogram_chart(record: Record) -> Figure:
    found = record["variogram"]
    figure, (axes,) = panels(1, 2.8)
    axes.plot(found["lags"], found["semivariances"], "o", color=BLUE, markersize=4)
    if found["range"]:
        lags, rise = np.linspace(0, found["lags"][-1], 400), found["sill"] - found["nugget"]
        axes.plot(lags, found["sill"] - rise * np.exp(-3 * lags / found["range"]), color=BLUE)
        axes.axvline(found["range"], color=ORANGE, label=tr("Range"))
    axes.axvline(record["block_metres"], color="black", linestyle=":", label=tr("Block size"))
    axes.set(xlabel=tr("Distance (m)"), ylabel=tr("Semivariance of the residuals"))
    axes.set_ylim(bottom=0)
    axes.legend(frameon=False, loc="lower right")
    return figure


def dissimilarity_chart(record: Record) -> Figure:
    figure, (axes,) = panels(1, 2.8)
    for key, label, colour in (
        ("training_shares", tr("Test points in cross-validation"), GREY),
        ("map_shares", tr("Cells of the map"), BLUE),
    ):
        axes.stairs(record[key], record["edges"], fill=True, alpha=0.6, color=colour, label=label)
    axes.axvline(record["threshold"], color=ORANGE, label=tr("Threshold"))
    in_percent(axes.yaxis)
    axes.set_xlabel(tr("Dissimilarity; the last bar holds all above it"))
    axes.legend(frameon=False)
    return figure


def exposure_chart(record: Record, asset: Record) -> Figure:
    order = np.argsort(record["ranks"])[:MOST_FACTORS]
    figure, (axes,) = panels(1, 0.3 * len(order) + 1.3)
    amounts = np.array(asset["by_zone"])[order, :0:-1]
    for own, left, name, colour in zip(
        amounts.T,
        (amounts.cumsum(axis=1) - amounts).T,
        CLASS_NAMES[::-1],
        (UNIT_CLASS_COLOURS if record.get("of_units") else CLASS_COLOURS)[::-1],
        strict=True,
    ):
        axes.barh(
            range(len(order)),
            own,
            left=left,
            color=colour,
            edgecolor=GREY,
            linewidth=0.3,
            label=tr(name),
        )
    name_rows(axes, [record["zones"][zone] for zone in order])
    axes.set_xlabel(shortened(asset["name"]) + " (km)" * (asset["unit"] == "km"))
    axes.legend(
        frameon=False, ncols=5, loc="lower center", bbox_to_anchor=(0.5, 1), fontsize="small"
    )
    return figure
