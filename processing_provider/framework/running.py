"""The life of a run: its job, its cluster, and its outputs taking their places."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import current_thread, main_thread
from typing import Any

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
)

from ...lsm_plugin.core.files import Staging
from ...lsm_plugin.core.job import Job, Listener, available_cores
from ...lsm_plugin.core.language import language_code
from ...lsm_plugin.raster.strict import strict_gdal
from .layers import layer_using
from .run import Run


class _Feedback(Listener):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self.feedback = feedback
        self.on_command_line = QgsApplication.platform() == "qgis_process"

    def progress(self, fraction: float) -> None:
        self.feedback.setProgress(max(self.feedback.progress(), 100 * fraction))

    def info(self, text: str) -> None:
        self.feedback.pushInfo(text)

    def warning(self, text: str) -> None:
        self.feedback.pushWarning(text)

    def cancelled(self) -> bool:
        # qgis_process learns of Ctrl-C through an event, on the thread that is running us.
        if self.on_command_line and current_thread() is main_thread():
            QgsApplication.processEvents()
        return self.feedback.isCanceled()


@contextmanager
def running(
    algorithm: QgsProcessingAlgorithm,
    parameters: dict[str, Any],
    context: QgsProcessingContext,
    feedback: QgsProcessingFeedback,
) -> Iterator[Run]:
    """The outputs take their places only if the block ends cleanly."""
    provenance = {
        "algorithm": algorithm.id(),
        "version": algorithm.provider().versionInfo(),
        "language": language_code(),
        "inputs": {},
        "settings": {},
    }
    threads = context.maximumThreads() if context.maximumThreads() > 0 else available_cores()
    memory = QgsApplication.systemMemorySizeMb() * 2**20
    threads = min(threads, available_cores())
    job = Job(_Feedback(feedback), threads, memory if memory > 0 else math.inf, provenance)
    loaded_as = partial(layer_using, context.project())
    with strict_gdal(), Staging(loaded_as) as staging, ExitStack() as cluster:
        run = Run(algorithm, parameters, context, job, staging)
        if address := run.scheduler():
            from ...lsm_plugin.core.cluster import connected

            run.job = cluster.enter_context(connected(address, run.job))
        yield run
        run.out.finish()
        job.progress(1)
    if run.out.report_failure:
        raise run.out.report_failure
