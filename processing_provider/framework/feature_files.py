"""Writes vector outputs to files, and makes sure that they are complete."""

from __future__ import annotations

import re
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from osgeo import gdal, osr
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsDataSourceUri,
    QgsFeature,
    QgsFeatureSink,
    QgsFields,
    QgsVectorFileWriter,
)
from qgis.PyQt import sip

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.integrity import incomplete_file_error, write_error
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.names import quote_names
from ...lsm_plugin.core.sidecars import VECTOR_SUFFIXES
from ...lsm_plugin.core.spreadsheet import escape_formula
from ...lsm_plugin.vector.databases import DATABASE_FORMATS

PROVIDER_PREFIX = re.compile(r"[a-z]{3,}:(//)?", re.IGNORECASE)
"""The start of an address that is no path, such as 'memory:' or 'postgres://'."""
USUAL_SUFFIXES = {".json": ".geojson", ".db": ".sqlite", ".dbf": ".shp"}
"""For a file with one of the keys as its suffix, QGIS's writer would append the value."""
CLOSING_BYTES = {".geojson": b"]\n}", ".gml": b"FeatureCollection>", ".kml": b"</kml>"}
"""How whole files end, in the formats where counting the features would slow the run by a third."""
CHUNK = 2**24  # bytes that are copied at a time
TAIL = 32  # bytes at the end of a file in which CLOSING_BYTES are sought


@dataclass(frozen=True)
class FileSink:
    """A vector output that is a file, or a layer in one."""

    path: Path
    table: str = ""
    """Its layer in a database that keeps its others. Without one, the file is replaced."""
    geometry_column: str = ""

    @property
    def address(self) -> str:
        """The string by which QGIS opens the layer."""
        return f"{self.path}|layername={self.table}" if self.table else str(self.path)


@dataclass(frozen=True)
class FeatureStream:
    """The content of a vector output. Its features can be read once."""

    fields: QgsFields
    shape: Qgis.WkbType
    crs: QgsCoordinateReferenceSystem
    features: Iterable[QgsFeature]

    @property
    def is_spatial(self) -> bool:
        """Whether it has geometries, as opposed to being a plain table."""
        return self.shape != Qgis.WkbType.NoGeometry


def parse_file_sink(address: str, *, spatial: bool) -> FileSink | None:
    """Parse a path or an 'ogr:' address. Return None for a temporary layer or a server.

    `spatial` says whether the output has geometries. An unsupported format raises an InputError.
    """
    table = column = ""
    if address.lower().startswith("ogr:"):
        uri = QgsDataSourceUri(address[4:])
        address, table, column = uri.database() or address[4:], uri.table(), uri.geometryColumn()
    elif address in ("", "TEMPORARY_OUTPUT") or PROVIDER_PREFIX.match(address):
        return None
    path = Path(address if Path(address).suffix else f"{address}.gpkg")
    if table and path.suffix.lower() in DATABASE_FORMATS:
        return FileSink(path, table, column)
    if path.suffix.lower() not in VECTOR_SUFFIXES:
        raise InputError(
            "The output '{path}' is not in a format that keeps its fields. End it in one of "
            "{formats}.",
            path=path,
            formats=quote_names(VECTOR_SUFFIXES),
        )
    if path.suffix.lower() == ".shp" and not spatial:
        return FileSink(path.with_suffix(".dbf"))  # all that there is of such a shapefile
    if path.suffix.lower() == ".sqlite" and not spatial:
        return FileSink(path, path.stem)  # GDAL opens such a table only by its name
    return FileSink(path)


def read_prj(projection: Path) -> QgsCoordinateReferenceSystem:
    """Return the CRS that GDAL reads from a .prj file; an invalid CRS if it cannot."""
    reference = osr.SpatialReference()
    try:
        reference.ImportFromESRI(projection.read_text("utf-8-sig", "replace").splitlines())
        return QgsCoordinateReferenceSystem.fromWkt(reference.ExportToWkt())
    except (RuntimeError, OSError):
        return QgsCoordinateReferenceSystem()


def reproject_to_prj(
    stream: FeatureStream, projection: Path, transforms: QgsCoordinateTransformContext
) -> FeatureStream:
    """Transform the features to the CRS in another layer's .prj file."""
    crs = read_prj(projection)
    transform = QgsCoordinateTransform(stream.crs, crs, transforms)

    def features() -> Iterator[QgsFeature]:
        for feature in stream.features:
            geometry = feature.geometry()
            try:
                geometry.transform(transform)
            except QgsCsException as error:
                raise InputError(
                    "The output lies outside the CRS in '{file}', which belongs to another layer "
                    "of the same name. Give the output another name.",
                    file=projection.name,
                ) from error
            feature.setGeometry(geometry)
            yield feature

    return replace(stream, crs=crs, features=features())


def fill_sink(sink: QgsFeatureSink, features: Iterable[QgsFeature], job: Job) -> int:
    """Add the features and count them. Raises OSError if the sink refuses any."""
    count = 0
    for feature in features:
        job.check_cancelled()
        if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
            raise OSError(sink.lastError())
        count += 1
    if not sink.flushBuffer():
        raise OSError(sink.lastError())
    return count


