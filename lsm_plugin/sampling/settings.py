"""The user's choices for sampling, and the defaults of each strategy."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..core import choices
from ..core.period import Period
from ..factors import worldcover


class StrategyDefaults(NamedTuple):
    """The ground that a strategy leaves out, unless the user says otherwise."""

    min_slope: float = 0
    worldcover_classes: tuple[int, ...] = ()


STRATEGY_DEFAULTS = {
    "plausible": StrategyDefaults(choices.PLAUSIBLE_SLOPE, worldcover.WATER),
    "restricted": StrategyDefaults(choices.DOMAIN_SLOPE, worldcover.FLOODED_OR_WORKED),
    "random": StrategyDefaults(),
    "buffered": StrategyDefaults(),
    "all": StrategyDefaults(),
}


@dataclass(frozen=True, kw_only=True)
class SampleSettings:
    """The user's choices for `draw_sample`."""

    strategy: str = "plausible"
    """A key of STRATEGY_DEFAULTS. 'all' takes every cell, and the others one per landslide."""
    ratio: float = 1.0
    """Stable points per landslide, in each draw."""
    min_slope: float | None = None
    """In degrees, for both classes. By default the strategy's."""
    buffer: float = choices.BUFFER
    """For 'buffered': the least distance from a stable point to a landslide, in metres."""
    max_cells: int = choices.MAX_CELLS_SAMPLED
    """For 'all': more cells than this are thinned, both classes in proportion."""
    exclude: str = ""
    """The names or codes of classes to leave out, comma-separated, or 'none'."""
    landcover: str = ""
    """The factor that has those classes, if several could."""
    max_landslides: int = choices.MAX_LANDSLIDES
    """More landslides than this are thinned at random."""
    draws: int = 0
    """How many separate sets of stable points to draw. 0 chooses by `wanted_stable`."""
    event: Period | None = None
    """The date or period of the whole inventory."""
    event_field: str = ""
    """The inventory's field with the date, year or name of each landslide's event."""
    type_field: str = ""
    types: str = ""
    """The types to sample, comma-separated. The others are still not stable ground."""
    wanted_stable: int = choices.STABLE_POINTS
    """Draws are repeated until they hold about so many stable points at a ratio of 1."""
    seed: int = choices.SEED
