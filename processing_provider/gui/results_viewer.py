"""Lets the reports of a batch reach Processing's Results Viewer."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def batch_reports_listed() -> Iterator[None]:
    """QGIS's batch dialog omits the timestamp that its own list requires, and raises TypeError."""
    try:
        from processing.core.ProcessingResults import resultsList  # type: ignore[import-untyped]
    except ImportError:  # it is no public interface, so a later QGIS may move it
        yield
        return
    add_result = resultsList.addResult

    def add_with_timestamp(*given: Any, **named: Any) -> None:
        add_result(*given, **(named if given else {"timestamp": time.localtime()} | named))

    resultsList.addResult = add_with_timestamp
    yield
    resultsList.addResult = add_result
