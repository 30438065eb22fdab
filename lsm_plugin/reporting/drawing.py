"""What all figures share. They never use pyplot, which is not safe off the main thread."""

import base64
import io

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

BLUE, ORANGE, GREY = "#0072b2", "#d55e00", "#8c8c8c"  # Okabe and Ito
SERIES = (BLUE, ORANGE, "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


def shortened(name: str) -> str:
    return name if len(name) <= 30 else name[:29] + "…"


def panels(
    count: int, height: float = 3.3, widths: tuple[float, ...] | None = None
) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(8.4, height), layout="constrained")
    axes = list(figure.subplots(1, count, squeeze=False, width_ratios=widths)[0])
    for panel in axes:
        panel.spines[["top", "right"]].set_visible(False)
    return figure, axes


def as_data_uri(figure: Figure) -> str:
    # A dollar sign in a user's name is not mathematics.
    for text in figure.findobj(Text):
        text.set_parse_math(False)
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=130, metadata={"Software": None})
    return "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()
