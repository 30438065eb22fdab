"""Parameters that give factors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsCategorizedSymbolRenderer, QgsRasterLayer, QgsVectorLayer

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.language import tr
from ...lsm_plugin.core.names import listed, match_names
from ...lsm_plugin.factors.categories import categories
from ...lsm_plugin.factors.foreign import as_factors
from ...lsm_plugin.factors.slope_check import heights_among
from ...lsm_plugin.factors.stack import as_categorical, as_trigger
from ...lsm_plugin.raster.align import align
from ...lsm_plugin.raster.bands import Kind
from ...lsm_plugin.raster.file import Raster
from ...lsm_plugin.raster.grid import Grid
from ...lsm_plugin.raster.source import Source

if TYPE_CHECKING:
    from ...lsm_plugin.learning.model import Model
    from .run import Run


KIND_LISTS: dict[str, Kind] = {
    "CATEGORICAL": "categorical",
    "AMOUNTS": "continuous",
    "DIRECTIONS": "circular",
}
FACTOR_LISTS = ("LAYERS", *KIND_LISTS, "TRIGGERS")


def factor_layers(
    run: Run, grid: Grid | None, class_fields: str = "", heights: Source | None = None
) -> list[Source]:
    """A layer in several lists is taken once, as the kind given. Polygon layers need `grid`."""
    lists = {name: {each.source(): each for each in run.layers(name)} for name in FACTOR_LISTS}
    layers = {source: each for one in lists.values() for source, each in one.items()}
    rasters = {
        source: run.raster_of(each)
        for source, each in layers.items()
        if isinstance(each, QgsRasterLayer)
    }
    heights = heights or heights_among(rasters.values())
    factors: list[Source] = []
    for source, layer in layers.items():
        given = [name for name in KIND_LISTS if source in lists[name]]
        if len(given) > 1:
            raise InputError(
                "Layer '{layer}' is listed under {lists}. Keep it in one of them.",
                layer=layer.name(),
                lists=listed(given),
            )
        if raster := rasters.get(source):
            if source in lists["TRIGGERS"]:
                raster = as_trigger(raster)
            known = dict.fromkeys(raster.names, KIND_LISTS[given[0]]) if given else None
            raster = as_factors(raster, run.job, known, heights=heights)
            factors.append(as_categorical(raster) if given == ["CATEGORICAL"] else raster)
        elif grid is None:
            raise InputError(
                "Layer '{layer}' is not a raster. Make it one with 'Categories from polygons' or "
                "'Distance to features'.",
                layer=layer.name(),
            )
        else:
            features = run.features_of(layer, grid, attributes=True)
            is_outlined = given == ["CATEGORICAL"] and features.filled() is not features
            if layer.geometryType() != Qgis.GeometryType.Polygon and not is_outlined:
                raise InputError(
                    "Layer '{layer}' has no polygons, so it has no classes. For the distance to "
                    "its features, list it under 'Distance to' (DISTANCE_TO).",
                    layer=layer.name(),
                )
            factors.append(categories(features, _class_field(layer, class_fields), grid))
    return factors


def stack_for_model(stack: Raster, model: Model, job: Job) -> Raster:
    """The stack, with each of the model's factors read as it was in training."""
    from ...lsm_plugin.mapping.training_stack import slope_was_in_degrees, trained_on_raw

    if not any(band.foreign for band in stack.bands) or trained_on_raw(model, stack):
        return stack
    known: dict[str, Kind] = {
        stack.names[index]: factor.kind
        for factor in model.factors
        if (index := stack.find(factor.name)) is not None
        and stack.bands[index].foreign
        and stack.bands[index].kind == "continuous"
    }
    return as_factors(stack, job, known, ask=False, convert_slope=slope_was_in_degrees(model))


def _replacement(layer: Raster, stack: Source, changes: list[str], job: Job) -> Raster:
    """A band is read as the kind of the factor that it replaces."""
    targets = {new.strip(): old for old, _, new in (each.partition("=") for each in changes)}
    known: dict[str, Kind] = {}
    for band in layer.bands:
        index = stack.find(targets.get(band.name) or targets.get(layer.name) or band.name)
        if index is not None and band.foreign and band.kind == "continuous":
            known[band.name] = stack.bands[index].kind
    return as_factors(layer, job, known, ask=False, heights=heights_among([stack]))


def model_and_scenario(run: Run) -> tuple[Model, Source, str]:
    """The model, the stack as the scenario changes it, and that scenario in words, if any."""
    from ...lsm_plugin.mapping.scenario import scenario

    (model, stack), text = run.model_and_stack(), run.text("SCENARIO")
    words = [part.strip() for part in text.split(";") if part.strip()]
    replacements = [
        _replacement(run.raster_of(each), stack, words, run.job)
        for each in run.layers("REPLACEMENTS")
    ]
    if not words and not replacements:
        return model, stack, ""
    within = run.area(stack.grid, "WITHIN")
    if replacements:
        words.append(tr("factors from {layers}", layers=listed(r.name for r in replacements)))
    if within:
        layer = run.job.provenance["inputs"]["WITHIN"][0]["name"]
        words.append(tr("only within '{layer}'", layer=layer))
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
