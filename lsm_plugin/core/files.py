"""Outputs appear whole and together, or not at all."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from .errors import InputError
from .publishing import (
    OLD,
    Swap,
    clear_abandoned,
    close_folders,
    holds_old_files,
    own_turn,
    swapped,
)
from .sidecars import clash, own_files, same_file, sheets_folder
from .staging_folder import StagingFolder

RESOURCES = Path(__file__).resolve().parents[2] / "resources"

Merge = Callable[[Path, Path], AbstractContextManager[Callable[[], None]]]
"""Copies a staged database's tables into an existing one. It yields the call that commits them."""


def cache_folder() -> Path:
    root = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(root or Path.home() / ".cache", "lsm")


def unfinished_folder(raster: Path) -> Path:
    """Where a VRT output's sheets wait until it is in its place."""
    return raster.with_name(f"{raster.name}.unfinished")


@dataclass
class _Output:
    folder: StagingFolder
    merge: Merge | None
    old_files: list[Path]
    """What it would replace, as far as that is known before the work."""
    retired: list[Path] = field(default_factory=list)
    """Old files that go even if no new one has their name."""


class Staging:
    """Hands out scratch paths beside the targets, and publishes the files on a clean exit.

    Parameters
    ----------
    loaded_as
        Gives the name of the project's layer that has a file open, or ''.
    """

    def __init__(self, loaded_as: Callable[[Path], str] = lambda _: "") -> None:
        self._loaded_as = loaded_as
        self._outputs: dict[Path, _Output] = {}
        self._inputs: dict[Path, str] = {}
        self._scratch: list[Path] = []

    def protect(self, paths: Iterable[str], layer: str) -> None:
        """Name the files of an input, which no output may then replace."""
        inputs = {Path(path).resolve(): layer for path in paths}
        self._inputs.update(inputs)
        for target, output in self._outputs.items():
            _refuse_inputs(target, output.old_files, inputs)

    def is_input(self, path: Path) -> bool:
        """Whether the run has read this file so far."""
        return any(same_file(path, each) for each in self._inputs)

    def stage(self, target: str | Path, merge: Merge | None = None) -> Path:
        """Check a target, and give the path to write in its place. Files beside it move with it.

        With `merge` the target is a database that keeps its other tables, and outputs may share it.

        Raises
        ------
        InputError
            If the target is locked or cannot be written, or is part of another layer.
        """
        target = Path(target).resolve()
        for known, output in self._outputs.items():
            if same_file(known, target):
                if merge and output.merge:
                    return output.folder.path / known.name
                raise _given_twice(target)
        if target.exists() and not target.is_file():
            raise InputError("The output '{path}' is not a file. Give a file name.", path=target)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            clear_abandoned(target.parent)
            output = self._outputs[target] = _Output(StagingFolder.create(target.parent), merge, [])
        except OSError as error:
            raise InputError(
                "Cannot write '{path}': {reason}. Choose another folder.",
                path=target,
                reason=error.strerror,
            ) from error
        if not merge:
            with own_turn([output.folder]):  # or it might see half of another run's layer
                _refuse_clash(target)
                self.expect(target, [target, *own_files(target)])
        return output.folder.path / target.name

    def expect(self, target: Path, files: Iterable[Path]) -> None:
        """Check now the further files that a staged output is going to replace."""
        files = [path.parent.resolve() / path.name for path in files]
        self._outputs[target.resolve()].old_files += files
        _refuse_inputs(target, files, self._inputs)
        self._refuse_locked(target, files)

    def retire(self, target: Path, files: Iterable[Path]) -> None:
        """Have these old files, in the target's folder, go when the outputs take their places."""
        files = [path.parent.resolve() / path.name for path in files]
        self.expect(target, files)
        self._outputs[target.resolve()].retired += files

    def scratch(self, parent: str) -> Path:
        """A new folder that is removed when the run ends."""
        self._scratch.append(Path(tempfile.mkdtemp(prefix="lsm-", dir=parent)))
        return self._scratch[-1]

    def __enter__(self) -> Staging:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                self._publish()
                for target in filter(sheets_folder, self._outputs):
                    shutil.rmtree(unfinished_folder(target), ignore_errors=True)
        finally:
            close_folders([output.folder for output in self._outputs.values()])
            for folder in self._scratch:
                shutil.rmtree(folder, ignore_errors=True)

    def _publish(self) -> None:
        folders = [output.folder for output in self._outputs.values()]
        with own_turn(folders), ExitStack() as transactions:
            swaps, commits = [], []
            for target, output in self._outputs.items():
                staged = output.folder.path / target.name
                if output.merge and target.exists() and target.stat().st_size:
                    if staged.exists():
                        commits.append(transactions.enter_context(output.merge(staged, target)))
                else:
                    swaps.append(self._swap(target, output))
            _refuse_overlap(swaps)
            try:
                with swapped(swaps):
                    for commit in commits:
                        commit()
            except (OSError, InputError) as error:
                for folder in filter(holds_old_files, folders):
                    raise InputError(
                        "The outputs could not take their places ({reason}), and some old files "
                        "could not be put back. They are in '{folder}'. Close the programs that "
                        "use them; the next run into that folder puts them back.",
                        reason=error,
                        folder=folder.records / OLD,
                    ) from error
                if isinstance(error, InputError):
                    raise
                raise InputError(
                    "The outputs could not take their places ({reason}), so the old files stay. "
                    "Close the programs that use them, check the disk, and run this again.",
                    reason=error,
                ) from error

    def _swap(self, target: Path, output: _Output) -> Swap:
        """The checks are made again, since the folder may have changed during the work."""
        new, old = output.folder.written(), list(output.retired)
        for path in (target.parent / name for name in new):
            if path.is_dir():
                raise InputError("The output '{path}' is not a file. Give a file name.", path=path)
            if path.parent != sheets_folder(target):
                old += own_files(path)
        if Path(target.name) in new:
            _refuse_clash(target)
        old = [
            path for path in dict.fromkeys(old) if path.is_file() and target.parent in path.parents
        ]
        _refuse_inputs(target, old, self._inputs)
        self._refuse_locked(target, old)
        return Swap(output.folder, [path.relative_to(target.parent) for path in old], new)

    def _refuse_locked(self, target: Path, files: Iterable[Path]) -> None:
        for path in filter(Path.is_file, files):
            if _is_write_protected(path):
                raise InputError(
                    "'{path}' is write-protected. Allow writing to it, or choose another file.",
                    path=path,
                )
            try:
                path.replace(path)  # changes nothing, but Windows refuses it for an open file
            except FileNotFoundError:
                continue  # another run is replacing it
            except OSError as error:
                if layer := self._loaded_as(path) or self._loaded_as(target):
                    raise InputError(
                        "Cannot replace '{path}' while it is loaded as the layer '{layer}'. Remove "
                        "that layer from the project, or choose another file.",
                        path=path,
                        layer=layer,
                    ) from error
                raise InputError(
                    "Cannot replace '{path}' ({reason}). Close it in any program that has it open, "
                    "or choose another file.",
                    path=path,
                    reason=error.strerror,
                ) from error


