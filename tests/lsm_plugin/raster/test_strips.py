"""Reading files that are stored in strips, through the cache that threads share."""

import pickle

import numpy as np
import pytest
from helpers import raster
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.raster import file
from lsm.lsm_plugin.raster.runner import scan_tiles
from lsm.lsm_plugin.raster.window import Window
from osgeo import gdal


@pytest.mark.parametrize("options", [[], ["BLOCKYSIZE=100", "INTERLEAVE=BAND", "COMPRESS=LZW"]])
def test_any_window_holds_the_files_values(options):
    rng = np.random.default_rng(0)
    values = rng.integers(5, size=(3, 300, 2500)).astype(np.int16)
    gdal.Translate("s.tif", raster("plain.tif", values, nodata=0), creationOptions=options).Close()
    expected = np.pad(
        np.where(values, values, np.nan), ((0,), (900,), (900,)), constant_values=np.nan
    )
    source = pickle.loads(pickle.dumps(file.open_raster("s.tif")))
    for top, left, height, width in rng.integers([-50, -50, 1, 1], [310, 2510, 700, 700], (40, 4)):
        bands = sorted(rng.permutation(3)[: rng.integers(1, 4)])
        np.testing.assert_array_equal(
            source.select_bands(bands).read(Window(*map(int, (top, left, height, width)))),
            expected[bands, 900 + top :, 900 + left :][:, :height, :width],
        )


def test_threads_decode_each_row_about_once(monkeypatch):
    source = file.open_raster(raster("s.tif", np.ones((3, 1100, 4000), np.uint8)))
    rows_decoded = []
    read_window = file._read_window

    def counting_read(band, window, into=None):
        rows_decoded.append(window.height)
        return read_window(band, window, into)

    monkeypatch.setattr(file, "_read_window", counting_read)
    total = sum(
        scan_tiles(lambda tile: source.read(tile).sum(), source.grid, Job(threads=2), bands=3)
    )
    assert total == 3 * 1100 * 4000
    assert 3 * 1100 <= sum(rows_decoded) < 2 * 3 * 1100  # tile by tile, it would be eight times
