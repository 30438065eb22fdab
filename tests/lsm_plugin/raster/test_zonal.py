"""Sums over zones, against scipy."""

import numpy as np
import pytest
from engine_layers import make_source
from helpers import smooth
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.raster.zonal import CELLS, SQUARES, TOTAL, zonal_sums
from scipy import ndimage

FIELD = smooth(0, (40, 50), 2)
FIELD[10:20, 5:30] = np.nan
ZONES = np.digitize(smooth(1, (40, 50), 4), [-1, -0.3, 0.3, 1]) - 1  # from -1, for none, to 3


def sum_by_zone(source, tile_size):
    def zones_in(tile):
        cells = ZONES[tile.slices_in(source.grid.whole)]
        zones = np.unique(cells[cells >= 0])
        return tile, zones, np.where(cells < 0, -1, np.searchsorted(zones, cells)).astype(np.int32)

    job = Job(tile_size=tile_size)
    return zonal_sums(source, zones_in, count=4, job=job, wanted=lambda tile: True)[0]


def scipy_sums(values):
    return ndimage.sum_labels(np.nan_to_num(values), ZONES + 1, [1, 2, 3, 4])


@pytest.mark.parametrize("tile_size", [9, 64])
def test_amounts_give_their_total_cells_and_squares(tile_size):
    sums = sum_by_zone(make_source(FIELD), tile_size).sums
    np.testing.assert_allclose(sums[TOTAL], scipy_sums(FIELD))
    np.testing.assert_allclose(sums[SQUARES], scipy_sums(FIELD.astype(float) ** 2))
    np.testing.assert_array_equal(sums[CELLS], scipy_sums(np.isfinite(FIELD)))


def test_classes_of_the_same_name_are_counted_together():
    codes = np.round(FIELD).clip(-1, 1)
    source = make_source(codes, kind="categorical", labels={-1: "Rock", 1: "Rock"})
    cells = sum_by_zone(source, tile_size=9).by_label
    assert list(cells) == ["Rock", "0"]
    np.testing.assert_array_equal(cells["Rock"], scipy_sums(np.abs(codes) == 1))
    np.testing.assert_array_equal(cells["0"], scipy_sums(codes == 0))
