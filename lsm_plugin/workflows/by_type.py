"""One model for each type of landslide, and their combination."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.resume import digest
from ..core.subject import Subject
from ..learning.accuracy import Training
from ..learning.factors import Encoder
from ..learning.learner import susceptibility
from ..learning.model import Model
from ..learning.train import TrainingSet, TrainSettings, train
from ..mapping.cells import over_cells
from ..mapping.ground import map_lineage, subject_on
from ..raster import quantities
from ..raster.bands import Band
from ..raster.file import open_raster
from ..raster.grid import Window
from ..raster.lineage import cells_digest_of, packed_cells, write_lineage
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.writer import Writer
from ..sampling.inventory import Inventory
from ..sampling.leakage import Landslides, guard
from ..sampling.sample import SampleSettings, draw_sample, for_learner, types_of
from ..vector.features import Features

FEWEST = 30  # landslides of a type
MOST_TYPES = 20


@dataclass(frozen=True, kw_only=True)
class Types:
    result_kind: ClassVar[str] = "types"

    verdict: str
    combination: str
    trainings: dict[str, Training]
    """By type; rare types may share one."""


def train_types(
    stack: Source,
    layer: Features,
    area: Features | None,
    sampling: SampleSettings,
    training: TrainSettings,
    job: Job,
) -> dict[str, tuple[Model, Training]]:
    inventory = Inventory.of(layer, stack.grid, job)
    counts = Counter(types_of(layer, inventory, sampling.type_field).tolist())
    groups = [[name] for name, count in counts.most_common() if count >= FEWEST]
    if not 2 <= len(groups) <= MOST_TYPES:
        raise InputError(
            "Field '{field}' of layer '{layer}' has {count} types with {least} landslides or more; "
            "from 2 to {most} are needed. Choose another field, or merge types.",
            field=sampling.type_field,
            layer=layer.name,
            count=len(groups),
            least=FEWEST,
            most=MOST_TYPES,
        )
    # No landslide is dropped: rare types share a model, or join the least common other.
    if rare := [name for name, count in counts.most_common() if count < FEWEST]:
        groups.append(rare if sum(counts[name] for name in rare) >= FEWEST else groups.pop() + rare)
    landslides = Landslides.of(layer, inventory, training.event)
    guarded, found = guard(stack, landslides, training.admit, job.quiet), {}
    for number, group in enumerate(groups):
        part = job.part(number / len(groups), (number + 1) / len(groups))
        own = replace(for_learner(sampling, training.recipe.learner), types=",".join(group))
        sample = draw_sample(stack, layer, area, own, part.part(0, 0.1), inventory)
        given = TrainingSet.of(guarded, sample.points, stack, part.quiet)
        found[" + ".join(group)] = train(given, training, part.part(0.1, 1))
    return found


def map_types(
    trained: dict[str, tuple[Model, Training]],
    stack: Source,
    combination: str,
    paths: Sequence[Path | None],
    job: Job,
) -> tuple[Types, Subject]:
    """`paths` are for the combination, the types' own maps and the leading type."""
    models = [model for model, _ in trained.values()]
    encoders = [Encoder.of(model.factors, stack) for model in models]
    counts = np.array([findings.landslides for _, findings in trained.values()], np.float32)

    def mapper(model: Model) -> Callable[[Values], Values]:
        return lambda columns: susceptibility(model.predictor, columns)

    def map_tile(tile: Window) -> tuple[list[Values], None]:
        own = np.concatenate(
            [
                over_cells(encoder, tile, mapper(model), 1, job)
                for encoder, model in zip(encoders, models, strict=True)
            ]
        )
        parts, combined = own, own.max(axis=0)
        if combination == "weighted":
            # On balanced samples, odds are a type's density over its mean, so they add up.
            parts = own / np.maximum(1 - own, 1e-7) * (counts / counts.sum())[:, None, None]
            combined = 1 - 1 / (1 + parts.sum(axis=0))
        leading = parts.argmax(axis=0).astype(np.float32) + 1 + 0 * combined
        return [
            each
            for each, path in zip((combined[None], own, leading[None]), paths, strict=True)
            if path
        ], None

    band = Band("susceptibility", quantity=quantities.SUSCEPTIBILITY, basis="fitted")
    bands = (
        [band],
        [replace(band, name=name) for name in trained],
        [
            Band(
                "leading type",
                "categorical",
                quantity=quantities.OTHER_RESULT,
                labels=dict(enumerate(trained, start=1)),
            )
        ],
    )
    writers = [
        Writer(path, stack.grid, own, job) for path, own in zip(paths, bands, strict=True) if path
    ]
    write_tiles(map_tile, writers, job, bands=len(stack.bands))
    end = job.quiet
    subject = replace(
        subject_on(models[0], stack, "", end),
        model=digest([model.subject.model for model in models], combination),
        factors=stack.names,
        samples="",
    )
    if combined := paths[0]:
        lineages = [map_lineage(model, stack.grid, subject) for model in models]
        landslides = packed_cells(np.concatenate([each.landslide_cells() for each in lineages]))
        lineage = replace(lineages[0], landslides=landslides)
        write_lineage(combined, replace(lineage, cells=cells_digest_of(open_raster(combined), end)))
    trainings = {name: findings for name, (_, findings) in trained.items()}
    how = (
        tr(
            "The combined map takes the highest of the types at each cell, so a rare type is not "
            "drowned by a common one."
        )
        if combination == "highest"
        else tr("The combined map weighs the types by their number of landslides.")
    )
    verdict = "\n".join([*(f"{name}: {found.verdict}" for name, found in trainings.items()), how])
    return Types(verdict=verdict, combination=combination, trainings=trainings), subject
