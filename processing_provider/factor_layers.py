"""Parameters that give factors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsCategorizedSymbolRenderer, QgsRasterLayer, QgsVectorLayer

from ..lsm_plugin.core.errors import InputError
from ..lsm_plugin.core.language import say
from ..lsm_plugin.core.names import listed, match_names
from ..lsm_plugin.factors.categories import categories
from ..lsm_plugin.raster.align import align
from ..lsm_plugin.raster.grid import Grid
from ..lsm_plugin.raster.source import Source
from ..lsm_plugin.raster.stack import as_categorical, as_trigger

if TYPE_CHECKING:
    from ..lsm_plugin.learning.model import Model
    from .run import Run


def factor_layers(run: Run, grid: Grid | None, class_fields: str = "") -> list[Source]:
    """A layer in both lists is taken once, as classes. Polygon layers need `grid`."""
    plain, coded, triggers = map(run.layers, ("LAYERS", "CATEGORICAL", "TRIGGERS"))
    coded_sources = {layer.source() for layer in coded}
    factors: list[Source] = []
    for source, layer in {layer.source(): layer for layer in (*plain, *coded, *triggers)}.items():
        if isinstance(layer, QgsRasterLayer):
            raster: Source = run.raster_of(layer)
            if any(source == each.source() for each in triggers):
                raster = as_trigger(raster)
            factors.append(as_categorical(raster) if source in coded_sources else raster)
        elif grid is None:
            raise InputError(
                "Layer '{layer}' is not a raster. Make it one with 'Categories from polygons' or "
                "'Distance to features'.",
                layer=layer.name(),
            )
        else:
            features = run.features_of(layer, grid, attributes=True)
            if layer.geometryType() != Qgis.GeometryType.Polygon:
                raise InputError(
                    "Layer '{layer}' has no polygons, so it has no classes. For the distance to "
                    "its features, list it under 'Distance to' (DISTANCE_TO).",
                    layer=layer.name(),
                )
            factors.append(categories(features, _class_field(layer, class_fields), grid))
    return factors


def model_and_scenario(run: Run) -> tuple[Model, Source, str]:
    """The model, the stack as the scenario changes it, and that scenario in words, if any."""
    from ..lsm_plugin.mapping.scenario import scenario

    (model, stack), text = run.model_and_stack(), run.text("SCENARIO")
    replacements = [run.raster_of(each) for each in run.layers("REPLACEMENTS")]
    words = [part.strip() for part in text.split(";") if part.strip()]
    if not words and not replacements:
        return model, stack, ""
    within = run.area(stack.grid, "WITHIN")
    if replacements:
        words.append(say("factors from {layers}", layers=listed(r.name for r in replacements)))
    if within:
        layer = run.job.provenance["inputs"]["WITHIN"][0]["name"]
        words.append(say("only within '{layer}'", layer=layer))
    return model, scenario(model, stack, text, replacements, within, run.job), "; ".join(words)


def class_layer(run: Run, name: str, field: str, grid: Grid) -> Source | None:
    """Polygons with a class field, a raster of classes, or a stack's only categorical factor."""
    if not run.given(name):
        return None
    layer = run.layer(name)
    if not isinstance(layer, QgsRasterLayer):
        features = run.features_of(layer, grid, attributes=True)
        return categories(features, field or _class_field(layer, ""), grid)
    raster = run.raster_of(layer).named(field)
    coded = [index for index, band in enumerate(raster.bands) if band.kind == "categorical"]
    if len(raster.bands) > 1 and len(coded) != 1:
        raise InputError(
            "It is not clear which factor of layer '{layer}' holds the classes. Name one of "
            "{factors}.",
            layer=raster.name,
            factors=listed(raster.names),
        )
    return align(as_categorical(raster.pick(coded or [0])), grid)


def _class_field(layer: QgsVectorLayer, class_fields: str) -> str:
    """The field that was named, else the one that the layer is styled by, else its only one."""
    names = layer.fields().names()
    if named := match_names(class_fields, names)[0]:
        return named[0]
    renderer = layer.renderer()
    if isinstance(renderer, QgsCategorizedSymbolRenderer) and renderer.classAttribute() in names:
        return renderer.classAttribute()
    keys = layer.primaryKeyAttributes()
    candidates = [name for index, name in enumerate(names) if index not in keys]
    if len(candidates) != 1:
        raise InputError(
            "It is not clear which field of layer '{layer}' names its classes. "
            "Add one of {fields} to the class fields (CLASS_FIELDS).",
            layer=layer.name(),
            fields=listed(candidates),
        )
    return candidates[0]
