"""A surface from gauges, by inverse distance weighting (Shepard 1968)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from scipy.spatial import KDTree

from ...core.arrays import Doubles, Floats
from ...core.errors import InputError
from ...core.job import Job
from ...core.language import tr
from ...raster.bands import Band
from ...raster.grid import Grid
from ...raster.plane import Plane, box_around
from ...raster.source import Derived, Source
from ...raster.window import Window
from ...vector.features import Features
from ...vector.totals import summary_rows
from ..distance import refuse_far_layer
from .idw_kernel import ROUNDING_METRES, idw_at_points, idw_on_cells
from .readings import check_readings, parse_readings

MIN_GAUGES = 3


@dataclass(frozen=True, kw_only=True)
class InterpolationAccuracy:
    """Leave-one-out errors, in the unit of the readings. The fields are keys of results files."""

    result_kind: ClassVar[str] = "interpolation"

    verdict: str
    gauges: int
    """The number of places with a reading."""
    rmse: float
    mae: float
    bias: float
    """The mean of interpolated minus observed."""
    rmse_of_mean: float
    """The error of giving each gauge the mean of the others: the baseline to beat."""
    observed: list[float]
    """Each gauge's reading."""
    left_out: list[float]
    """Each gauge's value as interpolated from the others."""


def interpolate_gauges(
    layer: Features, field: str, grid: Grid, job: Job, *, band: Band, power: float, neighbours: int
) -> tuple[Source, InterpolationAccuracy]:
    """Interpolate a field of points to the grid, and measure the error by leaving each point out.

    Parameters
    ----------
    band
        The description of the surface.
    power
        A gauge's weight is one over its distance to this power.
    neighbours
        How many of the nearest gauges each cell uses.

    Raises
    ------
    InputError
        If fewer than MIN_GAUGES places have a reading, or a reading cannot be a real one.
    """
    plane = Plane.of(grid)
    gauges = _read_gauges(layer, field, plane, job)
    tree = KDTree(gauges[:, :2])
    neighbours = min(neighbours, len(gauges))

    def interpolate(window: Window) -> Floats:
        x, y = plane.centres(window)
        low, high = box_around(x, y)
        middle, diagonal = (low + high) / 2, np.hypot(*(high - low))
        # No gauge beyond this radius can be among the nearest to any cell of the window.
        radius = tree.query(middle, [neighbours])[0][0] + diagonal + ROUNDING_METRES
        nearby = gauges[tree.query_ball_point(middle, radius, return_sorted=True)]
        surface = np.empty((1, *window.shape), np.float32)
        idw_on_cells(x, y, nearby, neighbours, power, surface[0])
        return surface

    left_out = np.empty((len(gauges), 1))
    for (x, y, _), estimate in zip(gauges, left_out, strict=True):
        job.check_cancelled()
        _, nearest = tree.query((x, y), min(neighbours + 1, len(gauges)))
        others = gauges[nearest[1:]]  # the nearest is the gauge itself
        idw_at_points(np.array([x]), np.array([y]), others, len(others), power, estimate)
    accuracy = _measure_accuracy(gauges[:, 2], left_out.ravel())
    return Derived(layer.name, grid, (band,), interpolate, ()), accuracy


def _read_gauges(layer: Features, field: str, plane: Plane, job: Job) -> Doubles:
    """Rows of x and y in metres, and the reading. Gauges at one place are averaged."""
    if total_rows := summary_rows(layer.attributes, layer.name, job):
        layer = layer.subset([row for row in range(len(layer.geometries)) if row not in total_rows])
    feature_indices, x, y = layer.points()
    readings = parse_readings(layer.column(field), field, layer.name)[feature_indices]
    usable = np.isfinite(readings)
    if unusable_count := len(layer.geometries) - len(set(feature_indices[usable])):
        job.warn(
            "{count:,} gauges of '{layer}' have no value or no coordinates, and are left out.",
            count=unusable_count,
            layer=layer.name,
        )
    places = plane.project(x, y).T
    low, high = plane.bounding_box()
    offsets_from_grid = np.maximum(np.maximum(low - places, places - high), 0)
    refuse_far_layer(np.hypot(*offsets_from_grid.T), layer.name)
    usable &= np.isfinite(places).all(axis=1)
    distinct_places, place_indices = np.unique(places[usable], axis=0, return_inverse=True)
    if len(distinct_places) < MIN_GAUGES:
        raise InputError(
            "Field '{field}' of layer '{layer}' has a value at {count} places; {least} are needed. "
            "Check the field, or add gauges.",
            field=field,
            layer=layer.name,
            count=len(distinct_places),
            least=MIN_GAUGES,
        )
    check_readings(readings[usable], field, layer.name, job)
    place_indices = place_indices.ravel()
    means = np.bincount(place_indices, readings[usable]) / np.bincount(place_indices)
    return np.column_stack([distinct_places, means])


def _measure_accuracy(observed: Doubles, left_out: Doubles) -> InterpolationAccuracy:
    errors = left_out - observed
    count = len(observed)
    rmse = float(np.sqrt(np.mean(errors**2)))
    rmse_of_mean = float(observed.std() * count / (count - 1))
    verdict = tr(
        "When each of the {count:,} gauges is estimated from the others, the root mean square "
        "error is {rmse:.4g}. Simply taking the mean of the others gives an error of {plain:.4g}.",
        count=count,
        rmse=rmse,
        plain=rmse_of_mean,
    )
    if rmse >= rmse_of_mean:
        verdict += " " + tr("So the surface's pattern is not to be trusted.")
    return InterpolationAccuracy(
        verdict=verdict,
        gauges=count,
        rmse=rmse,
        mae=float(np.abs(errors).mean()),
        bias=float(errors.mean()),
        rmse_of_mean=rmse_of_mean,
        observed=observed.tolist(),
        left_out=left_out.tolist(),
    )
