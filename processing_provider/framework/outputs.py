"""An algorithm's files and layers: staged while it runs, and styled when they load."""

from __future__ import annotations

import errno
import traceback
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsFeature,
    QgsFields,
    QgsMapLayer,
    QgsMessageLog,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
)

from ...lsm_plugin.core.errors import Cancelled, InputError
from ...lsm_plugin.core.files import Staging, belongs_to_another
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.publishing import clear_abandoned
from ...lsm_plugin.core.sidecars import (
    PROJECTION,
    STYLE,
    may_write_style,
    other_reader,
    shared_projection,
)
from ...lsm_plugin.raster import quantities
from ...lsm_plugin.raster.file import open_raster
from ...lsm_plugin.raster.lineage import lineage_of
from ...lsm_plugin.vector.databases import adding_layers, check_takes_layers, holds_other_data
from ..gui.layer_styles import Style, Styler, apply_qml, vector_qml
from .feature_files import (
    PROVIDER,
    FeatureStream,
    FileSink,
    crs_in,
    file_sink,
    fill,
    reprojected,
    write_features,
)
from .layers import table_key, table_of

DISK_ERRORS = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO, errno.EROFS)


def _is_write_failure(error: Exception, path: Path) -> bool:
    return isinstance(error, OSError) and (
        error.errno in DISK_ERRORS or str(error.filename) == str(path)
    )


