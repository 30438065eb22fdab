"""What if: a stack with some factors replaced, scaled or reclassed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.names import listed
from ..learning.model import Model
from ..raster.align import align
from ..raster.bands import Band
from ..raster.grid import Window
from ..raster.runner import scan
from ..raster.source import Derived, Source, Values
from ..raster.vectors import Burner
from ..sampling.ground import class_codes

NUMBER = r"[-+]?\d*[.,]?\d+"
ARITHMETIC = re.compile(rf"(?P<factor>.+?)\s*(?P<sign>[-+*×=])\s*(?P<number>{NUMBER})")
RECLASS = re.compile(r"(?P<factor>.+?)\s*:\s*(?P<old>.+?)\s*(?:->|→)\s*(?P<new>.+)")
ASSIGNMENT = re.compile(r"(?P<factor>.+?)\s*=\s*(?P<new>.+)")
BEYOND = 0.01  # of the cells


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
    """`text` holds changes between semicolons. Other bands of `layers` replace their namesakes."""
    spare = {
        name: align(layer.pick([index]), stack.grid)
        for layer in layers
        for index, name in enumerate(layer.names)
    }
    spare |= {layer.name: spare[layer.names[0]] for layer in layers if len(layer.bands) == 1}
    changes = [_parsed(part.strip(), stack, spare) for part in text.split(";") if part.strip()]
    for layer in layers:
        own = [spare[name] for name in layer.names]
        if not any(change.layer is band for change in changes for band in own):
            changes[:0] = _namesakes(own, layer.name, stack)
    used = [factor.name for factor in model.factors]
    for change in changes:
        if change.band not in map(stack.find, used):
            raise InputError(
                "The model does not use '{factor}', so changing it changes nothing. It uses "
                "{known}.",
                factor=stack.names[change.band],
                known=listed(used),
            )
    result = changed(stack, [_in_own_codes(change, stack) for change in changes], within)
    for index in sorted({change.band for change in changes}):
        _warn_beyond_training(model, result.pick([index]), job)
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


def _parsed(text: str, stack: Source, spare: dict[str, Source]) -> Change:
    for form in (RECLASS, ASSIGNMENT, ARITHMETIC):
        found = form.fullmatch(text)
        index = found and stack.find(found["factor"])
        if not found or index is None:
            continue
        band, parts = stack.bands[index], found.groupdict()
        if form is ASSIGNMENT and parts["new"] in spare:
            return Change(index, layer=spare[parts["new"]])
        if band.kind == "categorical" and form is not ARITHMETIC:
            old = _codes(band, parts["old"]) if form is RECLASS else ()
            return Change(index, 0, _codes(band, parts["new"])[0], old)
        if band.kind == "continuous" and form is ARITHMETIC:
            number = float(parts["number"].replace(",", "."))
            terms = {"=": (0, number), "+": (1, number), "-": (1, -number)}
            return Change(index, *terms.get(parts["sign"], (number, 0)))
    raise InputError(
        "The change '{text}' is not understood. Write changes between semicolons, as 'rain * 1.5; "
        "ndvi - 0.2; rain = 200; rain = another layer; landcover: Forest -> Bare'. The factors are "
        "{known}.",
        text=text,
        known=listed(stack.names),
    )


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


def _in_own_codes(change: Change, stack: Source) -> Change:
    """A layer of classes is matched by label, since its codes may differ."""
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
    if not (new.labels and band.labels):
        return change
    own = {label: code for code, label in band.labels.items()}

    def recode(_: Window, values: Values) -> Values:
        out = np.where(np.isnan(values), values, max(band.labels) + 1)
        for code, label in new.labels.items():
            out[values == code] = own.get(label, max(band.labels) + 1)
        return out

    return replace(
        change, layer=Derived(change.layer.name, stack.grid, (band,), recode, (change.layer,))
    )


def _warn_beyond_training(model: Model, factor: Source, job: Job) -> None:
    if factor.names[0] not in model.columns:
        return
    column = model.training["table"][:, model.columns.index(factor.names[0])]
    low, high = column.min(), column.max()

    def count(tile: Window) -> np.ndarray:
        values = factor.read(tile)
        return np.array(
            [
                np.count_nonzero((values < low) | (values > high)),
                np.count_nonzero(~np.isnan(values)),
            ]
        )

    beyond, cells = np.sum(list(scan(count, factor.grid, job.part(0, 0))), axis=0)
    if beyond > BEYOND * cells:
        job.warn(
            "In {share:.0%} of the cells, '{factor}' now lies outside the {low:.4g} to {high:.4g} "
            "that the model was trained on. It cannot know what happens there, and a model of "
            "trees shows no more than at that limit.",
            share=beyond / cells,
            factor=factor.names[0],
            low=low,
            high=high,
        )
