"""The stack that `select` writes, which remembers its selection so that each fold can repeat it."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.errors import InputError
from ..core.job import Job
from ..factors.stack import stack_layers
from ..raster.file import Raster, open_raster
from ..raster.source import Derived, Source


@dataclass(frozen=True)
class EarlierSelection:
    """How a stack's factors were selected."""

    method: str
    full_stack: Source
    """The factors that were kept, followed by those that were dropped."""


def selected_stack(stack: Raster, names: list[str], method: str) -> Source:
    """Return the named bands of a stack, each with a note of how and from where it was selected.

    Raises InputError if the stack is itself the result of a selection.
    """
    if any(band.selected for band in stack.bands):
        raise InputError(
            "Layer '{layer}' is already the result of a selection. Select from the full stack.",
            layer=stack.name,
        )
    kept = stack.select_bands([stack.band_names.index(name) for name in names])
    dropped = [name for name in stack.band_names if name not in names]
    path = str(Path(stack.address.path).resolve())
    note = json.dumps({"method": method, "stack": path, "kept": len(names), "dropped": dropped})
    bands = tuple(replace(band, selected=note) for band in kept.bands)
    return Derived(stack.name, stack.grid, bands, lambda _, values: values, (kept,))


def undo_selection(stack: Source, job: Job) -> EarlierSelection | None:
    """Bring back the factors that a selection dropped. Returns None if there was no selection.

    Raises
    ------
    InputError
        If the full stack has changed or gone, or only some of the selected factors are given.
    """
    notes = [json.loads(band.selected) for band in stack.bands if band.selected]
    if not notes:
        return None
    note = notes[0]
    original = open_raster(note["stack"]) if Path(note["stack"]).is_file() else None
    if (
        len(notes) != note["kept"]
        or not original
        or set(note["dropped"]) - set(original.band_names)
    ):
        raise InputError(
            "Layer '{layer}' was selected from '{path}', and each fold must select again, or the "
            "accuracy would be flattered. That file has changed or gone, or only some of the kept "
            "factors are used. Use the full stack, with SELECTION={method} or with FACTORS.",
            layer=stack.name,
            path=note["stack"],
            method=note["method"],
        )
    job.info("'{layer}' came from a selection, which each fold repeats.", layer=stack.name)
    dropped = [
        original.band_names.index(name)
        for name in note["dropped"]
        if stack.band_index(name) is None
    ]
    full_stack = stack_layers(
        [stack, original.select_bands(dropped)] if dropped else [stack], stack.grid, job
    )
    return EarlierSelection(note["method"], replace(full_stack, name=stack.name))
