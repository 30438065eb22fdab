"""Short forms for declaring an algorithm's parameters and outputs. Import this module as `p`.

Most functions start with the same three arguments:

name
    The uppercase key by which `Run`, scripts and graphical models know the parameter.
label
    What the dialog shows beside it.
about
    Its help, in whole sentences. Every input needs some.

Give labels and help in English. They are translated here.
"""

from collections.abc import Sequence
from typing import Any, Literal

from qgis import core
from qgis.core import Qgis
from qgis.core import QgsProcessingParameterDefinition as Definition

from .number_input import NumberParameter
from .translation import translate_verbatim

# What a parameter accepts, for `kind`.
GEOMETRY = Qgis.ProcessingSourceType.VectorAnyGeometry
POINTS = Qgis.ProcessingSourceType.VectorPoint
POLYGONS = Qgis.ProcessingSourceType.VectorPolygon
TABLE = Qgis.ProcessingSourceType.Vector
RASTERS = Qgis.ProcessingSourceType.Raster
FILES = Qgis.ProcessingSourceType.File
ANY_LAYER = Qgis.ProcessingSourceType.MapLayer

PICKER = f"{__name__.split('.')[0]}.processing_provider.names"
"""The id of the widget in gui/picker.py."""
MODEL_FILES = "Susceptibility model (*.lsm)"

Wanted = Literal["always", "by default", "on request"]
"""When an output is written: the user cannot skip it, may skip it, or must ask for it."""


# Inputs


def raster(name: str, label: str, about: str = "", *, optional: bool = False) -> Definition:
    """Declare a raster layer, to be read with `run.raster`."""
    return _define(core.QgsProcessingParameterRasterLayer, name, label, about, optional=optional)


def features(
    name: str, label: str, about: str = "", *, kind: Any = GEOMETRY, optional: bool = False
) -> Definition:
    """Declare a vector layer, to be read with `run.features`.

    Unless `kind` is POLYGONS, it also accepts a table of coordinates.
    """
    types = [kind] if kind == POLYGONS else [kind, TABLE]
    return _define(
        core.QgsProcessingParameterFeatureSource, name, label, about, types=types, optional=optional
    )


def layers(name: str, label: str, about: str, kind: Any, *, optional: bool = True) -> Definition:
    """Declare a list, to be read with `run.layers`, or with `run.files` if `kind` is FILES."""
    return _define(
        core.QgsProcessingParameterMultipleLayers,
        name,
        label,
        about,
        layerType=kind,
        optional=optional,
    )


def any_layer(name: str, label: str, about: str) -> Definition:
    """Declare an optional layer that is a raster or polygons, to be read with `run.layer`."""
    types = [RASTERS, POLYGONS]
    return _define(
        core.QgsProcessingParameterMapLayer, name, label, about, types=types, optional=True
    )


def band(name: str, label: str, layer: str) -> Definition:
    """Declare an optional band of the raster parameter `layer`, to be read with `run.band`."""
    about = "Needed only if the layer has several bands."
    return _define(
        core.QgsProcessingParameterBand,
        name,
        label,
        about,
        parentLayerParameterName=layer,
        optional=True,
    )


def field(name: str, label: str, about: str, layer: str, **options: Any) -> Definition:
    """Declare a field of the vector parameter `layer`, to be read with `run.text`.

    `options` go to QgsProcessingParameterField, such as `optional` and `defaultValue`.
    """
    return _define(
        core.QgsProcessingParameterField,
        name,
        label,
        about,
        parentLayerParameterName=layer,
        **options,
    )


def folder(name: str, label: str, about: str, *, optional: bool = False) -> Definition:
    """Declare an input folder, to be read with `run.folder`."""
    behavior = Qgis.ProcessingFileParameterBehavior.Folder
    return _define(
        core.QgsProcessingParameterFile, name, label, about, behavior=behavior, optional=optional
    )


def model_file() -> Definition:
    """Declare MODEL, a trained model's file, to be read with `run.model_and_stack`."""
    about = "A file written by 'Train and validate a model'."
    return _define(
        core.QgsProcessingParameterFile,
        "MODEL",
        "Model",
        about,
        fileFilter=translate_verbatim(MODEL_FILES),
    )


def text(name: str, label: str, about: str = "", *, optional: bool = True) -> Definition:
    """Declare a line of text, to be read with `run.text`."""
    return _define(core.QgsProcessingParameterString, name, label, about, optional=optional)


