"""Factors with gaps, without information, twice over, or showing the landslides themselves."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..core.language import tr
from ..core.names import listed
from ..factors.gaps import shared_gaps
from ..factors.terrain_catalogue import TERRAIN_CHOICES
from ..learning.selection import VIF_LIMIT, by_preference
from ..raster import quantities
from ..raster.bands import Band
from ..raster.source import Source, Values
from ..sampling.sample import Sample
from ..stats.collinearity import prune
from ..stats.metrics import roc_auc
from .finding import Finding
from .inventory_bias import ROADS

SOME_GAPS, WIDE_GAPS = 0.001, 0.05
SCAR_AUC, SCAR_SHARE = 0.8, 0.25
FEWEST_PAIRS = 20


def factor_findings(stack: Source, sample: Sample, values: Values) -> Iterator[Finding]:
    """`values` are at the sample's landslides, and then at cells all over the mapped area."""
    for cells, names in shared_gaps(stack.names, sample.survey.lacking).items():
        if (share := cells / sample.survey.mapped_cells) > SOME_GAPS:
            yield Finding(
                "gaps",
                bool(share > WIDE_GAPS),
                tr(
                    "{share:.1%} of the mapped area has no data in {factors}.",
                    factors=names,
                    share=share,
                ),
                tr(
                    "Those cells are neither sampled nor mapped. Fill the gaps, or leave the "
                    "factor out."
                ),
            )
    varies = np.ptp(values, axis=1) > 0
    for name in np.array(stack.names)[~varies]:
        yield Finding(
            "constant",
            False,
            tr("'{factor}' is the same all over the mapped area.", factor=name),
            tr("Training leaves it out. Check that it is the layer that you meant."),
        )
    amounts = np.flatnonzero(varies & [band.kind == "continuous" for band in stack.bands])
    failed = np.arange(values.shape[1]) < sample.points.labels.sum()
    if twice := _collinear([stack.names[n] for n in amounts], values[amounts], failed):
        yield Finding(
            "collinear",
            False,
            tr(
                "These factors say little that the others do not: {factors}.",
                factors=listed(twice),
            ),
            tr(
                "That does not harm a map of trees, but blurs importances. 'Select factors' with "
                "'vif' drops them."
            ),
        )


def _collinear(names: list[str], values: Values, failed: NDArray[np.bool_]) -> list[str]:
    if len(names) < 2:
        return []
    correlation = np.corrcoef(values, failed)
    preferred = by_preference(names, np.abs(correlation[-1, :-1]))
    dropped = prune(correlation[:-1, :-1], np.arange(len(names)), VIF_LIMIT, preferred)
    return [names[index] for index in dropped]


def _is_distance(band: Band) -> bool:
    return band.quantity == quantities.DISTANCE or bool(ROADS.search(band.name))


def scars(stack: Source, at_failed: Values, at_beside: Values) -> Iterator[Finding]:
    """Causes change slowly across a slope. A scar ends at the landslide's edge."""
    for band, own, beside in zip(stack.bands, at_failed, at_beside, strict=True):
        known = ~np.isnan(beside)
        if known.sum() < FEWEST_PAIRS or band.kind == "circular" or _is_distance(band):
            continue
        pair = own[known], beside[known]
        if band.kind == "categorical":
            codes = np.unique(pair[0])
            inside, outside = (np.mean(each == codes[:, None], axis=1) for each in pair)
            most = int((inside - outside).argmax())
            if inside[most] < max(outside[most] + SCAR_SHARE, 2 * outside[most]):
                continue
            text = tr(
                "The class '{label}' of '{factor}' covers {inside:.0%} of the landslides, but "
                "{outside:.0%} of the ground just beside them. It may be their scars.",
                label=band.label(int(codes[most])),
                factor=band.name,
                inside=inside[most],
                outside=outside[most],
            )
        else:
            area = roc_auc(
                np.arange(2 * known.sum()) < known.sum(),
                np.concatenate(pair),
                np.ones(2 * known.sum()),
            )
            if max(area, 1 - area) < SCAR_AUC:
                continue
            text = tr(
                "'{factor}' tells the landslides from the ground just beside them (AUC {auc:.2f}). "
                "It may show their scars, not their causes.",
                factor=band.name,
                auc=max(area, 1 - area),
            )
        remedy = tr("Use a source from before the landslides, or leave the factor out.")
        if band.name in TERRAIN_CHOICES:
            remedy = tr("Use a DEM from before the landslides, or a larger cell size.")
        yield Finding("scars", True, text, remedy, band.name)