def write_feature_file(
    stream: FeatureStream,
    sink: FileSink,
    *,
    staged: Path,
    transforms: QgsCoordinateTransformContext,
    job: Job,
) -> None:
    """Write the file and its sidecars at `staged`, or add the sink's table to what is there.

    GDAL's vector drivers overlook many failed writes. So they write to memory, and Python, which
    overlooks none, copies the bytes to the disk.
    """
    memory_folder = f"/vsimem/lsm-{uuid.uuid4().hex}"
    suffix = staged.suffix.lower()
    usual_suffix = USUAL_SUFFIXES.get(suffix, suffix)
    # The writer is given one name, and for a lone .dbf the data end up under another.
    created = f"{memory_folder}/{staged.stem}{usual_suffix}"
    address = f"{memory_folder}/{staged.stem}.dbf" if suffix == ".dbf" else created
    options = _writer_options(sink, usual_suffix, spatial=stream.is_spatial)
    if options.driverName == "CSV":
        stream = replace(
            stream,
            fields=_escape_field_names(stream.fields),
            features=map(_escape_attributes, stream.features),
        )
    gdal.Mkdir(memory_folder, 0o755)
    try:
        if staged.exists():
            gdal.FileFromMemBuffer(address, staged.read_bytes())
            options.actionOnExistingFile = (
                QgsVectorFileWriter.ActionOnExistingFile.CreateOrOverwriteLayer
            )
        writer = QgsVectorFileWriter.create(
            created, stream.fields, stream.shape, stream.crs, transforms, options
        )
        try:
            if writer.hasError() != QgsVectorFileWriter.WriterError.NoError:
                raise OSError(writer.errorMessage())
            count = fill_sink(writer, stream.features, job)
        finally:
            sip.delete(writer)  # closes the file
        if closing := CLOSING_BYTES.get(usual_suffix):
            is_complete = _ends_with(address, closing)
        else:
            is_complete = _count_features(address, sink.table) == count
        if not is_complete:
            raise incomplete_file_error(staged)
        for name in gdal.ReadDir(memory_folder):
            source = f"{memory_folder}/{name}"
            _copy_to_disk(source, staged if source == address else staged.with_name(name))
    except OSError as error:
        raise write_error(staged, error.strerror or error) from error
    finally:
        gdal.RmdirRecursive(memory_folder)


def _writer_options(
    sink: FileSink, suffix: str, *, spatial: bool
) -> QgsVectorFileWriter.SaveVectorOptions:
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = QgsVectorFileWriter.driverForExtension(suffix)
    options.fileEncoding = "UTF-8"
    options.layerName = sink.table
    layer_options = ["GEOMETRY=AS_WKT", "WRITE_BOM=YES"] if suffix == ".csv" else []
    if sink.geometry_column:
        layer_options.append(f"GEOMETRY_NAME={sink.geometry_column}")
    if sink.table and suffix != ".gpkg":
        layer_options.append("LAUNDER=NO")  # or the table would get another name
    if suffix == ".fgb" and not spatial:
        layer_options.append("SPATIAL_INDEX=NO")
    options.layerOptions = layer_options
    return options


def _ends_with(address: str, closing: bytes) -> bool:
    if not (state := gdal.VSIStatL(address)) or state.size < TAIL:
        return False
    handle = gdal.VSIFOpenL(address, "rb")
    try:
        gdal.VSIFSeekL(handle, state.size - TAIL, 0)
        return gdal.VSIFReadL(1, TAIL, handle).rstrip().endswith(closing)
    finally:
        gdal.VSIFCloseL(handle)


def _count_features(address: str, table: str) -> int:
    """Count 0 for a file that does not open: some drivers cannot open their own empty files."""
    try:
        with gdal.OpenEx(address, gdal.OF_VECTOR) as store:
            layer = store.GetLayerByName(table) if table else store.GetLayer(0)
            return 0 if layer is None else layer.GetFeatureCount()
    except (RuntimeError, IndexError):
        return 0


def _copy_to_disk(source: str, path: Path) -> None:
    size = gdal.VSIStatL(source).size
    handle = gdal.VSIFOpenL(source, "rb")
    try:
        with path.open("wb") as file:
            for start in range(0, size, CHUNK):
                file.write(gdal.VSIFReadL(1, min(CHUNK, size - start), handle))
    finally:
        gdal.VSIFCloseL(handle)


def _escape_field_names(fields: QgsFields) -> QgsFields:
    renamed = QgsFields(fields)
    for index, title in enumerate(fields.names()):
        renamed.rename(index, escape_formula(title))
    return renamed


def _escape_attributes(feature: QgsFeature) -> QgsFeature:
    feature.setAttributes(
        [
            escape_formula(value) if isinstance(value, str) else value
            for value in feature.attributes()
        ]
    )
    return feature
