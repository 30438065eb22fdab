"""Checks for factors that have gaps, are constant or collinear, or show the landslides' scars."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..core.arrays import Mask
from ..core.language import tr
from ..core.names import quote_names
from ..factors.gaps import factors_by_gap_count
from ..factors.terrain_catalogue import CATALOGUE
from ..learning.selection import VIF_LIMIT, order_by_preference
from ..raster import quantities
from ..raster.bands import Band
from ..raster.source import Source, Values
from ..sampling.survey import Survey
from ..stats.collinearity import drop_collinear
from ..stats.metrics import roc_auc
from .cells import AuditCells
from .finding import Finding
from .inventory_bias import ROAD_NAME

# Shares of the mapped area without data:
NOTABLE_GAP_SHARE = 0.001
SERIOUS_GAP_SHARE = 0.05

MIN_SCAR_PAIRS = 20  # landslides with data beside them
MIN_SCAR_AUC = 0.8  # with which a continuous factor tells a landslide from the cell beside it
# A class of scars covers more of the landslides than of the cells beside them, by both of these:
MIN_SCAR_EXCESS = 0.25
MIN_SCAR_RATIO = 2


def factor_findings(stack: Source, survey: Survey, cells: AuditCells) -> Iterator[Finding]:
    """Yield the findings 'gaps', 'constant' and 'collinear', where they apply."""
    for gap_cells, names in factors_by_gap_count(stack.band_names, survey.gap_counts).items():
        if (share := gap_cells / survey.mapped_count) > NOTABLE_GAP_SHARE:
            yield Finding(
                check="gaps",
                serious=bool(share > SERIOUS_GAP_SHARE),
                text=tr(
                    "{share:.1%} of the mapped area has no data in {factors}.",
                    factors=names,
                    share=share,
                ),
                remedy=tr(
                    "Those cells are neither sampled nor mapped. Fill the gaps, or leave the "
                    "factor out."
                ),
            )
    values = np.hstack([cells.landslides.values, cells.background.values])
    is_landslide = np.arange(values.shape[1]) < len(cells.landslides.rows)
    varies = np.ptp(values, axis=1) > 0
    for name in np.array(stack.band_names)[~varies]:
        yield Finding(
            check="constant",
            serious=False,
            text=tr("'{factor}' is the same all over the mapped area.", factor=name),
            remedy=tr("Training leaves it out. Check that it is the layer that you meant."),
        )
    continuous = np.flatnonzero(varies & [band.kind == "continuous" for band in stack.bands])
    continuous_names = [stack.band_names[index] for index in continuous]
    if redundant := _collinear_factors(continuous_names, values[continuous], is_landslide):
        yield Finding(
            check="collinear",
            serious=False,
            text=tr(
                "These factors are collinear with the others, so they add little information: "
                "{factors}.",
                factors=quote_names(redundant),
            ),
            remedy=tr(
                "That does not harm the map of a tree-based model, but it makes the factors' "
                "importances harder to read. 'Select factors' with 'vif' drops them."
            ),
        )


def _collinear_factors(names: list[str], values: Values, is_landslide: Mask) -> list[str]:
    """The factors that selection by variance inflation factor would drop."""
    if len(names) < 2:
        return []
    correlation = np.corrcoef(values, is_landslide)
    between_factors, with_label = correlation[:-1, :-1], correlation[-1, :-1]
    preferred = order_by_preference(names, np.abs(with_label))
    dropped = drop_collinear(between_factors, np.arange(len(names)), VIF_LIMIT, preferred)
    return [names[index] for index in dropped]


def scar_findings(stack: Source, cells: AuditCells) -> Iterator[Finding]:
    """Yield a finding 'scars' for each factor that changes sharply at the landslides' edges.

    A cause changes slowly across a slope, so it is much the same just beside a landslide.
    """
    for band, inside, beside in zip(
        stack.bands, cells.landslides.values, cells.beside.values, strict=True
    ):
        paired = ~np.isnan(beside)
        is_distance = band.quantity == quantities.DISTANCE or ROAD_NAME.search(band.name)
        if paired.sum() < MIN_SCAR_PAIRS or band.kind == "circular" or is_distance:
            continue
        describe = _scars_in_classes if band.kind == "categorical" else _scars_in_values
        if text := describe(band, inside[paired], beside[paired]):
            remedy = tr("Use a source from before the landslides, or leave the factor out.")
            if band.name in CATALOGUE:
                remedy = tr("Use a DEM from before the landslides, or a larger cell size.")
            yield Finding(check="scars", serious=True, text=text, remedy=remedy, factor=band.name)


def _scars_in_classes(band: Band, inside: Values, beside: Values) -> str:
    """Word the evidence that a class marks the scars. Empty if there is none."""
    codes = np.unique(inside)
    inside_shares = np.mean(inside == codes[:, None], axis=1)
    beside_shares = np.mean(beside == codes[:, None], axis=1)
    suspect = int((inside_shares - beside_shares).argmax())
    inside_share, beside_share = inside_shares[suspect], beside_shares[suspect]
    if inside_share < max(beside_share + MIN_SCAR_EXCESS, MIN_SCAR_RATIO * beside_share):
        return ""
    return tr(
        "The class '{label}' of '{factor}' covers {inside:.0%} of the landslides, but "
        "{outside:.0%} of the ground just beside them. It may be their scars.",
        label=band.label(int(codes[suspect])),
        factor=band.name,
        inside=inside_share,
        outside=beside_share,
    )


def _scars_in_values(band: Band, inside: Values, beside: Values) -> str:
    """Word the evidence that high or low values mark the scars. Empty if there is none."""
    values = np.concatenate([inside, beside])
    is_inside = np.arange(len(values)) < len(inside)
    auc = roc_auc(is_inside, values, np.ones(len(values)))
    auc = max(auc, 1 - auc)
    if auc < MIN_SCAR_AUC:
        return ""
    return tr(
        "'{factor}' tells the landslides from the ground just beside them (AUC {auc:.2f}). "
        "It may show their scars, not their causes.",
        factor=band.name,
        auc=auc,
    )
