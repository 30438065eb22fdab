"""Running every control on a lift, and summing them up. `controls` describes each one.

After "Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility",
tables 4 and 9.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from ..core import choices
from ..core.job import Job
from ..core.language import tr
from ..factors.worldcover import FLOODED_OR_WORKED
from ..raster import quantities
from ..raster.align import align
from ..raster.source import Source
from ..sampling.eligibility import EligibilityMask, slope_band
from ..sampling.inventory import Inventory
from ..vector.burning import Burner, clip_to_area
from .block_composition import block_composition
from .bootstrap import LiftSettings
from .controls import contrast, landslides, sensitivity, slope
from .controls.check import Check, format_with_interval
from .controls.control_counts import ControlCounts, count_for_controls
from .controls.landslide_cells import LandslideCells
from .controls.terrain_maps import TerrainMaps
from .footprint_overlay import FootprintOverlay
from .independence import use_of_training_landslides
from .lift_verdict import GOOD_COVERAGE, describe_basis, describe_lift
from .masks import domain_mask
from .measure import OUTCOMES, Lift
from .threshold import Threshold, check_disturbed_share, footprint_of

# The keys of the checks whose failure would explain a lift away. The others only qualify it.
DECISIVE = (
    "thresholds",
    "over_null",
    "masks",
    "block_sizes",
    "slope_only",
    "terrain_composite",
    "within_slope",
    "enrichment",
)
# These resample the deciding lift's blocks, so they are inconclusive whenever it is.
SHARE_HEADLINE_BLOCKS = {"over_null", "slope_only", "terrain_composite", "within_slope"}
MAX_SUBDIVISION = 6  # of a map's cell, to read finer imagery under the landslides


@dataclass(frozen=True, kw_only=True)
class RobustnessInputs:
    """The layers that the controls use. All but `change` are on the grid of `classes`."""

    classes: Source
    change: Source
    threshold: Threshold
    """Turns `change` into the footprint."""
    inventory: Inventory
    area: Burner | None
    """The ground that was searched for landslides. If None, it is guessed from where they lie."""
    types: Sequence[str]
    """A landslide type for each feature of the inventory's layer, or empty."""
    stack: Source
    """Factors, of which slope is required."""
    domain: Source
    landcover_rule: EligibilityMask
    """The land cover that the 5° and 10° masks leave out."""
    other_footprints: Sequence[Source]
    """Only their enrichment in landslides is measured."""


@dataclass(frozen=True, kw_only=True)
class Robustness:
    """A lift with all its controls. Written to results files."""

    result_kind: ClassVar[str] = "robustness"

    verdict: str
    """Two lines: one on the lift, and one on the controls."""
    basis: str
    """How the map was made: 'fitted', 'out_of_fold', or empty for another program's map."""
    training_landslides: str
    """How far the footprint repeats them; see `use_of_training_landslides`."""
    threshold: str
    """The rule that made the footprint, such as '< -0.15'."""
    raw: Lift
    masked: Lift
    checks: dict[str, Check]
    """In the order of the report's table."""
    failed: list[str]
    """The keys of the decisive checks that do not hold."""
    sweep: list[sensitivity.ThresholdLift]
    masks: list[sensitivity.VariantLift]
    block_sizes: list[sensitivity.VariantLift]
    deciles: list[slope.SlopeDecile]
    by_size: list[landslides.LandslideGroup]
    by_type: list[landslides.LandslideGroup]
    contrast_at: float
    """The lift that divides the blocks of low lift from those of high lift in `contrasts`."""
    contrasts: list[contrast.Contrast]


class _InventoryControls(NamedTuple):
    checks: dict[str, Check]
    by_size: list[landslides.LandslideGroup]
    by_type: list[landslides.LandslideGroup]


def domain_and_landcover_rule(
    stack: Source, given_domain: Source | None, *, exclude: str, landcover: str, job: Job
) -> tuple[Source, EligibilityMask]:
    """Return the domain to test in, and the land cover that the 5° and 10° masks leave out.

    `exclude` lists classes of the factor named `landcover`. If it is empty, the classes that the
    given domain records as left out are used. Without a given domain, the default one is made.
    """
    if given_domain and given_domain.bands[0].excluded and not exclude:
        exclude, landcover = json.loads(given_domain.bands[0].excluded)
    rule = EligibilityMask.of(
        stack,
        min_slope=choices.DOMAIN_SLOPE,
        exclude=exclude,
        landcover=landcover,
        worldcover_default=FLOODED_OR_WORKED,
    )
    rule.check_codes(stack, job.quiet)
    if given_domain is None:
        job.info("The domain is {ground}.", ground=rule.describe())
    return given_domain or domain_mask(stack, rule), replace(rule, slope_index=None)


