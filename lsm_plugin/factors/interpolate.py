"""A surface from gauges, by inverse distance weighting (Shepard 1968)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..core.kernels import kernel
from ..core.language import tr
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.plane import Plane, box_around
from ..raster.source import Derived, Source, Values
from ..vector.features import Features
from ..vector.totals import summary_rows
from .distance import refuse_far
from .readings import check_readings, readings_of

FEWEST = 3
FEW_EXTRA = 12
BLOCK = 16  # cells on a side that share a list of nearby gauges


@dataclass(frozen=True, kw_only=True)
class Interpolation:
    result_kind: ClassVar[str] = "interpolation"

    verdict: str
    gauges: int
    rmse: float
    mae: float
    bias: float
    rmse_of_mean: float
    """The error of giving each gauge the mean of the others."""
    observed: list[float]
    left_out: list[float]
    """Each gauge's value as interpolated from the others."""


def interpolate(
    layer: Features, field: str, grid: Grid, band: Band, power: float, neighbours: int, job: Job
) -> tuple[Source, Interpolation]:
    plane = Plane.of(grid)
    gauges = _gauges(layer, field, plane, job)
    tree, nearest = KDTree(gauges[:, :2]), min(neighbours, len(gauges))

    def weigh(window: Window) -> Values:
        x, y = plane.centres(window)
        low, high = box_around(x, y)
        reach = tree.query((low + high) / 2, [nearest])[0][0] + np.hypot(*(high - low))
        near = gauges[tree.query_ball_point((low + high) / 2, reach + 1e-6, return_sorted=True)]
        out = np.empty((1, *window.shape), np.float32)
        _weigh(x, y, near, nearest, power, out[0])
        return out

    left_out = np.empty((len(gauges), 1))
    for (x, y, _), out in zip(gauges, left_out, strict=True):
        job.check_cancelled()
        others = gauges[tree.query((x, y), min(neighbours + 1, len(gauges)))[1][1:]]
        _weighted_means(np.array([x]), np.array([y]), others, len(others), power, out)
    return Derived(layer.name, grid, (band,), weigh, ()), _findings(gauges[:, 2], left_out.ravel())


def _gauges(layer: Features, field: str, plane: Plane, job: Job) -> Doubles:
    """Rows of x, y and value; gauges at one place are averaged."""
    if totals := summary_rows(layer.attributes, layer.name, job):
        layer = layer.only([row for row in range(len(layer.geometries)) if row not in totals])
    indices, x, y = layer.points()
    values = readings_of(layer.column(field), field, layer.name)[indices]
    known = np.isfinite(values)
    if lacking := len(layer.geometries) - len(set(indices[known])):
        job.warn(
            "{count:,} gauges of '{layer}' have no value or no place, and are left out.",
            count=lacking,
            layer=layer.name,
        )
    places = plane.project(x, y).T
    low, high = plane.outline()
    refuse_far(np.hypot(*np.maximum(np.maximum(low - places, places - high), 0).T), layer.name)
    known &= np.isfinite(places).all(axis=1)
    distinct, same = np.unique(places[known], axis=0, return_inverse=True)
    if len(distinct) < FEWEST:
        raise InputError(
            "Field '{field}' of layer '{layer}' has a value at {count} places; {least} are needed. "
            "Check the field, or add gauges.",
            field=field,
            layer=layer.name,
            count=len(distinct),
            least=FEWEST,
        )
    check_readings(values[known], field, layer.name, job)
    means = np.bincount(same.ravel(), values[known]) / np.bincount(same.ravel())
    return np.column_stack([distinct, means])


def _findings(observed: Doubles, left_out: NDArray) -> Interpolation:
    errors, count = left_out - observed, len(observed)
    rmse, plain = float(np.sqrt(np.mean(errors**2))), float(observed.std() * count / (count - 1))
    verdict = tr(
        "Each of the {count:,} gauges, left out in turn, is missed by {rmse:.4g} (root mean "
        "square). The mean of the others would miss it by {plain:.4g}.",
        count=count,
        rmse=rmse,
        plain=plain,
    )
    if rmse >= plain:
        verdict += " " + tr("So the surface's pattern is not to be trusted.")
    return Interpolation(
        verdict=verdict,
        gauges=count,
        rmse=rmse,
        mae=float(np.abs(errors).mean()),
        bias=float(errors.mean()),
        rmse_of_mean=plain,
        observed=observed.tolist(),
        left_out=left_out.tolist(),
    )


