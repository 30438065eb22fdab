"""A stack that `select` thinned remembers how, so that each fold can select again."""

import json
from dataclasses import replace
from pathlib import Path

from ..core.errors import InputError
from ..core.job import Job
from ..factors.stack import stacked
from ..raster.file import Raster, open_raster
from ..raster.source import Derived, Source


def thinned(stack: Raster, names: list[str], method: str) -> Source:
    if any(band.selected for band in stack.bands):
        raise InputError(
            "Layer '{layer}' was thinned before. Select from the full stack.", layer=stack.name
        )
    kept = stack.pick([stack.names.index(name) for name in names])
    dropped = [name for name in stack.names if name not in names]
    path = str(Path(stack.address.path).resolve())
    note = json.dumps({"method": method, "stack": path, "kept": len(names), "dropped": dropped})
    bands = tuple(replace(band, selected=note) for band in kept.bands)
    return Derived(stack.name, stack.grid, bands, lambda _, values: values, (kept,))


def before_selection(stack: Source, job: Job) -> tuple[str, Source | None]:
    """The method, and the stack with the factors that it dropped; 'none' if it was not thinned."""
    notes = [json.loads(band.selected) for band in stack.bands if band.selected]
    if not notes:
        return "none", None
    note = notes[0]
    earlier = open_raster(note["stack"]) if Path(note["stack"]).is_file() else None
    if len(notes) != note["kept"] or not earlier or not set(note["dropped"]) <= set(earlier.names):
        raise InputError(
            "Layer '{layer}' was selected from '{path}', and each fold must select again, or the "
            "accuracy would be flattered. That file has changed or gone, or only some of the kept "
            "factors are used. Use the full stack, with SELECTION={method} or with FACTORS.",
            layer=stack.name,
            path=note["stack"],
            method=note["method"],
        )
    job.info("'{layer}' came from a selection, which each fold repeats.", layer=stack.name)
    dropped = [earlier.names.index(name) for name in note["dropped"] if stack.find(name) is None]
    both = stacked([stack, earlier.pick(dropped)] if dropped else [stack], stack.grid, job)
    return note["method"], replace(both, name=stack.name)
