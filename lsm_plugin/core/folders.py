"""Where the plugin keeps files of its own: resources, caches and unfinished work."""

import os
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
"""The folder of icons, report templates and graphical models."""


def cache_folder() -> Path:
    """Return the user's folder for compiled kernels and resumable work. It may not exist yet."""
    root = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(root or Path.home() / ".cache", "lsm")


def unfinished_folder(raster: Path) -> Path:
    """Return the folder that keeps the finished sheets of a VRT output until its run succeeds."""
    return raster.with_name(f"{raster.name}.unfinished")
