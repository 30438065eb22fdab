"""The samples that a model was trained on, as its file keeps them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Integers, Mask
from ..raster.source import Values


@dataclass(frozen=True, eq=False, kw_only=True)
class TrainingRecord:
    """One row for each sample. Each field is a file in a model's `training` folder.

    All but `folds` are those of the `TrainingTable` that the model was fitted to.
    """

    table: Values
    """The model's columns at the samples, as rows x columns."""
    labels: Mask
    """True for a landslide, and False for a stable point."""
    x: Doubles
    y: Doubles
    """With `x`, the centre of the sample's cell, in the CRS of the training stack."""
    groups: Integers
    """A number that the samples of one landslide share."""
    draws: Integers
    """The draw of a stable point, from 1; or 0 for a sample that is in every draw."""
    weights: Doubles
    """The sample's weight in a measure of accuracy."""
    events: Integers
    """The number of a landslide's event; otherwise -1."""
    folds: Integers
    """The spatial fold that tested the sample; -1 if there was no cross-validation."""

    def __getitem__(self, name: str) -> NDArray:
        """Return the array that a model file stores under this name."""
        return getattr(self, name)

    @classmethod
    def array_names(cls) -> list[str]:
        """List the arrays' names, in the order in which a model file stores them."""
        return [field.name for field in fields(cls)]

    @classmethod
    def fits(cls, arrays: Mapping[str, NDArray], columns: int) -> bool:
        """Tell whether these stored arrays make a whole record with this many columns."""
        if sorted(arrays) != sorted(cls.array_names()) or arrays["labels"].dtype != np.bool_:
            return False
        rows = arrays["labels"].size
        return rows > 0 and all(
            array.shape == ((rows, columns) if name == "table" else (rows,))
            and array.dtype.kind in "biuf"
            for name, array in arrays.items()
        )
