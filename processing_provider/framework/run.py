"""One run of an algorithm: its settings, its layers and its outputs."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsFields,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsRasterLayer,
)

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.files import Staging
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.names import listed
from ...lsm_plugin.core.resume import digest
from ...lsm_plugin.core.subject import Subject
from ...lsm_plugin.factors.foreign import as_factors
from ...lsm_plugin.raster.align import align
from ...lsm_plugin.raster.file import Raster
from ...lsm_plugin.raster.grid import Grid
from ...lsm_plugin.raster.lineage import lineage_of, subject_of
from ...lsm_plugin.raster.source import Source
from ...lsm_plugin.sampling.landslides import landslides_in
from ...lsm_plugin.sampling.scars import scars_of
from ...lsm_plugin.vector.antimeridian import in_grid_longitudes
from ...lsm_plugin.vector.features import Burner, Features, area_burner
from .layers import as_raster, files_of, public_source, without_credentials
from .number_input import checked_number, listed_numbers
from .outputs import Outputs
from .vector_inputs import as_features, intended_layer, refuse_unreadable, wanted_fields

if TYPE_CHECKING:
    from ...lsm_plugin.learning.model import Model
    from ...lsm_plugin.validation.bootstrap import LiftSettings


def _states(paths: Iterable[str]) -> list[tuple[int, int]]:
    """Each file's size and time, but for the statistics that QGIS leaves beside a raster."""
    files = (Path(path) for path in paths if not path.endswith(".aux.xml"))
    return [(file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.exists()]


class Run:
    """Reads parameters as the engine wants them, and records each as it is read."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        job: Job,
        staging: Staging,
    ) -> None:
        self.context, self.job, self._staging = context, job, staging
        self._algorithm, self._parameters = algorithm, parameters
        self._fields: dict[str, QgsFields] = {}
        self.out = Outputs(algorithm, parameters, context, job, staging)

    def scheduler(self) -> str:
        """Not recorded, since it changes no result."""
        return (
            self._get("String", "SCHEDULER").strip()
            if self._algorithm.parameterDefinition("SCHEDULER")
            else ""
        )

    def text(self, name: str) -> str:
        return self._noted(name, self._get("String", name).strip())

    def integer(self, name: str) -> int:
        return self._noted(name, int(self._checked_number(name)))

    def number(self, name: str) -> float:
        """0 for an optional number that is not set."""
        value = self._checked_number(name)
        self._noted(name, value if value or self._raw(name) is not None else "")
        return value

    def optional_number(self, name: str) -> float | None:
        return self.number(name) if self.given(name) else None

    def flag(self, name: str) -> bool:
        return self._noted(name, self._get("Boolean", name))

    def numbers(self, name: str, least: float, most: float) -> list[float]:
        return listed_numbers(name, self.text(name), least, most)

    def choice(self, name: str) -> str:
        return self.choices(name)[0]

    def choices(self, name: str) -> list[str]:
        """Models may hand over positions, and QGIS would turn those, or typos, into the default."""
        options = self._algorithm.parameterDefinition(name).options()
        raw, words = self._raw(name), []
        for item in raw if isinstance(raw, (list, tuple)) else [raw]:
            for word in filter(None, map(str.strip, str(item).split(","))):
                if word.isdecimal() and int(word) < len(options):
                    word = options[int(word)]  # noqa: PLW2901
                words.append(word)
        if not words or set(words) - set(options):
            raise InputError(
                "{name} is {given}. Choose from {options}.",
                name=name,
                given=listed(words),
                options=listed(options),
            )
        self._noted(name, ",".join(words))
        return list(dict.fromkeys(words))

    def file(self, name: str) -> Path:
        path = self._noted(name, self._get("File", name))
        self._staging.protect([path], name)
        self._stamp(_states([path]))
        return Path(path)

    def files(self, name: str) -> list[Path]:
        paths = self._noted(name, self._get("FileList", name))
        for path in paths or [""]:
            if not Path(path).is_file():
                raise InputError("There is no file '{path}'. Check {name}.", path=path, name=name)
            self._staging.protect([path], Path(path).name)
        return list(map(Path, paths))

    def folder(self, name: str) -> Path:
        path = Path(self._noted(name, self._get("File", name)))
        if not path.exists():
            raise InputError("There is no folder '{path}'. Check {name}.", path=path, name=name)
        return path

    def protect(self, paths: list[str], layer: str) -> None:
        """Files that no output may replace."""
        self._staging.protect(paths, layer)
        self._stamp(_states(paths))

    def address(self, name: str) -> str:
        """Text that may hold a password or a token, which is not recorded."""
        text = self._get("String", name).strip()
        self._noted(name, without_credentials(text))
        self.protect([text] if text and "://" not in text else [], name)
        return text

    def band(self, name: str, raster: Raster) -> Raster:
        """The chosen band; or the only one."""
        if not self.given(name):
            raster.single(name)
            return raster
        number = self._noted(name, self._get("Int", name))
        if not 1 <= number <= len(raster.bands):
            raise InputError(
                "Layer '{layer}' has no band {number}. Choose from 1 to {count}.",
                layer=raster.name,
                number=number,
                count=len(raster.bands),
            )
        return raster.pick([number - 1])

    def refuse_shared(self, factors: tuple[str, ...], tests: str) -> None:
        """Of parameters that have been read: no layer may be both taught and tested on."""
        inputs = self.job.provenance["inputs"]
        for layer in (layer for name in factors for layer in inputs.get(name, ())):
            if layer["source"] in (other["source"] for other in inputs.get(tests, ())):
                raise InputError(
                    "Layer '{layer}' is both a factor and a footprint, so the map would be tested "
                    "on what it was taught. Leave it out of the factors.",
                    layer=layer["name"],
                )

    def given(self, name: str) -> bool:
        return self._raw(name) is not None

    def raster(self, name: str) -> Raster:
        raster = self.raster_of(self._used(name, self._get("RasterLayer", name)))
        if name == "STACK":
            return as_factors(raster, self.job, ask=False)
        return raster

    def training_stack(self) -> Raster:
        """Read STACK for learning, where a band whose kind is unclear is refused."""
        raster = self.raster_of(self._used("STACK", self._get("RasterLayer", "STACK")))
        return as_factors(raster, self.job, ask=True)

    def model_and_stack(self) -> tuple[Model, Raster]:
        """MODEL, and a STACK on whose cells it means the same as in training."""
        from ...lsm_plugin.learning.model import load_model
        from ...lsm_plugin.mapping.ground import refuse_other_cell_size
        from .factor_layers import stack_for_model

        model = load_model(self.file("MODEL"))
        layer = self._used("STACK", self._get("RasterLayer", "STACK"))
        stack = stack_for_model(self.raster_of(layer), model, self.job)
        refuse_other_cell_size(model, stack)
        return model, stack

    def subject_of(self, mapped: Raster) -> Subject:
        """Of a map or its classes. Only a results file needs it checked against every cell."""
        if self.out.optional_path("RESULTS"):
            return subject_of(mapped, self.job.quiet)
        return lineage_of(mapped).subject

    def slope_on(self, mapped: Raster) -> Source | None:
        """From the optional STACK, on the grid of a map."""
        from ...lsm_plugin.validation.slope_baseline import slope_in

        return slope_in(self.raster("STACK"), mapped) if self.given("STACK") else None

    def optional_raster(self, name: str) -> Raster | None:
        return self.raster(name) if self.given(name) else None

    def raster_of(self, layer: QgsRasterLayer) -> Raster:
        raster = as_raster(layer)
        self._staging.protect(raster.files, raster.name)
        # What the project sets on a layer shows in no file's time.
        self._stamp(raster.grid, raster.bands, raster.storage, _states(raster.files))
        return raster

    def layers(self, name: str) -> list[QgsMapLayer]:
        raw = self._raw(name)
        found = self._get("LayerList", name) if raw else []
        # QGIS drops a layer that it cannot load without a word.
        if isinstance(raw, list) and len(found) < len(raw):
            self._used(name, None)
        return [self._used(name, layer) for layer in found]

    def layer(self, name: str) -> QgsMapLayer:
        return self._used(name, self._get("Layer", name))

    def features(self, name: str, grid: Grid | None, *, attributes: bool | str = False) -> Features:
        """`attributes` is all, none or by name. An INVENTORY gives only its landslides."""
        raw, source = self._raw(name), self._get("Source", name)
        is_part = isinstance(raw, QgsProcessingFeatureSourceDefinition)
        if is_part:
            address = raw.source.valueAsString(self.context.expressionContext())[0]
            given = QgsProcessingUtils.mapLayerFromString(address, self.context)
            is_part = raw.selectedFeaturesOnly or raw.filterExpression or raw.featureLimit >= 0
        else:
            given = self._get("VectorLayer" if source else "Layer", name)
        if name == "INVENTORY" and isinstance(given, QgsRasterLayer):
            raster = self.raster_of(self._used(name, given))
            scars = scars_of(raster, public_source(given), grid, self.job.quiet)
            return in_grid_longitudes(scars, grid)
        layer = self._used(name, given if source else None)
        if layer is not given:
            meant = QgsProcessingFeatureSourceDefinition(raw if is_part else "")
            meant.source = QgsProperty.fromValue(layer.id())
            source = QgsProcessingUtils.variantToSource(meant, self.context)
        self._fields[name] = source.fields()
        identity = public_source(layer) + (" (some features)" if is_part else "")
        self.job.provenance["inputs"][name][-1]["source"] = identity
        whole = None if is_part else layer
        return self._features(source, identity, grid, attributes, whole, name == "INVENTORY")

    def optional_features(self, name: str, grid: Grid) -> Features | None:
        return self.features(name, grid) if self.given(name) else None

    def features_of(
        self,
        layer: QgsMapLayer,
        grid: Grid,
        *,
        attributes: bool | str = False,
        landslides: bool = False,
    ) -> Features:
        source = QgsProcessingUtils.variantToSource(layer, self.context)
        if source is None:
            raise InputError(
                "Layer '{layer}' is neither a raster nor a vector layer.", layer=layer.name()
            )
        return self._features(source, public_source(layer), grid, attributes, layer, landslides)

    def raster_or_features(self, layer: QgsMapLayer, grid: Grid) -> Raster | Features:
        is_raster = isinstance(layer, QgsRasterLayer)
        return self.raster_of(layer) if is_raster else self.features_of(layer, grid)

    def rasters_or_features(self, name: str, grid: Grid) -> list[Raster | Features]:
        """A vector layer in FOOTPRINTS gives its landslides, as an inventory does."""
        return [
            self.features_of(each, grid, landslides=name == "FOOTPRINTS")
            if not isinstance(each, QgsRasterLayer)
            else self.raster_of(each)
            for each in self.layers(name)
        ]

    def area(self, grid: Grid, name: str = "AREA") -> Burner | None:
        return area_burner(self.features(name, grid), grid) if self.given(name) else None

    def domain(self, grid: Grid) -> Source | None:
        given = self.optional_raster("DOMAIN")
        return given and align(given.single(), grid, nearest=True)

    def lift_settings(self) -> LiftSettings:
        from ...lsm_plugin.validation.bootstrap import LiftSettings

        return LiftSettings(
            block_metres=self.number("BLOCK_SIZE"),
            resamples=self.integer("RESAMPLES"),
            seed=self.integer("SEED"),
        )

    def fields(self, name: str) -> QgsFields:
        """Of a layer that `features` has read. A raster has none."""
        return self._fields.get(name, QgsFields())

    def _get(self, kind: str, name: str) -> Any:
        return getattr(self._algorithm, f"parameterAs{kind}")(self._parameters, name, self.context)

    def _raw(self, name: str) -> Any:
        value = self._parameters.get(name)
        if isinstance(value, QgsProperty):
            value = value.value(self.context.expressionContext())[0]
        if value is None or value in ("", []) or (hasattr(value, "isNull") and value.isNull()):
            return self._algorithm.parameterDefinition(name).defaultValue()
        return value

    def _checked_number(self, name: str) -> float:
        return checked_number(self._algorithm.parameterDefinition(name), self._raw(name))

    def _stamp(self, *content: object) -> None:
        """Tells this run from one on other data of the same names, also for resuming it."""
        self.job.provenance["stamp"] = digest(self.job.provenance.get("stamp"), *content)

    def _features(
        self,
        source: Any,
        identity: str,
        grid: Grid | None,
        attributes: bool | str,
        whole: QgsMapLayer | None,
        landslides: bool,
    ) -> Features:
        fields = wanted_fields(source, attributes, labels=landslides)
        features = as_features(
            source, identity, grid, self.context, self.job, fields=fields, whole_layer=whole
        )
        self._stamp(zlib.crc32(b"".join(features.geometries)), features.attributes)
        features = in_grid_longitudes(features, grid)
        return landslides_in(features, self.job) if landslides else features

    def _noted(self, name: str, value: Any) -> Any:
        self.job.provenance["settings"][name] = value
        return value

    def _used(self, name: str, layer: QgsMapLayer | None) -> QgsMapLayer:
        if layer is None or not layer.isValid():
            refuse_unreadable(self._raw(name), self.context)
            raise InputError(
                "A layer given as {name} cannot be loaded. Check that it exists and opens in QGIS.",
                name=name,
            )
        layer = intended_layer(layer, self._raw(name), self.context)
        record = {"name": layer.name(), "source": public_source(layer)}
        self.job.provenance["inputs"].setdefault(name, []).append(record)
        self._staging.protect(files_of(layer), layer.name())
        self.out.protect_table(layer)
        return layer
