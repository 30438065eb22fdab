"""The difference between two images, such as NDVI before and after a storm."""

from datetime import date
from pathlib import Path

from ..core.choices import INDICES
from ..core.errors import InputError
from ..core.job import Job
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.runner import save_raster
from ..raster.source import Derived, Source

MAX_SEASON_DAYS = 30  # between the middles of the two periods, within the year
DAYS_PER_YEAR = 365.25


def difference_between(before: Source, after: Source, job: Job, *, name: str = "") -> Source:
    """Compute after minus before, on the grid of `before`, with no data where either has none.

    The band is called `name`, by default 'change'. Images of different seasons draw a warning.

    Raises
    ------
    InputError
        If the images are in the wrong order, overlap in time, or hold different indices.
    """
    earlier, later = before.require_one_band().bands[0], after.require_one_band().bands[0]
    if earlier.dates and later.dates and later.dates[1] < earlier.dates[0]:
        raise InputError(
            "Layer '{after}' ({late}) is older than layer '{before}' ({early}). Swap the two.",
            after=after.name,
            late=later.dates[1],
            before=before.name,
            early=earlier.dates[0],
        )
    if {earlier.name, later.name} == set(INDICES):
        raise InputError(
            "One of the layers '{before}' and '{after}' is NDVI and the other NBR. Give the same "
            "index twice.",
            before=before.name,
            after=after.name,
        )
    if earlier.dates and later.dates and later.dates[0] <= earlier.dates[1]:
        raise InputError(
            "The dates of '{before}' and '{after}' overlap, so the earlier may already show the "
            "change. End the earlier period before the event, and start the later one after it.",
            before=before.name,
            after=after.name,
        )
    if not earlier.dates or not later.dates:
        job.info("An image has no date, so it could not be checked that the seasons match.")
    elif (days_apart := _days_out_of_season(earlier.dates, later.dates)) > MAX_SEASON_DAYS:
        job.warn(
            "'{before}' and '{after}' are {days:.0f} days apart in the year, so growth and harvest "
            "show as change. Prefer the same weeks of an earlier year.",
            before=before.name,
            after=after.name,
            days=days_apart,
        )
    band = Band(
        name or "change",
        unit=earlier.unit,
        source=f"{after.name} - {before.name}",
        dates=(earlier.dates[0], later.dates[1]) if earlier.dates and later.dates else None,
        quantity=quantities.INDEX_CHANGE,
    )
    inputs = (before, align(after, before.grid))
    return Derived(after.name, before.grid, (band,), lambda _, old, new: new - old, inputs)


def save_change(difference: Source, path: Path, job: Job) -> float:
    """Write the difference, and return the share of the grid that both images observed.

    Raises
    ------
    InputError
        If that share is 0.
    """
    grid = difference.grid
    _, summary = save_raster(difference, path, job)
    coverage = float(summary.cells[0] / (grid.height * grid.width))
    if not coverage:
        raise InputError(
            "The two images have no observed cell in common: {layers}. Check their extents, "
            "clouds and nodata values.",
            layers=difference.bands[0].source,
        )
    job.info("Both images observed {share:.1%} of the grid.", share=coverage)
    return coverage


def _days_out_of_season(earlier: tuple[str, str], later: tuple[str, str]) -> float:
    """How far apart two periods' middles lie, whole years aside."""
    days = (_middle_day(later) - _middle_day(earlier)) % DAYS_PER_YEAR
    return min(days, DAYS_PER_YEAR - days)


def _middle_day(period: tuple[str, str]) -> float:
    return sum(date.fromisoformat(day).toordinal() for day in period) / 2
