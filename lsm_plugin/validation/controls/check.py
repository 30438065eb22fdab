"""The result of one control: a row in the report's table of checks."""

from __future__ import annotations

from dataclasses import dataclass

from ...core.language import tr
from ...stats.metrics import Estimate
from ..measure import Lift

SIGNIFICANCE = 0.05  # a p-value below this counts as more than chance
NO_VALUE = "–"


@dataclass(frozen=True)
class Check:
    """One control. The texts are in the user's language. Written to results files."""

    title: str
    result: str
    """Its figures, formatted for the table."""
    verdict: str
    holds: bool | None = None
    """Whether the map passes. None for a check that only informs, or that could not be made."""
    value: float | None = None
    """Its main figure, for scripts."""


def not_tested(title: str, reason: str) -> Check:
    """Return the row of a control that the data do not allow."""
    return Check(title, NO_VALUE, tr("Not tested: {reason}.", reason=reason))


def format_or_dash(value: float | None, form: str = ".2f") -> str:
    """Format a figure that may be missing."""
    return NO_VALUE if value is None else format(value, form)


def format_with_interval(figure: Lift | Estimate) -> str:
    """Format a figure as '2.00 [1.80, 2.20]', or alone if it has no interval."""
    value = figure.lift if isinstance(figure, Lift) else figure.value
    if figure.low is None:
        return format_or_dash(value)
    return f"{value:.2f} [{figure.low:.2f}, {figure.high:.2f}]"
