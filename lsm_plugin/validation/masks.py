"""Footprints and domains: 1, 0, and no data where nothing was observed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr, tr_noop
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.runner import write_tiles
from ..raster.source import Derived, Source, Values
from ..raster.writer import Writer
from ..sampling.eligibility import EligibilityMask
from ..sampling.inventory import Inventory
from ..vector.features import Burner, Features, clipped

LEGENDS = {
    quantities.FOOTPRINT: (
        (tr_noop("Undisturbed"), tr_noop("Disturbed")),
        ("#ffffff00", "#7b3294"),
    ),
    quantities.DOMAIN: (
        (tr_noop("Left out"), tr_noop("Landslide-relevant")),
        ("#404040a0", "#ffffff00"),
    ),
}


@dataclass(frozen=True)
class MaskSize:
    inside: int
    observed: int


def domain(stack: Source, rule: EligibilityMask) -> Source:
    """The ground where disturbance can be a landslide."""
    band = replace(mask_band(quantities.DOMAIN, stack.name), excluded=rule.excluded(stack))
    used = stack.pick(rule.bands or [0])
    return Derived(stack.name, stack.grid, (band,), lambda _, v: flags(rule.keeps(v), v), (used,))


def save_mask(mask: Source, path: Path, job: Job) -> MaskSize:
    def compute(tile: Window) -> tuple[list[NDArray[np.uint8]], int]:
        codes = mask.read_codes(tile)
        return [codes[None]], int(np.count_nonzero(codes == 1))

    writer = Writer(path, mask.grid, mask.bands, job, as_bytes=True)
    size = MaskSize(sum(write_tiles(compute, [writer], job)), int(writer.summary.cells[0]))
    if not size.observed:
        raise InputError("Layer '{layer}' has no data. Check its nodata value.", layer=mask.name)
    job.info(
        "{inside:,} of {observed:,} cells are inside.", inside=size.inside, observed=size.observed
    )
    return size


def mask_on(layer: Source | Features, grid: Grid, job: Job, area: Burner | None = None) -> Source:
    """A raster or vector mask on the grid, not observed outside `area`."""
    if isinstance(layer, Features):
        inventory = Inventory.of(layer, grid, job, may_be_empty=True)
        if area is None and len(inventory.features):
            area = inventory.searched_ground(job)
        mask = inventory.as_mask(job)
    else:
        mask = align(layer.single(), grid, nearest=True)
    return mask if area is None else clipped(mask, area)


def flags(inside: NDArray[np.bool_], values: Values) -> Values:
    return np.where(np.isnan(values).any(axis=0), np.float32(np.nan), inside)[None]


def mask_band(quantity: quantities.Quantity, source: str) -> Band:
    labels, colours = LEGENDS[quantity]
    return Band(
        quantity.name,
        kind="categorical",
        source=source,
        labels=dict(enumerate(map(tr, labels))),
        colours=dict(enumerate(colours)),
        quantity=quantity,
    )
