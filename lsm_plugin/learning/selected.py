"""A stack that `select` thinned remembers how, so that each fold can select again."""

from dataclasses import replace
from pathlib import Path

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..raster.align import align
from ..raster.file import Raster, open_raster
from ..raster.source import Derived, Source
from ..raster.stack import stacked


def thinned(stack: Raster, names: list[str], method: str) -> Source:
    kept = stack.pick([stack.names.index(name) for name in names])
    note = f"{method}:{Path(stack.address.path).resolve()}"
    # A stack that is thinned twice goes back to where it began.
    bands = tuple(replace(band, selected=band.selected or note) for band in kept.bands)
    return Derived(stack.name, stack.grid, bands, lambda _, values: values, (kept,))


def before_selection(stack: Source, job: Job) -> tuple[str, Source | None]:
    """The method, and the stack with the factors that it dropped; 'none' if it was not thinned."""
    notes = [band.selected for band in stack.bands if band.selected]
    method, _, path = (notes or ["none"])[0].partition(":")
    if method not in choices.SELECTIONS:
        return "none", None
    if not Path(path).is_file():
        raise InputError(
            "Layer '{layer}' was selected from '{path}', which is gone. Validation must select "
            "again inside each fold, or it would flatter the model. Train on the full stack with "
            "SELECTION={method}, or with FOLDS=0.",
            layer=stack.name,
            path=path,
            method=method,
        )
    earlier = align(open_raster(path), stack.grid)
    job.info("'{layer}' came from a selection, which each fold repeats.", layer=stack.name)
    dropped = [index for index, name in enumerate(earlier.names) if stack.find(name) is None]
    both = stacked([stack, earlier.pick(dropped)] if dropped else [stack], stack.grid, job)
    return method, replace(both, name=stack.name)
