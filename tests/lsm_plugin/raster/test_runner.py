"""The tile runner gives the same results whatever the size of its tiles and its threads."""

from pathlib import Path

import numpy as np
import pytest
from engine_layers import make_grid, make_source, read_all
from helpers import read, smooth
from lsm.lsm_plugin.core.errors import Cancelled
from lsm.lsm_plugin.core.job import Job, Listener
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.histogram import raster_histogram
from lsm.lsm_plugin.raster.runner import save_raster, scan_tiles, thumbnail, values_at, write_tiles
from lsm.lsm_plugin.raster.source import NO_CODE, Derived
from lsm.lsm_plugin.raster.writer import Writer
from scipy import ndimage

FIELD = smooth(0, (70, 95), 3)
FIELD[:20, :20] = np.nan


@pytest.fixture(params=[(None, 1), (16, 1), (16, 4), (37, 3)], ids=str)
def job(request):
    tile_size, threads = request.param
    return Job(tile_size=tile_size, threads=threads)


class Progress(Listener):
    def __init__(self, cancel_after=np.inf):
        self.fractions = []
        self.cancel_after = cancel_after

    def progress(self, fraction):
        self.fractions.append(fraction)

    def cancelled(self):
        return max(self.fractions, default=0) > self.cancel_after


def staged(name):
    """Outputs are written in a folder beside their final place."""
    Path("staging").mkdir(exist_ok=True)
    return Path("staging", name).absolute()


@pytest.mark.parametrize("name", ["mean.tif", "mean.vrt"])
def test_a_filter_with_a_halo_equals_scipys_on_the_whole_array(job, name):
    weights = np.ones((5, 5))

    def window_sum(window, values):
        return ndimage.correlate(values[0], weights)[None, 2:-2, 2:-2]

    source = make_source(FIELD)
    sums = Derived("sums", source.grid, source.bands, window_sum, (source,), halo=2)
    saved = save_raster(sums, staged(name), job)
    expected = ndimage.correlate(FIELD, weights, mode="constant", cval=np.nan)
    np.testing.assert_array_equal(read(staged(name)), expected)
    assert saved.raster.grid.offset_in(source.grid) == (0, 0)
    assert saved.summary.cells == np.isfinite(expected).sum()
    assert saved.summary.lowest == np.nanmin(expected)
    assert saved.summary.highest == np.nanmax(expected)


def test_one_pass_writes_floats_and_bytes_and_returns_the_tallies(job):
    source = make_source(FIELD)

    def threshold(tile):
        values = source.read(tile)
        codes = np.where(np.isnan(values), NO_CODE, 1 + (values > 0)).astype(np.uint8)
        return [values, codes], np.sum(values > 0)

    floats = Writer(Path("floats.tif"), source.grid, [Band("values")], job)
    codes = Writer(Path("codes.tif"), source.grid, [Band("codes")], job, as_bytes=True)
    assert sum(write_tiles(threshold, [floats, codes], job)) == np.sum(FIELD > 0)
    np.testing.assert_array_equal(read("floats.tif"), FIELD)
    np.testing.assert_array_equal(read("codes.tif"), 1 + (FIELD > 0) + 0 * FIELD)
    assert codes.summary.cells == np.isfinite(FIELD).sum()
    assert (codes.summary.lowest, codes.summary.highest) == (1, 2)


def test_values_at_cells_equal_indexing_and_are_nan_off_the_grid(job):
    rows, columns = np.random.default_rng(0).integers(-1, [71, 96], (500, 2)).T
    padded = np.pad([FIELD, -FIELD], [(0,), (1,), (1,)], constant_values=np.nan)
    values = values_at(make_source([FIELD, -FIELD]), rows, columns, job)
    np.testing.assert_array_equal(values, padded[:, rows + 1, columns + 1])


def test_a_small_picture_takes_every_nth_cell(job):
    np.testing.assert_array_equal(thumbnail(make_source(FIELD), job, side=20), FIELD[::5, ::5])


def test_the_histogram_of_a_small_raster_is_exact(job):
    source = make_source(FIELD.round(1))
    histogram = raster_histogram(lambda tile: (source.read(tile)[0], None), source.grid, job)
    values, counts = np.unique(read_all(source)[0][np.isfinite(FIELD)], return_counts=True)
    np.testing.assert_array_equal(histogram.means, values)
    np.testing.assert_array_equal(histogram.counts, counts)


def test_tiles_come_in_order_and_unwanted_ones_are_skipped():
    grid, progress = make_grid(70, 95), Progress()
    job = Job(progress, tile_size=16, threads=4)
    tiles = list(scan_tiles(lambda tile: tile, grid, job, wanted=lambda tile: tile.row != 16))
    assert tiles == [tile for tile in grid.tiles(16) if tile.row != 16]
    assert progress.fractions == sorted(progress.fractions)
    assert progress.fractions[-1] == 1


def test_an_error_in_a_tile_reaches_the_caller_as_it_is():
    with pytest.raises(ZeroDivisionError):
        list(scan_tiles(lambda tile: 1 / (tile.row - 16), make_grid(70, 95), Job(tile_size=16)))


def test_a_cancelled_vrt_resumes_without_computing_its_finished_sheets_again():
    field, computed = make_source(FIELD), []

    def record(window, values):
        computed.append(window)
        return values

    source = Derived("field", field.grid, field.bands, record, (field,))
    with pytest.raises(Cancelled):
        save_raster(source, staged("field.vrt"), Job(Progress(cancel_after=0.5), tile_size=16))
    computed.clear()
    save_raster(source, staged("field.vrt"), Job(tile_size=16))
    np.testing.assert_array_equal(read(staged("field.vrt")), FIELD)
    # Of 9 sheets the first 4 were finished, and they hold 16 of the 30 tiles.
    assert len(computed) == 30 - 16
