"""The main job: the stages, one after another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..core import choices
from ..core.job import Job
from ..factors.terrain import terrain
from ..learning.accuracy import Training
from ..learning.model import save_model
from ..learning.train import TrainSettings, train
from ..mapping.classify import Classification, classify
from ..mapping.predict import predict
from ..raster.file import Raster, open_raster
from ..raster.grid import ROUNDING
from ..raster.source import Source
from ..raster.stack import save_factors, stacked
from ..raster.vectors import Features
from ..sampling.ground import GroundRule
from ..sampling.leakage import refuse_leaks
from ..sampling.sample import Sample, SampleSettings, draw_sample
from ..validation.lift import Lifts, LiftSettings, lift
from ..validation.masks import domain, mask_on

FINEST_CELL = 10.0  # metres; on a finer DEM a model learns the scars, not their causes


@dataclass(frozen=True, kw_only=True)
class StudyInputs:
    factors: Sequence[Source]
    """The first gives the grid."""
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


@dataclass(frozen=True, kw_only=True)
class Study:
    verdict: str
    sample: Sample
    training: Training
    classification: Classification
    against_inventory: Lifts
    against_footprints: Lifts | None


def base_terrain(
    dem: Raster, factors: Sequence[str], height_unit: str, cell_size: float, job: Job
) -> Source:
    """Terrain factors on the study's grid. Slope is always one: sampling needs it."""
    if not cell_size and max(dem.grid.cell_metres) < FINEST_CELL * (1 - ROUNDING):
        cell_size = FINEST_CELL
        job.info(
            "'{layer}' is fine enough to show the scars themselves, so the map has {size:g} m "
            "cells. Set the cell size to change that.",
            layer=dem.name,
            size=cell_size,
        )
    factors = [name for name in choices.TERRAIN_FACTORS if name in (*factors, "slope")]
    return terrain(dem, factors, height_unit=height_unit, cell_size=cell_size)


def run_study(
    inputs: StudyInputs,
    files: StudyFiles,
    sampling: SampleSettings,
    training: TrainSettings,
    job: Job,
) -> Study:
    grid = inputs.factors[0].grid
    # Whatever can be refused is refused before the long steps.
    for layer in inputs.factors:
        refuse_leaks(layer, sampling.event, job, inputs.inventory.source)
    planned = stacked(inputs.factors, grid, job)
    relevant = GroundRule.of(planned, choices.DOMAIN_SLOPE, inputs.exclude, inputs.landcover)
    footprints = [mask_on(layer, grid, job.part(0, 0)) for layer in inputs.footprints]
    if inputs.exclude and not footprints:
        job.warn("No footprint is given, so the land cover to leave out of its test is not used.")

    job.info("Deriving and stacking the factors.")
    stack = save_factors(planned, files.stack, job.part(0, 0.1))
    sample = draw_sample(stack, inputs.inventory, inputs.area, sampling, job.part(0.1, 0.14))
    job.info("{verdict}", verdict=sample.findings.verdict)
    model, trained = train(stack, sample.points, training, job.part(0.14, 0.8))
    save_model(model, files.model)

    job.info("Mapping.")
    predict(model, stack, files.susceptibility, job.part(0.8, 0.9), out_of_fold=files.out_of_fold)
    fitted = open_raster(files.susceptibility, "susceptibility")
    classification = classify(fitted, files.classes, job.part(0.9, 0.92))
    unseen = open_raster(files.out_of_fold, "out-of-fold susceptibility")
    classify(unseen, files.out_of_fold_classes, job.part(0.92, 0.93), breaks=classification.breaks)

    job.info("Testing the out-of-fold map.")
    classes = open_raster(files.out_of_fold_classes, "out-of-fold classes")
    settings = LiftSettings(seed=sampling.seed)
    mapped = mask_on(inputs.inventory, grid, job.part(0.93, 0.94), sample.area)
    plausible = domain(stack, replace(relevant, min_slope=sampling.min_slope, codes=()))
    own = lift(classes, [mapped], plausible, unseen, settings, job.part(0.94, 0.97))
    independent = None
    if footprints:
        independent = lift(
            classes, footprints, domain(stack, relevant), unseen, settings, job.part(0.97, 1)
        )
    verdict = f"{(independent or own).verdict}\n{trained.verdict}"
    if not independent:
        verdict += (
            "\nNo independent footprint was given, so the map is tested only on the inventory that"
            " it was made from, and not on a later event."
        )
    return Study(
        verdict=verdict,
        sample=sample,
        training=trained,
        classification=classification,
        against_inventory=own,
        against_footprints=independent,
    )
