"""An algorithm's files and layers: staged while it runs, and styled when they load."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsFeature,
    QgsFeatureSink,
    QgsFields,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtXml import QDomDocument

from ..lsm_plugin.core.cells import as_text
from ..lsm_plugin.core.errors import InputError
from ..lsm_plugin.core.files import Staging
from ..lsm_plugin.core.job import Job
from ..lsm_plugin.core.names import listed
from ..lsm_plugin.raster.file import open_raster
from .layers import table_key, table_of

Style = Callable[[QgsMapLayer], object]


PROVIDER = re.compile(r"[a-z]{3,}:(//)?", re.IGNORECASE)
SELF_NAMED = ("", "distance", "footprint")
VECTOR_FORMATS = (
    ".gpkg",
    ".shp",
    ".geojson",
    ".json",
    ".fgb",
    ".csv",
    ".sqlite",
    ".gml",
    ".kml",
    ".tab",
    ".parquet",
)


def apply_qml(qml: str, layer: QgsMapLayer) -> None:
    document = QDomDocument()
    document.setContent(qml)
    layer.importNamedStyle(document)


def _as_text(fields: QgsFields) -> QgsFields:
    renamed = QgsFields(fields)
    for index, title in enumerate(fields.names()):
        renamed.rename(index, as_text(title))
    return renamed


def _texts_kept(feature: QgsFeature) -> QgsFeature:
    feature.setAttributes([as_text(v) if isinstance(v, str) else v for v in feature.attributes()])
    return feature


class _Styler(QgsProcessingLayerPostProcessorInterface):
    waiting: set[_Styler] = set()  # noqa: RUF012 - without a Python reference, one never runs

    def __init__(self, style: Style) -> None:
        super().__init__()
        self.style = style
        self.waiting.add(self)

    def postProcessLayer(self, layer: QgsMapLayer, context: Any, feedback: Any) -> None:
        self.style(layer)
        layer.triggerRepaint()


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
        # Every destination is checked now, not after minutes of work.
        for definition in algorithm.destinationParameterDefinitions():
            if target := self._target(definition.name(), definition.type()):
                self.results[definition.name()] = target
                self._staged[definition.name()] = staging.stage(target)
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

    def findings(self, findings: Any, sample: Any = None, heights: Any = None) -> None:
        """Log the verdict, and write RESULTS and REPORT where they are wanted."""
        from ..lsm_plugin.reporting.results import record_of, write_results

        self._job.info("{verdict}", verdict=findings.verdict)
        record = record_of(findings, self._job, self.results)
        if path := self.optional_path("RESULTS"):
            write_results(record, path)
        if path := self.optional_path("REPORT"):
            from ..lsm_plugin.reporting.html import write_report

            write_report(record, path, self._job.part(1, 1), self._files, sample, heights)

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
        crs = QgsCoordinateReferenceSystem.fromWkt(wkt)
        if path := self.optional_path(name):
            options = QgsVectorFileWriter.SaveVectorOptions()
            options.driverName = QgsVectorFileWriter.driverForExtension(path.suffix)
            options.fileEncoding = "UTF-8"
            options.layerOptions = ["GEOMETRY=AS_WKT"] if options.driverName == "CSV" else []
            if options.driverName == "CSV":
                options.layerOptions = [*options.layerOptions, "WRITE_BOM=YES"]
                fields, features = _as_text(fields), map(_texts_kept, features)
            transforms = self._context.transformContext()
            sink = QgsVectorFileWriter.create(str(path), fields, shape, crs, transforms, options)
        else:
            sink, address = self._algorithm.parameterAsSink(
                self._parameters, name, self._context, fields, shape, crs
            )
            if sink is None:
                return
            self.results[name] = address
        try:
            for feature in features:
                self._job.check_cancelled()
                if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
                    raise OSError(sink.lastError())
        finally:
            del sink  # closes the file
        if path and shape != Qgis.WkbType.NoGeometry and self._may_style_features(name):
            layer = QgsVectorLayer(str(path))
            style(layer)
            layer.saveNamedStyle(
                str(path.with_suffix(".qml")),
                QgsMapLayer.StyleCategory.Symbology | QgsMapLayer.StyleCategory.Labeling,
            )
        self._style_on_load(self.results[name], style)

    def _may_style_features(self, name: str) -> bool:
        """A .qml of the same name may be the user's own, or another output's."""
        target = Path(self.results[name])
        namesakes = sum(
            Path(each).with_suffix("") == target.with_suffix("") for each in self.results.values()
        )
        return namesakes == 1 and not target.with_suffix(".qml").exists()

    def style_rasters(self) -> None:
        from ..lsm_plugin.reporting.styles import may_replace_style, style_of

        for name, path in self._staged.items():
            if self._algorithm.parameterDefinition(name).type() == "rasterDestination":
                qml = style_of(path)
                if may_replace_style(Path(self.results[name])):
                    path.with_suffix(".qml").write_text(qml, "utf-8")
                self._style_on_load(self.results[name], partial(apply_qml, qml))
                self._name_and_place(name, path)

    def _name_and_place(self, name: str, path: Path) -> None:
        """Named by its band, or every distance would load as 'Distance'."""
        address, definition = self.results[name], self._algorithm.parameterDefinition(name)
        if self._context.willLoadLayerOnCompletion(address):
            details, bands = (
                self._context.layerToLoadOnCompletionDetails(address),
                open_raster(path).bands,
            )
            details.layerSortKey = int(bands[0].product == "classes")  # on top of their map
            if (
                len(bands) == 1
                and bands[0].product in SELF_NAMED
                and details.name == definition.description()
            ):
                details.name = bands[0].name

    def _style_on_load(self, address: str, style: Style) -> None:
        if self._context.willLoadLayerOnCompletion(address):
            self._context.layerToLoadOnCompletionDetails(address).setPostProcessor(_Styler(style))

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
        address = self._address(name)
        if kind != "sink" or address in ("", "TEMPORARY_OUTPUT") or PROVIDER.match(address):
            return ""
        target = self._algorithm.parameterAsOutputLayer(*arguments)
        target += "" if Path(target).suffix else ".gpkg"
        if Path(target).suffix.lower() not in VECTOR_FORMATS:
            raise InputError(
                "The output '{path}' is not in a format that keeps its fields. End it in one of "
                "{formats}.",
                path=target,
                formats=listed(VECTOR_FORMATS),
            )
        return target

    def protect_table(self, layer: QgsMapLayer) -> None:
        """A table may be added to a database that holds inputs, but may not replace one."""
        for definition in self._algorithm.destinationParameterDefinitions():
            address = self._address(definition.name())
            if (
                definition.type() != "sink"
                or not PROVIDER.match(address)
                or address.startswith("memory:")
            ):
                continue
            uri = QgsDataSourceUri(PROVIDER.sub("", address, 1))
            database, table = table_key(uri.database() or PROVIDER.sub("", address, 1), uri.table())
            own = table_of(layer)
            if database == own[0] and table in ("", own[1]):
                raise InputError(
                    "The output {name} would overwrite the input '{layer}'. Choose another table.",
                    name=definition.name(),
                    layer=layer.name(),
                )
