"""Parallel work: its order, its bound on memory, and how little is done after a cancel."""

import time
from threading import Event

import pytest
from lsm.lsm_plugin.core.errors import Cancelled
from lsm.lsm_plugin.core.executor import call_cancellable, parallel_map, run_kernel_with_progress
from lsm.lsm_plugin.core.job import Job, Listener

PATIENCE = 60  # seconds after which a test that is stuck fails; a passing one never waits for it


class CancelButton(Listener):
    def __init__(self):
        self.pressed = Event()

    def cancelled(self):
        return self.pressed.is_set()


def test_results_keep_their_order_when_a_later_one_finishes_first():
    second_is_done = Event()

    def work(item):
        if item == 0:
            assert second_is_done.wait(PATIENCE)
        second_is_done.set()
        return 10 * item

    assert list(parallel_map(work, range(4), Job(threads=2))) == [0, 10, 20, 30]


def test_work_runs_only_so_far_ahead_of_its_consumer():
    started = []
    for taken, _ in enumerate(parallel_map(started.append, range(50), Job(threads=2), ahead=3), 1):
        time.sleep(0.001)
        assert len(started) <= taken + 3
    assert len(started) == 50


def test_after_a_cancel_only_the_items_already_submitted_can_start():
    button, started = CancelButton(), []

    def work(item):
        started.append(item)
        if item == 20:
            button.pressed.set()

    with pytest.raises(Cancelled):
        list(parallel_map(work, range(1000), Job(button, threads=2), ahead=4))
    assert 20 <= max(started) <= 20 + 4


def test_a_cancel_drops_the_queue_and_does_not_wait_for_a_stalled_call():
    button, release, started, finished = CancelButton(), Event(), [], []

    def stall(item):
        started.append(item)
        button.pressed.set()
        release.wait(PATIENCE)
        finished.append(item)

    with pytest.raises(Cancelled):
        list(parallel_map(stall, range(1000), Job(button, threads=1)))
    assert (started, finished) == ([0], [])
    release.set()


def test_a_blocking_call_gives_its_result_or_its_error():
    assert call_cancellable(lambda: 7, Job()) == 7
    with pytest.raises(ZeroDivisionError):
        call_cancellable(lambda: 1 / 0, Job())


def test_a_long_kernel_is_told_to_stop():
    button, was_told = CancelButton(), []

    def kernel(signals):
        button.pressed.set()
        deadline = time.monotonic() + PATIENCE
        while not signals[1] and time.monotonic() < deadline:
            time.sleep(0.01)
        was_told.append(bool(signals[1]))

    with pytest.raises(Cancelled):
        run_kernel_with_progress(kernel, 100, Job(button))
    assert was_told == [True]
