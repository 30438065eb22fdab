"""Limiting BLAS to one thread while any run is fitting."""

from contextlib import ExitStack

from lsm.lsm_plugin.core.blas import serial_blas
from threadpoolctl import threadpool_info, threadpool_limits


def test_blas_gets_its_threads_back_when_the_last_of_two_runs_ends():
    def threads():
        return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}

    with threadpool_limits(2, "blas"), ExitStack() as first, ExitStack() as second:
        before = threads()
        first.enter_context(serial_blas())
        second.enter_context(serial_blas())
        first.close()
        assert 1 in threads()
        second.close()
        assert threads() == before
