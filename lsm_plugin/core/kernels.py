"""Compiles numba kernels: serial, without the GIL, cached on disk."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba

from .folders import cache_folder

COMPILED_CODE_MARKERS = (b"@kernel", b"@inline_kernel", b"@formula", b"intrinsic(")


@cache
def _cache_folder() -> str:
    """Return a folder named after this package and the source of all its kernels.

    numba's cache remembers a module's name, and misses edits to a kernel called from another file.
    """
    digest = hashlib.sha256(__name__.encode())
    for path in sorted(Path(__file__).parents[1].rglob("*.py")):
        source = path.read_bytes()
        if any(marker in source for marker in COMPILED_CODE_MARKERS):
            digest.update(source)
    root = os.environ.get("NUMBA_CACHE_DIR") or cache_folder()
    return str(Path(root, "kernels", digest.hexdigest()[:16]))


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a function with numba on its first call, and cache the machine code on disk.

    It releases the GIL, so tiles run in parallel on threads. Division by zero gives infinity or
    NaN, as in numpy.
    """
    # The setting is shared with other plugins, and is read only while decorating.
    previous_folder = numba.config.CACHE_DIR  # type: ignore[attr-defined]
    numba.config.CACHE_DIR = _cache_folder()  # type: ignore[attr-defined]
    try:
        return numba.njit(nogil=True, cache=True, error_model="numpy")(function)
    finally:
        numba.config.CACHE_DIR = previous_folder  # type: ignore[attr-defined]


def inline_kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a helper into the kernels that call it, so that their loops can be vectorised."""
    return numba.njit(inline="always", error_model="numpy")(function)
