"""What all figures share. They never use pyplot, which is not safe off the main thread."""

import base64
import io
import re
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.text import Text

from ..core.language import tr
from ..core.numbers import round_below
from .fonts import fallback_families

BLUE, ORANGE, GREY = "#0072b2", "#d55e00", "#8c8c8c"  # Okabe and Ito
SERIES = (BLUE, ORANGE, "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


class Chart(Figure):
    """A figure that draws the user's names as they were typed, in whatever script."""

    def savefig(self, *target: Any, **options: Any) -> None:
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


def in_percent(axis: Axis) -> None:
    """Label shares as percentages, with decimals only on the ticks that have them."""
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):zg}%")


def shortened(name: str, most: int = 30) -> str:
    return name if len(name) <= most else name[: most - 1] + "…"


def panels(
    count: int, height: float = 3.3, widths: tuple[float, ...] | None = None
) -> tuple[Figure, list[Axes]]:
    figure = Chart(figsize=(8.4, height), layout="constrained")
    axes = list(figure.subplots(1, count, squeeze=False, width_ratios=widths)[0])
    for panel in axes:
        panel.spines[["top", "right"]].set_visible(False)
    return figure, axes


def name_rows(axes: Axes, names: Sequence[str], most: int = 30) -> None:
    axes.set_yticks(range(len(names)), [shortened(name, most) for name in names])
    axes.set_ylim(len(names) - 0.4, -0.6)


def curve(axes: Axes, points: dict | None, title: str, across: str, up: str) -> None:
    axes.plot([0, 1], [0, 1], ":", color=GREY, label=tr("Chance"))
    if points:
        axes.plot(
            points["x"], points["y"], color=BLUE, label=tr("Area {area:.3f}", area=points["area"])
        )
    axes.set(xlim=(0, 1), ylim=(0, 1.01), title=title, xlabel=across, ylabel=up)
    for axis in (axes.xaxis, axes.yaxis):
        in_percent(axis)
    axes.legend(frameon=False, loc="lower right")


def map_frame(bounds: Sequence[float], metres_per_unit: Sequence[float]) -> tuple[Figure, Axes]:
    west, south, east, north = bounds
    per_x, per_y = metres_per_unit
    across, down = (east - west) * per_x, (north - south) * per_y
    figure, (axes,) = panels(1, float(np.clip(6.6 * down / across + 0.5, 2.5, 7.5)))
    axes.set(xlim=(west, east), ylim=(south, north), aspect=per_y / per_x, xticks=[], yticks=[])
    axes.spines[:].set_visible(True)
    axes.spines[:].set_color(GREY)
    metres = round_below(across / 4)
    axes.annotate(
        "▲\nN", (1, 0), (6, 0), "axes fraction", "offset points", ma="center", va="bottom"
    )
    below: dict = {"xycoords": "axes fraction", "xytext": (0, -6), "textcoords": "offset points"}
    axes.annotate(
        f"{metres / 1000:g} km", (metres / across / 2, -0.02), ha="center", va="top", **below
    )
    axes.plot(
        [0, metres / across],
        [-0.02] * 2,
        "k",
        lw=3,
        transform=axes.transAxes,
        clip_on=False,
        solid_capstyle="butt",
    )
    return figure, axes


def as_data_uri(figure: Figure) -> str:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=130, metadata={"Software": None})
    return "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()
