"""Charts of selection, comparison and explanation."""

import numpy as np
from matplotlib.cm import ScalarMappable
from matplotlib.figure import Figure
from scipy.stats import rankdata

from ..core.language import tr, tr_noop
from .drawing import BLUE, GREY, ORANGE, SERIES, name_rows, panels, shortened
from .results import Record

MOST_FACTORS = 15
MOST_CLASSES = 12
METHODS = {
    "pearson": tr_noop("Pearson"),
    "anova": tr_noop("ANOVA"),
    "su": tr_noop("Symmetrical uncertainty"),
}


def ranking_chart(record: Record) -> Figure:
    factors = record["factors"]
    figure, axes = panels(3, 0.25 * len(factors) + 1.2)
    for panel, (method, title) in zip(axes, METHODS.items(), strict=True):
        colours = [GREY if method in each["dropped_by"] else BLUE for each in factors]
        panel.barh(
            range(len(factors)), [each["normalised"][method] for each in factors], color=colours
        )
        name_rows(panel, [each["name"] if panel is axes[0] else "" for each in factors])
        panel.set_title(tr(title), fontsize="medium")
    figure.supxlabel(tr("Share of the best factor's score; grey is dropped"), fontsize="medium")
    return figure


def correlation_chart(record: Record) -> Figure:
    names, matrix = record["names"], np.array(record["correlation"])
    figure, (axes,) = panels(1, min(7.5, 0.4 * len(names) + 2.5))
    figure.colorbar(
        axes.imshow(matrix, cmap="RdBu_r", vmin=-1, vmax=1), label="Pearson's r", shrink=0.7
    )
    name_rows(axes, names)
    axes.set_xticks(
        range(len(names)),
        [shortened(name) for name in names],
        rotation=50,
        ha="right",
        rotation_mode="anchor",
    )
    for (row, column), r in np.ndenumerate(
        matrix if len(names) <= MOST_FACTORS else np.empty((0, 0))
    ):
        axes.text(
            column,
            row,
            f"{r:.2f}",
            ha="center",
            va="center",
            fontsize=7,
            color="white" if abs(r) > 0.6 else "black",
        )
    return figure


def contrast_chart(record: Record, contrast: Record) -> Figure:
    trials = [record["trials"][index] for index in contrast["trials"]]
    figure, (folds, roc) = panels(2, max(3.6, 0.4 * len(trials) + 1))
    for place, (trial, level) in enumerate(zip(trials, contrast["levels"], strict=True)):
        for shift, scheme, colour in ((-0.15, "spatial", BLUE), (0.15, "random", GREY)):
            auc = trial[scheme]["auc"]
            label = (
                None
                if place
                else tr("Spatial blocks")
                if scheme == "spatial"
                else tr("Random split")
            )
            folds.plot(
                auc["folds"],
                [place + shift] * len(auc["folds"]),
                "o",
                color=colour,
                markersize=4,
                label=label,
            )
            folds.vlines(auc["mean"], place + shift - 0.13, place + shift + 0.13, color=colour)
        style = ("-", "--", ":")[place // len(SERIES) % 3]
        roc.plot(
            np.linspace(0, 1, len(trial["roc"])),
            trial["roc"],
            style,
            color=SERIES[place % len(SERIES)],
            label=shortened(level),
        )
    name_rows(folds, contrast["levels"])
    folds.set_xlabel(tr("AUC in each fold, and the mean"))
    folds.legend(frameon=False, ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1))
    roc.plot([0, 1], [0, 1], ":", color=GREY)
    roc.set(
        xlim=(0, 1),
        ylim=(0, 1.01),
        xlabel=tr("False-positive rate"),
        ylabel=tr("True-positive rate"),
        title=tr("Mean ROC of the spatial folds"),
    )
    roc.legend(frameon=False, loc="lower right", fontsize="small")
    return figure


