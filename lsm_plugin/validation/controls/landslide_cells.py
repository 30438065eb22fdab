"""The cells of an inventory's landslides, and what the layers of a test hold under them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Integers, Mask
from ...core.job import Job
from ...raster.runner import values_at
from ...raster.source import Source, Values
from ...sampling.inventory import Inventory
from ..footprint_overlay import FootprintOverlay


@dataclass(frozen=True, kw_only=True)
class LandslideCells:
    """Arrays with an entry for each cell of each landslide, on the inventory's grid."""

    inventory: Inventory
    subdivision: int
    """How many of those cells lie along one side of a cell of the map. It is above 1 where the
    imagery is finer than the map, so that a small landslide is not missed."""
    landslide: Integers
    """The index of the landslide that the cell belongs to."""
    rows: Integers
    columns: Integers
    is_first: Mask
    """False for the repeats of a cell that several landslides share."""
    classes: Values
    """The map's class, or NaN where the map or the domain has no data."""
    in_domain: Mask

    @classmethod
    def of(
        cls, inventory: Inventory, subdivision: int, overlay: FootprintOverlay, job: Job
    ) -> LandslideCells:
        """List the cells, and look up the overlay's classes and domain under them."""
        burning, reading = job.split(7, 3)
        landslide, rows, columns = inventory.cells(burning)
        is_first = np.zeros(len(landslide), bool)
        is_first[np.unique(rows * inventory.grid.width + columns, return_index=True)[1]] = True
        map_cells = rows // subdivision, columns // subdivision
        classes = values_at(overlay.classes, *map_cells, reading)[0]
        domain = np.ones_like(classes)
        if overlay.domain:
            domain = values_at(overlay.domain, *map_cells, reading.quiet)[0]
        # Where the domain has no data, as on the blocks that fitted a threshold, nothing is tested.
        classes[np.isnan(domain)] = np.nan
        return cls(
            inventory=inventory,
            subdivision=subdivision,
            landslide=landslide,
            rows=rows,
            columns=columns,
            is_first=is_first,
            classes=classes,
            in_domain=domain == 1,
        )

    def values_of(self, layer: Source, job: Job) -> Values:
        """Look up a layer on the inventory's grid or the map's. It is NaN where `classes` is."""
        step = 1 if layer.grid == self.inventory.grid else self.subdivision
        values = values_at(layer, self.rows // step, self.columns // step, job)[0]
        values[np.isnan(self.classes)] = np.nan
        return values

    def count_by_landslide(self, selected: Mask) -> Integers:
        """Count the selected cells of each landslide."""
        return np.bincount(self.landslide[selected], minlength=len(self.inventory.features))