def robustness(inputs: RobustnessInputs, settings: LiftSettings, job: Job) -> Robustness:
    """Measure a map's lift against a change image, and run every control on it.

    Raises
    ------
    InputError
        If the stack has no slope, the layers do not overlap, or the threshold is plainly wrong.
    """
    overlaying, sampling, counting, composing, matching = job.split(2, 2, 5, 5, 5)
    inputs.classes.require_one_band()
    slope_band(inputs.stack)  # refuses a stack without slope before any long step
    inputs = replace(inputs, area=inputs.area or inputs.inventory.presumed_mapped_area(job))
    change = _change_on_map(inputs)
    overlay = FootprintOverlay.of(
        inputs.classes,
        footprint_of(change, inputs.threshold),
        domain=inputs.domain,
        settings=settings,
        job=overlaying,
    )
    check_disturbed_share(inputs.threshold, change.name, overlay.raw.disturbed_share, job)

    terrain = TerrainMaps.of(inputs.stack, overlay, sampling)
    is_radar = inputs.change.bands[0].quantity == quantities.RADAR_DISTURBANCE
    regimes = sensitivity.thresholds_to_try(inputs.threshold, radar=is_radar)
    counts = count_for_controls(
        overlay,
        change=change,
        stack=inputs.stack,
        landcover_rule=inputs.landcover_rule,
        terrain=terrain,
        thresholds=list(regimes),
        job=counting,
    )
    _warn_of_missing_terrain(inputs.stack, overlay, counts, job)

    sweep = sensitivity.threshold_lifts(counts, regimes, settings)
    masks = sensitivity.mask_lifts(counts, inputs.landcover_rule, settings)
    block_sizes = sensitivity.block_size_lifts(overlay)
    checks = {
        "raw": _check_lift(tr("Lift on all observed ground"), overlay.raw),
        "masked": _check_lift(tr("Lift inside the domain"), overlay.deciding_lift),
        "thresholds": sensitivity.check_variants(
            tr("Lift at other thresholds, strictest first"),
            [row.masked for row in sweep if row.regime == "disturbance"],
        ),
        "over_null": sensitivity.check_against_gain(overlay, counts, sweep),
        "masks": sensitivity.check_variants(
            tr("Lift on slopes of at least 5° and 10°"), [variant.found for variant in masks]
        ),
        "block_sizes": sensitivity.check_variants(
            tr("Lift with smaller and larger blocks"), [variant.found for variant in block_sizes]
        ),
    }
    block_terms = None
    dividing_lift, contrasts = 1.0, list[contrast.Contrast]()
    if bootstrap := overlay.bootstrap:
        checks |= slope.check_terrain_maps(bootstrap, counts, terrain)
        checks["within_slope"] = slope.check_within_deciles(bootstrap, counts)
        block_terms = bootstrap.block_totals(overlay.terms)
        compositions = block_composition(
            _linear_factors(inputs.stack), overlay, bootstrap, composing
        )
        dividing_lift, contrasts = contrast.find_contrasts(block_terms, compositions)
    if overlay.deciding_lift.outcome == "inconclusive":
        for key in checks.keys() & SHARE_HEADLINE_BLOCKS:
            verdict = tr("Inconclusive, because the test of the lift itself is inconclusive.")
            checks[key] = replace(checks[key], holds=None, verdict=verdict)
    checks |= slope.check_slope_bias(counts)

    against_inventory = _inventory_controls(inputs, overlay, matching)
    checks |= against_inventory.checks
    checks["easy_negatives"] = _check_easy_negatives(counts.share_outside_domain)
    checks["block_spread"] = contrast.check_block_spread(block_terms)
    checks["block_contrast"] = contrast.check_contrasts(contrasts)

    failed = [key for key in DECISIVE if key in checks and checks[key].holds is False]
    on_the_lift = f"{describe_lift(overlay, change.name)} {describe_basis(inputs.classes)}"
    return Robustness(
        verdict=f"{on_the_lift}\n{_describe_controls(overlay.deciding_lift, checks, failed)}",
        basis=inputs.classes.bands[0].basis,
        training_landslides=use_of_training_landslides(
            inputs.classes, overlay.footprint, job.quiet
        ),
        threshold=str(inputs.threshold),
        raw=replace(overlay.raw, resampled=[]),
        masked=overlay.deciding_lift,
        checks=checks,
        failed=failed,
        sweep=sweep,
        masks=masks,
        block_sizes=block_sizes,
        deciles=slope.decile_lifts(counts, terrain),
        by_size=against_inventory.by_size,
        by_type=against_inventory.by_type,
        contrast_at=dividing_lift,
        contrasts=contrasts,
    )


