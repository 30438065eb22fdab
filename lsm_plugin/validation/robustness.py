"""Other explanations of a lift, each put to the test.

After "Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility",
tables 4 and 9.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from ..core import choices
from ..core.job import Job
from ..core.language import tr
from ..factors.worldcover import FLOODED_OR_WORKED
from ..raster import quantities
from ..raster.align import align
from ..raster.source import Source
from ..sampling.eligibility import EligibilityMask, slope_band
from ..sampling.inventory import Inventory
from ..vector.features import Burner, clipped
from .block_composition import block_composition
from .bootstrap import LiftSettings
from .controls import contrast, landslides, settings, slope
from .controls.check import Check, with_interval
from .controls.control_counts import Terrain, take_census
from .footprint_overlay import FootprintOverlay
from .independence import use_of_training_landslides
from .lift import WELL_OBSERVED, basis_of, describe
from .masks import domain
from .measure import OUTCOMES, Lift
from .threshold import Threshold, footprint, judge_extent

# Those that could explain a lift away. The others qualify it.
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


RESAMPLED = {"over_null", "slope_only", "terrain_composite", "within_slope"}
FINEST_SPLIT = 6


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """All but the change are on the grid of the classes."""

    classes: Source
    change: Source
    threshold: Threshold
    inventory: Inventory
    area: Burner | None
    types: Sequence[str]
    """One for each feature of the inventory's layer, or none."""
    stack: Source
    domain: Source
    cover: EligibilityMask
    """The land cover that the 5° and 10° masks leave out."""
    other_footprints: Sequence[Source]


@dataclass(frozen=True, kw_only=True)
class Robustness:
    result_kind: ClassVar[str] = "robustness"

    verdict: str
    basis: str
    training_landslides: str
    """As `use_of_training_landslides` finds."""
    threshold: str
    raw: Lift
    masked: Lift
    checks: dict[str, Check]
    failed: list[str]
    """The decisive checks that do not hold."""
    sweep: list[settings.Swept]
    masks: list[settings.Variant]
    block_sizes: list[settings.Variant]
    deciles: list[slope.Decile]
    by_size: list[landslides.Kind]
    by_type: list[landslides.Kind]
    contrast_at: float
    contrasts: list[contrast.Contrast]


def ground_of(
    stack: Source, given: Source | None, exclude: str, landcover: str, job: Job
) -> tuple[Source, EligibilityMask]:
    """The domain, and the land cover that the other masks leave out."""
    if given and given.bands[0].excluded and not exclude:
        exclude, landcover = json.loads(given.bands[0].excluded)
    rule = EligibilityMask.of(stack, choices.DOMAIN_SLOPE, exclude, landcover, FLOODED_OR_WORKED)
    rule.check_codes(stack, job.quiet)
    if given is None:
        job.info("The domain is {ground}.", ground=rule.describe())
    return given or domain(stack, rule), replace(rule, slope=None)


def _observed(given: Evidence, split: int) -> Source:
    """The change cell for cell, as `lift` would read its footprint."""
    grid = given.classes.grid.divided(split)
    change = align(given.change.single(), grid, nearest=True)
    return clipped(change, replace(given.area, grid=grid)) if given.area else change


