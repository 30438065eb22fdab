"""Checks for an inventory that shows where people looked, and not where slopes failed."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage

from ..core.job import Job
from ..core.language import tr
from ..raster import quantities
from ..raster.bands import Band
from ..raster.runner import values_at
from ..raster.source import Source, Values
from ..sampling.sample import Sample
from ..vector.geometry import Shapes
from .cells import AuditCells
from .finding import Finding

LANDSLIDES_PER_SQUARE = 6  # on average
MAX_SQUARES = 400
# An empty region is reported if it should have had both this share and this number of landslides.
MIN_MISSING_SHARE = 0.08
MIN_MISSING_COUNT = 15

# Words in the names of factors, in several languages.
ROAD_NAME = re.compile(
    "(?<!b)road|street|highway|track|strad|viabilit|(?<!hy)(?<!i)drog|route|stra(ss|ß)e|carretera"
    "|camino|rodovi",
    re.IGNORECASE,
)
DISTANCE_NAME = re.compile(
    "dist(?!rict|urb|rib)|proxim|abstand|entfernung|odleg|расстоян|距", re.IGNORECASE
)
KILOMETRES = re.compile("(?<![a-z])km(?![a-z])|kilomet", re.IGNORECASE)
ROADSIDE_METRES = 100.0
# The share of the landslides at the roadside, over the share that slope would explain:
NOTABLE_ROAD_RATIO = 1.5
SERIOUS_ROAD_RATIO = 2.5
MIN_ROAD_Z = 3  # standard errors by which it must exceed that share


class UnmappedGround(NamedTuple):
    """The ground that seems not to have been searched. Both are empty if there is none."""

    findings: list[Finding]
    polygons: Shapes


def find_unmapped_ground(sample: Sample, cells: AuditCells) -> UnmappedGround:
    """Find regions without a landslide, whose slopes would lead one to expect many.

    The grid is divided into squares, and neighbouring squares without a landslide form a region.
    """
    inventory, grid = sample.inventory, sample.inventory.grid
    total = len(inventory.features)
    square_count = min(MAX_SQUARES, max(1, total // LANDSLIDES_PER_SQUARE))
    side = math.ceil(math.sqrt(sample.survey.mapped_count / square_count))  # cells
    shape = (grid.height // side + 1, grid.width // side + 1)
    expected = np.zeros(shape)
    background_squares = cells.background.rows // side, cells.background.columns // side
    np.add.at(expected, background_squares, total * cells.expected_share)
    empty = np.ones(shape, bool)
    empty[inventory.rows.clip(0) // side, inventory.columns.clip(0) // side] = False
    regions, _ = ndimage.label(empty & (expected > 0))
    missing = np.bincount(regions.ravel(), expected.ravel())
    missing[0] = 0  # the squares in no region
    flagged = (missing >= max(MIN_MISSING_COUNT, MIN_MISSING_SHARE * total))[regions]
    if not flagged.any():
        return UnmappedGround([], np.empty(0, object))

    rows, columns = np.nonzero(flagged)
    # Half a cell before a centre is the cell's corner.
    west, south = grid.centres(side * (rows + 1) - 0.5, side * columns - 0.5)
    east, north = grid.centres(side * rows - 0.5, side * (columns + 1) - 0.5)
    squares = shapely.union_all(shapely.box(east, south, west, north))
    outline = squares & shapely.union_all(sample.area.shapes) & shapely.box(*grid.bounds)
    finding = Finding(
        check="unmapped",
        serious=True,
        text=tr(
            "An area of {km2:,.1f} km² has no mapped landslide, so it may not have been searched. "
            "Judging by its slopes, it should have about {count:,.0f} landslides.",
            km2=outline.area * math.prod(grid.metres_per_unit) / 1e6,
            count=expected[flagged].sum(),
        ),
        remedy=tr(
            "If that ground was not searched, or lay under cloud, take it out of the mapped area "
            "(AREA). If the storm or earthquake missed it, add the rain or shaking as a factor."
        ),
    )
    pieces = shapely.get_parts(outline)
    return UnmappedGround([finding], pieces[shapely.area(pieces) > 0])


class _Distance(NamedTuple):
    """The distance to some features, in metres."""

    name: str
    at_landslides: Values
    at_background: Values
    is_road: bool


def road_findings(
    stack: Source, roads: Source | None, cells: AuditCells, job: Job
) -> Iterator[Finding]:
    """Yield a finding 'roads' if more landslides lie beside roads than their slopes explain.

    `roads` is the distance to them. Without it, every distance in the stack is tested. Faults and
    rivers attract landslides too, so only what is known to be a road can be a serious finding.
    """
    reach = max(ROADSIDE_METRES, *stack.grid.cell_metres)
    distances = [_read_roads(roads, cells, job)] if roads else _distances_in(stack, cells)
    for distance in distances:
        count = len(distance.at_landslides)
        share = float((distance.at_landslides <= reach).mean())
        expected = float(cells.expected_share[distance.at_background <= reach].sum())
        standard_error = math.sqrt(max(expected * (1 - expected), 1 / count) / count)
        if share <= max(NOTABLE_ROAD_RATIO * expected, expected + MIN_ROAD_Z * standard_error):
            continue
        figures = {"share": share, "metres": reach, "name": distance.name, "expected": expected}
        if distance.is_road:
            text = tr(
                "{share:.0%} of the landslides lie within {metres:.0f} m of a road ('{name}'). "
                "Judging by slope alone, only {expected:.0%} of them would.",
                **figures,
            )
            remedy = tr(
                "Road cuts do cause landslides. But if the inventory was mapped from the road, "
                "limit the mapped area to what was seen, and leave the distance to roads out."
            )
        else:
            text = tr(
                "{share:.0%} of the landslides lie within {metres:.0f} m of the features that "
                "'{name}' measures to. Judging by slope alone, only {expected:.0%} of them would.",
                **figures,
            )
            remedy = tr(
                "That is to be expected of a cause, such as a fault or a river. If these are "
                "roads or paths from which the inventory was mapped, limit the mapped area to "
                "what was seen, and leave this distance out."
            )
        serious = distance.is_road and share > SERIOUS_ROAD_RATIO * expected
        yield Finding(check="roads", serious=serious, text=text, remedy=remedy)


def _read_roads(roads: Source, cells: AuditCells, job: Job) -> _Distance:
    at_landslides, at_background = (
        values_at(roads, cell_set.rows, cell_set.columns, job)[0]
        for cell_set in (cells.landslides, cells.background)
    )
    return _Distance(roads.name, at_landslides, at_background, is_road=True)


def _distances_in(stack: Source, cells: AuditCells) -> Iterator[_Distance]:
    for index, band in enumerate(stack.bands):
        if _is_distance(band):
            metres_per_unit = 1000 if KILOMETRES.search(band.unit or band.name) else 1
            yield _Distance(
                band.name,
                at_landslides=cells.landslides.values[index] * metres_per_unit,
                at_background=cells.background.values[index] * metres_per_unit,
                is_road=bool(ROAD_NAME.search(band.name)),
            )


def _is_distance(band: Band) -> bool:
    is_so_named = bool(ROAD_NAME.search(band.name) or DISTANCE_NAME.search(band.name))
    return band.kind == "continuous" and (band.quantity == quantities.DISTANCE or is_so_named)
