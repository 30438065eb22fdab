"""Making and saving footprints and domains: masks of 1 and 0, with nodata where unobserved."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..core.arrays import Bytes, Mask
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr, tr_noop
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.runner import write_tiles
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..raster.writer import Writer
from ..sampling.eligibility import EligibilityMask
from ..sampling.inventory import Inventory
from ..vector.burning import Burner, clip_to_area
from ..vector.features import Features

# The labels of 0 and 1, then their colours.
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
    """How many cells of a mask are 1, and how many have data."""

    inside: int
    observed: int


def domain_mask(stack: Source, rule: EligibilityMask) -> Source:
    """Mark with 1 the ground where disturbance can be a landslide, by its slope and land cover."""

    def mark(_: Window, factors: Values) -> Values:
        return mask_values(rule.keeps(factors), factors)

    band = replace(mask_band(quantities.DOMAIN, stack.name), excluded=rule.exclusions_json(stack))
    # A rule that keeps everything still needs a band, to tell where the stack has data.
    return Derived(stack.name, stack.grid, (band,), mark, (stack.select_bands(rule.bands or [0]),))


def save_mask(mask: Source, path: Path, job: Job) -> MaskSize:
    """Write a mask as a raster of bytes, and count its cells.

    Raises
    ------
    InputError
        If no cell has data.
    """

    def compute(tile: Window) -> tuple[list[Bytes], int]:
        codes = mask.read_codes(tile)
        return [codes[None]], int(np.count_nonzero(codes == 1))

    writer = Writer(path, mask.grid, mask.bands, job, as_bytes=True)
    inside = sum(write_tiles(compute, [writer], job))
    observed = int(writer.summary.cells[0])
    if not observed:
        raise InputError("Layer '{layer}' has no data. Check its nodata value.", layer=mask.name)
    job.info(
        "The mask is 1 in {inside:,} of the {observed:,} cells that have data.",
        inside=inside,
        observed=observed,
    )
    return MaskSize(inside, observed)


def mask_on_grid(
    layer: Source | Features, grid: Grid, job: Job, area: Burner | None = None
) -> Source:
    """Put a raster mask, or a layer of mapped landslides, on a grid as a mask.

    Ground outside `area` counts as unobserved. For landslides, see also `inventory_mask`.
    """
    if isinstance(layer, Features):
        return inventory_mask(Inventory.of(layer, grid, job, may_be_empty=True), area, job)
    mask = align(layer.require_one_band(), grid, nearest=True)
    return mask if area is None else clip_to_area(mask, area)


def inventory_mask(inventory: Inventory, area: Burner | None, job: Job) -> Source:
    """Mark an inventory's cells with 1, and the rest of the ground that was searched with 0.

    Without `area`, that ground is guessed from where the landslides lie.
    """
    if area is None and len(inventory.features):
        area = inventory.presumed_mapped_area(job)
    mask = inventory.as_mask(job)
    return mask if area is None else clip_to_area(mask, area)


def mask_values(inside: Mask, inputs: Values) -> Values:
    """Return one band of 1 and 0, with NaN wherever any band of `inputs` has no data."""
    return np.where(np.isnan(inputs).any(axis=0), np.float32(np.nan), inside)[None]


def mask_band(quantity: quantities.Quantity, source: str) -> Band:
    """Describe the band of a footprint or a domain that is made from the layer named `source`."""
    labels, colours = LEGENDS[quantity]
    return Band(
        quantity.name,
        kind="categorical",
        source=source,
        labels=dict(enumerate(map(tr, labels))),
        colours=dict(enumerate(colours)),
        quantity=quantity,
    )
