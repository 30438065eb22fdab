"""The domain with runout, against Dijkstra's search of all downhill paths."""

import heapq
import math

import numpy as np
from engine_layers import open_values
from helpers import CELL, read, smooth
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.physics.runout import Runout
from lsm.lsm_plugin.raster.runner import save_raster
from lsm.lsm_plugin.sampling.eligibility import EligibilityMask
from lsm.lsm_plugin.validation.runout_domain import runout_domain


def test_runout_equals_a_search_of_paths_at_any_tile_size():
    heights = 40 * smooth(0, (50, 60), 4)
    slope = np.degrees(np.arctan(np.hypot(*np.gradient(heights, CELL)))).astype(np.float32)
    stack = open_values("stack", np.stack([heights, slope]), names=["elevation", "slope"])
    queue = [(-float(heights[r, c]), r, c) for r, c in np.argwhere(slope >= 15)]
    heapq.heapify(queue)
    reached = np.zeros(slope.shape, bool)
    while queue:
        line, row, column = heapq.heappop(queue)
        if not reached[row, column]:
            reached[row, column] = True
            for r in range(max(0, row - 1), min(50, row + 2)):
                for c in range(max(0, column - 1), min(60, column + 2)):
                    left = -line - math.hypot(r - row, c - column) * CELL * math.tan(
                        math.radians(11)
                    )
                    if heights[r, c] <= min(left, heights[row, column]):
                        heapq.heappush(queue, (-left, r, c))
    assert reached.sum() > 1.2 * (slope >= 15).sum()
    rule = EligibilityMask.of(stack, min_slope=15, exclude="", landcover="")
    for metres in (2000, 90):
        for size in (64, 17):
            save_raster(
                runout_domain(stack, rule, Runout(11, metres)),
                f"{metres}_{size}.tif",
                Job(tile_size=size),
            )
        np.testing.assert_array_equal(read(f"{metres}_64.tif"), read(f"{metres}_17.tif"))
    np.testing.assert_array_equal(read("2000_17.tif"), reached)
    assert read("90_17.tif").sum() < reached.sum()
