"""Reading the layers that parameters name as factors: for a stack, a model or a scenario."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsCategorizedSymbolRenderer, QgsRasterLayer, QgsVectorLayer

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.language import tr
from ...lsm_plugin.core.names import match_names, quote_names
from ...lsm_plugin.factors.categories import rasterise_categories
from ...lsm_plugin.factors.external.factor_raster import read_as_factors
from ...lsm_plugin.factors.external.percent_slope import find_dem_band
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
"""The parameters that list layers of one kind."""
FACTOR_LISTS = ("LAYERS", *KIND_LISTS, "TRIGGERS")
"""All parameters that list factor layers."""


def read_factor_layers(
    run: Run, grid: Grid | None, *, class_fields: str = "", heights: Source | None = None
) -> list[Source]:
    """Read every layer in FACTOR_LISTS as factors. One that is in several lists is taken once.

    Parameters
    ----------
    grid
        The grid to rasterise polygon layers on. Without it, only rasters are accepted.
    class_fields
        Comma-separated names, among which is each polygon layer's class field.
    heights
        A DEM to check the unit of a slope against. By default one among the rasters.

    Raises
    ------
    InputError
        If a layer is listed as two kinds, or cannot be a factor.
    """
    layers = {}
    lists_of_source = defaultdict(set)
    for list_name in FACTOR_LISTS:
        for layer in run.layers(list_name):
            layers[layer.source()] = layer
            lists_of_source[layer.source()].add(list_name)
    rasters = {
        source: run.raster_of(layer)
        for source, layer in layers.items()
        if isinstance(layer, QgsRasterLayer)
    }
    heights = heights or find_dem_band(rasters.values())
    factors: list[Source] = []
    for source, layer in layers.items():
        kind = _listed_kind(layer.name(), lists_of_source[source])
        if raster := rasters.get(source):
            if "TRIGGERS" in lists_of_source[source]:
                raster = as_trigger(raster)
            known_kinds = dict.fromkeys(raster.band_names, kind) if kind else None
            raster = read_as_factors(raster, run.job, known_kinds, heights=heights)
            factors.append(as_categorical(raster) if kind == "categorical" else raster)
        elif grid is None:
            raise InputError(
                "Layer '{layer}' is not a raster. Make it one with 'Categories from polygons' or "
                "'Distance to features'.",
                layer=layer.name(),
            )
        else:
            features = run.features_of(layer, grid, attributes=True)
            # Closed lines stand for polygons, but only if the user lists them as classes.
            has_outlines = kind == "categorical" and features.with_outlines_filled() is not features
            if layer.geometryType() != Qgis.GeometryType.Polygon and not has_outlines:
                raise InputError(
                    "Layer '{layer}' has no polygons, so it has no classes. For the distance to "
                    "its features, list it under 'Distance to' (DISTANCE_TO).",
                    layer=layer.name(),
                )
            factors.append(rasterise_categories(features, _class_field(layer, class_fields), grid))
    return factors


def _listed_kind(layer: str, list_names: set[str]) -> Kind | None:
    kind_lists = [name for name in KIND_LISTS if name in list_names]
    if len(kind_lists) > 1:
        raise InputError(
            "Layer '{layer}' is listed under {lists}. Keep it in one of them.",
            layer=layer,
            lists=quote_names(kind_lists),
        )
    return KIND_LISTS[kind_lists[0]] if kind_lists else None


def stack_for_model(stack: Raster, model: Model, job: Job) -> Raster:
    """Return the stack, with each of the model's factors read as it was in training."""
    from ...lsm_plugin.mapping.training_stack import (
        is_unconverted_training_stack,
        slope_was_in_degrees,
    )

    if not any(band.foreign for band in stack.bands) or is_unconverted_training_stack(model, stack):
        return stack
    known_kinds: dict[str, Kind] = {
        stack.band_names[index]: factor.kind
        for factor in model.factors
        if (index := stack.band_index(factor.name)) is not None
        and stack.bands[index].foreign
        and stack.bands[index].kind == "continuous"
    }
    return read_as_factors(
        stack, job, known_kinds, ask=False, convert_slope=slope_was_in_degrees(model)
    )


def _as_replacement(layer: Raster, stack: Source, changes: list[str], job: Job) -> Raster:
    """Read each band as the kind of the factor that it replaces. A change is 'factor = layer'."""
    assignments = (change.partition("=") for change in changes)
    replaced = {replacement.strip(): factor for factor, _, replacement in assignments}
    known_kinds: dict[str, Kind] = {}
    for band in layer.bands:
        index = stack.band_index(replaced.get(band.name) or replaced.get(layer.name) or band.name)
        if index is not None and band.foreign and band.kind == "continuous":
            known_kinds[band.name] = stack.bands[index].kind
    return read_as_factors(layer, job, known_kinds, ask=False, heights=find_dem_band([stack]))


def read_model_and_scenario(run: Run) -> tuple[Model, Source, str]:
    """Read MODEL, and STACK as SCENARIO, REPLACEMENTS and WITHIN change it.

    The third result describes the scenario in words, and is empty if there is none.
    """
    from ...lsm_plugin.mapping.scenario import apply_scenario

    model, stack = run.model_and_stack()
    text = run.text("SCENARIO")
    changes = [change.strip() for change in text.split(";") if change.strip()]
    replacements = [
        _as_replacement(run.raster_of(layer), stack, changes, run.job)
        for layer in run.layers("REPLACEMENTS")
    ]
    if not changes and not replacements:
        return model, stack, ""
    within = run.optional_area(stack.grid, "WITHIN")
    phrases = list(changes)
    if replacements:
        names = quote_names(layer.name for layer in replacements)
        phrases.append(tr("factors from {layers}", layers=names))
    if within:
        area_name = run.job.provenance["inputs"]["WITHIN"][0]["name"]
        phrases.append(tr("only within '{layer}'", layer=area_name))
    return (
        model,
        apply_scenario(model, stack, text, layers=replacements, within=within, job=run.job),
        "; ".join(phrases),
    )


def read_class_layer(run: Run, name: str, field: str, grid: Grid) -> Source | None:
    """Read the optional parameter `name` as class codes on the grid.

    It may be polygons, a raster of classes, or a stack with one categorical factor. `field` names
    the polygons' class field or the stack's factor, and may be empty where there is no doubt.
    """
    if not run.is_set(name):
        return None
    layer = run.layer(name)
    if not isinstance(layer, QgsRasterLayer):
        features = run.features_of(layer, grid, attributes=True)
        return rasterise_categories(features, field or _class_field(layer, ""), grid)
    raster = run.raster_of(layer).select_named_bands(field)
    categorical_bands = [
        index for index, band in enumerate(raster.bands) if band.kind == "categorical"
    ]
    if len(raster.bands) > 1 and len(categorical_bands) != 1:
        raise InputError(
            "It is not clear which factor of layer '{layer}' holds the classes. Name one of "
            "{factors}.",
            layer=raster.name,
            factors=quote_names(raster.band_names),
        )
    return align(as_categorical(raster.select_bands(categorical_bands or [0])), grid)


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
            fields=quote_names(candidates),
        )
    return candidates[0]
