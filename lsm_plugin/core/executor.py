"""The one place where work is spread over threads or over a cluster."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from .arrays import Integers
from .job import Job

Item = TypeVar("Item")
Result = TypeVar("Result")

GRACE_SECONDS = 1.0  # how long a failed or cancelled run waits for its threads
POLL_SECONDS = 0.1  # how often to check whether the user has cancelled


def parallel_map(
    function: Callable[[Item], Result],
    items: Sequence[Item],
    job: Job,
    *,
    ahead: int | None = None,
    abandon: bool = False,
) -> Generator[Result, None, None]:
    """Map `function` over `items` in parallel, and yield the results in the items' order.

    It reports progress, and raises `Cancelled` when the user cancels. Work never runs on the
    calling thread, so whatever a worker keeps in thread-local storage is released with the pool.

    Parameters
    ----------
    ahead
        The most calls that may be running, or finished and not yet yielded. This bounds memory. By
        default all items are submitted at once.
    abandon
        Whether to return at once after an error or a cancel, leaving running calls to end alone.
    """
    job.progress(0)
    pool, submit = (
        job.cluster.pool(function) if job.cluster else _thread_pool(function, job.threads)
    )
    unsubmitted = iter(items)
    futures = deque(submit(item) for item in islice(unsubmitted, ahead))
    try:
        for done in range(1, len(items) + 1):
            while wait([futures[0]], POLL_SECONDS).not_done:
                job.check_cancelled()
            result = futures.popleft().result()
            futures.extend(submit(item) for item in islice(unsubmitted, 1))
            job.progress(done / len(items))
            yield result
    finally:
        still_running = [future for future in futures if not future.cancel()]
        pool.shutdown(wait=False)
        # A call that cannot be interrupted, such as an SVM's fit, is left to end by itself.
        if not (abandon or job.cluster) and not wait(still_running, GRACE_SECONDS).not_done:
            pool.shutdown()


def _thread_pool(
    function: Callable[[Any], Any], count: int
) -> tuple[Executor, Callable[[Any], Future]]:
    pool = ThreadPoolExecutor(count)
    return pool, lambda item: pool.submit(function, item)


def call_cancellable(function: Callable[[], Result], job: Job) -> Result:
    """Call `function` on another thread, so that the user can cancel while it blocks.

    After a cancel the call is left to finish alone, so it must be one that then does no harm.
    """
    (result,) = parallel_map(lambda _: function(), [None], job.local.quiet, abandon=True)
    return result


def run_kernel_with_progress(kernel: Callable[[Integers], Result], steps: int, job: Job) -> Result:
    """Run one long compiled kernel on another thread, with progress and cancelling.

    A kernel cannot call back into Python, so it is given an array of two integers. It counts its
    steps, up to `steps`, in the first. It must return soon after the second becomes non-zero.
    """
    steps_done, stop = 0, 1  # positions in the array
    signals = np.zeros(2, np.int64)
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(kernel, signals)
        try:
            while wait([future], POLL_SECONDS).not_done:
                job.progress(min(1, signals[steps_done] / max(steps, 1)))
        finally:
            signals[stop] = 1
    job.progress(1)
    return future.result()
