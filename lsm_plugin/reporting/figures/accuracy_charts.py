"""Charts of a model's cross-validation."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes

from ...core.language import tr
from ..standing import CHANCE_AUC
from .drawing import BLUE, GREY, MAX_ROWS, ORANGE, Chart, label_as_percent, new_chart, shorten

if TYPE_CHECKING:
    from ...learning.accuracy import Training
    from ...stats.variogram import Variogram


def accuracy_chart(training: Training) -> Chart:
    """Chart the AUC in each fold, if there were any, and the importance of the leading factors."""
    names = list(training.importances)[:MAX_ROWS]
    height = max(3.3, 0.25 * len(names) + 0.8)
    chart, panels = new_chart(2 if training.spatial else 1, height=height)
    _plot_folds(panels[0], training)
    bars = panels[-1]
    bars.barh(range(len(names)), [training.importances[name] for name in names], color=BLUE)
    bars.set_yticks(range(len(names)), [shorten(name) for name in names])
    bars.invert_yaxis()
    label_as_percent(bars.xaxis)
    bars.set_title(tr("Share of the model's importance"))
    return chart


def _plot_folds(axes: Axes, training: Training) -> None:
    if not training.spatial or not training.random:
        return
    for column, scheme, auc, colour in (
        (0, "spatial", training.spatial["auc"], BLUE),
        (1, "random", training.random["auc"], GREY),
    ):
        x = column + np.linspace(-0.12, 0.12, len(auc.folds))
        axes.plot(x, auc.folds, "o", color=colour)
        axes.hlines(auc.mean, column - 0.25, column + 0.25, color=colour)
        if training.slope:
            label = "" if column else tr("Slope alone")
            axes.plot(x, training.slope[scheme].folds, "x", color=ORANGE, label=label)
            axes.legend(frameon=False, loc="upper left", fontsize="small")
    axes.axhline(CHANCE_AUC, color=GREY, linestyle=":")
    axes.set_xticks([0, 1], [tr("Spatial blocks"), tr("Random split")])
    axes.set(xlim=(-0.6, 1.6), ylabel="AUC", title=tr("Each fold, and the mean"))
    axes.set_ylim(top=1)


def variogram_chart(variogram: Variogram, block_metres: float) -> Chart:
    """Chart a variogram and its exponential model, with its range beside the block size."""
    chart, (axes,) = new_chart(1, height=2.8)
    axes.plot(variogram.lags, variogram.semivariances, "o", color=BLUE, markersize=4)
    if variogram.range:
        lags = np.linspace(0, variogram.lags[-1], 400)
        rise = variogram.sill - variogram.nugget
        axes.plot(lags, variogram.sill - rise * np.exp(-3 * lags / variogram.range), color=BLUE)
        axes.axvline(variogram.range, color=ORANGE, label=tr("Range"))
    axes.axvline(block_metres, color="black", linestyle=":", label=tr("Block size"))
    axes.set(xlabel=tr("Distance (m)"), ylabel=tr("Semivariance of the residuals"))
    axes.set_ylim(bottom=0)
    axes.legend(frameon=False, loc="lower right")
    return chart
