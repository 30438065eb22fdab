"""Keeps BLAS to one thread while our own threads use it, since its idle threads spin."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Lock

from threadpoolctl import ThreadpoolController

# The limit is the whole process's, so the last of several runs to end lifts it.
_lock, _limit, _holders = Lock(), ExitStack(), list[None]()


@cache
def _libraries() -> ThreadpoolController:
    import scipy.linalg  # noqa: F401 - it may bring a BLAS of its own

    return ThreadpoolController()


@contextmanager
def serial_blas() -> Iterator[None]:
    with _lock:
        if not _holders:
            _limit.enter_context(_libraries().limit(limits=1, user_api="blas"))
        _holders.append(None)
    try:
        yield
    finally:
        with _lock:
            _holders.pop()
            if not _holders:
                _limit.close()
