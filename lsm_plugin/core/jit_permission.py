"""Checks that the system lets this process run code that is compiled just in time (JIT)."""

import ctypes
import os
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from .errors import InputError

# macOS kills a signed app that runs such code without the entitlement. Other systems only refuse.
SYSTEM_MAY_KILL = sys.platform == "darwin"
TRIAL_TIMEOUT = 10  # seconds


@contextmanager
def jit_guard() -> Iterator[None]:
    """Turn the system's refusal to run numba's code inside the block into an InputError.

    Where a refusal would kill the process, the permission is checked first. Elsewhere it is checked
    only after a PermissionError, which saves time.
    """
    if SYSTEM_MAY_KILL:
        require_jit_permission()
    try:
        yield
    except PermissionError:  # as importing numba raises
        require_jit_permission()
        raise


@cache
def require_jit_permission() -> None:
    """Raise an InputError where numba's kernels would fail, or take the process down."""
    from llvmlite import binding as llvm

    if not (
        _runs_in_forked_process(llvm) if SYSTEM_MAY_KILL else _may_allocate_executable_memory(llvm)
    ):
        raise InputError(
            "The system does not let this QGIS run the code that the plugin compiles with numba. "
            "A signed macOS app may have that restriction, and so may a security policy. On a "
            "Mac, use conda-forge's QGIS, which does not have it: conda create -n qgis -c "
            "conda-forge qgis. Elsewhere, ask your administrator to allow QGIS executable memory."
        )


def _may_allocate_executable_memory(llvm: Any) -> bool:
    try:
        llvm.check_jit_execution()
    except OSError:
        return False
    return True


def _runs_in_forked_process(llvm: Any) -> bool:
    """Try compiled code in a fork, which the system can kill without harm to QGIS.

    The permission belongs to QGIS's executable, so a separate Python would prove nothing.
    """
    with warnings.catch_warnings():
        # Python warns of forking beside threads. The child loads nothing, and has a time limit.
        warnings.simplefilter("ignore", DeprecationWarning)
        child_pid = os.fork()
    if child_pid == 0:
        status = 1
        try:
            # QGIS's crash handler must not answer for the child.
            for name in ("SIGALRM", "SIGABRT", "SIGBUS", "SIGILL", "SIGSEGV", "SIGTRAP"):
                signal.signal(getattr(signal, name), signal.SIG_DFL)
            signal.alarm(TRIAL_TIMEOUT)
            status = _run_compiled_code(llvm) if _may_allocate_executable_memory(llvm) else 1
        finally:
            os._exit(status)
    return os.waitpid(child_pid, 0)[1] == 0


def _run_compiled_code(llvm: Any) -> int:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    module = llvm.parse_assembly("define i32 @zero() { ret i32 0 }")
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine()
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return ctypes.CFUNCTYPE(ctypes.c_int)(engine.get_function_address("zero"))()
