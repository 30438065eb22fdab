"""Chooses, from the surveyed cells, those that become landslide points and stable points."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from ..core import choices
from ..core.arrays import Integers
from ..core.errors import InputError
from ..core.language import tr_noop
from ..stats.cell_sampling import Cells, sample_cells
from .inventory import Inventory
from .settings import SampleSettings
from .survey import (
    USABLE,
    Survey,
)

MAX_DRAWS = 16
MAX_POOLED_DRAWS = 100  # when more stable points than the default are asked for
SMALL_INVENTORY = 1000  # landslides
BACKGROUND_CELLS = 20_000  # stable cells that the pool always has, for the audit
MAX_STABLE_POINTS = 5_000_000

# Why usable landslides are not chosen. These texts are also keys in results files.
THINNED = tr_noop("thinned away, or under another")
SHARED_CELL = tr_noop("in the same cell as another")
OVER_THE_CAP = tr_noop("over the cap on their number")


@dataclass(frozen=True, kw_only=True)
class ChosenCells:
    """The cells that become training points."""

    landslide_cells: Cells
    landslides: Integers
    """For each of those cells, its landslide's index in the `Inventory`."""
    stable_cells: Cells
    """Of all draws, one after the other."""
    draws: int
    dropped: Counter[str]
    """The usable landslides that were not chosen, by reason."""

    @property
    def stable_per_draw(self) -> int:
        return len(self.stable_cells) // self.draws


def _max_draws(settings: SampleSettings) -> int:
    return MAX_POOLED_DRAWS if settings.wanted_stable > choices.STABLE_POINTS else MAX_DRAWS


def stable_pool_size(inventory: Inventory, settings: SampleSettings) -> int:
    """Return the most stable cells that may be needed, whichever landslides prove usable."""
    landslides = min(len(inventory.features), settings.max_landslides)
    at_ratio_one = landslides * settings.draws or max(landslides, settings.wanted_stable)
    for_rounding = max(settings.draws, _max_draws(settings))  # one more in each draw
    size = math.ceil(settings.ratio * at_ratio_one) + for_rounding
    if size > MAX_STABLE_POINTS:
        raise InputError(
            "That asks for {count:,} stable points; the limit is {limit:,}. Lower the ratio.",
            count=size,
            limit=MAX_STABLE_POINTS,
        )
    return max(size, BACKGROUND_CELLS)


def choose_one_cell_each(survey: Survey, settings: SampleSettings, where: str) -> ChosenCells:
    """Choose one cell of each usable landslide, and the draws of stable cells.

    `where` describes the eligible ground, for the error if it has too few stable cells.
    """
    usable = np.flatnonzero(survey.status == USABLE)
    # With few landslides, which of their cells is taken moves the map as much as the stable points.
    is_small = min(len(usable), settings.max_landslides) <= SMALL_INVENTORY
    cells = survey.central_cells if is_small and settings.draws != 1 else survey.random_cells
    distinct = usable[np.unique(cells[usable], return_index=True)[1]]
    # The same seed would favour large landslides, whose cell has the lowest of many hashes.
    kept_cells = sample_cells(cells[distinct], settings.max_landslides, settings.seed + 1)
    chosen = distinct[np.isin(cells[distinct], kept_cells)]

    per_draw = max(1, round(settings.ratio * len(chosen)))
    needed = per_draw * max(settings.draws, 1)
    available = len(survey.stable_pool)
    if needed > available:
        raise InputError(
            "Only {found:,} stable cells can be sampled ({where}); {needed:,} are needed. Give a "
            "larger mapped area, or lower the ratio.",
            found=available,
            where=where,
            needed=needed,
        )
    wanted_draws = min(settings.wanted_stable // len(chosen), _max_draws(settings))
    draws = settings.draws or max(1, min(wanted_draws, available // per_draw))
    dropped = {SHARED_CELL: len(usable) - len(distinct), OVER_THE_CAP: len(distinct) - len(chosen)}
    return ChosenCells(
        landslide_cells=cells[chosen],
        landslides=chosen,
        stable_cells=survey.stable_pool[: per_draw * draws],
        draws=draws,
        dropped=Counter(dropped),
    )


def choose_every_cell(survey: Survey, settings: SampleSettings) -> ChosenCells:
    """Choose all usable cells. Over the cap, landslide and stable cells are thinned alike."""
    landslide_of_cell, covered_cells = survey.covered
    cells, first = np.unique(covered_cells, return_index=True)
    share = min(1, settings.max_cells / (len(cells) + survey.stable_count))
    kept = np.isin(cells, sample_cells(cells, max(1, round(share * len(cells))), settings.seed))
    landslides = landslide_of_cell[first[kept]]
    without_a_cell = int((survey.status == USABLE).sum()) - len(np.unique(landslides))
    return ChosenCells(
        landslide_cells=cells[kept],
        landslides=landslides,
        stable_cells=survey.stable_pool[: round(share * survey.stable_count)],
        draws=1,
        dropped=Counter({THINNED: without_a_cell}),
    )
