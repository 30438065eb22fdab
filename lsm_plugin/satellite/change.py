"""Change between two dates."""

from ..core.errors import InputError
from ..raster.align import align
from ..raster.bands import Band
from ..raster.source import Derived, Source


def change(before: Source, after: Source) -> Source:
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
    band = Band(
        "change",
        unit=first.unit,
        role="validation",
        source=f"{after.name} - {before.name}",
        dates=(first.dates[0], second.dates[1]) if first.dates and second.dates else None,
        product="change",
    )
    inputs = (before, align(after, before.grid))
    return Derived(after.name, before.grid, (band,), lambda _, old, new: new - old, inputs)
