"""Counting buildings and points, and measuring lines, by district and class."""

from __future__ import annotations

import math

import numpy as np
import shapely

from ..core.arrays import Doubles, Indices
from ..core.errors import InputError
from ..core.job import Job
from ..raster.grid import Grid
from ..raster.runner import values_at
from ..raster.source import Source
from ..vector.features import Features
from ..vector.geometry import POLYGON, Shapes, inner_points, split_parts
from .asset_shapes import (
    cut_at_cell_edges,
    separate_buildings,
    without_duplicates,
    without_repeated_stretches,
)
from .exposure_table import tabulate

POINT, LINE = 0, 1  # dimensions, as is POLYGON
MAX_BUILDING_M2 = 20_000.0
MIN_NOTED_METRES = 5  # of repeated lines
OUTLINE_POINTS_PER_CELL = 4


def tabulate_features(
    layer: Features, classes: Source, districts: Shapes, *, highest_class: bool, job: Job
) -> tuple[str, Doubles]:
    """Measure a layer that is mostly lines, and count the features of any other.

    A building lies in the district and the class of a point inside it. With `highest_class`, it
    takes a higher class if its outline touches one.

    Returns
    -------
    The unit, 'km' or 'count', and an `exposure_table`.

    Raises
    ------
    InputError
        If the polygons are too large to be buildings.
    """
    shapes = layer.shapes()[1]
    dimensions = shapely.get_dimensions(shapes)
    if len(shapes) and np.median(dimensions) == LINE:
        lines, repeated = without_repeated_stretches(shapes[dimensions == LINE], classes.grid, job)
        if repeated >= MIN_NOTED_METRES:
            job.note(
                "In layer '{layer}', {km:,.2f} km of lines run along others, and count once.",
                layer=layer.name,
                km=repeated / 1000,
            )
        return "km", _tabulate_metres(lines, classes, districts, job) / 1000
    assets = _buildings_and_points(shapes, layer.name, classes.grid, job)
    return "count", _tabulate_counts(
        assets, classes, districts, highest_class=highest_class, job=job
    )


def _buildings_and_points(shapes: Shapes, layer: str, grid: Grid, job: Job) -> Shapes:
    is_point = shapely.get_dimensions(shapes) == POINT
    points = split_parts(shapes[is_point])[1]
    outlines = separate_buildings(shapes[~is_point], grid)
    # Points in one place may be flats or households. An outline drawn twice is one building.
    buildings = without_duplicates(outlines)
    repeats = len(outlines) - len(buildings) + len(points) - len(without_duplicates(points))
    if repeats:
        job.warn(
            "In layer '{layer}', {count:,} of the features repeat another. Every repeated point is "
            "counted, but a repeated line or polygon is counted once.",
            layer=layer,
            count=repeats,
        )
    assets = np.concatenate([buildings, points])
    if len(shapes) and _too_large_for_buildings(shapes, assets, grid):
        raise InputError(
            "The polygons of layer '{layer}' are too large to be buildings. Give districts under "
            "'Districts' (ZONES), and people as a raster or as points.",
            layer=layer,
        )
    feature_count = int((~is_point).sum())
    if len(outlines) > feature_count:
        job.note(
            "The {features:,} features of layer '{layer}' have {count:,} separate parts, and each "
            "counts as one.",
            features=feature_count,
            layer=layer,
            count=len(outlines),
        )
    return assets


def _too_large_for_buildings(features: Shapes, separate_parts: Shapes, grid: Grid) -> bool:
    """Tell whether the median feature is too large, and most of the area is in parts that are.

    So a town with one shopping centre passes, as do many houses dissolved into one feature. A
    district with many small islands does not.
    """
    limit = MAX_BUILDING_M2 / math.prod(grid.metres_per_unit)
    areas = shapely.area(separate_parts)
    most_area_is_in_large_parts = areas[areas > limit].sum() > areas.sum() / 2
    return bool(most_area_is_in_large_parts and np.median(shapely.area(features)) > limit)


def _tabulate_counts(
    assets: Shapes, classes: Source, districts: Shapes, *, highest_class: bool, job: Job
) -> Doubles:
    reading_centres, reading_outlines = job.split(1, highest_class)
    x, y = inner_points(assets)
    codes = _class_at(classes, x, y, reading_centres)
    if highest_class:
        polygons = np.flatnonzero(shapely.get_dimensions(assets) == POLYGON)
        spacing = min(classes.grid.cell_x, classes.grid.cell_y) / OUTLINE_POINTS_PER_CELL
        outlines = shapely.segmentize(assets[polygons], spacing)
        vertices, polygon = shapely.get_coordinates(outlines, return_index=True)
        on_outline = _class_at(classes, vertices[:, 0], vertices[:, 1], reading_outlines)
        np.maximum.at(codes, polygons[polygon], on_outline)

    # Each query gives pairs of a district and an asset. One on a border counts for one side only.
    tree = shapely.STRtree(shapely.points(x, y))
    on_border = tree.query(shapely.boundary(districts), "intersects")
    on_border = on_border[:, np.unique(on_border[1], return_index=True)[1]]
    district, asset = np.hstack([tree.query(districts, "contains"), on_border])
    rows = np.append(district, np.full(len(codes), len(districts)))
    return tabulate(rows, np.append(codes[asset], codes), None, len(districts))


def _tabulate_metres(lines: Shapes, classes: Source, districts: Shapes, job: Job) -> Doubles:
    district, line = shapely.STRtree(lines).query(districts, "intersects")
    shapely.prepare(districts)
    in_district = lines[line]
    crosses_border = ~shapely.contains_properly(districts[district], in_district)
    job.check_cancelled()
    in_district[crosses_border] = shapely.intersection(
        in_district[crosses_border], districts[district[crosses_border]]
    )
    # The whole lines follow, for the row of all ground.
    owner, simple_lines = split_parts(np.concatenate([in_district, lines]))
    rows = np.append(district, np.full(len(lines), len(districts)))[owner]
    pieces = cut_at_cell_edges(simple_lines, classes.grid)
    codes = _class_at(classes, pieces.x, pieces.y, job)
    return tabulate(rows[pieces.line], codes, pieces.metres, len(districts))


def _class_at(classes: Source, x: Doubles, y: Doubles, job: Job) -> Indices:
    """Return the class under each point, or 0 off the map."""
    return np.nan_to_num(values_at(classes, *classes.grid.cells_at(x, y), job)[0]).astype(np.intp)
