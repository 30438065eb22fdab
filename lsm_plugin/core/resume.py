"""Finished parts of a long run, kept so that running it again resumes."""

import hashlib
import shutil
import time
import uuid
from contextlib import suppress
from pathlib import Path

from .files import cache_folder

KEPT_DAYS = 14  # for a run that nobody came back to


def digest(*parts: object) -> str:
    """Of arrays' contents, and of how anything else prints."""
    state = hashlib.sha256()
    for part in parts:
        state.update(part.tobytes() if hasattr(part, "tobytes") else repr(part).encode())
    return state.hexdigest()[:24]


def resume_folder(*identity: object) -> Path:
    """The same folder for the same request. Its run removes it on success."""
    root = cache_folder() / "unfinished"
    for old in root.glob("*"):
        with suppress(FileNotFoundError):
            if time.time() - old.stat().st_mtime > KEPT_DAYS * 86_400:
                shutil.rmtree(old, ignore_errors=True)
    return root / digest(*identity)


def write_whole(path: Path, content: bytes) -> None:
    # The same request, run twice at once, may finish and remove the folder: that only costs time.
    with suppress(FileNotFoundError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(uuid.uuid4().hex)
        partial.write_bytes(content)
        partial.replace(path)
