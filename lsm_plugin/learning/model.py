"""A trained model, and the file that holds it: a ZIP of JSON and plain arrays, never a pickle."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.resume import digest
from ..core.subject import Subject
from ..raster.lineage import released_subject
from ..stats.blocks import Blocks, Whole
from ..trees.ensemble import RandomForestPredictor, TreeEnsemble
from .factors import Factor
from .learner import Predictor
from .linear import Linear
from .radial import RbfPredictor

FORMAT = "lsm-model"
FORMAT_VERSION = 1
MAX_UNPACKED_BYTES = 4_000_000_000
PREDICTORS: dict[str, Any] = {
    "xgboost": TreeEnsemble,
    "logistic": Linear,
    "forest": RandomForestPredictor,
    "svm": RbfPredictor,
    "evidence": TreeEnsemble,
    "frequency": TreeEnsemble,
    "auto": TreeEnsemble,
}
LIBRARIES = ("numpy", "scikit-learn", "xgboost", "xgboost-cpu")


@dataclass(frozen=True)
class HeldOut:
    """The models of the spatial folds, and the ground that each never saw."""

    blocks: Blocks
    crs: str
    block_ids: Whole
    """Ascending; the blocks that hold samples."""
    block_folds: Whole
    predictors: Sequence[Predictor]
    factors: Sequence[Factor]
    """All that the folds could select from."""
    fold_factors: Sequence[Sequence[int]]

    def folds_at(self, x: NDArray, y: NDArray) -> Whole:
        """-1 in a block without samples, which no model saw."""
        ids = self.blocks.ids(x, y)
        at = np.searchsorted(self.block_ids, ids).clip(max=len(self.block_ids) - 1)
        return np.where(self.block_ids[at] == ids, self.block_folds[at], -1)


@dataclass(frozen=True, kw_only=True)
class Model:
    learner: str
    factors: Sequence[Factor]
    predictor: Predictor
    held_out: HeldOut | None
    record: dict[str, Any]
    """Subject, grid, mapped area, scaling, settings, seed, accuracy, importances and provenance."""
    training: Mapping[str, NDArray]
    exports: Mapping[str, bytes] = field(default_factory=dict)

    @property
    def columns(self) -> list[str]:
        return [column for factor in self.factors for column in factor.columns]

    @property
    def subject(self) -> Subject:
        """That of results about the model alone, which hold for the ground it was trained on."""
        if stored := self.record.get("subject"):
            return Subject(**stored)
        return Subject(
            model=released_subject(self.record["provenance"]).model,
            factors=[factor.name for factor in self.factors],
            on_training_ground=True,
            scenario="",
        )


def model_digest(predictor: Predictor, factors: Sequence[Factor], training: Iterable) -> str:
    """Identifies a model by what it computes, and by the arrays that it was trained on."""
    return digest(factors, *_arrays(predictor).values(), *training)


def save_model(model: Model, path: Path) -> None:
    held = model.held_out
    manifest = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "learner": model.learner,
        "factors": [asdict(factor) for factor in model.factors],
        "columns": model.columns,
        **model.record,
        "held_out": held
        and {
            "blocks": asdict(held.blocks),
            "crs": held.crs,
            "factors": [asdict(factor) for factor in held.factors],
            "fold_factors": held.fold_factors,
            "block_ids": held.block_ids.tolist(),
            "block_folds": held.block_folds.tolist(),
        },
        "libraries": model.record.get("libraries")
        or {
            found.name: found.version
            for name in LIBRARIES
            for found in metadata.distributions(name=name)
        },
    }
    folders = {"training": model.training, "final": _arrays(model.predictor)}
    for number, predictor in enumerate(held.predictors if held else ()):
        folders[f"fold_{number}"] = _arrays(predictor)
    with zipfile.ZipFile(path, "w") as archive:

        def add(name: str, content: bytes | str) -> None:
            # ZipInfo's fixed date makes equal models equal files.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=1)

        add("manifest.json", json.dumps(manifest, indent=1, ensure_ascii=False))
        for name, content in model.exports.items():
            add(name, content)
        for folder, arrays in folders.items():
            for name, array in arrays.items():
                buffer = io.BytesIO()
                np.save(buffer, array, allow_pickle=False)
                add(f"{folder}/{name}.npy", buffer.getvalue())


def load_model(path: Path) -> Model:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError(f"it unpacks to over {MAX_UNPACKED_BYTES / 1e9:g} GB")
            manifest = json.loads(archive.read("manifest.json"))
            if manifest["format"] != FORMAT:
                raise ValueError("it is another program's file")
            if manifest["format_version"] > FORMAT_VERSION or manifest["learner"] not in PREDICTORS:
                raise InputError(
                    "The model '{file}' comes from a newer release. Update the plugin.",
                    file=path.name,
                )
            return _unpack(archive, manifest)
    except (
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        EOFError,
        LookupError,
        TypeError,
        ValueError,
        MemoryError,
        RuntimeError,
    ) as error:
        raise InputError(
            "'{file}' is not a model of this plugin, or is damaged ({reason}). "
            "Choose the .lsm file that training wrote, or train again.",
            file=path.name,
            reason=error,
        ) from error


def _arrays(predictor: Any) -> dict[str, NDArray]:
    return {each.name: getattr(predictor, each.name) for each in fields(predictor)}


def _unpack(archive: zipfile.ZipFile, manifest: dict[str, Any]) -> Model:
    def arrays(folder: str) -> dict[str, NDArray]:
        return {
            Path(name).stem: np.lib.format.read_array(
                io.BytesIO(archive.read(name)), allow_pickle=False
            )
            for name in archive.namelist()
            if name.startswith(f"{folder}/") and name.endswith(".npy")
        }

    factors = [Factor(**factor) for factor in manifest["factors"]]

    def predictor(folder: str, factors: Sequence[Factor]) -> Predictor:
        loaded = PREDICTORS[manifest["learner"]](**arrays(folder))
        loaded.check(sum(len(factor.columns) for factor in factors))
        return loaded

    training = arrays("training")
    if training["table"].shape != (
        len(training["labels"]),
        len(manifest["columns"]),
    ) or not isinstance(manifest["hyperparameters"], dict):
        raise ValueError("its training rows do not fit its columns")
    held_out = None
    if held := manifest["held_out"]:
        ids, folds = np.array([held["block_ids"], held["block_folds"]], np.int64)
        if not 0 <= folds.min() <= folds.max() < len(held["fold_factors"]):
            raise ValueError("its blocks do not fit its folds")
        pool, kept = [Factor(**factor) for factor in held["factors"]], held["fold_factors"]
        predictors = [predictor(f"fold_{n}", [pool[i] for i in own]) for n, own in enumerate(kept)]
        held_out = HeldOut(
            Blocks(**held["blocks"]), held["crs"], ids, folds, predictors, pool, kept
        )
    model = Model(
        learner=manifest["learner"],
        factors=factors,
        predictor=predictor("final", factors),
        held_out=held_out,
        record=manifest,
        training=training,
        exports={
            name: archive.read(name)
            for name in archive.namelist()
            if "/" not in name and name != "manifest.json"
        },
    )
    if not model.subject.model:
        raise ValueError("it does not say which model it is")
    return model
