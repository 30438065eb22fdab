"""A model's factors, and how they are encoded as the numeric columns that a learner sees.

A continuous factor is one column. A circular one, such as aspect, is two: its sine and cosine.
A categorical one has a column of 0 and 1 for each class (one-hot encoding).
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Indices
from ..core.errors import InputError
from ..core.names import quote_names
from ..raster.align import sine_and_cosine
from ..raster.bands import MAX_CLASSES, Band, Kind, Role
from ..raster.source import Source, Values


@dataclass(frozen=True)
class Factor:
    """One input of a model.

    Model files store the fields by name, and a model's digest includes the `repr`. So neither the
    class nor its fields may be renamed, reordered or added to.
    """

    name: str
    """The name of its band in a stack."""
    kind: Kind
    unit: str
    """Empty if it is not known."""
    role: Role
    categories: Sequence[str]
    """The labels met in training. Labels, not codes, so that another region's codes may differ."""

    @classmethod
    def of(cls, band: Band, values: Values) -> Factor:
        """Describe a band, given its values at the samples. Refuses too many classes."""
        codes = np.unique(values).tolist() if band.kind == "categorical" else []
        if len(codes) > MAX_CLASSES:
            raise InputError(
                "The categorical factor '{factor}' has {count:,} classes; the limit is {limit:,}. "
                "Stack it as a continuous layer, or merge classes.",
                factor=band.name,
                count=len(codes),
                limit=MAX_CLASSES,
            )
        labels = dict.fromkeys(band.label(int(code)) for code in codes)
        return cls(band.name, band.kind, band.unit, band.role, list(labels))

    @property
    def is_monotone(self) -> bool:
        """Whether susceptibility must never fall as this factor rises."""
        return is_continuous_trigger(self)

    @property
    def columns(self) -> list[str]:
        """The names of the columns that encode this factor."""
        if self.kind == "categorical":
            return [f"{self.name}={label}" for label in self.categories]
        return [f"{self.name}_sin", f"{self.name}_cos"] if self.kind == "circular" else [self.name]


@dataclass(frozen=True)
class Encoder:
    """Turns the values of one stack into a model's columns."""

    factors: Sequence[Factor]
    stack: Source
    """The stack with the factors' bands only, in the factors' order."""
    codes: Sequence[Sequence[Sequence[int]]]
    """For each factor and category, the codes that mean it in this stack."""

    @classmethod
    def of(cls, factors: Sequence[Factor], stack: Source) -> Encoder:
        """Match factors to a stack's bands by name, and their classes by label.

        Raises
        ------
        InputError
            If the stack lacks a factor, or has it as another kind or in another unit.
        """
        if missing := [factor.name for factor in factors if stack.band_index(factor.name) is None]:
            raise InputError(
                "Layer '{layer}' lacks {missing}, which the model needs; it has {known}. "
                "Stack the same factors as for training, under the same names.",
                layer=stack.name,
                missing=quote_names(missing),
                known=quote_names(stack.band_names),
            )
        indices = (stack.band_index(factor.name) for factor in factors)
        stack = stack.select_bands([index for index in indices if index is not None])
        codes = []
        for factor, band in zip(factors, stack.bands, strict=True):
            if not can_stand_for(band, factor):
                raise InputError(
                    "'{factor}' is {found} in layer '{layer}', but was {expected} in training. "
                    "Prepare it in the same way.",
                    factor=factor.name,
                    found=f"{band.kind} {band.unit}".strip(),
                    layer=stack.name,
                    expected=f"{factor.kind} {factor.unit}".strip(),
                )
            codes.append([_codes_of(label, band) for label in factor.categories])
        return cls(factors, stack, codes)

    def columns(self, values: Values) -> Values:
        """Encode an array of factors x cells as one of columns x cells.

        A class that training never met is 0 in all of its factor's columns.
        """
        encoded = np.empty((len(column_names(self.factors)), values.shape[1]), np.float32)
        targets = iter(encoded)
        for factor, band, class_codes in zip(self.factors, values, self.codes, strict=True):
            if factor.kind == "categorical":
                columns = [
                    band == codes[0] if len(codes) == 1 else np.isin(band, codes)
                    for codes in class_codes
                ]
            else:
                columns = list(sine_and_cosine(band)) if factor.kind == "circular" else [band]
            for column in columns:
                next(targets)[:] = column
        return encoded


def is_continuous_trigger(factor: Band | Factor) -> bool:
    """Tell whether this is a trigger that there can be more of, unlike a class or a direction."""
    return factor.role == "trigger" and factor.kind == "continuous"


def can_stand_for(band: Band, factor: Band | Factor) -> bool:
    """Tell whether a band may be read as a factor: neither its kind nor its unit contradicts it."""
    units_differ = band.unit and factor.unit and band.unit != factor.unit
    return band.kind in ("continuous", factor.kind) and not units_differ


def column_names(factors: Sequence[Factor]) -> list[str]:
    """List the names of all the factors' columns, in order."""
    return [column for factor in factors for column in factor.columns]


def column_factor(factors: Sequence[Factor]) -> Indices:
    """Return, for each column, the index of the factor that it encodes."""
    widths = np.array([len(factor.columns) for factor in factors], np.intp)
    return np.repeat(np.arange(len(factors)), widths)


def first_columns(factors: Sequence[Factor]) -> Indices:
    """Return, for each factor, the index of its first column."""
    return np.searchsorted(column_factor(factors), np.arange(len(factors)))


def _codes_of(label: str, band: Band) -> list[int]:
    """A label that is a whole number also means that code, unless the band labels it otherwise."""
    codes = [code for code, other in band.labels.items() if other == label]
    if not codes and label.removeprefix("-").isdecimal() and int(label) not in band.labels:
        return [int(label)]
    return codes
