"""Starts and ends a run: it makes the job, connects any cluster, and publishes the outputs."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import current_thread, main_thread

from qgis.core import (
    QgsApplication,
    QgsProcessingFeedback,
)

from ...lsm_plugin.core.job import Job, Listener, available_cores
from ...lsm_plugin.core.language import language_code
from ...lsm_plugin.core.staging import Staging
from ...lsm_plugin.raster.gdal_errors import strict_gdal
from .arguments import Arguments
from .layers import name_of_layer_using
from .run import Run


class _FeedbackListener(Listener):
    """Passes a job's progress and messages on to QGIS."""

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
def start_run(arguments: Arguments, feedback: QgsProcessingFeedback) -> Iterator[Run]:
    """Yield a new `Run`. Its outputs take their places only if the block ends without an error."""
    job = _create_job(arguments, feedback)
    loaded_as = partial(name_of_layer_using, arguments.context.project())
    with strict_gdal(), Staging(loaded_as) as staging, ExitStack() as connection:
        run = Run(arguments, job, staging)
        if address := run.scheduler():
            from ...lsm_plugin.core.cluster import on_cluster

            run.job = connection.enter_context(on_cluster(address, run.job))
        yield run
        run.out.finish()
        job.progress(1)
    if run.out.report_failure:
        raise run.out.report_failure


def _create_job(arguments: Arguments, feedback: QgsProcessingFeedback) -> Job:
    # QGIS gives a number below 1 where there is no limit on threads, or the memory is unknown.
    thread_limit = arguments.context.maximumThreads()
    memory = QgsApplication.systemMemorySizeMb() * 2**20
    return Job(
        _FeedbackListener(feedback),
        threads=min(thread_limit, available_cores()) if thread_limit > 0 else available_cores(),
        memory=memory if memory > 0 else math.inf,
        provenance={
            "algorithm": arguments.algorithm.id(),
            "version": arguments.algorithm.provider().versionInfo(),
            "language": language_code(),
            "inputs": {},
            "settings": {},
        },
    )
