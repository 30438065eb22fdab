"""What if: a stack with some factors replaced, scaled or reclassed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.names import listed
from ..core.numbers import parse_number, refuse_unclear_comma
from ..factors.stack import as_categorical
from ..learning.factors import Factor
from ..learning.model import Model
from ..raster.align import align
from ..raster.bands import Band
from ..raster.grid import Window
from ..raster.source import Derived, Source, Values
from ..sampling.eligibility import class_codes
from ..vector.features import Burner
from .scenario_evidence import refuse_extrapolation, refuse_falling_trigger, refuse_rare_classes

NUMBER = r"[-+−]?[\d.,]*\d"
ARITHMETIC = re.compile(rf"(?P<factor>.+?)\s*(?P<sign>[-+*×=])\s*(?P<number>{NUMBER})")
RECLASS = re.compile(r"(?P<factor>.+?)\s*:\s*(?P<old>.+?)\s*(?:->|→)\s*(?P<new>.+)")
ASSIGNMENT = re.compile(r"(?P<factor>.+?)\s*=\s*(?P<new>.+)")


@dataclass(frozen=True)
class Change:
    """A band becomes itself times `scale`, plus `shift`; or else takes `layer`'s values."""

    band: int
    scale: float = 1
    shift: float = 0
    only: Sequence[int] = ()
    """Class codes; by default every cell."""
    layer: Source | None = None


def changed(stack: Source, changes: Sequence[Change], within: Burner | None = None) -> Source:
    def apply(window: Window, values: Values) -> Values:
        inside = within.indices(window) >= 0 if within else np.ones(window.shape, bool)
        before = values.copy()
        for change in changes:
            own = values[change.band]
            where = inside & np.isin(before[change.band], change.only) if change.only else inside
            if change.layer:
                new = change.layer.read(window)[0]
            else:
                new = np.full_like(own, change.shift) + (
                    own * np.float32(change.scale) if change.scale else 0
                )
            np.copyto(own, new, where=where)
        return values

    return Derived(stack.name, stack.grid, stack.bands, apply, (stack,))


def scenario(
    model: Model,
    stack: Source,
    text: str,
    layers: Sequence[Source],
    within: Burner | None,
    job: Job,
) -> Source:
    """`text` holds changes between semicolons. Other bands of `layers` replace their namesakes.

    Raises
    ------
    InputError
        If a change is not understood, or the model cannot answer it: a class that training hardly
        saw, an amount far beyond the training range, or a trigger that the model falls with.
    """
    spare = [layer.pick([index]) for layer in layers for index in range(len(layer.bands))]
    changes = [parse_change(part.strip(), stack, spare) for part in text.split(";") if part.strip()]
    for layer in layers:
        own, spare = spare[: len(layer.bands)], spare[len(layer.bands) :]
        if not any(change.layer is band for change in changes for band in own):
            changes[:0] = _namesakes(own, layer.name, stack)
    for index, count in Counter(change.band for change in changes if change.layer).items():
        if count > 1:
            raise InputError(
                "Several layers would replace '{factor}'. Give only the one to use.",
                factor=stack.names[index],
            )
    used = [factor.name for factor in model.factors]
    for change in changes:
        if change.band not in map(stack.find, used):
            raise InputError(
                "The model does not use '{factor}', so changing it changes nothing. It uses "
                "{known}.",
                factor=stack.names[change.band],
                known=listed(used),
            )
    changes = [_fitted(change, stack) for change in changes]
    result = changed(stack, changes, within)
    for factor in model.factors:
        if own_changes := [each for each in changes if each.band == stack.find(factor.name)]:
            before, after = (each.pick([own_changes[0].band]) for each in (stack, result))
            _require_evidence(model, factor, before, after, own_changes, job.quiet)
    return result


def _namesakes(bands: Sequence[Source], layer: str, stack: Source) -> list[Change]:
    found = [
        Change(index, layer=band)
        for band in bands
        if (index := stack.find(band.names[0])) is not None
    ]
    if not found:
        raise InputError(
            "Layer '{layer}' has no band named as a factor. Say which it replaces in the scenario, "
            "as '{factor} = {layer}'.",
            layer=layer,
            factor=stack.names[-1],
        )
    return found