def robustness(given: Evidence, lift_settings: LiftSettings, job: Job) -> Robustness:
    def tried(mask: Source, part: Job) -> FootprintOverlay:
        return FootprintOverlay.of(given.classes, mask, given.domain, lift_settings, part)

    given.classes.single()
    given = replace(given, area=given.area or given.inventory.searched_ground(job))
    change = _observed(given, 1)
    slopes = given.stack.pick([slope_band(given.stack)])
    trial = tried(footprint(change, given.threshold), job.part(0, 0.1))
    judge_extent(
        given.threshold,
        change.name,
        sum(trial.raw.disturbed_by_class) / sum(trial.raw.cells_by_class),
        job,
    )
    headline, bootstrap = trial.headline, trial.bootstrap
    terrain = Terrain.of(given.stack, trial, job.part(0.1, 0.2))
    sweep = settings.sweep_of(
        given.threshold, given.change.bands[0].quantity == quantities.RADAR_DISTURBANCE
    )
    census = take_census(
        trial, change, given.stack, given.cover, terrain, list(sweep), job.part(0.2, 0.45)
    )
    if (sloped := census.strata.sum() / sum(headline.cells_by_class)) < WELL_OBSERVED:
        job.warn(
            "Layer '{layer}' has terrain for only {share:.0%} of the tested ground, and the "
            "controls on slope see only that part.",
            layer=given.stack.name,
            share=sloped,
        )
    swept = settings.swept_lifts(trial, census, sweep)
    masks, sizes = settings.mask_lifts(trial, census, given.cover), settings.block_size_lifts(trial)
    checks = {
        "raw": _lift_check(tr("Lift on all observed ground"), trial.raw),
        "masked": _lift_check(tr("Lift inside the domain"), headline),
        "thresholds": settings.steady(
            tr("Other thresholds, strictest first"),
            [each.masked for each in swept if each.regime == "disturbance"],
        ),
        "over_null": settings.over_null(trial, census, swept),
        "masks": settings.steady(tr("Masks at 5° and 10°"), [each.found for each in masks]),
        "block_sizes": settings.steady(
            tr("Smaller and larger blocks"), [each.found for each in sizes]
        ),
    }
    divide, contrasts = 1.0, list[contrast.Contrast]()
    if bootstrap:
        checks |= slope.baseline_checks(trial, bootstrap, census, terrain)
        checks["within_slope"] = slope.within_deciles(bootstrap, census)
        factors = given.stack.pick(
            [n for n, b in enumerate(given.stack.bands) if b.kind != "circular"]
        )
        makeups = block_composition(factors, trial, bootstrap, job.part(0.45, 0.7))
        divide, contrasts = contrast.contrasts(bootstrap.pooled(trial.fields), makeups)
    if headline.outcome == "inconclusive":
        for key in checks.keys() & RESAMPLED:
            checks[key] = replace(
                checks[key], holds=None, verdict=tr("Inconclusive, as the lift is.")
            )
    checks |= slope.slope_bias_checks(census)

    finer = min(change.grid.cell_metres) / min(given.change.grid.cell_metres)
    split, end = min(FINEST_SPLIT, max(1, round(finer))), job.quiet
    close = footprint(_observed(given, split), given.threshold)
    slides = landslides.Landslides.of(
        given.inventory.on(close.grid), split, trial, job.part(0.7, 0.95)
    )
    seen = slides.under(close, end)
    by_size, by_type = landslides.kinds(slides, seen, given.types)
    checks["enrichment"] = landslides.enrichment(slides, trial, seen)
    for number, other in enumerate(given.other_footprints, start=2):
        checks[f"enrichment_{number}"] = landslides.enrichment(
            slides, tried(other, end), slides.under(other, end)
        )
    checks["recall"] = landslides.recall_check(by_size)
    checks |= landslides.type_checks(by_type)
    checks["mask_loss"] = landslides.mask_loss(slides, slides.under(slopes, end))
    checks["easy_negatives"] = _easy_negatives(census.outside)
    checks["block_spread"] = contrast.spread_check(
        bootstrap.pooled(trial.fields) if bootstrap else None
    )
    checks["block_contrast"] = contrast.contrast_check(contrasts)
    failed = [key for key in DECISIVE if key in checks and checks[key].holds is False]
    return Robustness(
        verdict=_verdict(trial, checks, failed),
        basis=given.classes.bands[0].basis,
        training_landslides=use_of_training_landslides(given.classes, trial.footprint, end),
        threshold=str(given.threshold),
        raw=replace(trial.raw, resampled=[]),
        masked=headline,
        checks=checks,
        failed=failed,
        sweep=swept,
        masks=masks,
        block_sizes=sizes,
        deciles=slope.deciles(census, terrain),
        by_size=by_size,
        by_type=by_type,
        contrast_at=divide,
        contrasts=contrasts,
    )


def _lift_check(title: str, found: Lift) -> Check:
    words = tr(OUTCOMES[found.outcome]).capitalize() + (f": {found.doubt}." if found.doubt else ".")
    holds = None if found.outcome == "inconclusive" else found.outcome == "better"
    return Check(title, with_interval(found), words, holds, found.lift)


def _easy_negatives(outside: float) -> Check:
    verdict = tr(
        "Such ground raises an AUC, but not the masked lift, whose base rate leaves it out."
    )
    return Check(
        tr("Easy negatives: the map outside the domain"), f"{outside:.1%}", verdict, None, outside
    )


def _verdict(trial: FootprintOverlay, checks: dict[str, Check], failed: Sequence[str]) -> str:
    made = sum(checks[key].holds is not None for key in DECISIVE if key in checks)
    if trial.headline.outcome != "better":
        controls = tr(
            "The map is not shown to be better than chance, so the controls have no skill to "
            "confirm."
        )
    elif failed:
        controls = tr(
            "The lift does not pass {count} of the {made} controls that could explain it away: "
            "{titles}.",
            count=len(failed),
            made=made,
            titles="; ".join(checks[key].title for key in failed),
        )
    else:
        controls = tr("The lift passes all {made} controls that could explain it away.", made=made)
    if trial.headline.outcome == "better" and made < len(DECISIVE):
        controls += " " + tr(
            "Controls that could not be made: {count}.", count=len(DECISIVE) - made
        )
    return f"{describe(trial, trial.footprint.name)} {basis_of(trial.classes)}\n{controls}"
