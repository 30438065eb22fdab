"""Mistakes that show without reading a cell or a feature, caught before a run starts.

Each check is the engine's own, which the run repeats: inside a model, nothing is checked early.
"""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsRasterLayer

from ...lsm_plugin.core.period import Period
from ...lsm_plugin.raster.align import align
from ...lsm_plugin.raster.file import Raster
from ...lsm_plugin.raster.strict import strict_gdal
from ...lsm_plugin.sampling.eligibility import EligibilityMask
from .base import Algorithm
from .layers import as_raster
from .number_input import checked_number
from .vector_inputs import refuse_unreadable

MAY_LIE_ELSEWHERE = ("REFERENCE", "CLOUDS")


@strict_gdal()
def check_early(
    algorithm: Algorithm, parameters: dict[str, Any], context: QgsProcessingContext
) -> None:
    texts: dict[str, str] = {}
    rasters: dict[str, Raster] = {}
    elsewhere = MAY_LIE_ELSEWHERE + algorithm.need_not_overlap
    for definition in algorithm.parameterDefinitions():
        name = definition.name()
        if not parameters.get(name):
            continue
        if definition.type() == "string":
            texts[name] = algorithm.parameterAsString(parameters, name, context).strip()
        elif definition.type() == "number" and isinstance(parameters[name], str):
            checked_number(definition, parameters[name])
        elif definition.type() == "raster" and name not in elsewhere:
            layer = algorithm.parameterAsRasterLayer(parameters, name, context)
            if isinstance(layer, QgsRasterLayer):
                rasters[name] = as_raster(layer)
    _check_texts(texts)
    for raster in list(rasters.values())[1:]:
        align(raster, next(iter(rasters.values())).grid)
    if stack := rasters.get("STACK"):
        if (
            not algorithm.parameterDefinition("MODEL")
            or algorithm.parameterDefinition("MODEL").isDestination()
        ):
            stack.named(texts.get("FACTORS", ""))
        EligibilityMask.of(stack, 0, texts.get("EXCLUDE", ""), texts.get("LANDCOVER", ""))


def check_files_open(
    algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
) -> None:
    """Refuse a damaged file as such. QGIS says of it that it was not found."""
    for definition in algorithm.parameterDefinitions():
        given = parameters.get(definition.name())
        is_layer = definition.type() in ("source", "layer", "multilayer")
        if is_layer and given and not definition.checkValueIsAcceptable(given, context):
            refuse_unreadable(given, context)


def _check_texts(texts: dict[str, str]) -> None:
    for name in ("EVENT_DATE", "DATE"):
        Period.optional(texts.get(name, ""))
    if "START" in texts and "END" in texts:
        Period.of(f"{texts['START']}/{texts['END']}")
    if text := texts.get("EPISODES"):
        from ...lsm_plugin.factors.episodes import parse_episodes

        parse_episodes(text)
    if text := texts.get("HYPERPARAMETERS"):
        from ...lsm_plugin.learning.learner import parse_settings

        parse_settings(text)
    if text := texts.get("BREAKS"):
        from ...lsm_plugin.mapping.classify import parse_breaks

        parse_breaks(text)
