"""A raster's checksum, whatever tiles it is read in."""

import numpy as np
import pytest
from helpers import UTM
from lsm.lsm_plugin.raster.checksum import checksum
from lsm.lsm_plugin.raster.grid import Grid


@pytest.mark.parametrize("kind", [np.float32, np.uint8])
def test_a_checksum_follows_the_cells_and_not_the_tiles(kind):
    rng, grid = np.random.default_rng(0), Grid(70, 90, 0, 0, 1, 1, UTM)
    values = rng.uniform(1, 6, (2, 70, 90)).astype(kind)

    def total(cells, side):
        tiles = grid.tiles(side)
        return sum(checksum(cells[(..., *t.slices_in(grid.whole))], t) for t in tiles) % 2**32

    assert total(values, 16) == total(values, 33) == total(values, 100)
    edited = values.copy()
    edited[1, 5, 7] += 1
    others = (edited, values[::-1], values[:, ::-1], values[..., ::-1], np.roll(values, 1, 2))
    assert len({total(each, 33) for each in (values, *others)}) == 6
