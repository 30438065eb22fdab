"""`Outputs`, which an algorithm knows as `run.out`: where and how it writes its results."""

from __future__ import annotations

import errno
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import QgsMessageLog, QgsProcessingUtils

from ...lsm_plugin.core.errors import Cancelled, InputError
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.sidecars import (
    PRJ_SUFFIX,
    STYLE_SUFFIX,
    other_layer_reading,
    shared_projection,
)
from ...lsm_plugin.core.staging import Staging, shared_file_error
from ..gui.layer_styles import Style, apply_qml, vector_qml
from .arguments import Arguments
from .destinations import RASTER, Destinations
from .feature_files import FeatureStream, fill_sink, read_prj, reproject_to_prj, write_feature_file
from .loading import name_and_order_raster, style_on_load

DISK_ERRORS = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO, errno.EROFS)
LONGEST_HEADER = 10_000  # bytes that are read of a table's first line


class Outputs:
    """Gives an algorithm the paths to write to, and writes its reports and vector layers.

    The paths are staged: they lie in a hidden folder beside the user's target. The files take
    their real places together when the run succeeds, and are deleted if it fails or is cancelled.
    So an algorithm must write only to paths from here. Rasters are styled without being asked.

    Attributes
    ----------
    results
        The final path or address of each output, by parameter name, as QGIS gets them back.
    report_failure
        The error of a report that could not be drawn. It is raised only once the other outputs
        are in their places.
    """

    def __init__(
        self, arguments: Arguments, job: Job, staging: Staging, destinations: Destinations
    ) -> None:
        self.results = destinations.addresses
        self.report_failure: InputError | None = None
        self._arguments = arguments
        self._job = job
        self._staging = staging
        self._destinations = destinations
        self._paths = dict(destinations.staged)  # and the scratch files that `path` adds
        self._deferred_writes: list[Callable[[], None]] = []

    def path(self, name: str) -> Path:
        """Return the path to write an output to. If the user skipped it, that is a scratch file."""
        if name not in self._paths:
            extension = self._arguments.definition(name).defaultFileExtension()
            self._paths[name] = self.scratch() / f"{name}.{extension}"
        return self._paths[name]

    def optional_path(self, name: str) -> Path | None:
        """Return the path to write an output to; None if the user skipped it."""
        return self._destinations.staged.get(name)

    def scratch(self) -> Path:
        """Make a new folder for intermediate files, which is removed when the run ends."""
        return self._staging.scratch(QgsProcessingUtils.tempFolder(self._arguments.context))

    def folder(self, name: str, file_name: str) -> tuple[Path, Path]:
        """Stage a folder output. Return the folder that the user chose, and the one to write to.

        `file_name` is the output's main file, which the algorithm must write. Everything else in
        the staged folder is published with it.
        """
        self.results[name] = self._arguments.convert(name, "FileOutput")
        folder = Path(self.results[name])
        return folder, self._staging.stage(folder / file_name).parent

    def optional_folder(self, name: str, file_name: str) -> Path | None:
        """Stage a folder as `folder` does, and return the one to write to; None if skipped."""
        return self.folder(name, file_name)[1] if self._arguments.destination(name) else None

    def check_replaceable(self, target: Path, files: Iterable[Path]) -> None:
        """Check now that a folder output, whose main file is `target`, may replace these files."""
        self._staging.expect(target, files)

    def remove_on_success(self, target: Path, files: Iterable[Path]) -> None:
        """Remove these old files of a folder output, whose main file is `target`, on success."""
        self._staging.retire(target, files)

    def write_findings(self, findings: Any, sample: Any = None, heights: Any = None) -> None:
        """Log the verdict, and write RESULTS and REPORT if the user wants them.

        Call it after writing the rasters, since the report draws them.

        Parameters
        ----------
        findings
            What the engine found. Findings about a map or a model are wrapped in a `Result`.
        sample
            The sample points, for the report's map of them.
        heights
            A DEM, with which the report shades its maps.
        """
        from ...lsm_plugin.reporting.results import record_of, write_results

        self._job.info("{verdict}", verdict=findings.verdict)
        record = record_of(findings, self._job, self._destinations.final_paths())
        if results := self.optional_path("RESULTS"):
            write_results(record, results)
        if report := self.optional_path("REPORT"):
            try:
                from ...lsm_plugin.reporting.html import write_report

                write_report(
                    record,
                    report,
                    self._job.quiet,
                    files=self._paths,
                    sample=sample,
                    heights=heights,
                )
            except Exception as error:  # a fault in a figure must not cost hours of other work
                if isinstance(error, Cancelled) or _is_write_failure(error, report):
                    raise
                self._go_on_without_report(error)
                if results:
                    del record["outputs"]["REPORT"]
                    write_results(record, results)

    def features(self, name: str, stream: FeatureStream, style: Style) -> None:
        """Write a vector output, if the user wants it. `vector_outputs.py` has simpler forms."""
        if name in self._destinations.file_sinks:
            self._write_vector_file(name, stream, style)
        else:
            self._deferred_writes.append(partial(self._write_to_qgis_sink, name, stream, style))

    def finish(self) -> None:
        """Style the rasters, then write to memory and to database servers, which cannot be undone.

        The framework calls this after `execute`.
        """
        from ...lsm_plugin.reporting.styles import style_of

        for name, staged in self._destinations.staged.items():
            if self._destinations.kind(name) == RASTER:
                qml = style_of(staged)
                if self._destinations.style_file(name):
                    staged.with_suffix(STYLE_SUFFIX).write_text(qml, "utf-8")
                style_on_load(self._arguments.context, self.results[name], partial(apply_qml, qml))
                name_and_order_raster(self._arguments, name, self.results[name], staged)
        for write in self._deferred_writes:
            write()

    def _go_on_without_report(self, error: Exception) -> None:
        QgsMessageLog.logMessage(traceback.format_exc(), "lsm")
        cause = error.__cause__ or error
        reason = f"{type(cause).__name__}: {cause}"
        self._destinations.staged.pop("REPORT").unlink(missing_ok=True)
        report = Path(self.results.pop("REPORT"))
        if not self._destinations.staged:
            raise InputError(
                "The report could not be drawn ({reason}). Ask for RESULTS to get its numbers.",
                reason=reason,
            ) from error
        self._staging.retire(report, [report.resolve()])  # it is about the old outputs
        self.report_failure = InputError(
            "The report could not be drawn ({reason}), and any earlier '{report}' was removed. The "
            "other outputs are whole, and were kept: {files}. 'Report on a study' can draw a "
            "report from RESULTS.",
            reason=reason,
            report=report.name,
            files=", ".join(f"'{address}'" for address in self.results.values()),
        )

    def _write_vector_file(self, name: str, stream: FeatureStream, style: Style) -> None:
        sink = self._destinations.file_sinks[name]
        staged = self._destinations.staged[name]
        target = sink.path.resolve()
        transforms = self._arguments.context.transformContext()
        # Another layer's .prj may not change, so the output takes the CRS that it holds.
        shared_prj = shared_projection(target)
        if shared_prj and stream.is_spatial and read_prj(shared_prj) != stream.crs:
            stream = reproject_to_prj(stream, shared_prj, transforms)
            self._job.info(
                "'{path}' is written in the CRS of '{file}', which it shares with another layer.",
                path=target.name,
                file=shared_prj.name,
            )
        write_feature_file(stream, sink, staged=staged, transforms=transforms, job=self._job)
        if shared_prj:
            staged.with_suffix(PRJ_SUFFIX).unlink(missing_ok=True)
        elif staged.with_suffix(PRJ_SUFFIX).exists():
            self._refuse_to_give_an_input_a_crs(target)
        wants_style = stream.is_spatial and self._destinations.style_file(name)
        if wants_style and (qml := vector_qml(staged, style)):
            staged.with_suffix(STYLE_SUFFIX).write_text(qml, "utf-8")
        style_on_load(self._arguments.context, self.results[name], style)

    def _refuse_to_give_an_input_a_crs(self, target: Path) -> None:
        """A table of WKT would take its CRS from a new .prj of its name."""
        prj = target.with_suffix(PRJ_SUFFIX)
        if (table := other_layer_reading(prj, target)) and self._staging.is_input(table):
            with table.open("rb") as file:
                if b"wkt" in file.readline(LONGEST_HEADER).lower():
                    raise shared_file_error(target, prj, table)

    def _write_to_qgis_sink(self, name: str, stream: FeatureStream, style: Style) -> None:
        context = self._arguments.context
        sink, address = self._arguments.algorithm.parameterAsSink(
            self._arguments.values, name, context, stream.fields, stream.shape, stream.crs
        )
        if sink is None:  # the user skipped it
            return
        try:
            fill_sink(sink, stream.features, self._job)
        finally:
            del sink  # closes it
        self.results[name] = address
        style_on_load(context, address, style)


def _is_write_failure(error: Exception, path: Path) -> bool:
    return isinstance(error, OSError) and (
        error.errno in DISK_ERRORS or str(error.filename) == str(path)
    )
