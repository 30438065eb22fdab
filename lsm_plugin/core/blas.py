"""Limits BLAS to one thread while our own threads use it, because its idle threads burn CPU."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Lock

from threadpoolctl import ThreadpoolController

# The limit holds for the whole process, so it is lifted only when its last user leaves.
_lock = Lock()
_limit = ExitStack()
_users: list[object] = []


@cache
def _libraries() -> ThreadpoolController:
    import scipy.linalg  # noqa: F401 - it may bring a BLAS of its own

    return ThreadpoolController()


@contextmanager
def serial_blas() -> Iterator[None]:
    """Run BLAS on one thread inside the block. Blocks may nest, or overlap on several threads."""
    user = object()
    with _lock:
        if not _users:
            _limit.enter_context(_libraries().limit(limits=1, user_api="blas"))
        _users.append(user)
    try:
        yield
    finally:
        with _lock:
            _users.remove(user)
            if not _users:
                _limit.close()
