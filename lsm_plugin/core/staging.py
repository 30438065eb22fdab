"""Stages a run's outputs, so that they appear whole and together, or not at all.

Each output is written in a hidden folder beside its target (`staging_folder.py`). When the run
succeeds, they all move into place (`publishing.py`). This module makes the checks: that no output
replaces an input, another output, a locked file, or a part of another layer (`sidecars.py`).
"""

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
from .folders import unfinished_folder
from .publishing import (
    OLD_FILES,
    Swap,
    close_folders,
    has_open_journal,
    publishing_lock,
    recover_abandoned_runs,
    swap_transaction,
)
from .sidecars import files_replaced_with, find_conflict, same_file, sheets_folder
from .staging_folder import StagingFolder

Merge = Callable[[Path, Path], AbstractContextManager[Callable[[], None]]]
"""Copies the tables of a staged database into an existing one, and yields the call that commits."""


@dataclass
class _StagedOutput:
    folder: StagingFolder
    merge: Merge | None
    """How to add it to an existing database; None if it replaces its target."""
    old_files: list[Path] = field(default_factory=list)
    """The files that it would replace, as far as they are known before the work."""
    retired: list[Path] = field(default_factory=list)
    """Old files that go even if no new one has their name."""


class Staging:
    """A context manager that hands out paths to write to, and publishes them on a clean exit.

    Parameters
    ----------
    loaded_as
        Returns the name of the project's layer that has a file open, or ''. It is used in messages.
    """

    def __init__(self, loaded_as: Callable[[Path], str] = lambda _: "") -> None:
        self._loaded_as = loaded_as
        self._outputs: dict[Path, _StagedOutput] = {}
        self._inputs: dict[Path, str] = {}
        self._scratch: list[Path] = []

    def protect(self, paths: Iterable[str], layer: str) -> None:
        """Register the files of an input layer, which no output may then replace."""
        inputs = {Path(path).resolve(): layer for path in paths}
        self._inputs.update(inputs)
        for target, output in self._outputs.items():
            _refuse_overwriting_inputs(target, output.old_files, inputs)

    def is_input(self, path: Path) -> bool:
        """Tell whether this file has been registered with `protect`."""
        return any(same_file(path, input_file) for input_file in self._inputs)

    def stage(self, target: str | Path, merge: Merge | None = None) -> Path:
        """Check a target, and return the path to write instead. Files beside that move with it.

        With `merge` the target is a database that keeps its other tables, and outputs may share it.

        Raises
        ------
        InputError
            If the target is locked or cannot be written, or is part of another layer.
        """
        target = Path(target).resolve()
        for other_target, output in self._outputs.items():
            if same_file(other_target, target):
                if merge and output.merge:
                    return output.folder.path / other_target.name
                raise duplicate_output_error(target)
        if target.exists() and not target.is_file():
            raise _not_a_file_error(target)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            recover_abandoned_runs(target.parent)
            output = self._outputs[target] = _StagedOutput(
                StagingFolder.create(target.parent), merge
            )
        except OSError as error:
            raise InputError(
                "Cannot write '{path}': {reason}. Choose another folder.",
                path=target,
                reason=error.strerror,
            ) from error
        if not merge:
            with publishing_lock([output.folder]):  # or it might see half of another run's layer
                _refuse_conflict(target)
                self.expect(target, [target, *files_replaced_with(target)])
        return output.folder.path / target.name

    def expect(self, target: Path, files: Iterable[Path]) -> None:
        """Check now, before the work, that a staged output may also replace these files."""
        files = [path.parent.resolve() / path.name for path in files]
        self._outputs[target.resolve()].old_files += files
        _refuse_overwriting_inputs(target, files, self._inputs)
        self._refuse_locked(target, files)

    def retire(self, target: Path, files: Iterable[Path]) -> None:
        """Remove these old files, in the target's folder, when the outputs are published."""
        files = [path.parent.resolve() / path.name for path in files]
        self.expect(target, files)
        self._outputs[target.resolve()].retired += files

    def scratch(self, parent: str) -> Path:
        """Make a new folder inside `parent`, which is removed when the run ends."""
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
        with publishing_lock(folders), ExitStack() as transactions:
            swaps: list[Swap] = []
            commits: list[Callable[[], None]] = []
            for target, output in self._outputs.items():
                staged = output.folder.path / target.name
                if output.merge and target.exists() and target.stat().st_size:
                    if staged.exists():
                        commits.append(transactions.enter_context(output.merge(staged, target)))
                else:
                    swaps.append(self._plan_swap(target, output))
            _refuse_overlap(swaps)
            try:
                with swap_transaction(swaps):
                    for commit in commits:
                        commit()
            except (OSError, InputError) as error:
                if folder := next(filter(has_open_journal, folders), None):
                    raise InputError(
                        "The outputs could not take their places ({reason}), and some old files "
                        "could not be put back. They are in '{folder}'. Close the programs that "
                        "use them; the next run into that folder puts them back.",
                        reason=error,
                        folder=folder.records / OLD_FILES,
                    ) from error
                if isinstance(error, InputError):
                    raise
                raise InputError(
                    "The outputs could not take their places ({reason}), so the old files stay. "
                    "Close the programs that use them, check the disk, and run this again.",
                    reason=error,
                ) from error

    def _plan_swap(self, target: Path, output: _StagedOutput) -> Swap:
        """List what moves, and repeat the checks: the folder may have changed during the work."""
        new = output.folder.written()
        old = list(output.retired)
        for path in (target.parent / name for name in new):
            if path.is_dir():
                raise _not_a_file_error(path)
            if path.parent != sheets_folder(target):
                old += files_replaced_with(path)
        if Path(target.name) in new:
            _refuse_conflict(target)
        old = [
            path for path in dict.fromkeys(old) if path.is_file() and target.parent in path.parents
        ]
        _refuse_overwriting_inputs(target, old, self._inputs)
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


def shared_file_error(target: Path, file: Path, layer: Path) -> InputError:
    """Return the error for an output that cannot be written without changing another layer."""
    return InputError(
        "The output '{path}' needs the file '{file}', which belongs to the layer '{layer}'. Give "
        "the output another name.",
        path=target,
        file=file.name,
        layer=layer.name,
    )


def _refuse_conflict(target: Path) -> None:
    if conflict := find_conflict(target):
        raise shared_file_error(target, conflict.file, conflict.layer)


def _refuse_overwriting_inputs(
    target: Path, files: Iterable[Path], inputs: dict[Path, str]
) -> None:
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
        if duplicates := paths & taken:
            raise duplicate_output_error(min(duplicates))
        taken |= paths


def duplicate_output_error(path: Path | str) -> InputError:
    """Return the error for two outputs with one destination."""
    return InputError("Two outputs are both set to '{path}'. Give each its own file.", path=path)


def _not_a_file_error(path: Path) -> InputError:
    return InputError("The output '{path}' is not a file. Give a file name.", path=path)


def _is_write_protected(path: Path) -> bool:
    """Only the user's own read-only file counts. For a colleague's, the folder's rights decide."""
    if os.access(path, os.W_OK) or not path.exists():
        return False
    return sys.platform == "win32" or os.geteuid() in (0, path.stat().st_uid)
