"""Catches, before a run starts, the mistakes that show without reading a cell or a feature.

A dialog then stays open with the message. Each check is the engine's own, and the run repeats it,
because QGIS checks nothing early inside a graphical model. A parameter's name means the same in
every algorithm, so the checks go by those names.
"""

from __future__ import annotations

from collections.abc import Collection

from qgis.core import QgsRasterLayer

from ...lsm_plugin.core.period import Period
from ...lsm_plugin.raster.align import align
from ...lsm_plugin.raster.file import Raster
from ...lsm_plugin.raster.gdal_errors import strict_gdal
from ...lsm_plugin.sampling.eligibility import EligibilityMask
from .arguments import Arguments
from .layers import as_raster
from .number_input import read_number
from .vector_inputs import refuse_unreadable


@strict_gdal()
def check_before_run(arguments: Arguments, need_not_overlap: Collection[str]) -> None:
    """Raise an InputError for a bad number, date or name, or for rasters that do not overlap."""
    texts: dict[str, str] = {}
    rasters: dict[str, Raster] = {}
    for definition in arguments.algorithm.parameterDefinitions():
        name = definition.name()
        if not (value := arguments.values.get(name)):
            continue
        if definition.type() == "string":
            texts[name] = arguments.convert(name, "String").strip()
        elif definition.type() == "number" and isinstance(value, str):
            read_number(definition, value)
        elif definition.type() == "raster" and name not in need_not_overlap:
            layer = arguments.convert(name, "RasterLayer")
            if isinstance(layer, QgsRasterLayer):
                rasters[name] = as_raster(layer)
    _check_texts(texts)
    _check_overlap(list(rasters.values()))
    if stack := rasters.get("STACK"):
        model = arguments.definition("MODEL")
        # Beside an input model, FACTORS names the model's factors and not the stack's.
        if not model or model.isDestination():
            stack.select_named_bands(texts.get("FACTORS", ""))
        EligibilityMask.of(
            stack,
            min_slope=0,
            exclude=texts.get("EXCLUDE", ""),
            landcover=texts.get("LANDCOVER", ""),
        )


def refuse_unreadable_layers(arguments: Arguments) -> None:
    """Raise an InputError for a layer whose file is damaged, which QGIS would call 'not found'."""
    for definition in arguments.algorithm.parameterDefinitions():
        value = arguments.values.get(definition.name())
        is_layer = definition.type() in ("source", "layer", "multilayer")
        if is_layer and value and not definition.checkValueIsAcceptable(value, arguments.context):
            refuse_unreadable(value, arguments.context)


def _check_overlap(rasters: list[Raster]) -> None:
    for raster in rasters[1:]:
        align(raster, rasters[0].grid)  # reads no cell, but refuses a raster that lies elsewhere


def _check_texts(texts: dict[str, str]) -> None:
    """Parse each text that has a syntax. A parser is imported only if it is needed."""
    for name in ("EVENT_DATE", "DATE"):
        Period.parse_optional(texts.get(name, ""))
    if "START" in texts and "END" in texts:
        Period.parse(f"{texts['START']}/{texts['END']}")
    if text := texts.get("EPISODES"):
        from ...lsm_plugin.factors.rain.episodes import parse_episodes

        parse_episodes(text)
    if text := texts.get("HYPERPARAMETERS"):
        from ...lsm_plugin.learning.learner import parse_hyperparameters

        parse_hyperparameters(text)
    if text := texts.get("BREAKS"):
        from ...lsm_plugin.mapping.classify import parse_breaks

        parse_breaks(text)
