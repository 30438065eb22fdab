"""The one place where work is spread over threads."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

from .job import Job

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_order(
    function: Callable[[Item], Result], items: Sequence[Item], job: Job, *, ahead: int | None = None
) -> Generator[Result, None, None]:
    """Yield `function(item)` for each item, in order, reporting progress and honouring cancel.

    At most `ahead` results wait to be taken, which bounds memory. Work never runs on the calling
    thread, so whatever a worker keeps in thread-local storage is released with the pool.
    """
    job.progress(0)
    pool = ThreadPoolExecutor(job.threads)
    waiting = iter(items)
    try:
        running: deque[Future[Result]] = deque(
            pool.submit(function, item) for item in islice(waiting, ahead)
        )
        for done in range(1, len(items) + 1):
            result = running.popleft().result()
            running.extend(pool.submit(function, item) for item in islice(waiting, 1))
            job.progress(done / len(items))
            yield result
    finally:
        pool.shutdown(cancel_futures=True)
