"""The `Job` that every long function takes, for progress, cancelling, messages and threads."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from typing import Any, Protocol, TypeVar

from .errors import Cancelled
from .language import tr

Item = TypeVar("Item")


class Listener:
    """Receives a job's progress and messages. This base class ignores them and never cancels."""

    def progress(self, fraction: float) -> None:
        pass

    def info(self, text: str) -> None:
        pass

    def warning(self, text: str) -> None:
        pass

    def cancelled(self) -> bool:
        return False


class Cluster(Protocol):
    """Other machines on which a job's parallel work can run. See `cluster.py`."""

    @property
    def threads(self) -> int: ...

    def pool(self, function: Callable[[Any], Any]) -> tuple[Executor, Callable[[Any], Future]]:
        """Return an executor, and the call that submits `function(item)` to it."""


def available_cores() -> int:
    """Return the number of processor cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Job:
    """What a function of the engine knows about the run that it is part of.

    `Job()` runs silently on all cores, which suits tests and scripts. A function reports its own
    progress from 0 to 1, and gives its steps their shares of that with `split`, `each` and `quiet`.
    """

    listener: Listener = field(default_factory=Listener)
    threads: int = field(default_factory=available_cores)
    memory: float = math.inf
    """The machine's total memory, in bytes."""
    provenance: dict[str, Any] = field(default_factory=dict)
    """The algorithm, settings and inputs, as every output records them. Its 'stamp' changes
    whenever an input does."""
    tile_size: int | None = None
    """Side of a tile in cells. By default the tile runner chooses it."""
    warnings: list[str] = field(default_factory=list)
    """Every warning so far, for the report. All steps of a run share this list."""
    notes: list[str] = field(default_factory=list)
    """Every note so far, shared in the same way."""
    cluster: Cluster | None = None
    """Where tiles and fits run, if not here. They then share no memory with their caller."""
    span: tuple[float, float] = (0.0, 1.0)
    """The stretch of the whole run's progress bar that this job fills."""

    def split(self, *weights: float) -> list[Job]:
        """Share this job's progress bar among consecutive steps, in proportion to their weights.

        A weight is a rough guess at a step's time: `reading, fitting = job.split(1, 9)`.
        """
        edges = [self._overall(edge / sum(weights)) for edge in accumulate(weights, initial=0)]
        return [replace(self, span=span) for span in pairwise(edges)]

    def each(self, items: Collection[Item]) -> Iterator[tuple[Item, Job]]:
        """Yield each item with an equal share of this job's progress bar."""
        return zip(items, self.split(*[1] * len(items)) if len(items) else [], strict=True)

    @property
    def quiet(self) -> Job:
        """The same job for a short step, which can be cancelled but does not move the bar."""
        return replace(self, span=(self.span[0], self.span[0]))

    @property
    def local(self) -> Job:
        """The same job on this machine, for work too small to send or that fills local arrays."""
        return replace(self, cluster=None)

    def progress(self, fraction: float) -> None:
        """Report the share of this job that is done, from 0 to 1, and raise if it is cancelled."""
        self.check_cancelled()
        if self.span[0] < self.span[1]:
            self.listener.progress(self._overall(fraction))

    def check_cancelled(self) -> None:
        """Raise `Cancelled` if the user has stopped the run."""
        if self.listener.cancelled():
            raise Cancelled

    def info(self, template: str, /, **values: object) -> None:
        """Log a message, which is translated and filled in as by `tr`. The report omits it."""
        self.listener.info(tr(template, **values))

    def note(self, template: str, /, **values: object) -> None:
        """Log something normal that a reader of the report should know. Repeats are dropped."""
        text = tr(template, **values)
        if text not in self.notes:
            self.notes.append(text)
            self.listener.info(text)

    def warn(self, template: str, /, **values: object) -> None:
        """Log something that the user should act on, also in the report. A clean run gives none."""
        text = tr(template, **values)
        if text not in self.warnings:
            self.warnings.append(text)
            self.listener.warning(text)

    def _overall(self, fraction: float) -> float:
        return self.span[0] + fraction * (self.span[1] - self.span[0])
