"""Charts of SHAP values, which show how each factor moves a model's predictions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from scipy.stats import rankdata

from ...core.language import tr
from .drawing import BLUE, GREY, MAX_ROWS, ORANGE, Chart, label_rows, new_chart, shorten

if TYPE_CHECKING:
    from ...explanation.explain import FactorEffect

MAX_CLASSES = 12
MARKER_SIZE = 5
DENSITY_BINS = 40


def beeswarm_chart(factors: Sequence[FactorEffect], unit: str) -> Chart:
    """Chart the importance of the leading factors, beside a swarm of their SHAP values."""
    factors = factors[:MAX_ROWS]
    chart, (bars, swarm) = new_chart(2, height=0.36 * len(factors) + 1.2, width_ratios=(1, 2.2))
    bars.barh(range(len(factors)), [factor.importance for factor in factors], color=BLUE)
    label_rows(bars, [factor.name for factor in factors])
    bars.set_xlabel(tr("Mean |SHAP|"))
    for row, factor in enumerate(factors):
        shap = np.array(factor.shap)
        # The swarm is as thick as its points are dense.
        counts, edges = np.histogram(shap, DENSITY_BINS)
        density = counts[np.digitize(shap, edges[1:-1])] / counts.max()
        y = row + 0.42 * density * np.random.default_rng(row).uniform(-1, 1, len(shap))
        if factor.kind == "continuous":
            ranks = rankdata(factor.values) / len(shap)
            swarm.scatter(shap, y, MARKER_SIZE, ranks, cmap="viridis", vmin=0, vmax=1, linewidths=0)
        else:
            swarm.scatter(shap, y, MARKER_SIZE, color=GREY, linewidths=0)
    swarm.axvline(0, color=GREY, linewidth=0.8)
    label_rows(swarm, [""] * len(factors))
    swarm.set_xlabel(tr("SHAP value ({unit})", unit=unit))
    scale = chart.colorbar(ScalarMappable(cmap="viridis"), ax=swarm, ticks=[0, 1], aspect=40)
    scale.set_ticklabels([tr("Low"), tr("High")])
    scale.set_label(tr("Factor's value; grey has no order"))
    return chart


def dependence_chart(factors: Sequence[FactorEffect], unit: str) -> Chart:
    """Chart the SHAP values of one or two factors against their values or classes."""
    chart, panels = new_chart(2, height=3.2)
    shap_label = tr("SHAP value ({unit})", unit=unit)
    for axes, factor in zip(panels, factors, strict=False):
        if factor.classes:
            _plot_classes(axes, factor)
            axes.set_xlabel(shap_label)
        else:
            axes.scatter(factor.values, factor.shap, MARKER_SIZE, BLUE, linewidths=0)
            axes.axhline(0, color=GREY, linewidth=0.8)
            axes.set(xlabel=factor.unit, ylabel=shap_label)
        axes.set_title(shorten(factor.name))
    panels[1].set_visible(len(factors) > 1)
    return chart


def _plot_classes(axes: Axes, factor: FactorEffect) -> None:
    """Give each of the commonest classes a row, with the most susceptible at the top."""
    classes = factor.classes
    commonest = sorted(range(len(classes)), key=lambda index: -classes[index].rows)[:MAX_CLASSES]
    shown = sorted(commonest, key=lambda index: -classes[index].mean)
    for row, index in enumerate(shown):
        shap = np.array(factor.shap)[np.array(factor.values) == index]
        y = row + np.linspace(-0.25, 0.25, len(shap))
        axes.scatter(shap, y, MARKER_SIZE, BLUE, linewidths=0)
    means = [classes[index].mean for index in shown]
    axes.plot(means, range(len(shown)), "|", color=ORANGE, markersize=10)
    label_rows(axes, [classes[index].label for index in shown])
    axes.tick_params(axis="y", labelsize="small")
    axes.axvline(0, color=GREY, linewidth=0.8)
