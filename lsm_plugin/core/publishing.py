"""Moves staged files into their places all together, or not at all.

A swap has four steps:

1. Each staging folder gets a journal of what is about to change.
2. Every old file is set aside in its staging folder, so old and new never stand side by side.
3. The new files move in.
4. The journals are renamed to 'done'.

If the run fails or is killed before step 4, the journals let it, or a later run, undo the swap.
"""

from __future__ import annotations

import json
import os
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from .staging_folder import PREFIX, RECORDS, StagingFolder

# Names inside a staging folder's RECORDS.
JOURNAL = "journal.json"
DONE = "done"
OLD_FILES = "old"
LOCK_MARK = "turn"
LONGEST_WAIT = 30  # seconds, for another run that is publishing in the same folder


@dataclass(frozen=True)
class Swap:
    """One staging folder's changes. Paths are relative to the folder that holds it."""

    folder: StagingFolder
    old: list[Path]
    """The files to set aside."""
    new: list[Path]
    """The staged files to move in."""


@dataclass(frozen=True)
class _Journal:
    """What is needed to undo one folder's swap. The field names are the keys of its file."""

    new: dict[str, list[int] | None]
    """The size and time of each new file, which tell it from a later file of the same name."""
    new_folders: list[str]
    """The folders that the swap creates."""
    peers: list[str]
    """The run's other staging folders."""


@contextmanager
def swap_transaction(swaps: Sequence[Swap]) -> Iterator[None]:
    """Put the new files in place of the old ones, and undo that if it or the block fails."""
    folders = [swap.folder for swap in swaps]
    try:
        for swap in swaps:
            _write_journal(swap, folders)
        for swap in swaps:
            for name in swap.old:
                if (path := swap.folder.path.parent / name).exists():  # two swaps may list it
                    _move(path, swap.folder.records / OLD_FILES / name)
        for swap in swaps:
            for name in swap.new:
                _move(swap.folder.path / name, swap.folder.path.parent / name)
        yield
        for folder in folders[:1]:  # this one rename commits the whole run
            (folder.records / JOURNAL).replace(folder.records / DONE)
    except BaseException:
        _undo(folders)
        raise
    _mark_done(folders)


def has_open_journal(folder: StagingFolder) -> bool:
    """Tell whether a swap is neither finished nor undone, so that the folder must be kept."""
    return (folder.records / JOURNAL).exists()


def recover_abandoned_runs(parent: Path) -> None:
    """Finish or undo the swaps of dead runs in `parent`, and remove their staging folders."""
    for path in sorted(parent.glob(f"{PREFIX}*")):
        if not (abandoned := StagingFolder.abandoned(path)):
            continue
        folders = [abandoned]
        peers: list[Path] = []
        with suppress(OSError, ValueError):  # a folder with a damaged journal is left as it is
            peers = [(parent / name).resolve() for name in _read_journal(abandoned).peers]
            folders += filter(None, map(StagingFolder.abandoned, peers))
            if any((folder / RECORDS / DONE).exists() for folder in (path, *peers)):
                _mark_done(folders)
            else:
                _undo(folders)
        close_folders(folders, peers)


def close_folders(folders: Sequence[StagingFolder], peers: Sequence[Path] = ()) -> None:
    """Remove a run's folders, unless a later run needs them to finish or undo its swap."""
    unsettled = any(map(has_open_journal, (*folders, *map(StagingFolder, peers))))
    for folder in folders:
        if has_open_journal(folder) or (unsettled and (folder.records / DONE).exists()):
            folder.release()
        else:
            folder.remove()


@contextmanager
def publishing_lock(folders: Sequence[StagingFolder]) -> Iterator[None]:
    """Wait until no other run is publishing beside these folders, and hold others off meanwhile.

    Each run leaves a mark and looks for the marks of others. After LONGEST_WAIT it goes ahead.
    """
    our_marks = {folder.records / LOCK_MARK for folder in folders}
    parents = {folder.path.parent for folder in folders}
    any_mark = f"{PREFIX}*/{RECORDS}/{LOCK_MARK}"
    deadline = time.time() + LONGEST_WAIT
    try:
        while True:
            for mark in our_marks:
                mark.touch()
            other_marks = {mark for parent in parents for mark in parent.glob(any_mark)} - our_marks
            if time.time() > deadline or not any(map(_is_recent, other_marks)):
                break
            for mark in our_marks:
                mark.unlink()
            time.sleep(0.01 + secrets.randbelow(100) / 1000)  # at random, so that one goes first
        yield
    finally:
        for mark in our_marks:
            with suppress(OSError):
                mark.unlink()