@kernel
def _weigh(
    x: Doubles, y: Doubles, gauges: Doubles, nearest: int, power: float, out: Values
) -> None:
    # Loops throughout, since array expressions take numba seconds to compile.
    xs, ys, means = np.empty(BLOCK**2), np.empty(BLOCK**2), np.empty(BLOCK**2)
    away, spare, near = np.empty(len(gauges)), np.empty(len(gauges)), np.empty((len(gauges), 3))
    for top in range(0, out.shape[0], BLOCK):
        for left in range(0, out.shape[1], BLOCK):
            height, width = min(BLOCK, out.shape[0] - top), min(BLOCK, out.shape[1] - left)
            middle = top + height // 2, left + width // 2
            reach, count = 0.0, 0
            for row in range(height):
                for column in range(width):
                    n, cell = row * width + column, (top + row, left + column)
                    xs[n], ys[n] = x[cell], y[cell]
                    reach = max(reach, (xs[n] - x[middle]) ** 2 + (ys[n] - y[middle]) ** 2)
            for g in range(len(gauges)):
                squared = (gauges[g, 0] - x[middle]) ** 2 + (gauges[g, 1] - y[middle]) ** 2
                away[g] = spare[g] = np.sqrt(squared)
            # No farther gauge can be among the nearest to any cell of the block.
            limit = _ranked(spare, nearest - 1) + 2 * np.sqrt(reach) + 1e-6
            for g in range(len(gauges)):
                for part in range(3):
                    near[count, part] = gauges[g, part]
                count += away[g] <= limit
            _weighted_means(xs, ys, near[:count], nearest, power, means[: height * width])
            for row in range(height):
                for column in range(width):
                    out[top + row, left + column] = means[row * width + column]


@kernel
def _ranked(values: Doubles, rank: int) -> float:
    """The value of that rank, by Hoare's selection, which reorders them."""
    low, high = 0, len(values) - 1
    while low < high:
        pivot, up, down = values[rank], low, high
        while up <= down:
            while values[up] < pivot:
                up += 1
            while values[down] > pivot:
                down -= 1
            if up <= down:
                values[up], values[down], up, down = values[down], values[up], up + 1, down - 1
        low, high = up if down < rank else low, down if rank < up else high
    return values[rank]


@kernel
def _weighted_means(
    xs: Doubles, ys: Doubles, gauges: Doubles, nearest: int, power: float, out: Doubles
) -> None:
    cells, extra = len(out), len(gauges) - nearest
    squared, spare = np.empty((len(gauges), cells)), np.empty(len(gauges))
    for g in range(len(gauges)):
        for n in range(cells):
            squared[g, n] = (xs[n] - gauges[g, 0]) ** 2 + (ys[n] - gauges[g, 1]) ** 2 + 1e-12
    for n in range(cells if extra > FEW_EXTRA else 0):
        for g in range(len(gauges)):
            spare[g] = squared[g, n]
        limit, places = _ranked(spare, nearest - 1), nearest
        for g in range(len(gauges)):
            places -= squared[g, n] < limit
        for g in range(len(gauges)):  # of gauges equally far, the first are kept, as below
            places -= squared[g, n] == limit
            if squared[g, n] > limit or (squared[g, n] == limit and places < 0):
                squared[g, n] = -1
    for _ in range(extra if extra <= FEW_EXTRA else 0):  # quicker: all cells drop their farthest
        farthest, which = np.zeros(cells), np.zeros(cells)
        for g in range(len(gauges)):
            for n in range(cells):
                which[n] = g if squared[g, n] >= farthest[n] else which[n]
                farthest[n] = max(squared[g, n], farthest[n])
        for n in range(cells):
            squared[int(which[n]), n] = -1
    total, weights = np.zeros(cells), np.zeros(cells)
    for g in range(len(gauges)):
        spans, value = squared[g], gauges[g, 2]
        for n in range(cells if power != 2 else 0):
            spans[n] = spans[n] ** (power / 2) if spans[n] > 0 else -1
        for n in range(cells):
            weight = 1 / spans[n] if spans[n] > 0 else 0.0
            total[n] += weight * value
            weights[n] += weight
    for n in range(cells):
        out[n] = total[n] / weights[n]
