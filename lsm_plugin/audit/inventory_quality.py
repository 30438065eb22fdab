"""Checks for landslides that cannot be used, are mapped twice, or are smaller than a cell."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import shapely

from ..core.language import tr
from ..sampling.cell_choice import OVER_THE_CAP
from ..sampling.inventory import DUPLICATE
from ..sampling.sample import Sample, describe_dropped
from ..vector.geometry import POLYGON, Shapes
from .finding import Finding

SERIOUS_SHARE = 0.1  # of the landslides, lost or nearly duplicated
NEAR_DUPLICATE_OVERLAP = 0.8  # intersection over union


def inventory_findings(sample: Sample) -> Iterator[Finding]:
    """Yield the findings 'lost', 'duplicates' and 'small', where they apply."""
    inventory, dropped = sample.inventory, sample.findings.dropped
    total = len(inventory.features)
    unusable = {
        reason: count
        for reason, count in dropped.items()
        if reason not in (DUPLICATE, OVER_THE_CAP)
    }
    if lost := sum(unusable.values()):
        yield Finding(
            check="lost",
            serious=lost > SERIOUS_SHARE * (lost + sample.findings.positives),
            text=tr(
                "{count:,} of the landslides cannot be used ({reasons}).",
                count=lost,
                reasons=describe_dropped(unusable),
            ),
            remedy=tr(
                "Check the inventory's CRS, widen the mapped area, or fill the factors' gaps."
            ),
        )
    shapes = inventory.burner.shapes
    polygons = shapes[shapely.get_dimensions(shapes) == POLYGON]
    exact_copies = dropped.get(DUPLICATE, 0)
    near_copies = _count_near_copies(polygons)
    if exact_copies or near_copies:
        yield Finding(
            check="duplicates",
            serious=near_copies > SERIOUS_SHARE * total,
            text=tr(
                "Some landslides are mapped twice: {exactly:,} with the same geometry as another, "
                "and {nearly:,} with nearly the same outline.",
                exactly=exact_copies,
                nearly=near_copies,
            ),
            remedy=tr(
                "Exact copies count once. Merge the others, unless they are separate failures."
            ),
        )
    cell_area = inventory.grid.cell_x * inventory.grid.cell_y
    if small := int((shapely.area(polygons) < cell_area).sum()):
        yield Finding(
            check="small",
            serious=False,
            text=tr(
                "{count:,} landslides ({share:.0%}) are smaller than a cell.",
                count=small,
                share=small / total,
            ),
            remedy=tr(
                "Each takes the cell under it, which describes its surroundings. Finer factors "
                "would help."
            ),
        )


def _count_near_copies(polygons: Shapes) -> int:
    """Count the polygons that nearly coincide with a larger one. They come largest first."""
    areas = shapely.area(polygons)
    larger, smaller = shapely.STRtree(polygons).query(polygons)
    # Only polygons of similar size can overlap so much, which spares most intersections.
    similar = (larger < smaller) & (areas[smaller] >= NEAR_DUPLICATE_OVERLAP * areas[larger])
    larger, smaller = larger[similar], smaller[similar]
    intersection = shapely.area(shapely.intersection(polygons[larger], polygons[smaller]))
    union = areas[larger] + areas[smaller] - intersection
    return len(np.unique(smaller[intersection > NEAR_DUPLICATE_OVERLAP * union]))
