"""The table that learners are fitted to, and reading it from a stack at labelled points."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import MISSING, dataclass, fields, replace
from functools import wraps
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Indices, Integers, Mask
from ..core.errors import InputError
from ..core.job import Job
from ..factors.gaps import factors_by_gap_count
from ..raster.runner import values_at
from ..raster.source import Source, Values
from ..sampling.leakage import GuardedStack
from ..sampling.points import Points
from .factors import Encoder, Factor, column_factor, column_names

Result = TypeVar("Result")

MIN_POINTS = 10  # of each class
MAX_TABLE_VALUES = 250_000_000


@dataclass(frozen=True, eq=False)
class TrainingTable:
    """Labelled samples, one to a row. Indexing by a mask or by row numbers selects rows.

    Stable points may come in several draws: independent random samples, each of which is paired
    with the same landslides. Averaging over them steadies the map of a small inventory.
    """

    table: Values
    """The encoded factors, as rows x columns."""
    labels: Mask
    """True for a landslide, and False for a stable point."""
    x: Doubles
    y: Doubles
    """With `x`, the centre of the row's cell, in the stack's CRS."""
    groups: Integers
    """Rows with the same number, such as those of one landslide, always share a fold."""
    draws: Integers
    """The draw of a stable point, from 1; or 0 for a row that is in every draw."""
    weights: Doubles
    """For measuring accuracy: all draws of stable points together weigh as much as one."""
    events: Integers
    """The index in `event_names` of a landslide's event; otherwise -1."""
    factors: Sequence[Factor] = ()
    event_names: Sequence[str] = ()

    @classmethod
    def concatenate(cls, tables: Sequence[TrainingTable]) -> TrainingTable:
        """Concatenate the rows of tables that have the same factors."""
        arrays: dict[str, Any] = {
            name: np.concatenate([getattr(table, name) for table in tables])
            for name in tables[0].arrays()
        }
        return replace(tables[0], **arrays)

    @classmethod
    def pool_draws(cls, draws: Sequence[TrainingTable]) -> TrainingTable:
        """Join the tables of `by_draw` again, with the rows that they share only once."""
        return cls.concatenate([draws[0], *(draw[draw.draws > 0] for draw in draws[1:])])

    def arrays(self) -> dict[str, Any]:
        """Return the fields that have an entry for each row, by name."""
        per_row = [field.name for field in fields(self) if field.default is MISSING]
        return {name: getattr(self, name) for name in per_row}

    def __getitem__(self, rows: NDArray) -> TrainingTable:
        return replace(self, **{name: array[rows] for name, array in self.arrays().items()})

    def with_factors(self, factors: Sequence[int]) -> TrainingTable:
        """Return the table with only the factors at these indices, which must ascend."""
        if len(factors) == len(self.factors):
            return self
        table = self.table.compress(np.isin(self.column_factor, factors), axis=1)
        return replace(self, table=table, factors=[self.factors[index] for index in factors])

    def subsample(self, max_rows: int, seed: int) -> TrainingTable:
        """Keep at most `max_rows` at random. The rarer class gets up to half of the places."""
        if len(self.labels) <= max_rows:
            return self
        rare, common = sorted((np.flatnonzero(self.labels), np.flatnonzero(~self.labels)), key=len)
        rng = np.random.default_rng(seed)
        rare = rng.permutation(rare)[: max_rows // 2]
        common = rng.permutation(common)[: max_rows - len(rare)]
        return self[np.sort(np.append(rare, common))]

    def by_draw(self) -> list[TrainingTable]:
        """Split into a table for each draw of stable points, each with all the shared rows."""
        draws = [self[(self.draws == 0) | (self.draws == number)] for number in self.draw_numbers]
        return [draw for draw in draws if draw.has_both_labels] or [self]

    def columns_of(self, factor: int) -> Values:
        """Return the columns of the factor at this index, as rows x columns."""
        return self.table[:, self.column_factor == factor]

    @property
    def column_factor(self) -> Indices:
        """For each column, the index of the factor that it encodes."""
        return column_factor(self.factors)

    @property
    def draw_numbers(self) -> Integers:
        """The draws of stable points that are present, in ascending order."""
        return np.unique(self.draws[self.draws > 0])

    @property
    def landslide_count(self) -> int:
        """The number of distinct landslides, each of which may have several rows."""
        return len(np.unique(self.groups[self.labels]))

    @property
    def stable_per_landslide(self) -> float:
        """The number of stable rows for each landslide row."""
        return float((~self.labels).sum() / self.labels.sum())

    @property
    def has_both_labels(self) -> bool:
        """Whether there are both landslides and stable points."""
        return bool(self.labels.any() and not self.labels.all())


def cached_per_table(function: Callable[..., Result]) -> Callable[..., Result]:
    """Cache `function(rows, ...)` for as long as the table `rows` lives.

    The result must not refer to the table, or it would never be freed.
    """
    caches: WeakKeyDictionary[TrainingTable, dict[tuple, Result]] = WeakKeyDictionary()

    @wraps(function)
    def cached(rows: TrainingTable, *arguments: object) -> Result:
        cache = caches.setdefault(rows, {})
        if arguments not in cache:
            cache[arguments] = function(rows, *arguments)
        return cache[arguments]

    return cached


def training_rows(stack: GuardedStack, points: Points, job: Job) -> TrainingTable:
    """Read a stack at labelled points, to train a new model.

    Points that lack a factor, and factors that are the same at every point, are left out with a
    warning.

    Raises
    ------
    InputError
        If under MIN_POINTS of either class remain, no factor varies, or the table is too large.
    """
    return _read_table(stack.factors, points, job, encoder=None)


def rows_for_model(encoder: Encoder, points: Points, job: Job) -> TrainingTable:
    """Read an existing model's factors at labelled points, leaving out those that lack one."""
    return _read_table(encoder.stack, points, job, encoder=encoder)


def _read_table(
    stack: Source, points: Points, job: Job, *, encoder: Encoder | None
) -> TrainingTable:
    grid = stack.grid
    rows, columns = grid.cells_at(points.x, points.y)
    values = values_at(stack, rows, columns, job)
    usable = _points_with_data(stack, points, values, grid.whole.contains(rows, columns), job)
    values = values[:, usable]
    encoder = encoder or _encoder_of_varying_factors(stack, values, job)
    values = values[[stack.band_names.index(name) for name in encoder.stack.band_names]]
    width = len(column_names(encoder.factors))
    if width * values.shape[1] > MAX_TABLE_VALUES:
        raise InputError(
            "The {rows:,} points of layer '{layer}' with {columns:,} columns pass the limit of "
            "{limit:,} values. Use fewer points, or merge classes.",
            rows=values.shape[1],
            layer=points.name,
            columns=width,
            limit=MAX_TABLE_VALUES,
        )
    rows, columns = rows[usable], columns[usable]
    x, y = grid.centres(rows, columns)
    draws, groups = points.draws[usable], points.groups[usable]
    draw_count = max(1, len(np.unique(draws[draws > 0])))
    # Ungrouped points in one cell are the same row twice, so they too must share a fold.
    cell_groups = -1 - (rows * grid.width + columns)
    return TrainingTable(
        table=np.ascontiguousarray(encoder.columns(values).T),
        labels=points.labels[usable],
        x=x,
        y=y,
        groups=np.where(groups >= 0, groups, cell_groups),
        draws=draws,
        weights=np.where(draws > 0, 1 / draw_count, 1.0),
        events=points.events[usable],
        factors=encoder.factors,
        event_names=points.event_names,
    )


def _encoder_of_varying_factors(stack: Source, values: Values, job: Job) -> Encoder:
    varying = np.flatnonzero(values.min(axis=1) < values.max(axis=1)).tolist()
    if not varying:
        raise InputError(
            "No factor of layer '{layer}' varies between the points. Add factors that do.",
            layer=stack.name,
        )
    for index, name in enumerate(stack.band_names):
        if index not in varying:
            job.warn("'{factor}' is the same at every point, and is left out.", factor=name)
    return Encoder.of([Factor.of(stack.bands[i], values[i]) for i in varying], stack)


def _points_with_data(
    stack: Source, points: Points, values: Values, on_grid: Mask, job: Job
) -> Mask:
    missing = np.isnan(values)
    if not on_grid.all():
        job.warn("{count:,} points lie off the stack, and are left out.", count=(~on_grid).sum())
    for count, names in factors_by_gap_count(
        stack.band_names, (missing & on_grid).sum(axis=1)
    ).items():
        job.warn("{count:,} points lack {factors}, and are left out.", count=count, factors=names)
    usable = np.asarray(~missing.any(axis=0))
    landslides, stable = (usable & points.labels).sum(), (usable & ~points.labels).sum()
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
    return usable
