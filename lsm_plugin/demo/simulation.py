"""A simulated hill country whose true susceptibility is known."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, spatial, special

from ..core.choices import SEED

Field = NDArray[np.float64]

SIDE = 480  # cells
CELL = 30.0  # metres
LANDSLIDES = 1200
GEOLOGY = {1: "Alluvium", 2: "Clay shale", 3: "Flysch", 4: "Marl", 5: "Sandstone"}
WEAKNESS = np.array([0, -2.0, 1.3, 0.3, 0.5, -1.2])  # log-odds, by code
LANDCOVER = {1: "Forest", 2: "Grassland", 3: "Cropland", 4: "Built-up", 5: "Water"}
BARENESS = np.array([0, -0.5, 0.5, 0.0, 0.0, -9.0])
GREENNESS = np.array([0, 0.82, 0.68, 0.66, 0.25, -0.1])


@dataclass(frozen=True)
class Region:
    elevation: Field
    geology: NDArray[np.int64]
    landcover: NDArray[np.int64]
    roads: Field
    """Roads follow this field's zero line."""
    truth: Field
    landslides: Field
    """Row, column, length and width in cells, and the downslope direction in radians."""
    ndvi_before: Field
    ndvi_after: Field
    loss: Field
    """Of NDVI, also under cloud."""
    flooded: NDArray[np.bool_]
    rain: Field
    """Millimetres in the storm."""


def smooth_noise(rng: np.random.Generator, cells: float) -> Field:
    field = ndimage.gaussian_filter(rng.normal(size=(SIDE, SIDE)), cells, mode="wrap")
    return (field - field.mean()) / field.std()


def simulate() -> Region:
    rng = np.random.default_rng(SEED)

    noise = partial(smooth_noise, rng)
    cells = np.indices((SIDE, SIDE)).reshape(2, -1).T
    to_river, beyond_floor, river_level = _valleys(cells, rng)
    upland = 1 - np.exp(-ndimage.gaussian_filter(beyond_floor, 1) / 22)
    relief = 330 + 45 * noise(30) + 22 * noise(4) + 5 * noise(1.5)
    elevation = ndimage.gaussian_filter(river_level, 8) + 0.5 * to_river + upland * relief
    roads = noise(30)
    to_road = _cells_to_zero(roads)
    south, east = np.gradient(elevation, CELL)
    slope = np.degrees(np.arctan(np.hypot(south, east)))
    hollow = ndimage.gaussian_laplace(elevation, 1)

    geology = 2 + np.argmax([noise(9) for _ in range(4)], axis=0)
    floor = beyond_floor == 0
    geology[floor] = 1
    parcels = spatial.KDTree(rng.uniform(0, SIDE, (9000, 2))).query(cells)[1].reshape(SIDE, SIDE)
    by_parcel = rng.random((3, 9000))[:, parcels]
    mean_slope = np.bincount(parcels.ravel(), slope.ravel()) / np.bincount(parcels.ravel()).clip(1)
    gentle = mean_slope[parcels] < 11
    landcover = np.where(noise(5) > 0.3, 2, 1)
    landcover[by_parcel[0] < np.where(gentle, 0.75, 0.04)] = 3
    landcover[gentle & (by_parcel[0] > 0.95)] = 4
    landcover[floor & (to_river < 0.8)] = 5

    rain = 160 + 30 * smooth_noise(np.random.default_rng(SEED + 2), 70)
    truth = special.expit(
        -6.2
        + 0.01 * (rain - 160)
        + 5.5 * special.expit((slope - 20) / 4.5)
        + 0.6 * np.tanh(hollow / hollow.std())
        + 0.9 * np.exp(-to_road / 4)
        + WEAKNESS[geology]
        + BARENESS[landcover]
    )

    def failures(count: int) -> Field:
        chosen = rng.choice(truth.size, count, replace=False, p=(truth / truth.sum()).ravel())
        length = rng.lognormal(0.2, 0.45, count)
        place = cells[chosen] + rng.uniform(0.2, 0.8, (count, 2))
        downslope = np.arctan2(-south, -east).ravel()[chosen]
        return np.column_stack([place, length, length * rng.uniform(0.4, 0.7, count), downslope])

    landslides = failures(LANDSLIDES)
    before = GREENNESS[landcover] + 0.03 * noise(2)
    loss = 0.035 * noise(0.7)
    # The satellite also sees landslides that the mappers missed.
    for row, column, length, _, _ in np.vstack([landslides, failures(LANDSLIDES // 2)]):
        reach = int(length > 1.2)
        top, left = max(0, int(row) - reach), max(0, int(column) - reach)
        loss[top : int(row) + reach + 1, left : int(column) + reach + 1] = rng.uniform(0.1, 0.45)
    flooded = floor & (landcover != 5) & (noise(8) > 0.2)
    harvested = (landcover == 3) & (by_parcel[1] < 0.19)
    loss[flooded | harvested] = (0.25 + 0.25 * by_parcel[2])[flooded | harvested]
    after = np.where(noise(14) > 2.1, np.nan, before - loss)  # cloud
    return Region(
        elevation, geology, landcover, roads, truth, landslides, before, after, loss, flooded, rain
    )


def _valleys(cells: NDArray, rng: np.random.Generator) -> tuple[Field, Field, Field]:
    """Cells to the nearest river and beyond its valley floor, and that river's height.

    The rivers grow as a tree from an outlet, toward random places that have none near.
    """
    places, below = [np.array([SIDE + 5.0, SIDE / 2])], [0]
    for target in rng.uniform(-10, SIDE + 10, (400, 2)):
        node = int(np.argmin(np.linalg.norm(np.array(places) - target, axis=1)))
        gap = float(np.linalg.norm(target - places[node]))
        sway = 0.0
        for _ in range(int(min(gap - 8, 70)) if gap > 24 else 0):
            sway = 0.92 * sway + rng.normal(0, 0.2)
            heading = np.arctan2(*(target - places[node])) + sway
            places.append(places[node] + np.array([np.sin(heading), np.cos(heading)]))
            below.append(node)
            node = len(places) - 1
    upstream, level = np.ones(len(places)), np.full(len(places), 120.0)
    for node in range(len(places) - 1, 0, -1):
        upstream[below[node]] += upstream[node]
    for node in range(1, len(places)):
        level[node] = level[below[node]] + 5 / np.sqrt(upstream[node])
    distance, nearest = (
        each.reshape(SIDE, SIDE) for each in spatial.KDTree(np.array(places)).query(cells)
    )
    half_width = ndimage.gaussian_filter(0.3 * np.sqrt(upstream[nearest].clip(30) - 30), 4)
    return distance, np.clip(distance - half_width, 0, None), level[nearest]


def _cells_to_zero(field: Field) -> Field:
    positive = field > 0
    return (
        ndimage.distance_transform_edt(positive) + ndimage.distance_transform_edt(~positive) - 0.5
    )
