"""The one place where work is spread, over threads or over a cluster."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .job import Job

Item = TypeVar("Item")
Result = TypeVar("Result")

GRACE = 1.0  # seconds that a run which has failed or been cancelled waits for its threads
POLL = 0.1  # seconds between looks at the cancel button


def in_order(
    function: Callable[[Item], Result],
    items: Sequence[Item],
    job: Job,
    *,
    ahead: int | None = None,
    abandon: bool = False,
) -> Generator[Result, None, None]:
    """Yield `function(item)` for each item, in order, reporting progress and honouring cancel.

    At most `ahead` results wait to be taken, which bounds memory. Work never runs on the calling
    thread, so whatever a worker keeps in thread-local storage is released with the pool. With
    `abandon`, an error or a cancel does not wait for the calls that are under way.
    """
    job.progress(0)
    pool, submit = job.cluster.pool(function) if job.cluster else _threads(function, job.threads)
    waiting = iter(items)
    running = deque(submit(item) for item in islice(waiting, ahead))
    try:
        for done in range(1, len(items) + 1):
            while wait([running[0]], POLL).not_done:
                job.check_cancelled()
            result = running.popleft().result()
            running.extend(submit(item) for item in islice(waiting, 1))
            job.progress(done / len(items))
            yield result
    finally:
        under_way = [each for each in running if not each.cancel()]
        pool.shutdown(wait=False)
        # A call that cannot be interrupted, as an SVM's fit, is left to end by itself.
        if not (abandon or job.cluster) and not wait(under_way, GRACE).not_done:
            pool.shutdown()


def _threads(
    function: Callable[[Any], Any], count: int
) -> tuple[Executor, Callable[[Any], Future]]:
    pool = ThreadPoolExecutor(count)
    return pool, lambda item: pool.submit(function, item)


def abandonable(function: Callable[[], Result], job: Job) -> Result:
    """For a call that may stall, and that does no harm if it is left to finish alone."""
    (result,) = in_order(lambda _: function(), [None], job.here.quiet, abandon=True)
    return result


def watched(kernel: Callable[[NDArray[np.int64]], Result], steps: int, job: Job) -> Result:
    """Run a long kernel that counts its steps in `watch[0]`, and returns once `watch[1]` is set."""
    watch = np.zeros(2, np.int64)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(kernel, watch)
        try:
            while wait([running], POLL).not_done:
                job.progress(min(1, watch[0] / max(steps, 1)))
        finally:
            watch[1] = 1
    job.progress(1)
    return running.result()
