"""Lets the reports of a batch reach Processing's Results Viewer."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def batch_reports_listed() -> Iterator[None]:
    """Make the Results Viewer accept the reports of a batch, for as long as the context lasts.

    QGIS's batch dialog omits the timestamp that its own list requires, which raises TypeError.
    """
    try:
        from processing.core.ProcessingResults import resultsList  # type: ignore[import-untyped]
    except ImportError:  # it is no public interface, so a later QGIS may move it
        yield
        return
    add_result = resultsList.addResult

    def add_with_timestamp(*args: Any, **kwargs: Any) -> None:
        if not args:
            kwargs.setdefault("timestamp", time.localtime())
        add_result(*args, **kwargs)

    resultsList.addResult = add_with_timestamp
    yield
    resultsList.addResult = add_result
