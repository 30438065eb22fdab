"""From factors to the columns that a learner sees."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.names import listed
from ..raster.align import sine_and_cosine
from ..raster.bands import MAX_CLASSES, Band, Kind, Role
from ..raster.source import Source, Values


@dataclass(frozen=True)
class Factor:
    name: str
    kind: Kind
    unit: str
    role: Role
    categories: Sequence[str]
    """The labels met in training. Labels, not codes, so that another region's codes may differ."""

    @classmethod
    def of(cls, band: Band, values: Values) -> Factor:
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
    def rises(self) -> bool:
        """More of a trigger never makes ground safer."""
        return self.role == "trigger" and self.kind == "continuous"

    @property
    def columns(self) -> list[str]:
        if self.kind == "categorical":
            return [f"{self.name}={label}" for label in self.categories]
        return [f"{self.name}_sin", f"{self.name}_cos"] if self.kind == "circular" else [self.name]


@dataclass(frozen=True)
class Encoder:
    """Turns the values of one stack into a model's columns."""

    factors: Sequence[Factor]
    stack: Source
    """With the factors' bands only, in their order."""
    codes: Sequence[Sequence[Sequence[int]]]
    """For each factor and category, the codes that mean it in this stack."""

    @classmethod
    def of(cls, factors: Sequence[Factor], stack: Source) -> Encoder:
        indices = [stack.find(factor.name) for factor in factors]
        if None in indices:
            raise InputError(
                "Layer '{layer}' lacks {missing}, which the model needs; it has {known}. "
                "Stack the same factors as for training, under the same names.",
                layer=stack.name,
                missing=listed(f.name for f, i in zip(factors, indices, strict=True) if i is None),
                known=listed(stack.names),
            )
        stack = stack.pick([index for index in indices if index is not None])
        codes = []
        for factor, band in zip(factors, stack.bands, strict=True):
            if band.kind not in ("continuous", factor.kind) or (
                band.unit and factor.unit and band.unit != factor.unit
            ):
                raise InputError(
                    "'{factor}' is {found} in layer '{layer}', but was {expected} in training. "
                    "Prepare it in the same way.",
                    factor=factor.name,
                    found=f"{band.kind} {band.unit}".strip(),
                    layer=stack.name,
                    expected=f"{factor.kind} {factor.unit}".strip(),
                )
            codes.append([_codes(band, label) for label in factor.categories])
        return cls(factors, stack, codes)

    def columns(self, values: Values) -> Values:
        """Columns x cells, from factors x cells. A class never met in training is all zeros."""
        out = np.empty((sum(len(f.columns) for f in self.factors), values.shape[1]), np.float32)
        rows = iter(out)
        for factor, layer, categories in zip(self.factors, values, self.codes, strict=True):
            if factor.kind == "categorical":
                parts = [layer == c[0] if len(c) == 1 else np.isin(layer, c) for c in categories]
            else:
                parts = list(sine_and_cosine(layer)) if factor.kind == "circular" else [layer]
            for part in parts:
                next(rows)[:] = part
        return out


def owners_of(factors: Sequence[Factor]) -> NDArray[np.intp]:
    """The factor of each column."""
    return np.repeat(np.arange(len(factors)), np.array([len(f.columns) for f in factors], np.intp))


def _codes(band: Band, label: str) -> list[int]:
    codes = [code for code, other in band.labels.items() if other == label]
    if not codes and label.removeprefix("-").isdecimal() and int(label) not in band.labels:
        return [int(label)]
    return codes
