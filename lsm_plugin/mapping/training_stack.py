"""How training read a stack from another program, so that mapping can read it in the same way.

Such a stack may be converted when it is read, as a slope in percent is to degrees. A model that
learned from unconverted values must be given unconverted values again.
"""

from __future__ import annotations

from ..factors import kind_signs
from ..factors.band_evidence import STEEPEST
from ..learning.model import Model
from ..raster.file import close_files
from ..raster.grid import Window
from ..raster.source import Source
from .ground import StackIdentifier

COMPARED_CELLS = 64  # on each side of the first training sample


def trained_on_raw(model: Model, stack: Source) -> bool:
    """Tell whether this is the training stack of a model of release 0.1.0, which converted nothing.

    Only the samples in one small window are compared.
    """
    if model.grid or not model.has_training:
        return False
    for factor in model.factors:
        index = stack.find(factor.name)
        if index is None or stack.bands[index].unit != factor.unit:
            return False
    identifier = StackIdentifier.of(model, stack)
    rows, columns = identifier.sample_rows, identifier.sample_columns
    first_sample = Window(int(rows[0]), int(columns[0]), 1, 1)
    window = first_sample.grown(COMPARED_CELLS).overlap(stack.grid.whole)
    if window is None:
        return False
    try:
        fingerprint = identifier.fingerprint(window, identifier.encoder.stack.read(window))
    finally:
        close_files()
    return bool(0 < fingerprint.unchanged_samples == window.holds(rows, columns).sum())


def slope_was_in_degrees(model: Model) -> bool:
    """Tell whether every slope among the model's factors was in degrees, and not in percent."""
    for factor in model.factors:
        name = kind_signs.plain_words(factor.name)
        is_slope = kind_signs.SLOPE.search(name) and not kind_signs.FROM_SLOPE.search(name)
        if factor.kind != "continuous" or not is_slope:
            continue
        declared_unit = kind_signs.stated_unit(kind_signs.plain_words(factor.unit))
        if (declared_unit or kind_signs.stated_unit(name)) not in (None, "degrees"):
            return False
        if model.has_training and model.training_values(factor.name).max() > STEEPEST:
            return False
    return True
