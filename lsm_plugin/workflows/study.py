"""The `map` algorithm's study: factors, samples, a model, a classified map and its tests."""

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
from ..factors.stack import save_factors, stack_layers
from ..factors.terrain import TerrainSettings, derive_terrain_factors
from ..factors.terrain_catalogue import CATALOGUE
from ..factors.worldcover import FLOODED_OR_WORKED
from ..learning.accuracy import Training
from ..learning.fitting import refuse_triggers
from ..learning.model import Model, save_model
from ..learning.train import TrainingSet, TrainSettings, train
from ..mapping.classify import Classification, classify
from ..mapping.predict import predict, record_final_map_classes
from ..raster.file import Raster, open_raster
from ..raster.grid import ROUNDING, Grid
from ..raster.lineage import lineage_of
from ..raster.source import Source
from ..sampling.eligibility import EligibilityMask
from ..sampling.inventory import Inventory
from ..sampling.leakage import LandslideRecord, guard, refuse_certain_leaks
from ..sampling.sample import Sample, draw_sample
from ..sampling.settings import SampleSettings
from ..validation.bootstrap import LiftSettings
from ..validation.independence import refuse_copy_of_inventory
from ..validation.lift import LiftResults, lift
from ..validation.masks import domain_mask, mask_on_grid
from ..validation.slope_baseline import slope_from_stack
from ..vector.burning import clip_to_area
from ..vector.features import Features
from .stable_points import sampling_for

FINEST_CELL = 10.0  # metres; on a finer DEM a model learns the scars, not their causes


@dataclass(frozen=True, kw_only=True)
class StudyInputs:
    """The layers that a study starts from."""

    heights: Source
    """The DEM, in metres."""
    terrain: TerrainSettings
    factors: Sequence[Source]
    """The user's own factors, which are stacked with the terrain factors."""
    inventory: Features
    area: Features | None
    """The area that was searched for landslides, if the user gave one."""
    footprints: Sequence[Source | Features]
    """Independent evidence to test the map on: masks of disturbance, or later landslides."""
    exclude: str
    """Land-cover classes to leave out of the test on footprints, comma-separated."""
    landcover: str
    """The factor that holds those classes. If empty, it is looked for."""


@dataclass(frozen=True, kw_only=True)
class StudyFiles:
    """Where a study writes its outputs."""

    stack: Path
    model: Path
    susceptibility: Path
    classes: Path
    out_of_fold: Path
    """The map on which each block is predicted by the model that was not trained on it."""
    out_of_fold_classes: Path
    uniform_rain: Path | None
    """The map with every trigger set to one level everywhere, if it is wanted."""


@dataclass(frozen=True, kw_only=True)
class Study:
    """The findings of each stage of a study, and the verdict that they add up to."""

    result_kind: ClassVar[str] = "study"

    verdict: str
    subject: Subject
    sample: Sample
    audit: Audit
    training: Training
    classification: Classification
    against_inventory: LiftResults
    """The out-of-fold classes, tested on the training inventory."""
    against_footprints: LiftResults | None
    """The same classes, tested on the independent footprints, if there are any."""


def study_terrain(heights: Source, settings: TerrainSettings, job: Job) -> TerrainSettings:
    """Complete the user's terrain settings for a study.

    Slope is always a factor, since sampling needs it. Unless the user set a cell size, cells are
    no finer than FINEST_CELL metres.
    """
    if not settings.cell_size and max(heights.grid.cell_metres) < FINEST_CELL * (1 - ROUNDING):
        settings = replace(settings, cell_size=FINEST_CELL)
        job.info(
            "'{layer}' is fine enough to show the scars themselves, so the map has {size:g} m "
            "cells. Set the cell size to change that.",
            layer=heights.name,
            size=FINEST_CELL,
        )
    wanted = (*settings.factors, "slope")
    return replace(settings, factors=[name for name in CATALOGUE if name in wanted])