class Outputs:
    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        job: Job,
        staging: Staging,
    ) -> None:
        self.results: dict[str, Any] = {}
        self._algorithm, self._parameters, self._context = algorithm, parameters, context
        self._job, self._staging = job, staging
        self._staged: dict[str, Path] = {}
        self._sinks: dict[str, FileSink] = {}
        self._unfilled: list[Callable[[], None]] = []
        self.report_failure: InputError | None = None
        """To be raised once the other outputs are in their places."""
        # Every destination is checked now, not after minutes of work.
        for definition in algorithm.destinationParameterDefinitions():
            name = definition.name()
            if definition.type() == "sink":
                self._stage_sink(name)
            elif target := self._target(name, definition.type()):
                self.results[name], self._staged[name] = target, staging.stage(target)
        for name in self._staged:
            if (style := self._style_file(name)) and style.exists():
                staging.expect(Path(self.results[name]), [style])
        self._files = dict(self._staged)

    def path(self, name: str) -> Path:
        """Where to write a file that the run needs, whether or not the user keeps it."""
        extension = self._algorithm.parameterDefinition(name).defaultFileExtension()
        if name not in self._files:
            self._files[name] = self.scratch() / f"{name}.{extension}"
        return self._files[name]

    def optional_path(self, name: str) -> Path | None:
        return self._staged.get(name)

    def scratch(self) -> Path:
        """A new folder that lasts as long as the run."""
        return self._staging.scratch(QgsProcessingUtils.tempFolder(self._context))

    def in_folder(self, name: str, file_name: str) -> tuple[Path, Path]:
        """The folder that the user chose, and the staged one, which must get `file_name`."""
        self.results[name] = self._algorithm.parameterAsFileOutput(
            self._parameters, name, self._context
        )
        folder = Path(self.results[name])
        return folder, self._staging.stage(folder / file_name).parent

    def optional_folder(self, name: str, file_name: str) -> Path | None:
        """The staged folder, which must get `file_name`."""
        return self.in_folder(name, file_name)[1] if self._address(name) else None

    def expect(self, target: Path, files: Iterable[Path]) -> None:
        """Check now the files that a folder output, staged as `target`, is going to replace."""
        self._staging.expect(target, files)

    def retire(self, target: Path, files: Iterable[Path]) -> None:
        """Have old files of a folder output, staged as `target`, go if the run succeeds."""
        self._staging.retire(target, files)

    def findings(self, findings: Any, sample: Any = None, heights: Any = None) -> None:
        """Log the verdict, and write RESULTS and REPORT where they are wanted."""
        from ...lsm_plugin.reporting.results import record_of, write_results

        self._job.info("{verdict}", verdict=findings.verdict)
        record = record_of(findings, self._job, self._written_files())
        if results := self.optional_path("RESULTS"):
            write_results(record, results)
        if path := self.optional_path("REPORT"):
            try:
                from ...lsm_plugin.reporting.html import write_report

                write_report(record, path, self._job.quiet, self._files, sample, heights)
            except Exception as error:
                if isinstance(error, Cancelled) or _is_write_failure(error, path):
                    raise
                self._go_on_without_report(error)
                if results:
                    del record["outputs"]["REPORT"]
                    write_results(record, results)

    def _written_files(self) -> dict[str, str]:
        return self.results | {name: str(sink.path) for name, sink in self._sinks.items()}

    def _go_on_without_report(self, error: Exception) -> None:
        QgsMessageLog.logMessage(traceback.format_exc(), "lsm")
        cause = error.__cause__ or error
        reason = f"{type(cause).__name__}: {cause}"
        self._staged.pop("REPORT").unlink(missing_ok=True)
        report = Path(self.results.pop("REPORT"))
        if not self._staged:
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

    def features(
        self,
        name: str,
        fields: QgsFields,
        shape: Qgis.WkbType,
        wkt: str,
        features: Iterable[QgsFeature],
        style: Style,
    ) -> None:
        """Write a vector output, if it is wanted. A file is staged; QGIS fills any other sink."""
        stream = FeatureStream(fields, shape, QgsCoordinateReferenceSystem.fromWkt(wkt), features)
        if name not in self._sinks:
            self._unfilled.append(partial(self._fill, name, stream, style))
            return
        sink, path = self._sinks[name], self._staged[name]
        target, transforms = sink.path.resolve(), self._context.transformContext()
        spatial, projection = shape != Qgis.WkbType.NoGeometry, shared_projection(target)
        if projection and spatial and crs_in(projection) != stream.crs:
            stream = reprojected(stream, projection, transforms)
            self._job.info(
                "'{path}' is written in the CRS of '{file}', which it shares with another layer.",
                path=target.name,
                file=projection.name,
            )
        write_features(stream, sink, path, transforms, self._job)
        if projection:
            path.with_suffix(PROJECTION).unlink(missing_ok=True)
        elif path.with_suffix(PROJECTION).exists():
            self._refuse_to_give_an_input_a_crs(target)
        if spatial and self._style_file(name) and (qml := vector_qml(path, style)):
            path.with_suffix(STYLE).write_text(qml, "utf-8")
        self._style_on_load(self.results[name], style)

    def _refuse_to_give_an_input_a_crs(self, target: Path) -> None:
        """A table of WKT would take its CRS from a new .prj of its name."""
        projection = target.with_suffix(PROJECTION)
        if (table := other_reader(projection, target)) and self._staging.is_input(table):
            with table.open("rb") as file:
                if b"wkt" in file.readline(10_000).lower():
                    raise belongs_to_another(target, projection, table)

    def _fill(self, name: str, stream: FeatureStream, style: Style) -> None:
        sink, address = self._algorithm.parameterAsSink(
            self._parameters, name, self._context, stream.fields, stream.shape, stream.crs
        )
        if sink is not None:
            try:
                fill(sink, stream.features, self._job)
            finally:
                del sink  # closes it
            self.results[name] = address
            self._style_on_load(address, style)

    def _style_file(self, name: str) -> Path | None:
        """The output's .qml, unless the user, another layer or another output has that name."""
        kind = self._kind(name)
        if kind == "fileDestination" or (name in self._sinks and self._sinks[name].table):
            return None
        targets = {
            other: Path(path).resolve()
            for other, path in self._written_files().items()
            if other in self._staged
        }
        style = targets[name].with_suffix(STYLE)
        # Of several layers of one name, the first raster gets it.
        layers = sorted(
            (
                other
                for other, path in targets.items()
                if path.with_suffix(STYLE) == style and self._kind(other) != "fileDestination"
            ),
            key=lambda other: self._kind(other) == "sink",
        )
        is_own = layers == [name] or (layers[0] == name and kind != "sink")
        return style if is_own and may_write_style(targets[name]) else None

    def _kind(self, name: str) -> str:
        return self._algorithm.parameterDefinition(name).type()

    def finish(self) -> None:
        """Style the rasters. Sinks that are not files come last, as they cannot be undone."""
        from ...lsm_plugin.reporting.styles import style_of

        for name, path in self._staged.items():
            if self._kind(name) == "rasterDestination":
                qml = style_of(path)
                if self._style_file(name):
                    path.with_suffix(STYLE).write_text(qml, "utf-8")
                self._style_on_load(self.results[name], partial(apply_qml, qml))
                self._name_and_place(name, path)
        for fill_sink in self._unfilled:
            fill_sink()

    def _name_and_place(self, name: str, path: Path) -> None:
        """By its band, or every distance would load as 'Distance', and a scenario unmarked."""
        address, definition = self.results[name], self._algorithm.parameterDefinition(name)
        if self._context.willLoadLayerOnCompletion(address):
            details = self._context.layerToLoadOnCompletionDetails(address)
            raster = open_raster(path)
            bands = raster.bands
            details.layerSortKey = int(
                bands[0].quantity == quantities.CLASSES
            )  # on top of their map
            if (
                len(bands) == 1
                and (bands[0].quantity.names_layer or lineage_of(raster).subject.scenario)
                and details.name == definition.description()
            ):
                details.name = bands[0].name

    def _style_on_load(self, address: str, style: Style) -> None:
        if self._context.willLoadLayerOnCompletion(address):
            self._context.layerToLoadOnCompletionDetails(address).setPostProcessor(Styler(style))

    def _address(self, name: str) -> str:
        value: Any = self._parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        if hasattr(value, "valueAsString"):
            value = value.valueAsString(self._context.expressionContext())[0]
        return str(value or "")

    def _target(self, name: str, kind: str) -> str:
        """The file that a destination names; '' if it is skipped, or is not one file."""
        arguments = self._parameters, name, self._context
        if kind == "fileDestination":
            return self._algorithm.parameterAsFileOutput(*arguments)
        if kind == "rasterDestination":
            target = self._algorithm.parameterAsOutputLayer(*arguments)
            if target and Path(target).suffix.lower() not in (".tif", ".tiff", ".vrt"):
                raise InputError(
                    "The output '{path}' must be a GeoTIFF. End it in .tif, or in .vrt for sheets.",
                    path=target,
                )
            return target
        return ""

    def _stage_sink(self, name: str) -> None:
        kind = self._algorithm.parameterDefinition(name).dataType()
        spatial = kind != Qgis.ProcessingSourceType.Vector
        if not (sink := file_sink(self._address(name), spatial=spatial)):
            return
        target = sink.path.resolve()
        clear_abandoned(target.parent)  # which may put the target back
        if not sink.table and holds_other_data(target):
            sink = replace(sink, table=sink.path.stem)
            self._job.warn(
                "'{path}' holds other data, which is kept. The output is its layer '{table}'.",
                path=sink.path.name,
                table=sink.table,
            )
        for other in self._sinks.values():
            if sink.table and table_key(str(other.path), other.table) == table_key(
                str(target), sink.table
            ):
                raise InputError(
                    "Two outputs are both set to '{path}'. Give each its own file.",
                    path=sink.address,
                )
        self._staged[name] = self._staging.stage(target, adding_layers if sink.table else None)
        self._sinks[name], self.results[name] = sink, sink.address
        if sink.table:
            check_takes_layers(target)
        elif (projection := shared_projection(target)) and not crs_in(projection).isValid():
            raise belongs_to_another(target, projection, other_reader(projection, target) or target)
        self._load_on_completion(name, sink.address)

    def _load_on_completion(self, name: str, address: str) -> None:
        value = self._parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition) and value.destinationProject:
            title = value.destinationName or self._algorithm.parameterDefinition(name).description()
            details = QgsProcessingContext.LayerDetails(
                title, value.destinationProject, name, QgsProcessingUtils.LayerHint.Vector
            )
            self._context.addLayerToLoadOnCompletion(address, details)

    def protect_table(self, layer: QgsMapLayer) -> None:
        """A table may be added to a database that holds inputs, but may not replace one."""
        for definition in self._algorithm.destinationParameterDefinitions():
            name = definition.name()
            address, sink = self._address(name), self._sinks.get(name)
            if sink and sink.table:
                database, table = table_key(str(sink.path), sink.table)
            elif (
                definition.type() == "sink"
                and not sink
                and PROVIDER.match(address)
                and not address.startswith("memory:")
            ):
                rest = PROVIDER.sub("", address, 1)
                uri = QgsDataSourceUri(rest)
                database, table = table_key(uri.database() or rest, uri.table())
            else:
                continue
            own = table_of(layer)
            if database == own[0] and table in ("", own[1]):
                raise InputError(
                    "The output {name} would overwrite the input '{layer}'. Choose another table.",
                    name=name,
                    layer=layer.name(),
                )
