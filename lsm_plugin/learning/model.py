"""A model, and the file that holds it: a ZIP of JSON and plain arrays, never a pickle.

manifest.json     the learner, the factors, the layout of the folds and `Model.manifest`
final/*.npy       the predictor
fold_N/*.npy      the predictor of each spatial fold, if the model was cross-validated
training/*.npy    the training record, if the model was trained on samples
other files       the fit in its library's own format, such as xgboost.ubj
"""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property, partial
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Integers
from ..core.digest import digest
from ..core.errors import InputError
from ..core.subject import Subject
from ..raster.grid import Grid
from ..raster.lineage import legacy_subject
from ..raster.source import Values
from ..stats.blocks import Blocks
from .factors import Factor, column_names
from .learner import Predictor
from .learners.catalogue import CATALOGUE, LearnerEntry, import_member
from .model_archive import FORMAT, FORMAT_VERSION, MANIFEST, ModelArchive
from .search import Hyperparameters
from .training_record import TrainingRecord

LIBRARIES = ("numpy", "scikit-learn", "xgboost", "xgboost-cpu")  # whose versions a file records


@dataclass(frozen=True, kw_only=True)
class HeldOut:
    """The models of the spatial folds, and the blocks of ground that each never saw."""

    blocks: Blocks
    crs: str
    """The CRS that the blocks are laid out in, as WKT."""
    block_ids: Integers
    """The blocks that hold samples, in ascending order."""
    block_folds: Integers
    """The fold that each of those blocks was held out of."""
    predictors: Sequence[Predictor]
    """One for each fold."""
    factors: Sequence[Factor]
    """All the factors that the folds could select from."""
    fold_factors: Sequence[Sequence[int]]
    """For each fold, the indices in `factors` of those that it selected."""

    def folds_at(self, x: NDArray, y: NDArray) -> Integers:
        """Return the fold that never saw each place; -1 in a block without samples."""
        ids = self.blocks.ids(x, y)
        index = np.searchsorted(self.block_ids, ids).clip(max=len(self.block_ids) - 1)
        return np.where(self.block_ids[index] == ids, self.block_folds[index], -1)


@dataclass(frozen=True, kw_only=True)
class Model:
    """A predictor with its factors, which is all that mapping needs, and how it was made."""

    learner: str
    """The learner's word in the catalogue."""
    factors: Sequence[Factor]
    predictor: Predictor
    manifest: dict[str, Any]
    """The rest of the manifest. It must hold the 'subject'. Training adds the grid, mapped area,
    scaling, settings, hyperparameters, seed, accuracy, importances and provenance."""
    held_out: HeldOut | None = None
    """None if the model was not cross-validated."""
    read_training: Callable[[], TrainingRecord] | None = None
    """Fetches the training record; None for a model that was not trained on samples."""
    exports: Mapping[str, bytes] = field(default_factory=dict)
    """Files, by name, from which the learner's own library can load the fit."""

    @property
    def entry(self) -> LearnerEntry:
        """What the model's learner can do."""
        return CATALOGUE[self.learner]

    @property
    def columns(self) -> list[str]:
        """The names of the predictor's columns, in order."""
        return column_names(self.factors)

    @property
    def subject(self) -> Subject:
        """The subject of results about the model alone, which hold for its training ground."""
        if stored := self.manifest.get("subject"):
            return Subject(**stored)
        return Subject(
            model=legacy_subject(self.manifest["provenance"]).model,
            factors=[factor.name for factor in self.factors],
            on_training_ground=True,
            scenario="",
        )

    @property
    def grid(self) -> Grid | None:
        """The grid that the model was made for. Models of release 0.1.0 do not record it."""
        stored = self.manifest.get("grid")
        return Grid(**stored) if stored else None

    @property
    def hyperparameters(self) -> Hyperparameters:
        """The settings of the final fit, of a model that has a training record."""
        return self.manifest["hyperparameters"]

    @property
    def has_training(self) -> bool:
        """Whether the model has a training record."""
        return self.read_training is not None

    @cached_property
    def training(self) -> TrainingRecord:
        """The samples that the model was trained on, read from its file on first use.

        Raises
        ------
        InputError
            If the model has no training record, or that part of its file is damaged.
        """
        if self.read_training is None:
            raise InputError(
                "The model holds no training samples, and this step needs them. Use a model from "
                "'Train and validate a model'."
            )
        return self.read_training()

    def training_values(self, column: str) -> Values:
        """Return the named column's value at each training sample."""
        return self.training.table[:, self.columns.index(column)]


def model_digest(predictor: Predictor, factors: Sequence[Factor], training: Iterable = ()) -> str:
    """Compute a model's identity, from what it predicts and the arrays that it was trained on."""
    return digest(factors, *_predictor_arrays(predictor).values(), *training)


