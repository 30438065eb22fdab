"""One row of the table of checks."""

from __future__ import annotations

from dataclasses import dataclass

from ...core.language import tr
from ..bootstrap import Estimate
from ..measure import Lift


@dataclass(frozen=True)
class Check:
    title: str
    result: str
    verdict: str
    holds: bool | None = None
    """None for a check that only informs, or that could not be made."""
    value: float | None = None


def not_made(title: str, reason: str) -> Check:
    return Check(title, "–", tr("Not tested: {reason}.", reason=reason))


def shown(value: float | None, form: str = ".2f") -> str:
    return "–" if value is None else format(value, form)


def with_interval(found: Lift | Estimate) -> str:
    value = found.lift if isinstance(found, Lift) else found.value
    if found.low is None:
        return shown(value)
    return f"{value:.2f} [{found.low:.2f}, {found.high:.2f}]"