def parse_change(text: str, stack: Source, spare: Sequence[Source]) -> Change:
    for form in (RECLASS, ASSIGNMENT, ARITHMETIC):
        found = form.fullmatch(text)
        index = found and stack.find(found["factor"])
        if not found or index is None:
            continue
        band, parts = stack.bands[index], found.groupdict()
        if form is ASSIGNMENT and (layer := _replacement(parts["new"], spare)):
            return Change(index, layer=layer)
        if band.kind == "categorical" and form is not ARITHMETIC:
            old = _codes(band, parts["old"]) if form is RECLASS else ()
            return Change(index, 0, _codes(band, parts["new"])[0], old)
        if band.kind == "continuous" and form is ARITHMETIC:
            refuse_unclear_comma(parts["number"], text)
            if (number := parse_number(parts["number"])) is None:
                break
            terms = {"=": (0, number), "+": (1, number), "-": (1, -number)}
            return Change(index, *terms.get(parts["sign"], (number, 0)))
    raise InputError(
        "The change '{text}' is not understood. Write changes between semicolons, as 'rain * 1.5; "
        "ndvi - 0.2; rain = 200; rain = another layer; landcover: Forest -> Bare'. The factors are "
        "{known}.",
        text=text,
        known=listed(stack.names),
    )


def _replacement(name: str, spare: Sequence[Source]) -> Source | None:
    """By the name of a layer of one band, or else of a band."""
    by_layer = [band for band in spare if band.name == name]
    found = by_layer if len(by_layer) == 1 else [band for band in spare if band.names == [name]]
    if len(found) > 1:
        raise InputError(
            "Several replacements are called '{name}'. Use the layer's name.", name=name
        )
    return found[0] if found else None


def _codes(band: Band, text: str) -> tuple[int, ...]:
    codes, unknown = class_codes(band, text)
    if unknown or not codes:
        raise InputError(
            "'{factor}' has no class {unknown}. Choose from {known}.",
            factor=band.name,
            unknown=listed(unknown),
            known=listed(band.labels.values()),
        )
    return codes


def _fitted(change: Change, stack: Source) -> Change:
    """A layer is resampled as its factor would be, and its classes are matched by label."""
    if not change.layer:
        return change
    band, new = stack.bands[change.band], change.layer.bands[0]
    if new.kind not in (band.kind, "continuous") or (
        new.unit and band.unit and new.unit != band.unit
    ):
        raise InputError(
            "Layer '{layer}' is not of the kind or unit of '{factor}', so it cannot replace it.",
            layer=change.layer.name,
            factor=band.name,
        )
    layer = change.layer
    if new.kind != band.kind:
        layer = (
            as_categorical(layer)
            if band.kind == "categorical"
            else Derived(layer.name, layer.grid, (band,), lambda _, values: values, (layer,))
        )
    layer = align(layer, stack.grid)
    if not (new.labels and band.labels):
        return replace(change, layer=layer)
    own = {label: code for code, label in band.labels.items()}
    foreign = [label for label in dict.fromkeys(new.labels.values()) if label not in own]
    added = dict(enumerate(foreign, start=max(band.labels) + 2))
    own |= {label: code for code, label in added.items()}

    def recode(_: Window, values: Values) -> Values:
        out = np.where(np.isnan(values), values, max(band.labels) + 1)
        for code, label in new.labels.items():
            out[values == code] = own[label]
        return out

    named = replace(band, labels={**band.labels, **added})
    return replace(change, layer=Derived(layer.name, stack.grid, (named,), recode, (layer,)))


def _require_evidence(
    model: Model, factor: Factor, before: Source, after: Source, changes: Sequence[Change], job: Job
) -> None:
    if factor.kind == "continuous":
        refuse_falling_trigger(model, factor, before.bands[0])
        refuse_extrapolation(model, factor, before, after, job)
    elif factor.kind == "categorical":
        named = [int(each.shift) for each in changes if not each.layer and not each.scale]
        # Only a replacement has the names of the classes that the stack lacks.
        band = next((each.layer for each in changes if each.layer), before).bands[0]
        band = replace(band, labels={**band.labels, **before.bands[0].labels})
        after = Derived(after.name, after.grid, (band,), lambda _, values: values, (after,))
        refuse_rare_classes(model, factor, before, after, named, job)
