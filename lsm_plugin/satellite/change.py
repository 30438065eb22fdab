"""Change between two dates."""

from datetime import date
from pathlib import Path

from ..core.choices import INDICES
from ..core.errors import InputError
from ..core.job import Job
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.runner import save
from ..raster.source import Derived, Source

SAME_SEASON = 30  # days between the middles of two periods
YEAR = 365.25


def change(before: Source, after: Source, name: str, job: Job) -> Source:
    """After minus before, on the grid of `before`; not observed where either is not."""
    first, second = before.single().bands[0], after.single().bands[0]
    if first.dates and second.dates and second.dates[1] < first.dates[0]:
        raise InputError(
            "Layer '{after}' ({late}) is older than layer '{before}' ({early}). Swap the two.",
            after=after.name,
            late=second.dates[1],
            before=before.name,
            early=first.dates[0],
        )
    if {first.name, second.name} == set(INDICES):
        raise InputError(
            "One of the layers '{before}' and '{after}' is NDVI and the other NBR. Give the same "
            "index twice.",
            before=before.name,
            after=after.name,
        )
    if first.dates and second.dates and second.dates[0] <= first.dates[1]:
        raise InputError(
            "The dates of '{before}' and '{after}' overlap, so the earlier may already show the "
            "change. End the earlier period before the event, and start the later one after it.",
            before=before.name,
            after=after.name,
        )
    if not first.dates or not second.dates:
        job.info("An image has no date, so it could not be checked that the seasons match.")
    elif (apart := _days_out_of_season(first.dates, second.dates)) > SAME_SEASON:
        job.warn(
            "'{before}' and '{after}' are {days:.0f} days apart in the year, so growth and harvest "
            "show as change. Prefer the same weeks of an earlier year.",
            before=before.name,
            after=after.name,
            days=apart,
        )
    band = Band(
        name or "change",
        unit=first.unit,
        source=f"{after.name} - {before.name}",
        dates=(first.dates[0], second.dates[1]) if first.dates and second.dates else None,
        quantity=quantities.INDEX_CHANGE,
    )
    inputs = (before, align(after, before.grid))
    return Derived(after.name, before.grid, (band,), lambda _, old, new: new - old, inputs)


def save_change(difference: Source, path: Path, job: Job) -> float:
    """Returns the share of the grid that was observed."""
    grid = difference.grid
    coverage = float(save(difference, path, job)[1].cells[0] / (grid.height * grid.width))
    if not coverage:
        raise InputError(
            "The two images have no observed cell in common: {layers}. Check their extents, "
            "clouds and nodata values.",
            layers=difference.bands[0].source,
        )
    job.info("Both images observed {share:.1%} of the grid.", share=coverage)
    return coverage


def _days_out_of_season(*periods: tuple[str, str]) -> float:
    early, late = (sum(date.fromisoformat(day).toordinal() for day in ends) / 2 for ends in periods)
    return abs((late - early + YEAR / 2) % YEAR - YEAR / 2)
