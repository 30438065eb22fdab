"""Works out where each of an algorithm's outputs goes, and checks that before the work starts."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from qgis.core import Qgis, QgsDataSourceUri, QgsMapLayer

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.publishing import recover_abandoned_runs
from ...lsm_plugin.core.sidecars import (
    STYLE_SUFFIX,
    may_write_style,
    other_layer_reading,
    shared_projection,
)
from ...lsm_plugin.core.staging import Staging, duplicate_output_error, shared_file_error
from ...lsm_plugin.vector.databases import adding_layers, check_writable_database, holds_other_data
from .arguments import Arguments
from .feature_files import PROVIDER_PREFIX, FileSink, parse_file_sink, read_prj
from .layers import table_key, table_of
from .loading import load_vector_on_completion

# QGIS's names for the types of destination parameter.
RASTER, VECTOR, FILE = "rasterDestination", "sink", "fileDestination"
RASTER_SUFFIXES = (".tif", ".tiff", ".vrt")


class Destinations:
    """Stages every output that goes to a file, so that a bad path fails before minutes of work.

    Attributes
    ----------
    addresses
        The final path or address of each output, by parameter name.
    staged
        The path at which each file is written until the run succeeds.
    file_sinks
        The vector outputs that go to files, as opposed to memory or a database server.
    """

    def __init__(self, arguments: Arguments, job: Job, staging: Staging) -> None:
        self.addresses: dict[str, str] = {}
        self.staged: dict[str, Path] = {}
        self.file_sinks: dict[str, FileSink] = {}
        self._arguments = arguments
        self._job = job
        self._staging = staging
        for name in self._names():
            if self.kind(name) == VECTOR:
                self._stage_vector(name)
            elif target := self._target_file(name):
                self.addresses[name] = target
                self.staged[name] = staging.stage(target)
        for name in self.staged:
            if (style := self.style_file(name)) and style.exists():
                staging.expect(Path(self.addresses[name]), [style])

    def kind(self, name: str) -> str:
        """Return the type of a destination parameter, such as RASTER, VECTOR or FILE."""
        return self._arguments.definition(name).type()

    def final_paths(self) -> dict[str, str]:
        """Return `addresses`, but with the plain path of each file that holds a vector output."""
        return self.addresses | {name: str(sink.path) for name, sink in self.file_sinks.items()}

    def style_file(self, name: str) -> Path | None:
        """Return the output's .qml; None if the user, another layer or another output owns it."""
        is_table = name in self.file_sinks and self.file_sinks[name].table
        if self.kind(name) == FILE or is_table:
            return None
        targets = {
            output: Path(path).resolve()
            for output, path in self.final_paths().items()
            if output in self.staged
        }
        style = targets[name].with_suffix(STYLE_SUFFIX)
        claimants = [
            output for output in targets if targets[output].with_suffix(STYLE_SUFFIX) == style
        ]
        rasters = [output for output in claimants if self.kind(output) == RASTER]
        vectors = [output for output in claimants if self.kind(output) == VECTOR]
        # Of several layers with one stem, the first raster gets it, and no vector layer does.
        is_owner = rasters[0] == name if rasters else vectors == [name]
        return style if is_owner and may_write_style(targets[name]) else None

    def protect_table(self, layer: QgsMapLayer) -> None:
        """Refuse an output that would replace this input's table. Its database may gain others."""
        for name in self._names():
            if not (output_table := self._table(name)):
                continue
            database, table = output_table
            input_database, input_table = table_of(layer)
            if database == input_database and table in ("", input_table):
                raise InputError(
                    "The output {name} would overwrite the input '{layer}'. Choose another table.",
                    name=name,
                    layer=layer.name(),
                )

    def _names(self) -> list[str]:
        definitions = self._arguments.algorithm.destinationParameterDefinitions()
        return [definition.name() for definition in definitions]

    def _table(self, name: str) -> tuple[str, str] | None:
        """Return the `table_key` of an output that goes into a database; None for any other."""
        if sink := self.file_sinks.get(name):
            return table_key(str(sink.path), sink.table) if sink.table else None
        address = self._arguments.destination(name)
        is_on_server = PROVIDER_PREFIX.match(address) and not address.startswith("memory:")
        if self.kind(name) != VECTOR or not is_on_server:
            return None
        connection = PROVIDER_PREFIX.sub("", address, 1)
        uri = QgsDataSourceUri(connection)
        return table_key(uri.database() or connection, uri.table())

    def _target_file(self, name: str) -> str:
        """Return the file that a destination names; '' if it is skipped, or is a folder."""
        if self.kind(name) == FILE:
            return self._arguments.convert(name, "FileOutput")
        if self.kind(name) != RASTER:
            return ""
        target = self._arguments.convert(name, "OutputLayer")
        if target and Path(target).suffix.lower() not in RASTER_SUFFIXES:
            raise InputError(
                "The output '{path}' must be a GeoTIFF. End it in .tif, or in .vrt for sheets.",
                path=target,
            )
        return target

    def _stage_vector(self, name: str) -> None:
        spatial = self._arguments.definition(name).dataType() != Qgis.ProcessingSourceType.Vector
        if not (sink := parse_file_sink(self._arguments.destination(name), spatial=spatial)):
            return
        target = sink.path.resolve()
        recover_abandoned_runs(target.parent)  # which may put the target back
        if not sink.table and holds_other_data(target):
            sink = replace(sink, table=sink.path.stem)
            self._job.warn(
                "'{path}' holds other data, which is kept. The output is its layer '{table}'.",
                path=sink.path.name,
                table=sink.table,
            )
        if sink.table and table_key(str(target), sink.table) in map(self._table, self.file_sinks):
            raise duplicate_output_error(sink.address)
        self.staged[name] = self._staging.stage(target, adding_layers if sink.table else None)
        self.file_sinks[name] = sink
        self.addresses[name] = sink.address
        if sink.table:
            check_writable_database(target)
        elif (prj := shared_projection(target)) and not read_prj(prj).isValid():
            raise shared_file_error(target, prj, other_layer_reading(prj, target) or target)
        load_vector_on_completion(self._arguments, name, sink.address)
