"""What stands in each class: buildings, roads and people, by district."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import format_number, tr
from ..core.names import unused_name
from ..factors.categories import class_label
from ..mapping.codes import read_codes
from ..raster.align import align
from ..raster.classes import CLASSES, HIGH, UNIT_CLASS_COLOURS
from ..raster.grid import Grid, Window, transform_points
from ..raster.runner import scan, values_at
from ..raster.source import NO_CODE, Derived, Source, Values
from ..vector.features import POLYGON, Burner, Features, Shapes, area_burner, inner_points, parts
from .assets import buildings_of, cut_at_cells, distinct, single_lines
from .density import check_total, per_cell, stated_area

LARGEST_BUILDING = 20_000.0  # square metres, as the median
FINEST_SPLIT = 40
SLIVER = 0.001  # of the smaller district


@dataclass(frozen=True)
class Asset:
    name: str
    unit: str
    """count, km, or sum for a raster."""
    total: list[float]
    """Off the map or on its nodata, then in each class."""
    by_zone: list[list[float]]


@dataclass(frozen=True, kw_only=True)
class Exposure:
    result_kind: ClassVar[str] = "exposure"

    verdict: str
    zones: list[str]
    assets: list[Asset]
    ranks: list[int]
    """For each zone; 1 has most of the first asset in High + Very high."""
    of_units: bool = False
    """Whether the classes rank whole units, as those of `unitmap` do."""


def districts(layer: Features | None, field: str, grid: Grid) -> tuple[Shapes, list[str]]:
    if layer is None:
        return np.array([shapely.box(*grid.bounds)]), [tr("The whole map")]
    area_burner(layer, grid)
    indices, shapes = layer.shapes()
    texts = (
        own for own in layer.attributes.values() if any(isinstance(value, str) for value in own)
    )
    names = layer.column(field) if field else next(texts, range(1, len(layer.geometries) + 1))
    kept = shapely.area(shapes) > 0
    return shapes[kept], [class_label(names[index]) for index in indices[kept]]


def exposure(
    classes: Source,
    layers: Sequence[Source | Features],
    zones: Shapes,
    names: Sequence[str],
    highest: bool,
    job: Job,
    amounts: str = "auto",
) -> Exposure:
    """Count buildings and points, measure lines in km and add up rasters, by zone and class.

    With `highest`, a building takes the highest class on its outline. `amounts` says what a
    raster's values are: per_cell, per_km2, per_hectare, per_m2, or auto for what it says itself.

    Raises
    ------
    InputError
        If a layer lies off the map, has polygons too large for buildings, or may be a density.
    """
    checked = _checked(classes.single())
    assets: list[Asset] = []
    for number, layer in enumerate(layers):
        part = job.part(number / len(layers), (number + 1) / len(layers))
        if isinstance(layer, Source):
            area = stated_area(layer.single(), amounts)
            unit, table = "sum", _summed(per_cell(layer.single(), area, job), checked, zones, part)
            if area is None:
                check_total(layer, table[-1, 1:].sum(), classes.grid, job)
        else:
            unit, table = _of_features(layer, checked, zones, highest, part)
        if table[-1, 0] and not table[-1, 1:].any():
            raise InputError(
                "Nothing of layer '{layer}' lies on the map, so it would seem to be safe. Check "
                "its CRS, or leave it out.",
                layer=layer.name,
            )
        if not table[-1].any():
            job.warn("Layer '{layer}' holds nothing to count on the map.", layer=layer.name)
        name = unused_name(layer.name, (asset.name for asset in assets))
        assets.append(Asset(name, unit, table[-1].tolist(), table[:-1].tolist()))
    high = np.array(
        [np.reshape(asset.by_zone, (-1, CLASSES + 1))[:, HIGH:].sum(axis=1) for asset in assets]
    )
    _, place, ties = np.unique(-high.T, axis=0, return_inverse=True, return_counts=True)
    ranks = (np.cumsum(ties) - ties + 1)[place.ravel()].tolist()
    of_units = tuple(classes.bands[0].colours.values()) == UNIT_CLASS_COLOURS
    return Exposure(
        verdict=_verdict(assets, names, ranks, of_units),
        zones=list(names),
        assets=assets,
        ranks=ranks,
        of_units=of_units,
    )


def _checked(classes: Source) -> Source:
    def read(window: Window) -> Values:
        codes = read_codes(classes, window, CLASSES)
        return np.where(codes == NO_CODE, np.float32("nan"), codes)[None]

    return Derived(classes.name, classes.grid, classes.bands, read, ())


def _class_at(classes: Source, x: Doubles, y: Doubles, job: Job) -> NDArray[np.intp]:
    return np.nan_to_num(values_at(classes, *classes.grid.cells_at(x, y), job)[0]).astype(np.intp)


def _table(zones: NDArray, codes: NDArray, amounts: NDArray | None, count: int) -> Doubles:
    """Zones x classes."""
    size = count * (CLASSES + 1)
    return (
        np.bincount(zones * (CLASSES + 1) + codes, amounts, size)
        .reshape(count, CLASSES + 1)
        .astype(float)
    )


def _of_features(
    layer: Features, classes: Source, zones: Shapes, highest: bool, job: Job
) -> tuple[str, Doubles]:
    """The last row is for all ground, in a zone or not."""
    shapes, grid = layer.shapes()[1], classes.grid
    dimensions = shapely.get_dimensions(shapes)
    if len(shapes) and np.median(dimensions) == 1:
        lines, doubled = single_lines(shapes[dimensions == 1], grid, job)
        if doubled >= 5:
            job.note(
                "In layer '{layer}', {km:,.2f} km of lines run along others, and count once.",
                layer=layer.name,
                km=doubled / 1000,
            )
        return "km", _lengths(lines, classes, zones, job) / 1000
    shapes = _things(shapes, layer.name, grid, job)
    x, y = inner_points(shapes)
    codes = _class_at(classes, x, y, job.part(0, 0.5))
    if highest:
        areas = np.flatnonzero(shapely.get_dimensions(shapes) == POLYGON)
        outlines = shapely.segmentize(shapes[areas], min(grid.cell_x, grid.cell_y) / 4)
        corners, owners = shapely.get_coordinates(outlines, return_index=True)
        np.maximum.at(
            codes, areas[owners], _class_at(classes, corners[:, 0], corners[:, 1], job.part(0.5, 1))
        )
    tree = shapely.STRtree(shapely.points(x, y))
    bordering = tree.query(shapely.boundary(zones), "intersects")
    # One on a border counts for one side only.
    first = np.unique(bordering[1], return_index=True)[1]
    holding, held = np.hstack([tree.query(zones, "contains"), bordering[:, first]])
    by_zone = _table(holding, codes[held], None, len(zones))
    return "count", np.vstack([by_zone, _table(0 * codes, codes, None, 1)])


def _things(shapes: Shapes, layer: str, grid: Grid, job: Job) -> Shapes:
    """Each building and each point."""
    is_point = shapely.get_dimensions(shapes) == 0
    points, drawn = parts(shapes[is_point])[1], buildings_of(shapes[~is_point], grid)
    # Points in one place may be flats or households. An outline drawn twice is one thing.
    buildings = distinct(drawn)
    if repeats := len(drawn) - len(buildings) + len(points) - len(distinct(points)):
        job.warn(
            "Features of layer '{layer}' that repeat another: {count:,}. Each such point counts; "
            "a line or a polygon counts once.",
            layer=layer,
            count=repeats,
        )
    things = np.concatenate([buildings, points])
    largest, areas = LARGEST_BUILDING / math.prod(grid.metres_per_unit), shapely.area(things)
    # Judged by area: a district's islands do not make it a building, nor one mall a town too large.
    if (
        len(shapes)
        and np.median(shapely.area(shapes)) > largest
        and areas[areas > largest].sum() > areas.sum() / 2
    ):
        raise InputError(
            "The polygons of layer '{layer}' are too large to be buildings. Give districts as the "
            "zones, and people as a raster or as points.",
            layer=layer,
        )
    if len(drawn) > (features := int((~is_point).sum())):
        job.note(
            "The {features:,} features of layer '{layer}' have {count:,} separate parts, and each "
            "counts as one.",
            features=features,
            layer=layer,
            count=len(drawn),
        )
    return things


def _lengths(lines: Shapes, classes: Source, zones: Shapes, job: Job) -> Doubles:
    holding, held = shapely.STRtree(lines).query(zones, "intersects")
    shapely.prepare(zones)
    pieces, crossing = lines[held], ~shapely.contains_properly(zones[holding], lines[held])
    job.check_cancelled()
    pieces[crossing] = shapely.intersection(pieces[crossing], zones[holding[crossing]])
    owners, pieces = parts(np.concatenate([pieces, lines]))
    zone = np.append(holding, np.full(len(lines), len(zones)))[owners]
    line, x, y, metres = cut_at_cells(pieces, classes.grid)
    return _table(zone[line], _class_at(classes, x, y, job), metres, len(zones) + 1)


def _summed(amounts: Source, classes: Source, zones: Shapes, job: Job) -> Doubles:
    """Each cell's amount is shared evenly among the map's cells in it, so that none is lost."""
    align(amounts, classes.grid)  # refuses one that lies elsewhere
    own = amounts.grid
    zones = shapely.make_valid(
        shapely.transform(
            zones, lambda xy: transform_points(xy[:, 0], xy[:, 1], classes.grid.crs, own.crs)
        )
    )
    bounds = classes.grid.bounds_in(own.crs)
    over = (bounds and own.window_over(bounds).overlap(own.whole)) or own.whole
    split = min(
        FINEST_SPLIT, math.ceil(max(own.cell_metres) / min(classes.grid.cell_metres) - 0.01)
    )
    table = (
        _added(amounts, classes, zones, own.part(over).divided(split), job.part(0, 0.9)) / split**2
    )
    around = own.window_over(tuple(shapely.total_bounds(zones))).overlap(own.whole)
    if around and around.overlap(over) != around:
        # Districts reach beyond the map, where whole cells are fine enough.
        def beyond(window: Window, values: Values) -> Values:
            return np.where(over.holds(window.rows[:, None], window.columns), np.float32(0), values)

        rest = Derived(amounts.name, own, amounts.bands, beyond, (amounts,))
        table += _added(rest, classes, zones, own.part(around), job.part(0.9, 1))
    return table


def _added(amounts: Source, classes: Source, zones: Shapes, grid: Grid, job: Job) -> Doubles:
    layers = [align(each, grid, nearest=True, may_miss=True) for each in (amounts, classes)]
    sheets = [(own, Burner.of(zones[own], grid)) for own in _without_overlaps(zones)]

    def add_up(tile: Window) -> Doubles:
        values, codes = (layer.read(tile)[0] for layer in layers)
        if np.fmin.reduce(values, axis=None) < 0:
            raise InputError(
                "Layer '{layer}' has values below 0, so they are not counts of people. If that "
                "marks voids, set it as the layer's nodata value.",
                layer=amounts.name,
            )
        some = values > 0
        people, code = values[some], np.nan_to_num(codes[some]).astype(np.intp)
        table = _table(0 * code + len(zones), code, people, len(zones) + 1)
        for own, burner in sheets:
            zone = burner.indices(tile)[some]
            table += _table(own[zone], code, people * (zone >= 0), len(zones) + 1)
        return table

    return sum(scan(add_up, grid, job, bands=4), np.zeros((1, 1)))


def _without_overlaps(zones: Shapes) -> list[NDArray[np.intp]]:
    """Groups that can each be burnt into one raster, such as a province and then its towns."""
    first, second = shapely.STRtree(zones).query(zones)
    first, second = first[first > second], second[first > second]
    areas, shared = (
        shapely.area(zones),
        shapely.area(shapely.intersection(zones[first], zones[second])),
    )
    overlap = shared > SLIVER * np.minimum(areas[first], areas[second])
    first, second, sheet = first[overlap], second[overlap], np.zeros(len(zones), np.intp)
    for zone in np.unique(first):
        taken = sheet[second[first == zone]]
        sheet[zone] = np.setdiff1d(np.arange(len(taken) + 1), taken)[0]
    return [np.flatnonzero(sheet == number) for number in np.unique(sheet)]


def _verdict(
    assets: Sequence[Asset], zones: Sequence[str], ranks: Sequence[int], of_units: bool
) -> str:
    text = []
    for asset in assets:
        high, mapped = sum(asset.total[HIGH:]), sum(asset.total[1:])
        text.append(
            tr(
                "{name}: {amount} on High or Very high ground, {share:.1%} of what lies on the "
                "map.",
                name=asset.name,
                amount=f"{format_number(high, ',.1f')} km"
                if asset.unit == "km"
                else format_number(high),
                share=high / (mapped or 1),
            )
        )
    if len(zones) > 1 and ranks.count(1) == 1 and any(assets[0].by_zone[ranks.index(1)][HIGH:]):
        text.append(
            tr(
                "'{zone}' has most of '{name}' on such ground.",
                zone=zones[ranks.index(1)],
                name=assets[0].name,
            )
        )
    if of_units:
        text.append(tr("These classes rank whole units, and not the ground under each asset."))
    text.append(tr("This is where things stand, not their risk: debris also reaches ground below."))
    return "\n".join(text)
