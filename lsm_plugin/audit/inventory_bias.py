"""Signs that an inventory shows where people looked, not where slopes failed."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from ..core.job import Job
from ..core.language import tr
from ..raster import quantities
from ..raster.bands import Band
from ..raster.runner import values_at
from ..raster.source import Source, Values
from ..sampling.sample import Sample
from ..vector.features import Shapes
from .finding import Finding

Cells = tuple[NDArray[np.int64], NDArray[np.int64]]
IN_A_SQUARE, MOST_SQUARES = 6, 400  # landslides on average
MISSING_SHARE, MISSING_COUNT = 0.08, 15  # of the landslides that an empty region should have
ROADS = re.compile(
    "(?<!b)road|street|highway|track|strad|viabilit|(?<!hy)(?<!i)drog|route|stra(ss|ß)e|carretera"
    "|camino|rodovi",
    re.IGNORECASE,
)
DISTANCES = re.compile(
    "dist(?!rict|urb|rib)|proxim|abstand|entfernung|odleg|расстоян|距", re.IGNORECASE
)
KILOMETRES = re.compile("(?<![a-z])km(?![a-z])|kilomet", re.IGNORECASE)
BY_THE_ROAD = 100.0  # metres
ROAD_EXCESS, ROAD_BIAS = 1.5, 2.5


def unmapped_ground(
    sample: Sample, ground: Cells, weights: NDArray
) -> tuple[list[Finding], Shapes]:
    """Regions without a landslide, where their slopes would lead one to expect many."""
    inventory, grid = sample.inventory, sample.inventory.grid
    total = len(inventory.features)
    squares = min(MOST_SQUARES, max(1, total // IN_A_SQUARE))
    side = math.ceil(math.sqrt(sample.survey.mapped_cells / squares))
    shape = (grid.height // side + 1, grid.width // side + 1)
    expected, empty = np.zeros(shape), np.ones(shape, bool)
    np.add.at(expected, (ground[0] // side, ground[1] // side), total * weights)
    empty[inventory.rows.clip(0) // side, inventory.columns.clip(0) // side] = False
    regions = ndimage.label(empty & (expected > 0))[0]
    missing = np.bincount(regions.ravel(), expected.ravel())
    missing[0] = 0
    flagged = (missing >= max(MISSING_COUNT, MISSING_SHARE * total))[regions]
    if not flagged.any():
        return [], np.empty(0, object)
    rows, columns = np.nonzero(flagged)
    corners = (
        grid.centres(side * (rows + n) - 0.5, side * (columns + 1 - n) - 0.5) for n in (1, 0)
    )
    (left, bottom), (right, top) = corners
    outline = shapely.union_all(shapely.box(right, bottom, left, top))
    outline = outline & shapely.union_all(sample.area.shapes) & shapely.box(*grid.bounds)
    finding = Finding(
        "unmapped",
        True,
        tr(
            "{km2:,.1f} km² of the mapped area have no landslide, where their slopes would lead "
            "one to expect {count:,.0f}.",
            km2=outline.area * math.prod(grid.metres_per_unit) / 1e6,
            count=expected[flagged].sum(),
        ),
        tr(
            "If that ground was not searched, or lay under cloud, take it out of the mapped area "
            "(AREA). If the trigger missed it, add the trigger as a factor."
        ),
    )
    pieces = shapely.get_parts(outline)
    return [finding], pieces[shapely.area(pieces) > 0]


def _metres_in(band: Band) -> int:
    return 1000 if KILOMETRES.search(band.unit or band.name) else 1


def _is_distance(band: Band) -> bool:
    named = ROADS.search(band.name) or DISTANCES.search(band.name)
    return band.kind == "continuous" and (band.quantity == quantities.DISTANCE or bool(named))


def road_bias(
    stack: Source,
    roads: Source | None,
    failed: Cells,
    ground: Cells,
    at_failed: Values,
    at_ground: Values,
    weights: NDArray,
    job: Job,
) -> Iterator[Finding]:
    """`roads` is the distance to them. Without it, every distance in the stack is tested.

    Faults and rivers draw landslides too, so only what is known to be a road can be a problem.
    """
    distances = [
        (band.name, *(each[index] * _metres_in(band) for each in (at_failed, at_ground)))
        for index, band in enumerate(stack.bands)
        if _is_distance(band)
    ]
    if roads:
        own, other = (values_at(roads, *cells, job.quiet)[0] for cells in (failed, ground))
        distances = [(roads.name, own, other)]
    reach = max(BY_THE_ROAD, *stack.grid.cell_metres)
    for name, own, other in distances:
        share, expected = float((own <= reach).mean()), float(weights[other <= reach].sum())
        by_chance = 3 * math.sqrt(max(expected * (1 - expected), 1 / len(own)) / len(own))
        if share <= max(ROAD_EXCESS * expected, expected + by_chance):
            continue
        if not roads and not ROADS.search(name):
            yield Finding(
                "roads",
                False,
                tr(
                    "By '{name}', {share:.0%} of the landslides lie within {metres:.0f} m of its "
                    "features, where slope alone would put {expected:.0%}.",
                    share=share,
                    metres=reach,
                    name=name,
                    expected=expected,
                ),
                tr(
                    "That is to be expected of a cause, such as a fault or a river. If these are "
                    "roads or paths from which the inventory was mapped, limit the mapped area to "
                    "what was seen, and leave this distance out."
                ),
            )
        else:
            yield Finding(
                "roads",
                share > ROAD_BIAS * expected,
                tr(
                    "{share:.0%} of the landslides lie within {metres:.0f} m of a road ('{name}'), "
                    "where slope alone would put {expected:.0%}.",
                    share=share,
                    metres=reach,
                    name=name,
                    expected=expected,
                ),
                tr(
                    "Cuts do cause landslides. But if the inventory was mapped from the road, "
                    "limit the mapped area to what was seen, and leave the distance to roads out."
                ),
            )
