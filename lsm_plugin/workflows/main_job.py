"""The main job: the stages, one after another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from ..audit.audit import Audit, audit
from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.subject import Subject
from ..factors.stack import save_factors, stacked
from ..factors.terrain import TerrainSettings, terrain
from ..factors.terrain_catalogue import TERRAIN_CHOICES
from ..factors.worldcover import FLOODED_OR_WORKED
from ..learning.accuracy import Training
from ..learning.fitting import refuse_triggers
from ..learning.model import save_model
from ..learning.train import TrainingSet, TrainSettings, train
from ..mapping.classify import Classification, classify
from ..mapping.predict import note_delivered_classes, predict
from ..raster.file import open_raster
from ..raster.grid import ROUNDING
from ..raster.lineage import lineage_of
from ..raster.source import Source
from ..sampling.eligibility import EligibilityMask
from ..sampling.inventory import Inventory
from ..sampling.leakage import Landslides, guard, refuse_plain_leaks
from ..sampling.sample import Sample, SampleSettings, draw_sample, for_learner
from ..validation.bootstrap import LiftSettings
from ..validation.independence import refuse_copy_of_inventory
from ..validation.lift import Lifts, lift
from ..validation.masks import domain, mask_on
from ..validation.slope_baseline import slope_in
from ..vector.features import Features, clipped

FINEST_CELL = 10.0  # metres; on a finer DEM a model learns the scars, not their causes


@dataclass(frozen=True, kw_only=True)
class StudyInputs:
    heights: Source
    terrain: TerrainSettings
    factors: Sequence[Source]
    """Beside those of the terrain."""
    inventory: Features
    area: Features | None
    footprints: Sequence[Source | Features]
    exclude: str
    landcover: str


@dataclass(frozen=True, kw_only=True)
class StudyFiles:
    stack: Path
    model: Path
    susceptibility: Path
    classes: Path
    out_of_fold: Path
    out_of_fold_classes: Path
    uniform_rain: Path | None


@dataclass(frozen=True, kw_only=True)
class Study:
    result_kind: ClassVar[str] = "study"

    verdict: str
    subject: Subject
    sample: Sample
    audit: Audit
    training: Training
    classification: Classification
    against_inventory: Lifts
    against_footprints: Lifts | None


def study_terrain(heights: Source, settings: TerrainSettings, job: Job) -> TerrainSettings:
    """Slope is always a factor, since sampling needs it, and cells are not too fine."""
    if not settings.cell_size and max(heights.grid.cell_metres) < FINEST_CELL * (1 - ROUNDING):
        settings = replace(settings, cell_size=FINEST_CELL)
        job.info(
            "'{layer}' is fine enough to show the scars themselves, so the map has {size:g} m "
            "cells. Set the cell size to change that.",
            layer=heights.name,
            size=FINEST_CELL,
        )
    wanted = (*settings.factors, "slope")
    return replace(settings, factors=[name for name in TERRAIN_CHOICES if name in wanted])


def run_study(
    inputs: StudyInputs,
    files: StudyFiles,
    sampling: SampleSettings,
    training: TrainSettings,
    job: Job,
) -> Study:
    # Whatever can be refused is refused before the long steps.
    slope = terrain(inputs.heights, replace(inputs.terrain, factors=["slope"]), job)
    grid = slope.grid
    inventory = Inventory.of(inputs.inventory, grid, job.quiet)
    landslides = Landslides.of(inputs.inventory, inventory, sampling.event, sampling.event_field)
    for layer in inputs.factors:
        refuse_plain_leaks(layer, landslides, training.admit, job)
    planned = stacked([slope, *inputs.factors], grid, job)
    _relevant_ground(planned, inputs)
    refuse_triggers(training.recipe.learner, planned.bands)
    if files.uniform_rain and all(band.role != "trigger" for band in planned.bands):
        raise InputError("No factor is rain or another trigger. Skip the map under uniform rain.")
    for footprint in inputs.footprints:
        if isinstance(footprint, Source):
            mask_on(footprint, grid, job)
    if inputs.exclude and not inputs.footprints:
        job.warn("No footprint is given, so the land cover to leave out of its test is not used.")

    job.info("Deriving and stacking the factors.")
    stack = save_factors(
        stacked(
            [terrain(inputs.heights, inputs.terrain, job.part(0, 0.04)), *inputs.factors], grid, job
        ),
        files.stack,
        job.part(0.04, 0.1),
    )
    guarded = guard(stack, landslides, training.admit, job.quiet)
    relevant = _relevant_ground(stack, inputs)
    relevant.check_codes(stack, job.quiet)
    sampling = for_learner(sampling, training.recipe.learner)
    sample = draw_sample(
        stack, inputs.inventory, inputs.area, sampling, job.part(0.1, 0.14), inventory
    )
    # Mapped landslides say nothing of ground that was not searched; an image has its own nodata.
    footprints = [
        mask_on(layer, grid, job.quiet, sample.area if isinstance(layer, Features) else None)
        for layer in inputs.footprints
    ]
    for footprint in footprints:
        refuse_copy_of_inventory(footprint, inventory, job.quiet)
    job.info("{verdict}", verdict=sample.findings.verdict)
    audited = audit(stack, sample, (), None, sampling.seed, job.quiet)[0]
    given = TrainingSet.of(guarded, sample.points, stack, job.part(0.14, 0.17))
    model, trained = train(given, training, job.part(0.17, 0.8))
    save_model(model, files.model)

    job.info("Mapping.")
    predict(model, stack, files.susceptibility, job.part(0.8, 0.9), out_of_fold=files.out_of_fold)
    if files.uniform_rain:
        predict(model, stack, files.uniform_rain, job.quiet, uniform=True)
    fitted = open_raster(files.susceptibility, "susceptibility")
    classification = classify(fitted, files.classes, job.part(0.9, 0.92))
    note_delivered_classes(files.classes, files.out_of_fold, job.quiet)
    unseen = open_raster(files.out_of_fold, "out-of-fold susceptibility")
    shares = lineage_of(unseen).delivered
    classify(unseen, files.out_of_fold_classes, job.part(0.92, 0.93), matching=shares)

    job.info("Testing the out-of-fold map.")
    classes = open_raster(files.out_of_fold_classes, "out-of-fold classes")
    settings = LiftSettings(seed=sampling.seed)
    mapped = clipped(inventory.as_mask(job.part(0.93, 0.94)), sample.area)
    plausible, steepness = domain(stack, sample.rule), slope_in(stack, classes)
    own = lift(
        classes, [mapped], plausible, unseen, settings, job.part(0.94, 0.97), slope=steepness
    )
    independent = None
    if footprints:
        ground, part = domain(stack, relevant), job.part(0.97, 1)
        independent = lift(classes, footprints, ground, unseen, settings, part, slope=steepness)
    verdict = f"{(independent or own).verdict}\n{trained.verdict}"
    if audited.problems:
        verdict += f"\n{audited.verdict}"
    if not independent and not trained.events:
        verdict += "\n" + tr(
            "No independent footprint or event field was given, so the map is tested only on the "
            "inventory that it was made from, and not on a later event."
        )
    return Study(
        verdict=verdict,
        subject=lineage_of(open_raster(files.classes)).subject,
        sample=sample,
        audit=audited,
        training=trained,
        classification=classification,
        against_inventory=own,
        against_footprints=independent,
    )


def _relevant_ground(stack: Source, inputs: StudyInputs) -> EligibilityMask:
    return EligibilityMask.of(
        stack, choices.DOMAIN_SLOPE, inputs.exclude, inputs.landcover, FLOODED_OR_WORKED
    )
