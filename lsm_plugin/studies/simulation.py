"""A simulated hill country whose true susceptibility is known."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, spatial, special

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


def simulate(seed: int) -> Region:
    rng = np.random.default_rng(seed)

    def noise(cells: float) -> Field:
        field = ndimage.gaussian_filter(rng.normal(size=(SIDE, SIDE)), cells, mode="wrap")
        return (field - field.mean()) / field.std()

    rivers, roads = noise(16), noise(24)
    to_river, to_road = _cells_to_zero(rivers), _cells_to_zero(roads)
    upland = 1 - np.exp(-np.clip(ndimage.gaussian_filter(to_river, 1.5) - 5, 0, None) / 14)
    relief = 230 + 25 * noise(20) + 22 * noise(4) + 5 * noise(1.5)
    elevation = 150 + 12 * noise(60) + 0.8 * to_river + upland * relief
    south, east = np.gradient(elevation, CELL)
    slope = np.degrees(np.arctan(np.hypot(south, east)))
    hollow = ndimage.gaussian_laplace(elevation, 1)

    geology = 2 + np.argmax([noise(9) for _ in range(4)], axis=0)
    geology[to_river < 5] = 1
    cells = np.indices((SIDE, SIDE)).reshape(2, -1).T
    parcels = spatial.KDTree(rng.uniform(0, SIDE, (9000, 2))).query(cells)[1].reshape(SIDE, SIDE)
    by_parcel = rng.random((3, 9000))[:, parcels]
    gentle = ndimage.mean(slope, parcels, np.unique(parcels))[
        np.unique(parcels, return_inverse=True)[1]
    ]
    gentle = gentle.reshape(SIDE, SIDE) < 11
    landcover = np.where(noise(5) > 0.3, 2, 1)
    landcover[by_parcel[0] < np.where(gentle, 0.75, 0.04)] = 3
    landcover[gentle & (by_parcel[0] > 0.95)] = 4
    landcover[to_river < 1] = 5

    truth = special.expit(
        -6.2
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
    flooded = (to_river < 3.5) & (landcover != 5) & (noise(3) > 0.9)
    harvested = (landcover == 3) & (by_parcel[1] < 0.13)
    loss[flooded | harvested] = (0.25 + 0.25 * by_parcel[2])[flooded | harvested]
    after = np.where(noise(7) > 2.0, np.nan, before - loss)  # cloud
    return Region(elevation, geology, landcover, roads, truth, landslides, before, after)


def _cells_to_zero(field: Field) -> Field:
    positive = field > 0
    return (
        ndimage.distance_transform_edt(positive) + ndimage.distance_transform_edt(~positive) - 0.5
    )