def _change_on_map(inputs: RobustnessInputs, subdivision: int = 1) -> Source:
    """Resample the change by nearest neighbour, as `lift` would resample its footprint."""
    grid = inputs.classes.grid.subdivided(subdivision)
    change = align(inputs.change.require_one_band(), grid, nearest=True)
    return clip_to_area(change, replace(inputs.area, grid=grid)) if inputs.area else change


def _linear_factors(stack: Source) -> Source:
    """Leave out directions such as aspect, whose mean over a block says nothing."""
    return stack.select_bands(
        [index for index, band in enumerate(stack.bands) if band.kind != "circular"]
    )


def _warn_of_missing_terrain(
    stack: Source, overlay: FootprintOverlay, counts: ControlCounts, job: Job
) -> None:
    share_with_terrain = counts.by_stratum.sum() / sum(overlay.deciding_lift.cells_by_class)
    if share_with_terrain < GOOD_COVERAGE:
        job.warn(
            "Layer '{layer}' has terrain for only {share:.0%} of the tested ground, and the "
            "controls on slope see only that part.",
            layer=stack.name,
            share=share_with_terrain,
        )


def _inventory_controls(
    inputs: RobustnessInputs, overlay: FootprintOverlay, job: Job
) -> _InventoryControls:
    times_finer = min(inputs.classes.grid.cell_metres) / min(inputs.change.grid.cell_metres)
    subdivision = min(MAX_SUBDIVISION, max(1, round(times_finer)))
    fine_footprint = footprint_of(_change_on_map(inputs, subdivision), inputs.threshold)
    cells = LandslideCells.of(
        inputs.inventory.on_grid(fine_footprint.grid), subdivision, overlay, job
    )
    disturbed = cells.values_of(fine_footprint, job.quiet)
    by_size = landslides.group_by_size(cells, disturbed)
    by_type = landslides.group_by_type(cells, disturbed, inputs.types)

    checks = {"enrichment": landslides.check_enrichment(cells, overlay, disturbed)}
    for number, footprint in enumerate(inputs.other_footprints, start=2):
        other_overlay = FootprintOverlay.of(
            inputs.classes,
            footprint,
            domain=inputs.domain,
            settings=overlay.settings,
            job=job.quiet,
        )
        checks[f"enrichment_{number}"] = landslides.check_enrichment(
            cells, other_overlay, cells.values_of(footprint, job.quiet)
        )
    checks["recall"] = landslides.check_recall(by_size)
    checks |= landslides.check_types(by_type)
    slopes = cells.values_of(inputs.stack.select_bands([slope_band(inputs.stack)]), job.quiet)
    checks["mask_loss"] = landslides.check_mask_loss(cells, slopes)
    return _InventoryControls(checks, by_size, by_type)


def _check_lift(title: str, lift: Lift) -> Check:
    outcome = tr(OUTCOMES[lift.outcome]).capitalize()
    verdict = f"{outcome}: {lift.doubt}." if lift.doubt else f"{outcome}."
    holds = None if lift.outcome == "inconclusive" else lift.outcome == "better"
    return Check(title, format_with_interval(lift), verdict, holds, lift.lift)


def _check_easy_negatives(share_outside_domain: float) -> Check:
    return Check(
        tr("Share of the map outside the domain (easy negatives)"),
        f"{share_outside_domain:.1%}",
        tr(
            "Any map can tell that such ground is stable, which flatters an AUC. The lift inside "
            "the domain leaves it out."
        ),
        value=share_outside_domain,
    )


def _describe_controls(deciding_lift: Lift, checks: dict[str, Check], failed: Sequence[str]) -> str:
    if deciding_lift.outcome != "better":
        return tr(
            "The map is not shown to be better than chance, so there is no result for the further "
            "checks to confirm."
        )
    made = sum(checks[key].holds is not None for key in DECISIVE if key in checks)
    if failed:
        text = tr(
            "The map does not pass {count} of the {made} checks for other explanations of this "
            "result: {titles}.",
            count=len(failed),
            made=made,
            titles="; ".join(checks[key].title for key in failed),
        )
    else:
        text = tr(
            "The map passes all {made} checks for other explanations of this result.", made=made
        )
    if made < len(DECISIVE):
        text += " " + tr("{count} of the checks could not be made.", count=len(DECISIVE) - made)
    return text
