"""What-if scenarios: a stack whose factors are scaled, shifted, reclassified or replaced."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.names import quote_names
from ..core.numbers import parse_number, refuse_unclear_comma
from ..factors.stack import as_categorical
from ..learning.factors import can_stand_for
from ..learning.model import Model
from ..raster.align import align
from ..raster.bands import Band
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..sampling.eligibility import class_codes
from ..vector.burning import Burner
from .scenario_evidence import (
    ChangedFactor,
    refuse_extrapolation,
    refuse_falling_trigger,
    refuse_rare_classes,
)

NUMBER = r"[-+−]?[\d.,]*\d"
# As in 'rain * 1.5', 'landcover: Forest -> Bare' and 'rain = another layer'.
ARITHMETIC = re.compile(rf"(?P<factor>.+?)\s*(?P<sign>[-+*×=])\s*(?P<number>{NUMBER})")
RECLASS = re.compile(r"(?P<factor>.+?)\s*:\s*(?P<old>.+?)\s*(?:->|→)\s*(?P<new>.+)")
ASSIGNMENT = re.compile(r"(?P<factor>.+?)\s*=\s*(?P<new>.+)")


@dataclass(frozen=True)
class FactorChange:
    """One change to one band: it becomes itself times `scale`, plus `shift`, or is replaced."""

    band_index: int
    scale: float = 1
    shift: float = 0
    """Added after scaling. With a scale of 0, it is the new value or class code."""
    only_codes: Sequence[int] = ()
    """The classes that change; by default every cell does."""
    replacement: Source | None = None
    """A layer of one band whose values are taken instead."""


def apply_changes(
    stack: Source, changes: Sequence[FactorChange], within: Burner | None = None
) -> Source:
    """Return the stack with the changes made in order, everywhere or only `within` polygons."""

    def change_tile(window: Window, values: Values) -> Values:
        inside = within.indices(window) >= 0 if within else np.ones(window.shape, bool)
        original = values.copy()
        for change in changes:
            band_values, affected = values[change.band_index], inside
            if change.only_codes:
                affected = inside & np.isin(original[change.band_index], change.only_codes)
            if change.replacement:
                new = change.replacement.read(window)[0]
            else:
                new = np.full_like(band_values, change.shift)
                if change.scale:  # with a scale of 0, nodata cells get the new value too
                    new += band_values * np.float32(change.scale)
            np.copyto(band_values, new, where=affected)
        return values

    return Derived(stack.name, stack.grid, stack.bands, change_tile, (stack,))


def apply_scenario(
    model: Model,
    stack: Source,
    text: str,
    *,
    layers: Sequence[Source],
    within: Burner | None,
    job: Job,
) -> Source:
    """Return the stack as a scenario changes it, after checking that the training data cover it.

    Parameters
    ----------
    text
        Changes between semicolons, as 'rain * 1.5; landcover: Forest -> Bare; ndvi = a layer'.
    layers
        Replacement layers. If the text does not name a layer, each of its bands replaces the
        factor of the same name.
    within
        The polygons that the changes are confined to, if any.

    Raises
    ------
    InputError
        If a change is not understood, gives a class that training hardly saw or a value far beyond
        the training range, or changes a trigger with which the model's susceptibility falls.
    """
    changes = _all_changes(text, stack, layers)
    _refuse_pointless_changes(changes, model, stack)
    changes = [_with_aligned_replacement(change, stack) for change in changes]
    result = apply_changes(stack, changes, within)
    for factor in model.factors:
        band = stack.band_index(factor.name)
        if factor_changes := [change for change in changes if change.band_index == band]:
            before, after = (
                source.select_bands([factor_changes[0].band_index]) for source in (stack, result)
            )
            _refuse_beyond_training(
                model, ChangedFactor(factor, before, after), factor_changes, job.quiet
            )
    return result


def parse_change(text: str, stack: Source, replacements: Sequence[Source]) -> FactorChange:
    """Read one change, which may name any of the one-band `replacements`.

    Raises InputError if the text is not understood, or names an unknown class.
    """
    for form in (RECLASS, ASSIGNMENT, ARITHMETIC):
        match = form.fullmatch(text)
        if not match or (index := stack.band_index(match["factor"])) is None:
            continue
        band = stack.bands[index]
        if form is ASSIGNMENT and (layer := _replacement_named(match["new"], replacements)):
            return FactorChange(index, replacement=layer)
        if band.kind == "categorical" and form is not ARITHMETIC:
            old_codes = _class_codes(band, match["old"]) if form is RECLASS else ()
            new_code = _class_codes(band, match["new"])[0]
            return FactorChange(index, scale=0, shift=new_code, only_codes=old_codes)
        if band.kind == "continuous" and form is ARITHMETIC:
            refuse_unclear_comma(match["number"], text)
            if (number := parse_number(match["number"])) is None:
                break
            return _arithmetic_change(index, match["sign"], number)
    raise InputError(
        "The change '{text}' is not understood. Write changes between semicolons, as 'rain * 1.5; "
        "ndvi - 0.2; rain = 200; rain = another layer; landcover: Forest -> Bare'. The factors are "
        "{known}.",
        text=text,
        known=quote_names(stack.band_names),
    )


def _arithmetic_change(band: int, sign: str, number: float) -> FactorChange:
    if sign == "=":
        return FactorChange(band, scale=0, shift=number)
    if sign in "+-":
        return FactorChange(band, shift=number if sign == "+" else -number)
    return FactorChange(band, scale=number)


def _all_changes(text: str, stack: Source, layers: Sequence[Source]) -> list[FactorChange]:
    """The replacements by layers that the text does not name, and then the text's changes."""
    layer_bands = [
        [layer.select_bands([index]) for index in range(len(layer.bands))] for layer in layers
    ]
    replacements = [layer_band for bands in layer_bands for layer_band in bands]
    phrases = filter(None, map(str.strip, text.split(";")))
    changes = [parse_change(phrase, stack, replacements) for phrase in phrases]
    for layer, bands in zip(layers, layer_bands, strict=True):
        if not any(change.replacement is layer_band for change in changes for layer_band in bands):
            changes = _replacements_by_name(bands, layer.name, stack) + changes
    return changes


