"""Runs the checkout as the package `lsm`, with a throw-away QGIS profile and cache."""

import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[1]
PROFILE = tempfile.TemporaryDirectory(prefix="lsm-tests-")

plugins = Path(PROFILE.name, "plugins")
plugins.mkdir()
(plugins / "lsm").symlink_to(ROOT)
os.environ.update(
    QT_QPA_PLATFORM="offscreen",
    PROJ_NETWORK="OFF",
    NUMBA_CACHE_DIR=os.environ.get("NUMBA_CACHE_DIR", str(Path.home() / ".cache/lsm")),
    XDG_CACHE_HOME=str(Path(PROFILE.name, "cache")),
    QGIS_CUSTOM_CONFIG_PATH=str(Path(PROFILE.name, "profile")),
    QGIS_PLUGINPATH=str(plugins),
    XDG_RUNTIME_DIR=PROFILE.name,
)
spec = importlib.util.spec_from_file_location(
    "lsm", ROOT / "__init__.py", submodule_search_locations=[str(ROOT)]
)
sys.modules["lsm"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["lsm"])


def pytest_unconfigure():
    # pytest has gone back to the checkout, where layers that close at exit would leave .aux.xml.
    os.chdir(PROFILE.name)


@pytest.fixture(scope="session", autouse=True)
def _gdal_exceptions():
    from osgeo import gdal

    # A layer that outlives its test leaves its statistics wherever the process then is.
    os.chdir(PROFILE.name)
    gdal.UseExceptions()


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    """Tests name their files without a folder."""
    from lsm.lsm_plugin.raster.file import close_files

    monkeypatch.chdir(tmp_path)
    yield
    close_files()  # they are kept open by name, and the next test's files have the same names


@pytest.fixture(scope="session")
def data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data in ../shared/data is absent")
    return folder


@pytest.fixture
def case():
    """A stack, and 600 labelled points that depend on its first two bands."""
    from helpers import point, raster, smooth, vector

    rng = np.random.default_rng(0)
    bands = np.stack([smooth(seed, (100, 100), 2) for seed in range(3)])
    rows, columns = np.divmod(rng.choice(10_000, 600, replace=False), 100)
    table = bands[:, rows, columns].T
    labels = 2 * table[:, 0] - table[:, 1] + rng.logistic(size=600) > 0
    shapes = [point(*cell) for cell in zip(rows, columns, strict=True)]
    raster("stack.tif", bands, names=["a", "b", "c"])
    vector("points.gpkg", shapes, landslide=labels.astype(int).tolist())
    return bands, table, labels, shapes


@pytest.fixture
def server(_in_own_folder):
    from osgeo import gdal
    from stac_items import Server

    script = ROOT / "tests/support/stac_server.py"
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True) as process:
        yield Server(int(process.stdout.readline()))
        process.kill()
    gdal.VSICurlClearCache()
