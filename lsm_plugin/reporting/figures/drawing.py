"""What all figures share: colours, panels, axes and the frame of a map.

Figures never use pyplot, which is not safe off the main thread. Sizes are in inches.
"""

from __future__ import annotations

import re
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.text import Text

from ...core.language import tr
from ...core.numbers import round_down_125
from .fonts import fallback_families

if TYPE_CHECKING:
    from ...validation.curves import Curve

# The colour-blind-safe palette of Okabe and Ito.
BLUE, ORANGE, GREY = "#0072b2", "#d55e00", "#8c8c8c"
SERIES_COLOURS = (BLUE, ORANGE, "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
WIDTH = 8.4
MAP_WIDTH = 6.6  # what a legend leaves of the width
MAX_NAME_LENGTH = 30
MAX_ROWS = 15  # of a chart with a row for each factor or district


class Chart(Figure):
    """A matplotlib figure that draws the user's names as they were typed, in whatever script."""

    def savefig(self, *target: Any, **options: Any) -> None:
        """Choose fonts that have every character, make room for the legend, and save."""
        texts = self.findobj(Text)
        fallbacks = fallback_families("".join(text.get_text() for text in texts))
        for text in texts:
            text.set_parse_math(False)  # a dollar sign in a name is not mathematics
            text.set_fontfamily(list(dict.fromkeys([*text.get_fontfamily(), *fallbacks])))
        # With no font for a script, matplotlib warns of each letter. The tables have the names.
        warnings.filterwarnings(
            "ignore", "Glyph .* missing|.* does not support .* natively", module=re.escape(__name__)
        )
        for legend in self.legends:  # as loc="outside right upper" does, from matplotlib 3.7
            left = legend.get_window_extent().x0 / self.bbox.width
            self.set_layout_engine("constrained", rect=(0, 0, left, 1))
        super().savefig(*target, **options)


def new_chart(
    panels: int, *, height: float, width_ratios: Sequence[float] | None = None
) -> tuple[Chart, list[Axes]]:
    """Make a chart as wide as the page, with so many panels side by side."""
    chart = Chart(figsize=(WIDTH, height), layout="constrained")
    axes = list(chart.subplots(1, panels, squeeze=False, width_ratios=width_ratios)[0])
    for panel in axes:
        panel.spines[["top", "right"]].set_visible(False)
    return chart, axes


def label_as_percent(axis: Axis) -> None:
    """Label shares as percentages, with decimals only on the ticks that have them."""
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):zg}%")


def shorten(name: str, length: int = MAX_NAME_LENGTH) -> str:
    """Cut a name to at most `length` characters, ending it with an ellipsis if it was longer."""
    return name if len(name) <= length else name[: length - 1] + "…"


def label_rows(axes: Axes, names: Sequence[str], length: int = MAX_NAME_LENGTH) -> None:
    """Label the rows at y = 0, 1, 2 and so on, with the first at the top."""
    axes.set_yticks(range(len(names)), [shorten(name, length) for name in names])
    axes.set_ylim(len(names) - 0.4, -0.6)


def legend_above(axes: Axes, *, columns: int, **options: Any) -> None:
    """Put the legend in a line above the panel. `options` go to matplotlib."""
    axes.legend(
        frameon=False, ncols=columns, loc="lower center", bbox_to_anchor=(0.5, 1), **options
    )


def plot_curve(axes: Axes, curve: Curve | None, *, title: str, xlabel: str, ylabel: str) -> None:
    """Plot a curve of one share against another, such as a ROC curve, over the line of chance."""
    axes.plot([0, 1], [0, 1], ":", color=GREY, label=tr("Chance"))
    if curve:
        axes.plot(curve.x, curve.y, color=BLUE, label=tr("Area {area:.3f}", area=curve.area))
    axes.set(xlim=(0, 1), ylim=(0, 1.01), title=title, xlabel=xlabel, ylabel=ylabel)
    label_as_percent(axes.xaxis)
    label_as_percent(axes.yaxis)
    axes.legend(frameon=False, loc="lower right")


def new_map(bounds: Sequence[float], metres_per_unit: Sequence[float]) -> tuple[Chart, Axes]:
    """Make an empty map that is true to scale, with a north arrow and a scale bar.

    Parameters
    ----------
    bounds
        West, south, east and north, in map units.
    metres_per_unit
        The length of a map unit along x and along y.
    """
    west, south, east, north = bounds
    x_metres, y_metres = metres_per_unit
    width_metres = (east - west) * x_metres
    height_metres = (north - south) * y_metres
    height = float(np.clip(MAP_WIDTH * height_metres / width_metres + 0.5, 2.5, 7.5))
    chart, (axes,) = new_chart(1, height=height)
    axes.set(
        xlim=(west, east), ylim=(south, north), aspect=y_metres / x_metres, xticks=[], yticks=[]
    )
    axes.spines[:].set_visible(True)
    axes.spines[:].set_color(GREY)
    _annotate(axes, "▲\nN", at=(1, 0), offset=(6, 0), ma="center", va="bottom")
    _add_scale_bar(axes, width_metres)
    return chart, axes


def _add_scale_bar(axes: Axes, width_metres: float) -> None:
    metres = round_down_125(width_metres / 4)
    length, y = metres / width_metres, -0.02  # as shares of the frame
    label = f"{metres / 1000:g} km"
    _annotate(axes, label, at=(length / 2, y), offset=(0, -6), ha="center", va="top")
    axes.plot(
        [0, length],
        [y, y],
        color="black",
        linewidth=3,
        transform=axes.transAxes,
        clip_on=False,
        solid_capstyle="butt",
    )


def _annotate(
    axes: Axes, text: str, *, at: tuple[float, float], offset: tuple[float, float], **options: Any
) -> None:
    """`at` is in shares of the frame, and `offset` in points."""
    axes.annotate(text, at, offset, xycoords="axes fraction", textcoords="offset points", **options)