def save_model(model: Model, path: Path) -> None:
    """Write a model file. Equal models give equal bytes."""
    folders = {}
    if model.has_training:
        folders["training"] = {name: model.training[name] for name in TrainingRecord.array_names()}
    folders["final"] = _predictor_arrays(model.predictor)
    for fold, predictor in enumerate(model.held_out.predictors if model.held_out else ()):
        folders[f"fold_{fold}"] = _predictor_arrays(predictor)
    with zipfile.ZipFile(path, "w") as archive:

        def add(name: str, content: bytes | str) -> None:
            # A bare ZipInfo has a fixed date.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=1)

        add(MANIFEST, json.dumps(_manifest(model), indent=1, ensure_ascii=False))
        for name, content in model.exports.items():
            add(name, content)
        for folder, arrays in folders.items():
            for name, array in arrays.items():
                buffer = io.BytesIO()
                np.save(buffer, array, allow_pickle=False)
                add(f"{folder}/{name}.npy", buffer.getvalue())


def load_model(path: Path) -> Model:
    """Read a model file, but for its training record, which is read when it is first used.

    Raises
    ------
    InputError
        If the file is not a model, is damaged, or comes from a newer release.
    """
    with ModelArchive(path) as archive:
        manifest = archive.manifest()
        predictor_type = import_member(CATALOGUE[manifest["learner"]].predictor)
        factors = archive.factors(manifest["factors"])
        read_training = None
        if checksums := archive.checksums("training"):
            columns = len(column_names(factors))
            read_training = partial(_read_training, archive.path, checksums, columns)
        model = Model(
            learner=manifest["learner"],
            factors=factors,
            predictor=archive.predictor("final", predictor_type, factors),
            manifest=manifest,
            held_out=_read_held_out(archive, manifest["held_out"], predictor_type),
            read_training=read_training,
            exports=archive.exports(),
        )
        archive.require(model.subject.model, "it does not say which model it is")
        return model


def _read_training(path: Path, checksums: dict[str, int], columns: int) -> TrainingRecord:
    with ModelArchive(path) as archive:
        archive.require(archive.checksums("training") == checksums, "it changed while in use")
        arrays = archive.arrays("training")
        archive.require(TrainingRecord.fits(arrays, columns), "its training samples are malformed")
        return TrainingRecord(**arrays)


def _read_held_out(archive: ModelArchive, stored: Any, predictor_type: type) -> HeldOut | None:
    if not stored:
        return None
    lists = dict.fromkeys(("factors", "fold_factors", "block_ids", "block_folds"), list)
    archive.require_keys(stored, {"blocks": dict, "crs": str, **lists})
    factors, fold_factors = archive.factors(stored["factors"]), stored["fold_factors"]
    block_ids, block_folds = stored["block_ids"], stored["block_folds"]
    archive.require(
        all(_are_between(indices, 0, len(factors)) for indices in fold_factors)
        and _are_between(block_folds, 0, len(fold_factors))
        and _are_between(block_ids, -(2**63), 2**63)
        and len(block_ids) == len(block_folds),
        "its blocks do not fit its folds",
    )
    return HeldOut(
        blocks=archive.record(Blocks, stored["blocks"]),
        crs=stored["crs"],
        block_ids=np.array(block_ids, np.int64),
        block_folds=np.array(block_folds, np.int64),
        predictors=[
            archive.predictor(f"fold_{fold}", predictor_type, [factors[i] for i in indices])
            for fold, indices in enumerate(fold_factors)
        ],
        factors=factors,
        fold_factors=fold_factors,
    )


def _are_between(values: object, start: int, stop: int) -> bool:
    """Whether these are one or more whole numbers from `start` up to, but not at, `stop`."""
    if not isinstance(values, list) or not values:
        return False
    return all(isinstance(value, int) and start <= value < stop for value in values)


def _predictor_arrays(predictor: Any) -> dict[str, NDArray]:
    return {array.name: getattr(predictor, array.name) for array in fields(predictor)}


def _manifest(model: Model) -> dict[str, Any]:
    held_out = model.held_out and {
        "blocks": asdict(model.held_out.blocks),
        "crs": model.held_out.crs,
        "factors": [asdict(factor) for factor in model.held_out.factors],
        "fold_factors": model.held_out.fold_factors,
        "block_ids": model.held_out.block_ids.tolist(),
        "block_folds": model.held_out.block_folds.tolist(),
    }
    libraries = model.manifest.get("libraries") or {
        package.name: package.version
        for name in LIBRARIES
        for package in metadata.distributions(name=name)
    }
    return {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "learner": model.learner,
        "factors": [asdict(factor) for factor in model.factors],
        "columns": model.columns,
        **model.manifest,
        "held_out": held_out,
        "libraries": libraries,
    }
