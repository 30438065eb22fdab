"""Short forms for declaring parameters. Labels and help are translated here."""

from collections.abc import Sequence
from typing import Any

from qgis import core
from qgis.core import Qgis
from qgis.core import QgsProcessingParameterDefinition as Definition

from .number_input import NumberParameter
from .translation import translated

GEOMETRY = Qgis.ProcessingSourceType.VectorAnyGeometry
POINTS = Qgis.ProcessingSourceType.VectorPoint
POLYGONS = Qgis.ProcessingSourceType.VectorPolygon
TABLE = Qgis.ProcessingSourceType.Vector
RASTERS = Qgis.ProcessingSourceType.Raster
FILES = Qgis.ProcessingSourceType.File
ANY_LAYER = Qgis.ProcessingSourceType.MapLayer
PICKER = f"{__name__.split('.')[0]}.processing_provider.names"
MODEL_FILES = "Susceptibility model (*.lsm)"


def _declared(kind: type, name: str, label: str, about: str, **options: Any) -> Definition:
    definition = kind(name, translated(label), **options)
    definition.setHelp(translated(about) if about else "")
    return definition


def adding(definition: Definition, about: str) -> Definition:
    definition.setHelp(f"{definition.help()} {translated(about)}")
    return definition


def advanced(*definitions: Definition) -> Sequence[Definition]:
    for definition in definitions:
        definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return definitions


def raster(name: str, label: str, about: str = "", *, optional: bool = False) -> Definition:
    return _declared(core.QgsProcessingParameterRasterLayer, name, label, about, optional=optional)


def features(
    name: str, label: str, about: str = "", *, kind: Any = GEOMETRY, optional: bool = False
) -> Definition:
    source = core.QgsProcessingParameterFeatureSource
    return _declared(
        source,
        name,
        label,
        about,
        types=[kind] if kind == POLYGONS else [kind, TABLE],
        optional=optional,
    )


def layers(name: str, label: str, about: str, kind: Any, *, optional: bool = True) -> Definition:
    several = core.QgsProcessingParameterMultipleLayers
    return _declared(several, name, label, about, layerType=kind, optional=optional)


def any_layer(name: str, label: str, about: str) -> Definition:
    kinds = [RASTERS, POLYGONS]
    return _declared(
        core.QgsProcessingParameterMapLayer, name, label, about, types=kinds, optional=True
    )


def folder(name: str, label: str, about: str, *, optional: bool = False) -> Definition:
    kind, behavior = core.QgsProcessingParameterFile, Qgis.ProcessingFileParameterBehavior.Folder
    return _declared(kind, name, label, about, behavior=behavior, optional=optional)


def band(name: str, label: str, layer: str) -> Definition:
    about = "Needed only if the layer has several."
    return _declared(
        core.QgsProcessingParameterBand,
        name,
        label,
        about,
        parentLayerParameterName=layer,
        optional=True,
    )


def field(name: str, label: str, about: str, layer: str, **options: Any) -> Definition:
    kind = core.QgsProcessingParameterField
    return _declared(kind, name, label, about, parentLayerParameterName=layer, **options)


def text(name: str, label: str, about: str = "", *, optional: bool = True) -> Definition:
    return _declared(core.QgsProcessingParameterString, name, label, about, optional=optional)


def names(
    name: str, label: str, about: str, kind: str, *parents: str, several: bool = True
) -> Definition:
    """Comma-separated text, which a dialog lets the user pick from the `parents`' layers."""
    definition = text(name, label, about)
    picking = {"widget_type": PICKER, "names": kind, "parents": list(parents), "several": several}
    definition.setMetadata({"widget_wrapper": picking})
    return definition


def choice(
    name: str, label: str, about: str, words: Sequence[str], default: str | Sequence[str]
) -> Definition:
    """Several words may be chosen if the default is several."""
    several = not isinstance(default, str)
    return _declared(
        core.QgsProcessingParameterEnum,
        name,
        label,
        about,
        options=list(words),
        defaultValue=list(default) if several else default,
        allowMultiple=several,
        usesStaticStrings=True,
    )


def number(
    name: str, label: str, about: str, default: float | None, least: float, most: float
) -> Definition:
    """Whole if the default is; optional if there is none."""
    types = Qgis.ProcessingNumberParameterType
    definition = _declared(
        NumberParameter,
        name,
        label,
        about,
        type=types.Integer if isinstance(default, int) else types.Double,
        defaultValue=default,
        optional=default is None,
        minValue=least,
        maxValue=most,
    )
    if 0 < least < 1e-6:  # a dialog would round Landsat's scale to six decimals
        definition.setMetadata({"widget_wrapper": {"decimals": 9}})
    return definition


def model_file() -> Definition:
    about = "A file written by 'Train and validate a model'."
    return _declared(
        core.QgsProcessingParameterFile, "MODEL", "Model", about, fileFilter=translated(MODEL_FILES)
    )


def _destination(kind: type, name: str, label: str, wanted: str, **options: Any) -> Definition:
    """`wanted` is 'always', 'by default' or 'on request'."""
    options |= {"optional": wanted != "always", "createByDefault": wanted != "on request"}
    return _declared(kind, name, label, "", **options)


def raster_out(name: str, label: str, wanted: str = "always") -> Definition:
    return _destination(core.QgsProcessingParameterRasterDestination, name, label, wanted)


def features_out(name: str, label: str, kind: Any, wanted: str = "always") -> Definition:
    return _destination(core.QgsProcessingParameterFeatureSink, name, label, wanted, type=kind)


def file_out(name: str, label: str, files: str, wanted: str = "always") -> Definition:
    kind = core.QgsProcessingParameterFileDestination
    return _destination(kind, name, label, wanted, fileFilter=translated(files))


def folder_out(name: str, label: str, wanted: str = "always") -> Definition:
    return _destination(core.QgsProcessingParameterFolderDestination, name, label, wanted)


def findings(wanted: str = "by default", results: str = "on request") -> list[Definition]:
    return [
        file_out("REPORT", "Report", "HTML files (*.html)", wanted),
        file_out("RESULTS", "Results, for 'Report on a study'", "JSON files (*.json)", results),
    ]


def number_out(name: str, label: str) -> core.QgsProcessingOutputNumber:
    return core.QgsProcessingOutputNumber(name, translated(label))


def text_out(name: str, label: str) -> core.QgsProcessingOutputString:
    return core.QgsProcessingOutputString(name, translated(label))


def flag(name: str, label: str, about: str, default: bool = True) -> Definition:
    return _declared(core.QgsProcessingParameterBoolean, name, label, about, defaultValue=default)
