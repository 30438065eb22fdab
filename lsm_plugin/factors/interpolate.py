"""A surface from gauges, by inverse distance weighting (Shepard 1968)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from ..core.errors import InputError
from ..core.job import Job
from ..core.kernels import kernel
from ..core.language import say
from ..core.numbers import column_numbers
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.plane import Doubles, Plane, box_around
from ..raster.source import Derived, Source, Values
from ..raster.vectors import Features
from .distance import refuse_far

MISSING = (-9999.9, -9999, -999.9, -999, -99.9, -99, 9999, 9999.9, 99999)
FAR_OUT = 10  # interdecile ranges from the median
FEWEST = 3
FEW_EXTRA = 12
BLOCK = 16  # cells on a side that share a list of nearby gauges


@dataclass(frozen=True, kw_only=True)
class Interpolation:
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

    left_out = np.empty((len(gauges), 1, 1), np.float32)
    for (x, y, _), out in zip(gauges, left_out, strict=True):
        job.check_cancelled()
        others = gauges[tree.query((x, y), min(neighbours + 1, len(gauges)))[1][1:]]
        _weigh(
            np.broadcast_to(x, (1, 1)), np.broadcast_to(y, (1, 1)), others, len(others), power, out
        )
    return Derived(layer.name, grid, (band,), weigh, ()), _findings(gauges[:, 2], left_out.ravel())


def _gauges(layer: Features, field: str, plane: Plane, job: Job) -> Doubles:
    """Rows of x, y and value; gauges at one place are averaged."""
    indices, x, y = layer.points()
    values = np.array(column_numbers(layer.column(field), field, layer.name))[indices]
    known = np.isfinite(values) & ~np.isclose(values[:, None], MISSING, rtol=1e-6).any(axis=1)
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
    low, middle, high = np.quantile(values[known], [0.1, 0.5, 0.9])
    farthest = values[known][np.abs(values[known] - middle).argmax()]
    if abs(farthest - middle) > FAR_OUT * (high - low) > 0:
        job.warn(
            "A gauge of '{layer}' reads {value:g}, far from all others. Check it.",
            layer=layer.name,
            value=farthest,
        )
    means = np.bincount(same.ravel(), values[known]) / np.bincount(same.ravel())
    return np.column_stack([distinct, means])


def _findings(observed: Doubles, left_out: NDArray) -> Interpolation:
    errors, count = left_out - observed, len(observed)
    rmse, plain = float(np.sqrt(np.mean(errors**2))), float(observed.std() * count / (count - 1))
    verdict = say(
        "Each of the {count:,} gauges, left out in turn, is missed by {rmse:.4g} (root mean "
        "square). The mean of the others would miss it by {plain:.4g}.",
        count=count,
        rmse=rmse,
        plain=plain,
    )
    if rmse >= plain:
        verdict += " " + say("So the surface's pattern is not to be trusted.")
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
    for top in range(0, out.shape[0], BLOCK):
        for left in range(0, out.shape[1], BLOCK):
            xs = x[top : top + BLOCK, left : left + BLOCK].copy().ravel()
            ys = y[top : top + BLOCK, left : left + BLOCK].copy().ravel()
            middle_x, middle_y = xs.mean(), ys.mean()
            across = 2 * np.sqrt(((xs - middle_x) ** 2 + (ys - middle_y) ** 2).max())
            away = np.sqrt((gauges[:, 0] - middle_x) ** 2 + (gauges[:, 1] - middle_y) ** 2)
            # No farther gauge can be among the nearest to any cell of the block.
            near = gauges[away <= np.sort(away)[nearest - 1] + across + 1e-6]
            block = out[top : top + BLOCK, left : left + BLOCK]
            block[:] = _weighted_means(xs, ys, near, nearest, power).reshape(block.shape)


@kernel
def _weighted_means(
    xs: Doubles, ys: Doubles, gauges: Doubles, nearest: int, power: float
) -> Doubles:
    squared = np.empty((len(gauges), len(xs)))
    for g, (x, y, _) in enumerate(gauges):
        for n in range(len(xs)):
            squared[g, n] = (xs[n] - x) ** 2 + (ys[n] - y) ** 2 + 1e-12
    extra = len(gauges) - nearest
    for n in range(len(xs) if extra > FEW_EXTRA else 0):
        limit = np.partition(squared[:, n], nearest - 1)[nearest - 1]
        for g in range(len(gauges)):
            squared[g, n] = -1 if squared[g, n] > limit else squared[g, n]
    for _ in range(extra if extra <= FEW_EXTRA else 0):  # quicker: all cells drop their farthest
        farthest, which = np.zeros(len(xs)), np.zeros(len(xs), np.int64)
        for g in range(len(gauges)):
            for n in range(len(xs)):
                which[n] = g if squared[g, n] >= farthest[n] else which[n]
                farthest[n] = max(squared[g, n], farthest[n])
        for n in range(len(xs)):
            squared[which[n], n] = -1
    total, weights = np.zeros(len(xs)), np.zeros(len(xs))
    for g, value in enumerate(gauges[:, 2]):
        spans = squared[g] if power == 2 else np.abs(squared[g]) ** (power / 2)
        for n in range(len(xs)):
            weight = 1 / spans[n] if squared[g, n] > 0 else 0.0
            total[n] += weight * value
            weights[n] += weight
    return total / weights
