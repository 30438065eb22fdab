"""Keeps the finished parts of a long run, so that running it again resumes it."""

import shutil
import time
import uuid
from contextlib import suppress
from pathlib import Path

from .digest import digest
from .folders import cache_folder

KEPT_DAYS = 14  # how long to keep the work of a run that nobody has resumed


def resume_folder(*identity: object) -> Path:
    """Return the cache folder for a request, which is the same whenever `identity` is.

    The caller creates the folder, and removes it on success. Folders that were left over KEPT_DAYS
    ago are removed here.
    """
    root = cache_folder() / "unfinished"
    for folder in root.glob("*"):
        with suppress(FileNotFoundError):
            if time.time() - folder.stat().st_mtime > KEPT_DAYS * 86_400:
                shutil.rmtree(folder, ignore_errors=True)
    return root / digest(*identity)


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file in a resume folder atomically, so that a later run never reads half of it."""
    # The same request, run twice at once, may finish and remove the folder: that only costs time.
    with suppress(FileNotFoundError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(uuid.uuid4().hex)
        partial.write_bytes(content)
        partial.replace(path)
