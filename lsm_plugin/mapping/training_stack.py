"""How a model's training read a stack from another program, so that mapping reads it alike."""

from __future__ import annotations

from ..factors import kind_signs
from ..factors.band_evidence import STEEPEST
from ..learning.model import Model
from ..raster.file import close_files
from ..raster.grid import Window
from ..raster.source import Source
from .ground import Ground

AROUND = 64  # cells


def trained_on_raw(model: Model, stack: Source) -> bool:
    """Whether this is the very stack of a model of release 0.1.0, which converted nothing."""
    if model.record.get("grid"):
        return False
    for factor in model.factors:
        index = stack.find(factor.name)
        if index is None or stack.bands[index].unit != factor.unit:
            return False
    ground = Ground.of(model, stack)
    window = Window(int(ground.rows[0]), int(ground.columns[0]), 1, 1).grown(AROUND)
    if (inside := window.overlap(stack.grid.whole)) is None:
        return False
    try:
        unchanged = ground.tally(inside, ground.encoder.stack.read(inside))[1]
    finally:
        close_files()
    return bool(0 < unchanged == inside.holds(ground.rows, ground.columns).sum())


def slope_was_in_degrees(model: Model) -> bool:
    """False if the model learned from a slope in percent or the like, left as it was."""
    for factor in model.factors:
        words = kind_signs.plain_words(factor.name)
        if factor.kind != "continuous" or not kind_signs.SLOPE.search(words):
            continue
        unit = kind_signs.stated_unit(
            kind_signs.plain_words(factor.unit)
        ) or kind_signs.stated_unit(words)
        highest = model.training["table"][:, model.columns.index(factor.name)].max()
        if not kind_signs.FROM_SLOPE.search(words) and (
            unit not in (None, "degrees") or highest > STEEPEST
        ):
            return False
    return True
