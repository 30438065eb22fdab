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
"""The subfolder for all that is not an output."""
SILENT_DAYS = 14  # after which another machine's run is taken for dead


class StagingFolder:
    """Its run holds a lock on a file in it, which the system releases however the run ends."""

    def __init__(self, path: Path) -> None:
        self.path, self.records = path, path / RECORDS
        self._owner: BinaryIO | None = None

    @classmethod
    def create(cls, parent: Path) -> StagingFolder:
        """Make a new one, for this run."""
        # Not mkdtemp: on Windows its private permissions would stay with the outputs.
        folder = cls(parent / f"{PREFIX}{uuid.uuid4().hex[:10]}")
        folder.path.mkdir()
        try:
            folder.records.mkdir()
            folder._owner = (folder.records / "owner").open("xb", buffering=0)
            # Where the disk has no locks, the folder names no machine, and only its age counts.
            if _lock(folder._owner):
                folder._owner.write("\n".join(_this_machine()).encode())
        except OSError:
            folder.remove()
            raise
        return folder

    @classmethod
    def abandoned(cls, path: Path) -> StagingFolder | None:
        """Take over the folder if its run is dead. None if it may be alive."""
        folder = cls(path)
        with suppress(OSError):
            if not path.name.startswith(PREFIX) or path.is_symlink() or not path.is_dir():
                return None
            names = []
            if (owner := folder.records / "owner").exists():
                names = owner.read_text("utf-8", "replace").splitlines()
            # A shared drive may not show one machine's locks to another.
            if set(names) & set(_this_machine()) or _days_silent(path) > SILENT_DAYS:
                if not names:
                    return folder
                folder._owner = owner.open("r+b", buffering=0)
                if _lock(folder._owner):
                    return folder
        folder.release()
        return None

    def written(self) -> list[Path]:
        """The outputs' files, relative to the folder."""
        tops = [path for path in self.path.iterdir() if path != self.records]
        paths = (path for top in tops for path in (top.rglob("*") if top.is_dir() else [top]))
        return sorted(path.relative_to(self.path) for path in paths if path.is_file())

    def release(self) -> None:
        """Leave the folder to a later run."""
        if self._owner:
            with suppress(OSError):
                self._owner.close()
            self._owner = None

    def remove(self) -> None:
        """The owner's file goes last, so that a later run can remove what resists now."""
        with suppress(OSError):
            for path in (*self.path.iterdir(), *self.records.glob("*")):
                if path.is_dir() and path != self.records:
                    shutil.rmtree(path)
                elif path not in (self.records, self.records / "owner"):
                    path.unlink()
            self.release()
            shutil.rmtree(self.path)
        self.release()


def _this_machine() -> list[str]:
    """Any of these marks a run whose lock can be seen from here."""
    host, boot = (
        Path(name).read_text("ascii", "replace").strip() if os.access(name, os.R_OK) else ""
        for name in ("/etc/machine-id", "/proc/sys/kernel/random/boot_id")
    )
    # Containers have names of their own, but share their host's locks and its boot.
    return [f"{platform.node()} {host}", *([boot] if boot else [])]


def _days_silent(folder: Path) -> float:
    newest = max(path.lstat().st_mtime for path in (folder, *folder.rglob("*")))
    return (time.time() - newest) / 86_400


def _lock(file: BinaryIO) -> bool:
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