def _is_recent(mark: Path) -> bool:
    with suppress(OSError):
        return time.time() - mark.stat().st_mtime < LONGEST_WAIT
    return False


def _write_journal(swap: Swap, folders: Sequence[StagingFolder]) -> None:
    folder = swap.folder
    parent = folder.path.parent
    subfolders = {subfolder for name in swap.new for subfolder in name.parents}
    journal = _Journal(
        new={name.as_posix(): _size_and_time(folder.path / name) for name in swap.new},
        new_folders=sorted(name.as_posix() for name in subfolders if not (parent / name).exists()),
        peers=[_relative_if_possible(peer.path, parent) for peer in folders if peer is not folder],
    )
    draft = folder.records / "draft"
    draft.write_text(json.dumps(asdict(journal)), "utf-8")
    if swap.old:  # old files are given up only for new ones that would outlast a power cut
        for path in (draft, *(folder.path / name for name in swap.new)):
            with path.open("r+b") as file:
                os.fsync(file.fileno())
    draft.replace(folder.records / JOURNAL)


def _read_journal(folder: StagingFolder) -> _Journal:
    """Read the journal, which is empty if no swap began. Raise ValueError if it is damaged."""
    for path in (folder.records / JOURNAL, folder.records / DONE):
        if path.exists():
            match json.loads(path.read_bytes()):
                case {"new": dict(new), "new_folders": list(new_folders), "peers": list(peers)}:
                    if all(isinstance(name, str) for name in new_folders + peers):
                        return _Journal(new, new_folders, peers)
            raise ValueError(f"{path} is not a journal")
    return _Journal(new={}, new_folders=[], peers=[])


def _relative_if_possible(path: Path, start: Path) -> str:
    """Each machine mounts a shared drive in its own place, so only a relative path suits all."""
    with suppress(ValueError):
        return Path(os.path.relpath(path, start)).as_posix()
    return str(path)


def _size_and_time(path: Path) -> list[int] | None:
    with suppress(FileNotFoundError):
        return [path.stat().st_size, path.stat().st_mtime_ns]
    return None


def _move(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    source.replace(destination)


def _mark_done(folders: Sequence[StagingFolder]) -> None:
    for folder in filter(has_open_journal, folders):
        with suppress(OSError):
            (folder.records / JOURNAL).replace(folder.records / DONE)


def _undo(folders: Sequence[StagingFolder]) -> None:
    """Undo the swaps. A folder that cannot be undone keeps its journal, for a later run."""
    for step in (_remove_new_files, _restore_old_files):
        for folder in filter(has_open_journal, folders):
            with suppress(OSError):
                step(folder)


def _remove_new_files(folder: StagingFolder) -> None:
    for path in _published_files(folder):
        path.unlink()
    for name in reversed(_read_journal(folder).new_folders):
        with suppress(OSError):
            _final_path(folder, name).rmdir()


def _published_files(folder: StagingFolder) -> list[Path]:
    """List the new files that are in their places, and that nobody has changed since."""
    return [
        _final_path(folder, name)
        for name, state in _read_journal(folder).new.items()
        if not (folder.path / name).exists() and _size_and_time(_final_path(folder, name)) == state
    ]


def _restore_old_files(folder: StagingFolder) -> None:
    if _published_files(folder):
        return
    old = folder.records / OLD_FILES
    parent = folder.path.parent
    names = [path.relative_to(old) for path in old.rglob("*") if not path.is_dir()]
    if any((parent / name).exists() for name in names):
        # Newer work has taken their places. Neither may be lost.
        old.replace(parent / f"recovered{folder.path.name.removeprefix('.lsm')}")
    else:
        for name in names:
            _move(old / name, parent / name)
    (folder.records / JOURNAL).unlink()


def _final_path(folder: StagingFolder, name: str) -> Path:
    """Return where a journal's entry is published. It may not lead out of the output's folder."""
    if Path(name).anchor or ".." in Path(name).parts:
        raise ValueError(name)
    return folder.path.parent / name