def run_study(
    inputs: StudyInputs,
    files: StudyFiles,
    sampling: SampleSettings,
    training: TrainSettings,
    job: Job,
) -> Study:
    """Derive the factors, sample, train, map, classify, and test the out-of-fold map.

    Raises
    ------
    InputError
        If an input cannot be used. What shows without the long steps is refused before them.
    """
    deriving, stacking, drawing, fitting, mapping, testing = job.split(1, 1, 1, 13, 3, 1)
    slope = derive_terrain_factors(
        inputs.heights, replace(inputs.terrain, factors=["slope"]), job.quiet
    )
    grid = slope.grid
    inventory = Inventory.of(inputs.inventory, grid, job.quiet)
    landslides = LandslideRecord.of(
        inputs.inventory, inventory, sampling.event, sampling.event_field
    )
    _check_inputs(
        inputs, slope, landslides, training, uniform_rain=bool(files.uniform_rain), job=job.quiet
    )

    job.info("Deriving and stacking the factors.")
    layers = [derive_terrain_factors(inputs.heights, inputs.terrain, deriving), *inputs.factors]
    stack = save_factors(stack_layers(layers, grid, job), files.stack, stacking)
    guarded = guard(stack, landslides, training.admit, job.quiet)
    footprint_domain = _footprint_domain(stack, inputs)
    footprint_domain.check_codes(stack, job.quiet)

    sampling = sampling_for([training.recipe.learner], sampling)
    sample = draw_sample(
        stack, inputs.inventory, inputs.area, sampling, drawing, inventory=inventory
    )
    footprints = _footprint_masks(inputs.footprints, inventory, sample, grid, job.quiet)
    job.info("{verdict}", verdict=sample.findings.verdict)
    audited = audit(stack, sample, leaks=(), roads=None, seed=sampling.seed, job=job.quiet)[0]
    training_set = TrainingSet.of(guarded, sample.points, stack, job.quiet)
    model, accuracy = train(training_set, training, fitting)
    save_model(model, files.model)

    job.info("Mapping.")
    classification = _write_maps(model, stack, files, mapping)

    job.info("Testing the out-of-fold map.")
    out_of_fold = open_raster(files.out_of_fold, "out-of-fold susceptibility")
    classes = open_raster(files.out_of_fold_classes, "out-of-fold classes")
    settings = LiftSettings(seed=sampling.seed)

    def test(masks: Sequence[Source], eligible: EligibilityMask, step: Job) -> LiftResults:
        baseline = slope_from_stack(stack, classes)
        return lift(
            classes,
            masks,
            domain=domain_mask(stack, eligible),
            susceptibility=out_of_fold,
            settings=settings,
            job=step,
            slope=baseline,
        )

    on_inventory, on_footprints = testing.split(1, len(footprints))
    inventory_mask = clip_to_area(inventory.as_mask(job.quiet), sample.area)
    against_inventory = test([inventory_mask], sample.eligibility, on_inventory)
    against_footprints = test(footprints, footprint_domain, on_footprints) if footprints else None
    return Study(
        verdict=_verdict(against_inventory, against_footprints, accuracy, audited),
        subject=lineage_of(open_raster(files.classes)).subject,
        sample=sample,
        audit=audited,
        training=accuracy,
        classification=classification,
        against_inventory=against_inventory,
        against_footprints=against_footprints,
    )


def _check_inputs(
    inputs: StudyInputs,
    slope: Source,
    landslides: LandslideRecord,
    training: TrainSettings,
    *,
    uniform_rain: bool,
    job: Job,
) -> None:
    """Raise now the errors that would otherwise come only after minutes of work."""
    for layer in inputs.factors:
        refuse_certain_leaks(layer, landslides, training.admit, job)
    planned_stack = stack_layers([slope, *inputs.factors], slope.grid, job)
    _footprint_domain(planned_stack, inputs)
    refuse_triggers(training.recipe.learner, planned_stack.bands)
    if uniform_rain and all(band.role != "trigger" for band in planned_stack.bands):
        raise InputError("No factor is rain or another trigger. Skip the map under uniform rain.")
    for footprint in inputs.footprints:
        if isinstance(footprint, Source):
            mask_on_grid(footprint, slope.grid, job)
    if inputs.exclude and not inputs.footprints:
        job.warn("No footprint is given, so the land cover to leave out of its test is not used.")


def _footprint_domain(stack: Source, inputs: StudyInputs) -> EligibilityMask:
    """The slopes on which disturbance is likely to be a landslide, and not a flood or a harvest."""
    return EligibilityMask.of(
        stack,
        min_slope=choices.DOMAIN_SLOPE,
        exclude=inputs.exclude,
        landcover=inputs.landcover,
        worldcover_default=FLOODED_OR_WORKED,
    )


def _footprint_masks(
    layers: Sequence[Source | Features], inventory: Inventory, sample: Sample, grid: Grid, job: Job
) -> list[Source]:
    # Mapped landslides say nothing of ground that was not searched; an image has its own nodata.
    masks = [
        mask_on_grid(layer, grid, job, sample.area if isinstance(layer, Features) else None)
        for layer in layers
    ]
    for mask in masks:
        refuse_copy_of_inventory(mask, inventory, job)
    return masks


def _write_maps(model: Model, stack: Raster, files: StudyFiles, job: Job) -> Classification:
    """Write the map and the out-of-fold map, and classes of both that cover the same shares."""
    predicting, classifying = job.split(3, 1)
    predict(model, stack, files.susceptibility, predicting, out_of_fold=files.out_of_fold)
    if files.uniform_rain:
        predict(model, stack, files.uniform_rain, job.quiet, uniform=True)
    fitted = open_raster(files.susceptibility, "susceptibility")
    classification = classify(fitted, files.classes, classifying)
    record_final_map_classes(files.classes, files.out_of_fold, job.quiet)
    out_of_fold = open_raster(files.out_of_fold, "out-of-fold susceptibility")
    shares = lineage_of(out_of_fold).delivered
    classify(out_of_fold, files.out_of_fold_classes, job.quiet, matching=shares)
    return classification


def _verdict(
    against_inventory: LiftResults,
    against_footprints: LiftResults | None,
    accuracy: Training,
    audited: Audit,
) -> str:
    lines = [(against_footprints or against_inventory).verdict, accuracy.verdict]
    if audited.problems:
        lines.append(audited.verdict)
    if not against_footprints and not accuracy.events:
        lines.append(
            tr(
                "No independent footprint or event field was given, so the map is tested only on "
                "the inventory that it was made from, and not on a later event."
            )
        )
    return "\n".join(lines)