def critical_difference_chart(contrast: Record) -> Figure:
    test, count = contrast["friedman"], len(contrast["levels"])
    order = np.argsort(test["mean_ranks"], kind="stable")
    ranks, gap = np.array(test["mean_ranks"])[order], test["critical_difference"]
    reach = np.searchsorted(ranks, ranks + gap, "right") - 1
    groups = [(n, end) for n, end in enumerate(reach) if end > n and (not n or end > reach[n - 1])]
    half = (count + 1) // 2
    depth = 0.5 * len(groups) + half
    figure, (axes,) = panels(1, 0.28 * depth + 1.3)
    for place, (index, rank) in enumerate(zip(order, ranks, strict=True)):
        left = place < half
        y, edge = (
            0.5 * len(groups) + 1 + (place if left else count - 1 - place),
            0.9 if left else count + 0.1,
        )
        axes.plot([rank, rank, edge], [0, y, y], color="black", linewidth=0.8)
        axes.text(
            edge,
            y,
            f" {shortened(contrast['levels'][index])} ({rank:.1f}) ",
            ha="right" if left else "left",
            va="center",
        )
    for place, (first, last) in enumerate(groups):
        axes.plot(
            [ranks[first] - 0.04, ranks[last] + 0.04],
            [0.5 + 0.5 * place] * 2,
            color=ORANGE,
            linewidth=4,
        )
    axes.set(
        xlim=(1 - 0.3 * count, 1.3 * count),
        ylim=(depth + 0.6, 0),
        yticks=[],
        xticks=range(1, count + 1),
    )
    axes.xaxis.tick_top()
    axes.spines[:].set_visible(False)
    axes.spines["top"].set(visible=True, bounds=(1, count))
    axes.set_title(
        tr("Mean rank; a bar joins those within the critical difference of {gap:.2f}", gap=gap),
        fontsize="medium",
    )
    return figure


def beeswarm_chart(record: Record) -> Figure:
    factors = record["factors"][:MOST_FACTORS]
    figure, (bars, swarm) = panels(2, 0.36 * len(factors) + 1.2, widths=(1, 2.2))
    bars.barh(range(len(factors)), [each["importance"] for each in factors], color=BLUE)
    name_rows(bars, [each["name"] for each in factors])
    bars.set_xlabel(tr("Mean |SHAP|"))
    for place, factor in enumerate(factors):
        shap = np.array(factor["shap"])
        # Points spread as widely as they are dense.
        counts, edges = np.histogram(shap, 40)
        dense = counts[np.digitize(shap, edges[1:-1])] / counts.max()
        across = place + 0.42 * dense * np.random.default_rng(place).uniform(-1, 1, len(shap))
        colours: Record = {"color": GREY}
        if factor["kind"] == "continuous":
            colours = {
                "c": rankdata(factor["values"]) / len(shap),
                "cmap": "viridis",
                "vmin": 0,
                "vmax": 1,
            }
        swarm.scatter(shap, across, 5, linewidths=0, **colours)
    swarm.axvline(0, color=GREY, linewidth=0.8)
    name_rows(swarm, [""] * len(factors))
    swarm.set_xlabel(tr("SHAP value ({unit})", unit=record["unit"]))
    scale = figure.colorbar(ScalarMappable(cmap="viridis"), ax=swarm, ticks=[0, 1], aspect=40)
    scale.set_ticklabels([tr("Low"), tr("High")])
    scale.set_label(tr("Factor's value; grey has no order"))
    return figure


def dependence_chart(factors: list[Record], unit: str) -> Figure:
    figure, axes = panels(2, 3.2)
    for panel, factor in zip(axes, factors, strict=False):
        values, shap = np.array(factor["values"]), np.array(factor["shap"])
        if classes := factor["classes"]:
            shown = sorted(
                sorted(range(len(classes)), key=lambda n: -classes[n]["rows"])[:MOST_CLASSES],
                key=lambda n: -classes[n]["mean"],
            )
            for place, index in enumerate(shown):
                own = shap[values == index]
                panel.scatter(
                    own, place + np.linspace(-0.25, 0.25, len(own)), 5, BLUE, linewidths=0
                )
            panel.plot(
                [classes[index]["mean"] for index in shown],
                range(len(shown)),
                "|",
                color=ORANGE,
                markersize=10,
            )
            name_rows(panel, [classes[index]["label"] for index in shown])
            panel.tick_params(axis="y", labelsize="small")
            panel.axvline(0, color=GREY, linewidth=0.8)
            panel.set_xlabel(tr("SHAP value ({unit})", unit=unit))
        else:
            panel.scatter(values, shap, 5, BLUE, linewidths=0)
            panel.axhline(0, color=GREY, linewidth=0.8)
            panel.set(xlabel=factor["unit"], ylabel=tr("SHAP value ({unit})", unit=unit))
        panel.set_title(shortened(factor["name"]))
    axes[1].set_visible(len(factors) > 1)
    return figure