def name_picker(
    name: str, label: str, about: str, kind: str, *parents: str, several: bool = True
) -> Definition:
    """Declare comma-separated names that a dialog lets the user pick, read with `run.text`.

    Parameters
    ----------
    kind
        Which names the menu offers, such as 'classes'. gui/picker.py defines the kinds.
    parents
        The parameters whose layers supply the names.
    several
        Whether more than one name may be picked.
    """
    definition = text(name, label, about)
    picker = {"widget_type": PICKER, "names": kind, "parents": list(parents), "several": several}
    definition.setMetadata({"widget_wrapper": picker})
    return definition


def choice(
    name: str, label: str, about: str, words: Sequence[str], default: str | Sequence[str]
) -> Definition:
    """Declare a choice among `words`, which are never translated, to be read with `run.choice`.

    If the default is a list, several words may be chosen, and `run.choices` reads them. Saved
    graphical models refer to a word by its position, so only ever append words.
    """
    several = not isinstance(default, str)
    return _define(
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
    name: str, label: str, about: str, *, default: float | None, least: float, most: float
) -> Definition:
    """Declare a number from `least` to `most`, to be read with `run.number` or `run.integer`.

    It is a whole number if the default is an int, and optional if the default is None.
    """
    types = Qgis.ProcessingNumberParameterType
    definition = _define(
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


def flag(name: str, label: str, about: str, *, default: bool = True) -> Definition:
    """Declare a checkbox, to be read with `run.flag`."""
    return _define(core.QgsProcessingParameterBoolean, name, label, about, defaultValue=default)


def advanced(*definitions: Definition) -> Sequence[Definition]:
    """Move parameters to the dialog's Advanced section. Use it as `yield from p.advanced(...)`."""
    for definition in definitions:
        definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return definitions


def append_help(definition: Definition, about: str) -> Definition:
    """Append sentences to a parameter's help, and return the parameter."""
    definition.setHelp(f"{definition.help()} {translate_verbatim(about)}")
    return definition


# Outputs


def raster_out(name: str, label: str, wanted: Wanted = "always") -> Definition:
    """Declare an output raster, to be written to `run.out.path` or `run.out.optional_path`."""
    return _destination(core.QgsProcessingParameterRasterDestination, name, label, wanted)


def features_out(name: str, label: str, kind: Any, wanted: Wanted = "always") -> Definition:
    """Declare an output vector layer or table, to be written as in `vector_outputs.py`."""
    return _destination(core.QgsProcessingParameterFeatureSink, name, label, wanted, type=kind)


def file_out(name: str, label: str, files: str, wanted: Wanted = "always") -> Definition:
    """Declare any other output file. `files` is the dialog's filter, as 'PDF files (*.pdf)'."""
    return _destination(
        core.QgsProcessingParameterFileDestination,
        name,
        label,
        wanted,
        fileFilter=translate_verbatim(files),
    )


def folder_out(name: str, label: str, wanted: Wanted = "always") -> Definition:
    """Declare an output folder, to be staged with `run.out.folder`."""
    return _destination(core.QgsProcessingParameterFolderDestination, name, label, wanted)


def report_outputs(
    wanted: Wanted = "by default", results: Wanted = "on request"
) -> list[Definition]:
    """Declare REPORT and RESULTS, for `run.out.write_findings`. `wanted` is for the report."""
    return [
        file_out("REPORT", "Report", "HTML files (*.html)", wanted),
        file_out("RESULTS", "Results, for 'Report on a study'", "JSON files (*.json)", results),
    ]


def number_out(name: str, label: str) -> core.QgsProcessingOutputNumber:
    """Declare a number that `execute` returns under this name."""
    return core.QgsProcessingOutputNumber(name, translate_verbatim(label))


def text_out(name: str, label: str) -> core.QgsProcessingOutputString:
    """Declare a text that `execute` returns under this name."""
    return core.QgsProcessingOutputString(name, translate_verbatim(label))


def _define(qgis_class: type, name: str, label: str, about: str, **options: Any) -> Definition:
    definition = qgis_class(name, translate_verbatim(label), **options)
    definition.setHelp(translate_verbatim(about) if about else "")
    return definition


def _destination(
    qgis_class: type, name: str, label: str, wanted: Wanted, **options: Any
) -> Definition:
    options |= {"optional": wanted != "always", "createByDefault": wanted != "on request"}
    return _define(qgis_class, name, label, "", **options)
