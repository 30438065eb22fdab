"""The table that learners are fitted to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import MISSING, dataclass, fields, replace
from functools import wraps
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..factors.gaps import shared_gaps
from ..raster.runner import values_at
from ..raster.source import Source, Values
from ..sampling.leakage import GuardedStack
from ..sampling.points import Points
from .factors import Encoder, Factor, owners_of

Made = TypeVar("Made")

MIN_POINTS = 10  # of each class
MAX_TABLE_VALUES = 250_000_000


@dataclass(frozen=True, eq=False)
class TrainingTable:
    table: Values
    """Rows x columns."""
    labels: NDArray[np.bool_]
    x: NDArray[np.float64]
    y: NDArray[np.float64]
    """With `x`, the centre of the row's cell."""
    groups: NDArray[np.int64]
    draws: NDArray[np.int64]
    weights: NDArray[np.float64]
    """For scoring: several draws of stable points together weigh as much as one."""
    events: NDArray[np.int64]
    """For a landslide, its place in `event_names`; otherwise -1."""
    factors: Sequence[Factor] = ()
    event_names: Sequence[str] = ()

    @classmethod
    def pooled(cls, draws: Sequence[TrainingTable]) -> TrainingTable:
        """The draws' stable points, with the rows that they share once."""
        return cls.joined([draws[0], *(draw[draw.draws > 0] for draw in draws[1:])])

    def thinned(self, most: int, seed: int) -> TrainingTable:
        """At random, the commoner class first."""
        if len(self.labels) <= most:
            return self
        rare, common = sorted(
            (np.flatnonzero(side) for side in (self.labels, ~self.labels)), key=len
        )
        rng = np.random.default_rng(seed)
        rare = rng.permutation(rare)[: most // 2]
        return self[np.sort(np.append(rare, rng.permutation(common)[: most - len(rare)]))]

    @classmethod
    def joined(cls, parts: Sequence[TrainingTable]) -> TrainingTable:
        arrays = [part.arrays() for part in parts]
        whole: dict[str, Any] = {
            name: np.concatenate([a[name] for a in arrays]) for name in arrays[0]
        }
        return replace(parts[0], **whole)

    def arrays(self) -> dict[str, Any]:
        return {
            each.name: getattr(self, each.name) for each in fields(self) if each.default is MISSING
        }

    def __getitem__(self, which: NDArray) -> TrainingTable:
        return replace(self, **{name: array[which] for name, array in self.arrays().items()})

    def keeping(self, factors: Sequence[int]) -> TrainingTable:
        """Only these factors, in ascending order."""
        if len(factors) == len(self.factors):
            return self
        table = self.table.compress(np.isin(self.owners, factors), axis=1)
        return replace(self, table=table, factors=[self.factors[index] for index in factors])

    @property
    def owners(self) -> NDArray[np.intp]:
        return owners_of(self.factors)

    def by_draw(self) -> list[TrainingTable]:
        numbers = np.unique(self.draws[self.draws > 0])
        draws = [self[(self.draws == 0) | (self.draws == number)] for number in numbers]
        return [draw for draw in draws if draw.has_both_classes] or [self]

    @property
    def has_both_classes(self) -> bool:
        return bool(self.labels.any() and not self.labels.all())


def kept_with_rows(function: Callable[..., Made]) -> Callable[..., Made]:
    """Remembers `function(rows, ...)` for as long as the rows live. It must not refer to them."""
    made: WeakKeyDictionary[TrainingTable, dict[tuple, Made]] = WeakKeyDictionary()

    @wraps(function)
    def remembered(rows: TrainingTable, *arguments: object) -> Made:
        own = made.setdefault(rows, {})
        if arguments not in own:
            own[arguments] = function(rows, *arguments)
        return own[arguments]

    return remembered


def training_rows(stack: GuardedStack, points: Points, job: Job) -> TrainingTable:
    """The factors that vary, at the points that have them all."""
    return _rows(stack.factors, points, job, None)


def model_rows(encoder: Encoder, points: Points, job: Job) -> TrainingTable:
    """The factors of a model that is trained already, at the points that have them all."""
    return _rows(encoder.stack, points, job, encoder)


def _rows(stack: Source, points: Points, job: Job, encoder: Encoder | None) -> TrainingTable:
    rows, columns = stack.grid.cells_at(points.x, points.y)
    values = values_at(stack, rows, columns, job)
    kept = _points_with_data(stack, points, values, stack.grid.whole.holds(rows, columns), job)
    values = values[:, kept]
    encoder = encoder or _encoder(stack, values, job)
    values, width = (
        values[[stack.names.index(name) for name in encoder.stack.names]],
        len(owners_of(encoder.factors)),
    )
    if width * values.shape[1] > MAX_TABLE_VALUES:
        raise InputError(
            "The {rows:,} points of layer '{layer}' with {columns:,} columns pass the limit of "
            "{limit:,} values. Use fewer points, or merge classes.",
            rows=values.shape[1],
            layer=points.name,
            columns=width,
            limit=MAX_TABLE_VALUES,
        )
    rows, columns, draws = rows[kept], columns[kept], points.draws[kept]
    # Points in one cell are the same row twice, so they too must share a fold.
    alone = -1 - (rows * stack.grid.width + columns)
    return TrainingTable(
        np.ascontiguousarray(encoder.columns(values).T),
        points.labels[kept],
        *stack.grid.centres(rows, columns),
        groups=np.where(points.groups[kept] >= 0, points.groups[kept], alone),
        draws=draws,
        weights=np.where(draws > 0, 1 / max(1, len(np.unique(draws[draws > 0]))), 1.0),
        events=points.events[kept],
        factors=encoder.factors,
        event_names=points.event_names,
    )


def _encoder(stack: Source, values: Values, job: Job) -> Encoder:
    varying = np.flatnonzero(values.min(axis=1) < values.max(axis=1)).tolist()
    if not varying:
        raise InputError(
            "No factor of layer '{layer}' varies between the points. Add factors that do.",
            layer=stack.name,
        )
    for index, name in enumerate(stack.names):
        if index not in varying:
            job.warn("'{factor}' is the same at every point, and is left out.", factor=name)
    return Encoder.of([Factor.of(stack.bands[i], values[i]) for i in varying], stack)


def _points_with_data(
    stack: Source, points: Points, values: Values, on_grid: NDArray[np.bool_], job: Job
) -> NDArray[np.bool_]:
    missing = np.isnan(values)
    if not on_grid.all():
        job.warn("{count:,} points lie off the stack, and are left out.", count=(~on_grid).sum())
    for count, names in shared_gaps(stack.names, (missing & on_grid).sum(axis=1)).items():
        job.warn("{count:,} points lack {factors}, and are left out.", count=count, factors=names)
    kept = np.asarray(~missing.any(axis=0))
    landslides, stable = (kept & points.labels).sum(), (kept & ~points.labels).sum()
    if min(landslides, stable) < MIN_POINTS:
        raise InputError(
            "Layer '{layer}' gives {landslides:,} landslide and {stable:,} stable points that have "
            "every factor of '{stack}'; {least} of each are needed. Check the labels, the CRS and "
            "the factors' coverage, or add points.",
            layer=points.name,
            landslides=landslides,
            stable=stable,
            stack=stack.name,
            least=MIN_POINTS,
        )
    return kept
