"""Draws the figures of a document, once for all of its writers."""

from __future__ import annotations

import io
from collections.abc import Callable
from typing import TYPE_CHECKING

from ...core.job import Job
from ..document import Document, Figure

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Drawing

SCREEN_DPI = 130


def draw_pictures(
    document: Document, job: Job, on_drawn: Callable[[Figure, Drawing], None] | None = None
) -> dict[Figure, bytes]:
    """Draw each figure in reading order, and return its picture as PNG.

    A matplotlib drawing is far larger than its PNG, so each is let go before the next is made.

    Parameters
    ----------
    on_drawn
        Called with each figure and its drawing, to save that in other formats as well.
    """
    figures = [element for element in document.elements() if isinstance(element, Figure)]
    pictures = {}
    for figure, step in job.each(figures):
        step.progress(0)
        drawing = figure.draw()
        pictures[figure] = _as_png(drawing)
        if on_drawn:
            on_drawn(figure, drawing)
        del drawing
    return pictures


def _as_png(drawing: Drawing) -> bytes:
    buffer = io.BytesIO()
    drawing.savefig(buffer, format="png", dpi=SCREEN_DPI, metadata={"Software": None})
    return buffer.getvalue()
