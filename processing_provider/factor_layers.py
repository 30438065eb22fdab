"""The LAYERS and CATEGORICAL parameters, as factors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsCategorizedSymbolRenderer, QgsRasterLayer, QgsVectorLayer

from ..lsm_plugin.core.errors import InputError
from ..lsm_plugin.core.names import listed, match_names
from ..lsm_plugin.factors.categories import categories
from ..lsm_plugin.raster.grid import Grid
from ..lsm_plugin.raster.source import Source
from ..lsm_plugin.raster.stack import as_categorical

if TYPE_CHECKING:
    from .run import Run


def factor_layers(run: Run, grid: Grid | None, class_fields: str = "") -> list[Source]:
    """A layer in both lists is taken once, as classes. Polygon layers need `grid`."""
    plain, coded = run.layers("LAYERS"), run.layers("CATEGORICAL")
    coded_sources = {layer.source() for layer in coded}
    factors: list[Source] = []
    for source, layer in {layer.source(): layer for layer in (*plain, *coded)}.items():
        if isinstance(layer, QgsRasterLayer):
            raster = run.raster_of(layer)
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
