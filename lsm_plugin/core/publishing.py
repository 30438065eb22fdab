"""Staged files take their places all together. A journal undoes a swap that stopped half way.

Every old file is set aside before any new one moves in, so the two never stand side by side.
"""

from __future__ import annotations

import json
import os
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from .staging_folder import PREFIX, RECORDS, StagingFolder

JOURNAL, DONE, OLD, TURN = "journal.json", "done", "old", "turn"
LONGEST_WAIT = 30  # seconds, for another run that is publishing in the same folder


@dataclass(frozen=True)
class Swap:
    """One staging folder's changes. Paths are relative to the folder that holds it."""

    folder: StagingFolder
    old: list[Path]
    new: list[Path]


@contextmanager
def swapped(swaps: Sequence[Swap]) -> Iterator[None]:
    """Put the new files in place of the old ones, and undo that if it or the block fails."""
    folders = [swap.folder for swap in swaps]
    try:
        for swap in swaps:
            _write_journal(swap, folders)
        for swap in swaps:
            for name in swap.old:
                if (path := swap.folder.path.parent / name).exists():  # two may list one sidecar
                    _move(path, swap.folder.records / OLD / name)
        for swap in swaps:
            for name in swap.new:
                _move(swap.folder.path / name, swap.folder.path.parent / name)
        yield
        for folder in folders[:1]:  # this rename decides for the whole run
            (folder.records / JOURNAL).replace(folder.records / DONE)
    except BaseException:
        _undo(folders)
        raise
    _mark_done(folders)


def holds_old_files(folder: StagingFolder) -> bool:
    """Whether a swap is neither finished nor undone, so that the folder must not be removed."""
    return (folder.records / JOURNAL).exists()


def clear_abandoned(parent: Path) -> None:
    """Remove the staging folders of dead runs, and put back any old files that they hold."""
    for path in sorted(parent.glob(f"{PREFIX}*")):
        if not (first := StagingFolder.abandoned(path)):
            continue
        folders, peers = [first], []
        with suppress(OSError, ValueError, LookupError, TypeError):
            peers = [(parent / name).resolve() for name in _journal(first).get("peers", ())]
            folders += filter(None, map(StagingFolder.abandoned, peers))
            if any((each / RECORDS / DONE).exists() for each in (path, *peers)):
                _mark_done(folders)
            else:
                _undo(folders)
        close_folders(folders, peers)


def close_folders(folders: Sequence[StagingFolder], peers: Sequence[Path] = ()) -> None:
    """Remove a run's folders, unless a later run needs them to finish or undo its swap."""
    unsettled = any(map(holds_old_files, (*folders, *map(StagingFolder, peers))))
    for folder in folders:
        if holds_old_files(folder) or (unsettled and (folder.records / DONE).exists()):
            folder.release()
        else:
            folder.remove()


@contextmanager
def own_turn(folders: Sequence[StagingFolder]) -> Iterator[None]:
    """Wait while another run publishes in the same place, or their files could be mixed."""
    own = {folder.records / TURN for folder in folders}
    parents, deadline = {folder.path.parent for folder in folders}, time.time() + LONGEST_WAIT
    try:
        while True:
            for mark in own:
                mark.touch()
            marks = {mark for each in parents for mark in each.glob(f"{PREFIX}*/{RECORDS}/{TURN}")}
            if time.time() > deadline or not any(map(_is_recent, marks - own)):
                break
            for mark in own:
                mark.unlink()
            time.sleep(0.01 + secrets.randbelow(100) / 1000)  # at random, so that one goes first
        yield
    finally:
        for mark in own:
            with suppress(OSError):
                mark.unlink()


def _is_recent(mark: Path) -> bool:
    with suppress(OSError):
        return time.time() - mark.stat().st_mtime < LONGEST_WAIT
    return False


def _write_journal(swap: Swap, folders: Sequence[StagingFolder]) -> None:
    folder, parent = swap.folder, swap.folder.path.parent
    journal = {
        "new": {name.as_posix(): _state(folder.path / name) for name in swap.new},
        "new_folders": sorted(
            {
                up.as_posix()
                for name in swap.new
                for up in name.parents
                if not (parent / up).exists()
            }
        ),
        "peers": [_address(each.path, parent) for each in folders if each is not folder],
    }
    draft = folder.records / "draft"
    draft.write_text(json.dumps(journal), "utf-8")
    # Old files are given up only for new ones that would outlast a power cut.
    for path in (draft, *(folder.path / name for name in swap.new)) if swap.old else ():
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    draft.replace(folder.records / JOURNAL)


def _journal(folder: StagingFolder) -> dict:
    for path in (folder.records / JOURNAL, folder.records / DONE):
        if path.exists():
            return dict(json.loads(path.read_bytes()))
    return {}


def _address(path: Path, start: Path) -> str:
    """Relative where it can be, since each machine mounts a shared drive in its own place."""
    with suppress(ValueError):
        return Path(os.path.relpath(path, start)).as_posix()
    return str(path)


def _state(path: Path) -> list[int] | None:
    with suppress(FileNotFoundError):
        return [path.stat().st_size, path.stat().st_mtime_ns]
    return None


def _move(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    source.replace(destination)


def _mark_done(folders: Sequence[StagingFolder]) -> None:
    for folder in filter(holds_old_files, folders):
        with suppress(OSError):
            (folder.records / JOURNAL).replace(folder.records / DONE)


def _undo(folders: Sequence[StagingFolder]) -> None:
    """A folder that cannot be undone keeps its journal, for a later run."""
    for step in (_take_new_away, _put_old_back):
        for folder in filter(holds_old_files, folders):
            with suppress(OSError):
                step(folder)


def _take_new_away(folder: StagingFolder) -> None:
    for path in _placed(folder):
        path.unlink()
    for name in reversed(_journal(folder)["new_folders"]):
        with suppress(OSError):
            _inside(folder, name).rmdir()


def _placed(folder: StagingFolder) -> list[Path]:
    """The new files that are in their places, and that nobody has changed since."""
    return [
        _inside(folder, name)
        for name, state in _journal(folder)["new"].items()
        if not (folder.path / name).exists() and _state(_inside(folder, name)) == state
    ]


def _put_old_back(folder: StagingFolder) -> None:
    if _placed(folder):
        return
    old, parent = folder.records / OLD, folder.path.parent
    names = [path.relative_to(old) for path in old.rglob("*") if not path.is_dir()]
    if any((parent / name).exists() for name in names):
        # Newer work has taken their places. Neither may be lost.
        old.replace(parent / f"recovered{folder.path.name.removeprefix('.lsm')}")
    else:
        for name in names:
            _move(old / name, parent / name)
    (folder.records / JOURNAL).unlink()


def _inside(folder: StagingFolder, name: str) -> Path:
    if Path(name).anchor or ".." in Path(name).parts:
        raise ValueError(name)
    return folder.path.parent / name
