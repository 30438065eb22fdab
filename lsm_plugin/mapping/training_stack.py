"""How training read a stack from another program, so that mapping can read it in the same way.

Such a stack may be converted when it is read, as a slope in percent is to degrees. A model that
learned from unconverted values must be given unconverted values again.
"""

from __future__ import annotations

from ..factors.external import name_hints
from ..factors.external.band_sample import MAX_SLOPE_DEGREES
from ..learning.model import Model
from ..raster.file import close_files
from ..raster.source import Source
from ..raster.window import Window
from .training_ground import StackIdentifier

COMPARED_CELLS = 64  # on each side of the first training sample


def is_unconverted_training_stack(model: Model, stack: Source) -> bool:
    """Tell whether this is the training stack of a model of release 0.1.0, which converted nothing.

    Only the samples in one small window are compared.
    """
    if model.grid or not model.has_training:
        return False
    for factor in model.factors:
        index = stack.band_index(factor.name)
        if index is None or stack.bands[index].unit != factor.unit:
            return False
    identifier = StackIdentifier.of(model, stack)
    rows, columns = identifier.sample_rows, identifier.sample_columns
    first_sample = Window(int(rows[0]), int(columns[0]), 1, 1)
    window = first_sample.grown(COMPARED_CELLS).intersection(stack.grid.whole)
    if window is None:
        return False
    try:
        fingerprint = identifier.fingerprint(window, identifier.encoder.stack.read(window))
    finally:
        close_files()
    return bool(0 < fingerprint.unchanged_samples == window.contains(rows, columns).sum())


def slope_was_in_degrees(model: Model) -> bool:
    """Tell whether every slope among the model's factors was in degrees, and not in percent."""
    for factor in model.factors:
        name = name_hints.plain_words(factor.name)
        if factor.kind != "continuous" or not name_hints.names_slope(name):
            continue
        declared_unit = name_hints.stated_unit(name_hints.plain_words(factor.unit))
        if (declared_unit or name_hints.stated_unit(name)) not in (None, "degrees"):
            return False
        if model.has_training and model.training_values(factor.name).max() > MAX_SLOPE_DEGREES:
            return False
    return True
