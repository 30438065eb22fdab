"""A simulated hill country whose true susceptibility is known."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, spatial, special

from ..core.arrays import Doubles, Integers, Mask
from ..core.choices import SEED

SIDE = 480  # cells
CELL = 30.0  # metres
LANDSLIDES = 1200
PARCELS = 9000

GEOLOGY = {1: "Alluvium", 2: "Clay shale", 3: "Flysch", 4: "Marl", 5: "Sandstone"}
ALLUVIUM, CLAY_SHALE = 1, 2
LANDCOVER = {1: "Forest", 2: "Grassland", 3: "Cropland", 4: "Built-up", 5: "Water"}
FOREST, GRASSLAND, CROPLAND, BUILT_UP, WATER = LANDCOVER
# These are looked up by class code, so their first entry is unused.
GEOLOGY_LOG_ODDS = np.array([0, -2.0, 1.3, 0.3, 0.5, -1.2])
LANDCOVER_LOG_ODDS = np.array([0, -0.5, 0.5, 0.0, 0.0, -9.0])
LANDCOVER_NDVI = np.array([0, 0.82, 0.68, 0.66, 0.25, -0.1])


@dataclass(frozen=True, kw_only=True)
class Region:
    """The simulated region. All but `landslides` are arrays of SIDE x SIDE cells."""

    elevation: Doubles
    geology: Integers
    landcover: Integers
    roads: Doubles
    """A smooth surface, whose zero contour the roads follow."""
    truth: Doubles
    """The susceptibility that the landslides were drawn from."""
    landslides: Doubles
    """For each: row, column, length and width in cells, and downslope direction in radians."""
    ndvi_before: Doubles
    ndvi_after: Doubles
    """NaN under cloud."""
    ndvi_loss: Doubles
    """Known also under cloud."""
    flooded: Mask
    rain: Doubles
    """Millimetres in the storm."""


def smooth_noise(rng: np.random.Generator, cells: float) -> Doubles:
    """Draw a surface of mean 0 and variance 1, smoothed by a Gaussian whose sigma is `cells`."""
    surface = ndimage.gaussian_filter(rng.normal(size=(SIDE, SIDE)), cells, mode="wrap")
    return (surface - surface.mean()) / surface.std()


def simulate() -> Region:
    """Make the region, which is the same every time.

    Its numbers are invented, to look like a real hill country. Every step draws from one random
    generator, so reordering the steps gives another region.
    """
    rng = np.random.default_rng(SEED)
    noise = partial(smooth_noise, rng)
    cells = np.indices((SIDE, SIDE)).reshape(2, -1).T

    to_river, beyond_floor, river_level = _valleys(cells, rng)
    valley_floor = beyond_floor == 0
    upland = 1 - np.exp(-ndimage.gaussian_filter(beyond_floor, 1) / 22)
    relief = 330 + 45 * noise(30) + 22 * noise(4) + 5 * noise(1.5)
    elevation = ndimage.gaussian_filter(river_level, 8) + 0.5 * to_river + upland * relief
    rise_south, rise_east = np.gradient(elevation, CELL)
    slope = np.degrees(np.arctan(np.hypot(rise_south, rise_east)))
    downslope = np.arctan2(-rise_south, -rise_east)
    hollow = ndimage.gaussian_laplace(elevation, 1)
    roads = noise(30)

    geology = CLAY_SHALE + np.argmax([noise(9) for _ in range(4)], axis=0)
    geology[valley_floor] = ALLUVIUM

    # Land is farmed, built on and harvested by the parcel, so each parcel gets one random draw.
    parcels = spatial.KDTree(rng.uniform(0, SIDE, (PARCELS, 2))).query(cells)[1].reshape(SIDE, SIDE)
    use_draw, harvest_draw, loss_draw = rng.random((3, PARCELS))[:, parcels]
    mean_slope = np.bincount(parcels.ravel(), slope.ravel()) / np.bincount(parcels.ravel()).clip(1)
    gentle = mean_slope[parcels] < 11
    landcover = np.where(noise(5) > 0.3, GRASSLAND, FOREST)
    landcover[use_draw < np.where(gentle, 0.75, 0.04)] = CROPLAND
    landcover[gentle & (use_draw > 0.95)] = BUILT_UP
    landcover[valley_floor & (to_river < 0.8)] = WATER

    rain = 160 + 30 * smooth_noise(np.random.default_rng(SEED + 2), 70)
    truth = special.expit(
        -6.2
        + 0.01 * (rain - 160)
        + 5.5 * special.expit((slope - 20) / 4.5)
        + 0.6 * np.tanh(hollow / hollow.std())
        + 0.9 * np.exp(-_cells_to_zero(roads) / 4)
        + GEOLOGY_LOG_ODDS[geology]
        + LANDCOVER_LOG_ODDS[landcover]
    )

    def draw_landslides(count: int) -> Doubles:
        chosen = rng.choice(truth.size, count, replace=False, p=(truth / truth.sum()).ravel())
        length = rng.lognormal(0.2, 0.45, count)
        place = cells[chosen] + rng.uniform(0.2, 0.8, (count, 2))
        width = length * rng.uniform(0.4, 0.7, count)
        return np.column_stack([place, length, width, downslope.ravel()[chosen]])

    landslides = draw_landslides(LANDSLIDES)
    ndvi_before = LANDCOVER_NDVI[landcover] + 0.03 * noise(2)
    loss = 0.035 * noise(0.7)
    # The satellite also sees landslides that the mappers missed.
    for row, column, length, _, _ in np.vstack([landslides, draw_landslides(LANDSLIDES // 2)]):
        reach = int(length > 1.2)
        top, left = max(0, int(row) - reach), max(0, int(column) - reach)
        loss[top : int(row) + reach + 1, left : int(column) + reach + 1] = rng.uniform(0.1, 0.45)
    flooded = valley_floor & (landcover != WATER) & (noise(8) > 0.2)
    harvested = (landcover == CROPLAND) & (harvest_draw < 0.19)
    loss[flooded | harvested] = (0.25 + 0.25 * loss_draw)[flooded | harvested]
    cloud = noise(14) > 2.1
    return Region(
        elevation=elevation,
        geology=geology,
        landcover=landcover,
        roads=roads,
        truth=truth,
        landslides=landslides,
        ndvi_before=ndvi_before,
        ndvi_after=np.where(cloud, np.nan, ndvi_before - loss),
        ndvi_loss=loss,
        flooded=flooded,
        rain=rain,
    )


def _valleys(cells: NDArray, rng: np.random.Generator) -> tuple[Doubles, Doubles, Doubles]:
    """Grow rivers, and describe each cell by the nearest one.

    Returns the distance to it, the distance beyond its valley floor (both in cells) and its height.
    The rivers grow as a tree from an outlet, toward random places that have none near.
    """
    places, downstream = [np.array([SIDE + 5.0, SIDE / 2])], [0]
    for target in rng.uniform(-10, SIDE + 10, (400, 2)):
        node = int(np.argmin(np.linalg.norm(np.array(places) - target, axis=1)))
        gap = float(np.linalg.norm(target - places[node]))
        sway = 0.0
        for _ in range(int(min(gap - 8, 70)) if gap > 24 else 0):
            sway = 0.92 * sway + rng.normal(0, 0.2)
            heading = np.arctan2(*(target - places[node])) + sway
            places.append(places[node] + np.array([np.sin(heading), np.cos(heading)]))
            downstream.append(node)
            node = len(places) - 1
    upstream, level = np.ones(len(places)), np.full(len(places), 120.0)
    for node in range(len(places) - 1, 0, -1):
        upstream[downstream[node]] += upstream[node]
    for node in range(1, len(places)):
        level[node] = level[downstream[node]] + 5 / np.sqrt(upstream[node])
    distance, nearest = (
        each.reshape(SIDE, SIDE) for each in spatial.KDTree(np.array(places)).query(cells)
    )
    half_width = ndimage.gaussian_filter(0.3 * np.sqrt(upstream[nearest].clip(30) - 30), 4)
    return distance, np.clip(distance - half_width, 0, None), level[nearest]


def _cells_to_zero(surface: Doubles) -> Doubles:
    """The distance, in cells, to the surface's zero contour."""
    positive = surface > 0
    return (
        ndimage.distance_transform_edt(positive) + ndimage.distance_transform_edt(~positive) - 0.5
    )