def _refuse_pointless_changes(changes: Sequence[FactorChange], model: Model, stack: Source) -> None:
    for band, count in Counter(
        change.band_index for change in changes if change.replacement
    ).items():
        if count > 1:
            raise InputError(
                "Several layers would replace '{factor}'. Give only the one to use.",
                factor=stack.band_names[band],
            )
    used = [factor.name for factor in model.factors]
    for change in changes:
        if change.band_index not in map(stack.band_index, used):
            raise InputError(
                "The model does not use '{factor}', so changing it changes nothing. It uses "
                "{known}.",
                factor=stack.band_names[change.band_index],
                known=quote_names(used),
            )


def _replacements_by_name(bands: Sequence[Source], layer: str, stack: Source) -> list[FactorChange]:
    changes = [
        FactorChange(index, replacement=layer_band)
        for layer_band in bands
        if (index := stack.band_index(layer_band.band_names[0])) is not None
    ]
    if not changes:
        raise InputError(
            "Layer '{layer}' has no band named as a factor. Say which it replaces in the scenario, "
            "as '{factor} = {layer}'.",
            layer=layer,
            factor=stack.band_names[-1],
        )
    return changes


def _replacement_named(name: str, replacements: Sequence[Source]) -> Source | None:
    """Look the name up as that of a layer of one band, or else as that of a band."""
    matches = [layer_band for layer_band in replacements if layer_band.name == name]
    if len(matches) != 1:
        matches = [layer_band for layer_band in replacements if layer_band.band_names == [name]]
    if len(matches) > 1:
        raise InputError(
            "Several replacements are called '{name}'. Use the layer's name.", name=name
        )
    return matches[0] if matches else None


def _class_codes(band: Band, text: str) -> tuple[int, ...]:
    codes, unknown = class_codes(band, text)
    if unknown or not codes:
        raise InputError(
            "'{factor}' has no class {unknown}. Choose from {known}.",
            factor=band.name,
            unknown=quote_names(unknown),
            known=quote_names(band.labels.values()),
        )
    return codes


def _with_aligned_replacement(change: FactorChange, stack: Source) -> FactorChange:
    """Resample a replacement as its factor would be, and match its classes by label."""
    if not (layer := change.replacement):
        return change
    factor_band, new_band = stack.bands[change.band_index], layer.bands[0]
    if not can_stand_for(new_band, factor_band):
        raise InputError(
            "Layer '{layer}' is not of the kind or unit of '{factor}', so it cannot replace it.",
            layer=layer.name,
            factor=factor_band.name,
        )
    if new_band.kind != factor_band.kind:
        is_categorical = factor_band.kind == "categorical"
        layer = as_categorical(layer) if is_categorical else _with_band_metadata(layer, factor_band)
    layer = align(layer, stack.grid)
    if new_band.labels and factor_band.labels:
        layer = _recode_by_label(layer, new_band, factor_band)
    return replace(change, replacement=layer)


def _recode_by_label(layer: Source, band: Band, factor_band: Band) -> Source:
    """Give a layer the factor's codes. Classes that the factor lacks get new codes above those.

    Cells whose code has no label share the first new code.
    """
    unlabelled_code = max(factor_band.labels) + 1
    known = set(factor_band.labels.values())
    new_labels = [label for label in dict.fromkeys(band.labels.values()) if label not in known]
    labels = {**factor_band.labels, **dict(enumerate(new_labels, start=unlabelled_code + 1))}
    code_of = {label: code for code, label in labels.items()}

    def recode(_: Window, values: Values) -> Values:
        codes = np.where(np.isnan(values), values, unlabelled_code)
        for code, label in band.labels.items():
            codes[values == code] = code_of[label]
        return codes

    return Derived(layer.name, layer.grid, (replace(factor_band, labels=labels),), recode, (layer,))


def _with_band_metadata(layer: Source, band: Band) -> Source:
    return Derived(layer.name, layer.grid, (band,), lambda _, values: values, (layer,))


def _refuse_beyond_training(
    model: Model, changed: ChangedFactor, changes: Sequence[FactorChange], job: Job
) -> None:
    """Refuse changes that take a factor outside what the model was trained on."""
    factor, before, after = changed
    if factor.kind == "continuous":
        refuse_falling_trigger(model, factor, before.bands[0])
        refuse_extrapolation(model, changed, job)
    elif factor.kind == "categorical":
        named_codes = [
            int(change.shift) for change in changes if not (change.replacement or change.scale)
        ]
        # Only a replacement has the labels of the classes that the stack lacks.
        labelled = next((change.replacement for change in changes if change.replacement), before)
        band = labelled.bands[0]
        band = replace(band, labels={**band.labels, **before.bands[0].labels})
        changed = ChangedFactor(factor, before, _with_band_metadata(after, band))
        refuse_rare_classes(model, changed, named_codes, job)
