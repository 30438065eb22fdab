"""The part of `Run` that reads layers, as the engine's rasters and features."""

from __future__ import annotations

import zlib
from typing import NoReturn

from qgis.core import (
    QgsFields,
    QgsMapLayer,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsRasterLayer,
)

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.staging import Staging
from ...lsm_plugin.factors.external.factor_raster import read_as_factors
from ...lsm_plugin.raster.file import Raster
from ...lsm_plugin.raster.grid import Grid
from ...lsm_plugin.sampling.absences import select_landslides
from ...lsm_plugin.sampling.scars import polygonize_scars
from ...lsm_plugin.vector.antimeridian import wrap_longitudes
from ...lsm_plugin.vector.features import Features
from .arguments import Arguments
from .destinations import Destinations
from .layers import as_raster, files_of, public_source
from .value_reader import ValueReader, file_states
from .vector_inputs import (
    VectorInput,
    as_features,
    fields_to_read,
    intended_layer,
    refuse_unreadable,
)

LANDSLIDE_PARAMETERS = ("INVENTORY", "FOOTPRINTS")
"""A vector layer in these gives only its landslides: rows labelled as stable are dropped."""


class LayerReader(ValueReader):
    """Reads layers, records them in the provenance, and keeps outputs from overwriting them.

    Methods whose names end in `_of` take a layer that `layer` or `layers` has returned. The others
    take a parameter's name.
    """

    def __init__(
        self, arguments: Arguments, job: Job, staging: Staging, destinations: Destinations
    ) -> None:
        super().__init__(arguments, job, staging)
        self._destinations = destinations
        self._fields: dict[str, QgsFields] = {}

    def layer(self, name: str) -> QgsMapLayer:
        """Read a parameter that takes a raster or a vector layer, as QGIS's own layer."""
        return self._register_layer(name, self._arguments.convert(name, "Layer"))

    def layers(self, name: str) -> list[QgsMapLayer]:
        """Read a list of layers, as QGIS's own layers. It may be empty."""
        raw = self._arguments.raw(name)
        layers = self._arguments.convert(name, "LayerList") if raw else []
        # QGIS silently drops a layer that it cannot load.
        if isinstance(raw, list) and len(layers) < len(raw):
            self._refuse_unloadable(name)
        return [self._register_layer(name, layer) for layer in layers]

    def raster(self, name: str) -> Raster:
        """Open a raster. For STACK, also work out what kind of factor each band is."""
        raster = self.raster_of(self._raster_layer(name))
        return read_as_factors(raster, self.job, ask=False) if name == "STACK" else raster

    def optional_raster(self, name: str) -> Raster | None:
        """Open a raster as `raster` does; None if it is not set."""
        return self.raster(name) if self.is_set(name) else None

    def raster_of(self, layer: QgsRasterLayer) -> Raster:
        """Open a raster layer, with the CRS, nodata values and dates that the project gives it."""
        raster = as_raster(layer)
        self._staging.protect(raster.files, raster.name)
        # What the project sets on a layer shows in no file's time.
        self._add_to_stamp(raster.grid, raster.bands, raster.storage, file_states(raster.files))
        return raster

    def band(self, name: str, raster: Raster) -> Raster:
        """Pick the chosen band of `raster`. If none is chosen, it must have only one."""
        if not self.is_set(name):
            raster.require_one_band(name)
            return raster
        number = self._record_setting(name, self._arguments.convert(name, "Int"))
        if not 1 <= number <= len(raster.bands):
            raise InputError(
                "Layer '{layer}' has no band {number}. Choose from 1 to {count}.",
                layer=raster.name,
                number=number,
                count=len(raster.bands),
            )
        return raster.select_bands([number - 1])

    def features(self, name: str, grid: Grid | None, *, attributes: bool | str = False) -> Features:
        """Read a vector layer or a table of coordinates, honouring any selection or filter.

        INVENTORY gives only its landslides, and may also be a raster of scars.

        Parameters
        ----------
        grid
            The features are transformed to its CRS. With None they keep their own.
        attributes
            The fields to read: all (True), none (False), or comma-separated names.
        """
        landslides = name in LANDSLIDE_PARAMETERS
        raw = self._arguments.raw(name)
        source = self._arguments.convert(name, "Source")
        if isinstance(raw, QgsProcessingFeatureSourceDefinition):
            address = raw.source.valueAsString(self.context.expressionContext())[0]
            opened = QgsProcessingUtils.mapLayerFromString(address, self.context)
            is_subset = raw.selectedFeaturesOnly or raw.filterExpression or raw.featureLimit >= 0
        else:
            opened = self._arguments.convert(name, "VectorLayer" if source else "Layer")
            is_subset = False
        if landslides and isinstance(opened, QgsRasterLayer):
            return self._trace_scars(name, opened, grid)

        layer = self._register_layer(name, opened if source else None)
        if layer is not opened:  # another layer of the same file was meant
            definition = QgsProcessingFeatureSourceDefinition(raw if is_subset else "")
            definition.source = QgsProperty.fromValue(layer.id())
            source = QgsProcessingUtils.variantToSource(definition, self.context)
        self._fields[name] = source.fields()
        identity = public_source(layer) + (" (some features)" if is_subset else "")
        self.job.provenance["inputs"][name][-1]["source"] = identity
        vector = VectorInput(source, identity, whole_layer=None if is_subset else layer)
        return self._read_features(vector, grid, attributes=attributes, landslides=landslides)

    def optional_features(self, name: str, grid: Grid) -> Features | None:
        """Read features without their attributes; None if the parameter is not set."""
        return self.features(name, grid) if self.is_set(name) else None

    def features_of(
        self,
        layer: QgsMapLayer,
        grid: Grid,
        *,
        attributes: bool | str = False,
        landslides: bool = False,
    ) -> Features:
        """Read a whole vector layer as `features` does; with `landslides`, as an inventory."""
        source = QgsProcessingUtils.variantToSource(layer, self.context)
        if source is None:
            raise InputError(
                "Layer '{layer}' is neither a raster nor a vector layer.", layer=layer.name()
            )
        vector = VectorInput(source, public_source(layer), whole_layer=layer)
        return self._read_features(vector, grid, attributes=attributes, landslides=landslides)

    def fields(self, name: str) -> QgsFields:
        """Return the field definitions of a parameter that `features` has read, to copy them."""
        return self._fields.get(name, QgsFields())

    def raster_or_features(
        self, layer: QgsMapLayer, grid: Grid, *, landslides: bool = False
    ) -> Raster | Features:
        """Read a layer with `raster_of` or `features_of`, whichever suits it."""
        if isinstance(layer, QgsRasterLayer):
            return self.raster_of(layer)
        return self.features_of(layer, grid, landslides=landslides)

    def rasters_or_features(self, name: str, grid: Grid) -> list[Raster | Features]:
        """Read a list of raster and vector layers. FOOTPRINTS gives only their landslides."""
        landslides = name in LANDSLIDE_PARAMETERS
        return [
            self.raster_or_features(layer, grid, landslides=landslides)
            for layer in self.layers(name)
        ]

    def _raster_layer(self, name: str) -> QgsRasterLayer:
        return self._register_layer(name, self._arguments.convert(name, "RasterLayer"))

    def _trace_scars(self, name: str, layer: QgsRasterLayer, grid: Grid | None) -> Features:
        raster = self.raster_of(self._register_layer(name, layer))
        scars = polygonize_scars(raster, public_source(layer), grid, self.job.quiet)
        return wrap_longitudes(scars, grid)

    def _read_features(
        self, vector: VectorInput, grid: Grid | None, *, attributes: bool | str, landslides: bool
    ) -> Features:
        fields = fields_to_read(vector.source, attributes, labels=landslides)
        features = as_features(vector, grid, self.context, self.job, fields=fields)
        self._add_to_stamp(zlib.crc32(b"".join(features.geometries)), features.attributes)
        features = wrap_longitudes(features, grid)
        return select_landslides(features, self.job) if landslides else features

    def _register_layer(self, name: str, layer: QgsMapLayer | None) -> QgsMapLayer:
        """Check, record and protect an input. Return it, or the layer that the user meant."""
        if layer is None or not layer.isValid():
            self._refuse_unloadable(name)
        layer = intended_layer(layer, self._arguments.raw(name), self.context)
        record = {"name": layer.name(), "source": public_source(layer)}
        self.job.provenance["inputs"].setdefault(name, []).append(record)
        self._staging.protect(files_of(layer), layer.name())
        self._destinations.protect_table(layer)
        return layer

    def _refuse_unloadable(self, name: str) -> NoReturn:
        refuse_unreadable(self._arguments.raw(name), self.context)
        raise InputError(
            "A layer given as {name} cannot be loaded. Check that it exists and opens in QGIS.",
            name=name,
        )
