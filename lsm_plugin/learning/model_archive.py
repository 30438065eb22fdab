"""Reading the parts of a model file, which may be damaged or come from a stranger.

Exceptions are caught only around the ZIP, JSON and array parsers. Everything else is checked
explicitly, so that a programming error is never reported as a damaged file.
"""

from __future__ import annotations

import io
import json
import tokenize
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import MISSING, fields
from pathlib import Path
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.subject import Subject
from ..raster.bands import Kind
from ..raster.grid import Grid
from .factors import Factor, column_names
from .learner import Predictor
from .learners.catalogue import CATALOGUE

FORMAT = "lsm-model"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"
MAX_UNPACKED_BYTES = 4_000_000_000
PARSER_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    tokenize.TokenError,  # from the header of an array
    OSError,
    EOFError,
    ValueError,
    MemoryError,
    RuntimeError,  # an encrypted member, an unknown compression, or JSON nested too deeply
)


class ModelArchive:
    """An open model file. Each method raises InputError if the part that it reads is damaged."""

    def __init__(self, path: Path) -> None:
        self.path = Path(path).absolute()
        with self._damaged_on(*PARSER_ERRORS):
            self._zip = zipfile.ZipFile(self.path)

    def __enter__(self) -> ModelArchive:
        return self

    def __exit__(self, *_: object) -> None:
        self._zip.close()

    def manifest(self) -> dict[str, Any]:
        """Read the manifest, and check that this release understands it."""
        unpacked_bytes = sum(member.file_size for member in self._zip.infolist())
        self.require(
            unpacked_bytes <= MAX_UNPACKED_BYTES,
            f"it unpacks to over {MAX_UNPACKED_BYTES / 1e9:g} GB",
        )
        self.require(MANIFEST in self._zip.namelist(), "it has no manifest")
        with self._damaged_on(*PARSER_ERRORS):
            manifest = json.loads(self._zip.read(MANIFEST))
        self.require_keys(manifest, {"format": str, "format_version": int})
        self.require(manifest["format"] == FORMAT, "it is another program's file")
        if manifest["format_version"] <= FORMAT_VERSION:
            self.require_keys(manifest, {"learner": str, "factors": list, "held_out": object})
        if manifest["format_version"] > FORMAT_VERSION or manifest["learner"] not in CATALOGUE:
            raise InputError(
                "The model '{file}' comes from a newer release. Update the plugin.",
                file=self.path.name,
            )
        if self.checksums("training"):
            self.require_keys(manifest, {"hyperparameters": dict, "importances": dict})
        if manifest.get("grid"):
            self.record(Grid, manifest["grid"])
        if manifest.get("subject"):
            self.record(Subject, manifest["subject"])
        else:  # release 0.1.0 identified a model by the run that trained it
            self.require_keys(manifest, {"provenance": dict})
            self.require_keys(manifest["provenance"], {"settings": dict, "inputs": dict})
        return manifest

    def factors(self, stored: list) -> list[Factor]:
        """Make factors of their entries in the manifest."""
        for entry in stored:
            self.require_keys(entry, {"name": str, "kind": str, "unit": str, "categories": list})
            self.require(entry["kind"] in get_args(Kind), "a factor is of an unknown kind")
        return [self.record(Factor, entry) for entry in stored]

    def predictor(self, folder: str, predictor_type: type, factors: Sequence[Factor]) -> Predictor:
        """Read the predictor in a folder, and check it against its factors."""
        arrays = self.arrays(folder)
        self.require(all(array.ndim for array in arrays.values()), "an array is a single number")
        predictor = self.record(predictor_type, arrays)
        with self._damaged_on(ValueError):
            predictor.check(len(column_names(factors)))
        return predictor

    def arrays(self, folder: str) -> dict[str, NDArray]:
        """Read the arrays in a folder, by name. Pickled objects are refused."""
        arrays = {}
        for member in self._members(folder):
            with self._damaged_on(*PARSER_ERRORS):
                content = io.BytesIO(self._zip.read(member))
                array = np.lib.format.read_array(content, allow_pickle=False)
            arrays[Path(member.filename).stem] = array
        return arrays

    def checksums(self, folder: str) -> dict[str, int]:
        """Return the CRC of each array in a folder, without reading the arrays."""
        return {member.filename: member.CRC for member in self._members(folder)}

    def exports(self) -> dict[str, bytes]:
        """Read the files that hold the fit in its library's own format."""
        names = [name for name in self._zip.namelist() if "/" not in name and name != MANIFEST]
        with self._damaged_on(*PARSER_ERRORS):
            return {name: self._zip.read(name) for name in names}

    def record(self, record_type: type, stored: Any) -> Any:
        """Make a dataclass of a stored dictionary, which must have the right keys."""
        known = {field.name for field in fields(record_type)}
        required = {
            field.name
            for field in fields(record_type)
            if field.default is MISSING and field.default_factory is MISSING
        }
        self.require(
            isinstance(stored, dict) and required <= set(stored) <= known,
            f"its {record_type.__name__} has the wrong fields",
        )
        return record_type(**stored)

    def require_keys(self, stored: Any, types: Mapping[str, type]) -> None:
        """Refuse the file unless a part of its manifest has these keys, of these types."""
        for key, expected in types.items():
            self.require(
                isinstance(stored, dict) and key in stored and isinstance(stored[key], expected),
                f"its manifest lacks a valid '{key}'",
            )

    def require(self, condition: object, reason: str) -> None:
        """Refuse the file as damaged, for this reason, unless the condition holds."""
        if not condition:
            raise self._damaged(reason)

    def _members(self, folder: str) -> list[zipfile.ZipInfo]:
        return [
            member
            for member in self._zip.infolist()
            if member.filename.startswith(f"{folder}/") and member.filename.endswith(".npy")
        ]

    @contextmanager
    def _damaged_on(self, *errors: type[Exception]) -> Iterator[None]:
        try:
            yield
        except errors as error:
            raise self._damaged(error) from error

    def _damaged(self, reason: object) -> InputError:
        return InputError(
            "'{file}' is not a model of this plugin, or is damaged ({reason}). "
            "Choose the .lsm file that training wrote, or train again.",
            file=self.path.name,
            reason=reason,
        )
