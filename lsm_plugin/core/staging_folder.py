"""The hidden folder in which an output is written, and whether its run is still alive."""

from __future__ import annotations

import os
import platform
import shutil
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

PREFIX = ".lsm-"
RECORDS = ".run"
"""The subfolder for the run's bookkeeping: its lock, its journal and the files that it replaces."""
OWNER = "owner"
"""The locked file in RECORDS, which names the machine of the run."""
DAYS_UNTIL_ABANDONED = 14  # without a change, after which another machine's run is taken for dead


class StagingFolder:
    """A hidden folder beside an output, where the output is written before it is published.

    Its run holds a lock on a file in it, which the system releases however the run ends. So a later
    run can tell a crashed run's folder from one that is still in use.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.records = path / RECORDS
        self._owner_file: BinaryIO | None = None

    @classmethod
    def create(cls, parent: Path) -> StagingFolder:
        """Make and lock a new staging folder inside `parent`."""
        # Not mkdtemp: on Windows its private permissions would stay with the outputs.
        folder = cls(parent / f"{PREFIX}{uuid.uuid4().hex[:10]}")
        folder.path.mkdir()
        try:
            folder.records.mkdir()
            folder._owner_file = (folder.records / OWNER).open("xb", buffering=0)
            # Where the disk has no locks, the folder names no machine, and only its age counts.
            if _try_lock(folder._owner_file):
                folder._owner_file.write("\n".join(_machine_ids()).encode())
        except OSError:
            folder.remove()
            raise
        return folder

    @classmethod
    def abandoned(cls, path: Path) -> StagingFolder | None:
        """Take over the folder if its run is dead. Return None if the run may be alive."""
        folder = cls(path)
        with suppress(OSError):
            if not path.name.startswith(PREFIX) or path.is_symlink() or not path.is_dir():
                return None
            owner_ids = []
            if (owner := folder.records / OWNER).exists():
                owner_ids = owner.read_text("utf-8", "replace").splitlines()
            # A shared drive may not show one machine's locks to another.
            is_this_machine = not set(owner_ids).isdisjoint(_machine_ids())
            if is_this_machine or _days_since_last_change(path) > DAYS_UNTIL_ABANDONED:
                if not owner_ids:
                    return folder
                folder._owner_file = owner.open("r+b", buffering=0)
                if _try_lock(folder._owner_file):
                    return folder
        folder.release()
        return None

    def written(self) -> list[Path]:
        """List the files that the run has written, relative to this folder."""
        entries = [path for path in self.path.iterdir() if path != self.records]
        paths = (
            path for entry in entries for path in (entry.rglob("*") if entry.is_dir() else [entry])
        )
        return sorted(path.relative_to(self.path) for path in paths if path.is_file())

    def release(self) -> None:
        """Give up the lock, and leave the folder to a later run."""
        if self._owner_file:
            with suppress(OSError):
                self._owner_file.close()
            self._owner_file = None

    def remove(self) -> None:
        """Delete the folder. The lock file goes last, so that a later run can finish the job."""
        with suppress(OSError):
            for path in (*self.path.iterdir(), *self.records.glob("*")):
                if path.is_dir() and path != self.records:
                    shutil.rmtree(path)
                elif path not in (self.records, self.records / OWNER):
                    path.unlink()
            self.release()
            shutil.rmtree(self.path)
        self.release()


def _machine_ids() -> list[str]:
    """Return this machine's ids. A run that recorded any of them has a lock visible from here."""
    host, boot = (
        Path(name).read_text("ascii", "replace").strip() if os.access(name, os.R_OK) else ""
        for name in ("/etc/machine-id", "/proc/sys/kernel/random/boot_id")
    )
    # Containers have names of their own, but share their host's locks and its boot.
    return [f"{platform.node()} {host}", *([boot] if boot else [])]


def _days_since_last_change(folder: Path) -> float:
    newest = max(path.lstat().st_mtime for path in (folder, *folder.rglob("*")))
    return (time.time() - newest) / 86_400


def _try_lock(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True