def belongs_to_another(target: Path, file: Path, layer: Path) -> InputError:
    """The error for an output that cannot be written without changing another layer."""
    return InputError(
        "The output '{path}' needs the file '{file}', which belongs to the layer '{layer}'. Give "
        "the output another name.",
        path=target,
        file=file.name,
        layer=layer.name,
    )


def _refuse_clash(target: Path) -> None:
    if found := clash(target):
        raise belongs_to_another(target, *found)


def _refuse_inputs(target: Path, files: Iterable[Path], inputs: dict[Path, str]) -> None:
    by_name: dict[str, list[Path]] = {}
    for path in inputs:
        by_name.setdefault(path.name.casefold(), []).append(path)
    for file in files:
        for path in by_name.get(file.name.casefold(), ()):
            if same_file(path, file):
                raise InputError(
                    "The output '{path}' would overwrite the input '{layer}'. Choose another file.",
                    path=target,
                    layer=inputs[path],
                )


def _refuse_overlap(swaps: list[Swap]) -> None:
    """One output may be named as another's sidecar, or as a file of its folder."""
    taken: set[Path] = set()
    for swap in swaps:
        paths = {swap.folder.path.parent / name for name in swap.new}
        for path in paths & taken:
            raise _given_twice(path)
        taken |= paths


def _given_twice(path: Path) -> InputError:
    return InputError("Two outputs are both set to '{path}'. Give each its own file.", path=path)


def _is_write_protected(path: Path) -> bool:
    """A colleague's file in a shared folder is not: the folder's permissions decide."""
    if os.access(path, os.W_OK) or not path.exists():
        return False
    return sys.platform == "win32" or os.geteuid() in (0, path.stat().st_uid)
