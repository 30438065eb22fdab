"""One model for each type of landslide, and one map that combines them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import ClassVar

import numpy as np

from ..core.digest import digest
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.subject import Subject
from ..learning.accuracy import Training
from ..learning.factors import Encoder
from ..learning.learner import susceptibility
from ..learning.model import Model
from ..learning.train import TrainingSet, TrainSettings, train
from ..mapping.cells import apply_to_cells
from ..mapping.training_ground import map_lineage, subject_on
from ..raster import quantities
from ..raster.bands import Band
from ..raster.file import open_raster
from ..raster.lineage import cells_digest_of, pack_cells, write_lineage
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.window import Window
from ..raster.writer import Writer
from ..sampling.inventory import Inventory
from ..sampling.leakage import LandslideRecord, guard
from ..sampling.sample import draw_sample, landslide_types
from ..sampling.settings import SampleSettings
from ..vector.features import Features
from .stable_points import sampling_for

MIN_LANDSLIDES = 30  # for a type to have a model of its own
MAX_TYPES = 20
MIN_COMPLEMENT = 1e-7  # keeps the odds of a susceptibility of 1 finite


@dataclass(frozen=True, kw_only=True)
class TypeFindings:
    """The accuracy of each type's model, and how their maps were combined."""

    result_kind: ClassVar[str] = "types"

    verdict: str
    combination: str
    """'highest' or 'weighted'."""
    trainings: dict[str, Training]
    """By the type's name. Rare types that share a model have their names joined by ' + '."""


@dataclass(frozen=True)
class TypeModel:
    """The model of one type, or of several rare ones."""

    name: str
    model: Model
    accuracy: Training


@dataclass(frozen=True, kw_only=True)
class TypeFiles:
    """Where the maps go. None skips a map."""

    combined: Path
    by_type: Path | None
    """A band of susceptibility for each type."""
    leading_type: Path | None
    """The type that adds most to the combined map at each cell."""


def train_types(
    stack: Source,
    layer: Features,
    *,
    area: Features | None,
    sampling: SampleSettings,
    training: TrainSettings,
    job: Job,
) -> list[TypeModel]:
    """Sample and train for each type of landslide in `sampling.type_field`.

    Raises
    ------
    InputError
        If fewer than two types, or more than MAX_TYPES, have MIN_LANDSLIDES landslides.
    """
    inventory = Inventory.of(layer, stack.grid, job.quiet)
    groups = _type_groups(layer, inventory, sampling.type_field)
    landslides = LandslideRecord.of(layer, inventory, training.event)
    guarded = guard(stack, landslides, training.admit, job.quiet)
    sampling = sampling_for([training.recipe.learner], sampling)
    models = []
    for types, step in job.each(groups):
        of_types = replace(sampling, types=",".join(types))
        sample = draw_sample(stack, layer, area, of_types, step.quiet, inventory=inventory)
        training_set = TrainingSet.of(guarded, sample.points, stack, step.quiet)
        models.append(TypeModel(" + ".join(types), *train(training_set, training, step)))
    return models


def _type_groups(layer: Features, inventory: Inventory, field: str) -> list[list[str]]:
    """The types that each model is trained on, the most common first."""
    counts = Counter(landslide_types(layer, inventory, field).tolist())
    groups = [[name] for name, count in counts.most_common() if count >= MIN_LANDSLIDES]
    if not 2 <= len(groups) <= MAX_TYPES:
        raise InputError(
            "Field '{field}' of layer '{layer}' has {count} types with {least} landslides or more; "
            "from 2 to {most} are needed. Choose another field, or merge types.",
            field=field,
            layer=layer.name,
            count=len(groups),
            least=MIN_LANDSLIDES,
            most=MAX_TYPES,
        )
    # No landslide is dropped: rare types share a model, or join the least common other type.
    rare = [name for name, count in counts.most_common() if count < MIN_LANDSLIDES]
    if sum(counts[name] for name in rare) >= MIN_LANDSLIDES:
        groups.append(rare)
    else:
        groups[-1] += rare
    return groups


def map_types(
    types: Sequence[TypeModel], stack: Source, combination: str, files: TypeFiles, job: Job
) -> tuple[TypeFindings, Subject]:
    """Map each type's susceptibility and combine the maps.

    Parameters
    ----------
    combination
        'highest' takes the largest susceptibility at each cell. 'weighted' adds up the types'
        odds, each in proportion to its number of landslides.
    """
    _write_maps(types, stack, combination, files, job)
    models = [each.model for each in types]
    subject = replace(
        subject_on(models[0], stack, "", job.quiet),
        model=digest([model.subject.model for model in models], combination),
        factors=stack.band_names,
        samples="",
    )
    lineages = [map_lineage(model, stack.grid, subject) for model in models]
    landslide_cells = np.concatenate([lineage.landslide_cells() for lineage in lineages])
    cells = cells_digest_of(open_raster(files.combined), job.quiet)
    write_lineage(
        files.combined, replace(lineages[0], landslides=pack_cells(landslide_cells), cells=cells)
    )

    lines = [f"{each.name}: {each.accuracy.verdict}" for each in types]
    if combination == "highest":
        lines.append(
            tr(
                "The combined map takes the highest of the types at each cell, so a rare type is "
                "not drowned by a common one."
            )
        )
    else:
        lines.append(tr("The combined map weighs the types by their number of landslides."))
    findings = TypeFindings(
        verdict="\n".join(lines),
        combination=combination,
        trainings={each.name: each.accuracy for each in types},
    )
    return findings, subject


def _write_maps(
    types: Sequence[TypeModel], stack: Source, combination: str, files: TypeFiles, job: Job
) -> None:
    encoders = [Encoder.of(each.model.factors, stack) for each in types]
    predictors = [partial(susceptibility, each.model.predictor) for each in types]
    counts = np.array([each.accuracy.landslides for each in types], np.float32)
    shares = (counts / counts.sum())[:, None, None]
    paths = (files.combined, files.by_type, files.leading_type)

    def map_tile(tile: Window) -> tuple[list[Values], None]:
        by_type = np.concatenate(
            [
                apply_to_cells(encoder, tile, predictor, layers=1, job=job)
                for encoder, predictor in zip(encoders, predictors, strict=True)
            ]
        )
        if combination == "weighted":
            # On balanced samples, odds are a type's density over its mean, so they add up.
            contributions = by_type / np.maximum(1 - by_type, MIN_COMPLEMENT) * shares
            combined = 1 - 1 / (1 + contributions.sum(axis=0))
        else:
            contributions, combined = by_type, by_type.max(axis=0)
        leading = contributions.argmax(axis=0).astype(np.float32) + 1
        leading[np.isnan(combined)] = np.nan
        maps = (combined[None], by_type, leading[None])
        return [values for values, path in zip(maps, paths, strict=True) if path], None

    names = [each.name for each in types]
    combined_band = Band("susceptibility", quantity=quantities.SUSCEPTIBILITY, basis="fitted")
    leading_band = Band(
        "leading type",
        "categorical",
        quantity=quantities.OTHER_RESULT,
        labels=dict(enumerate(names, start=1)),
    )
    type_bands = [replace(combined_band, name=name) for name in names]
    writers = [
        Writer(path, stack.grid, bands, job)
        for path, bands in zip(paths, ([combined_band], type_bands, [leading_band]), strict=True)
        if path
    ]
    write_tiles(map_tile, writers, job, bands=len(stack.bands))
