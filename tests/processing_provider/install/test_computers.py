"""The declared floors, systems that are too old, and systems that forbid compiled kernels."""

import os
import platform
import re
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, hills, raster, read
from in_qgis import refused, run
from lsm.processing_provider.install import packages, system

CONDA_NAMES = {"matplotlib": "matplotlib-base", "xgboost": "py-xgboost"}
# All that the plugin imports before it has checked Python's version.
LOADED_FIRST = {
    "lsm",
    "lsm.lsm_plugin",
    "lsm.lsm_plugin.core",
    "lsm.lsm_plugin.core.errors",
    "lsm.lsm_plugin.core.language",
    "lsm.processing_provider",
    "lsm.processing_provider.install",
    "lsm.processing_provider.install.outdated",
    "lsm.processing_provider.install.packages",
    "lsm.processing_provider.plugin",
    "lsm.processing_provider.install.system",
}
START_QGIS = """
import os, sys
from qgis.core import *
application = QgsApplication([], False)
application.initQgis()
import lsm

def outcome(name, **parameters):
    plugin = lsm.classFactory(None)
    plugin.initProcessing()
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("lsm:" + name)
    feedback = QgsProcessingFeedback()
    succeeded = algorithm.run(parameters, QgsProcessingContext(), feedback)[1]
    print("succeeded" if succeeded else feedback.textLog(), flush=True)
    plugin.unload()
"""
# Linux's filter of system calls, on this one process: mprotect(PROT_EXEC) gets the given answer.
FORBID_COMPILED_CODE = """
import ctypes, resource, struct
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
LOAD, EQUALS, HAS_BITS, RETURN, ALLOW, MPROTECT, PROT_EXEC = 0x20, 0x15, 0x45, 6, 0x7FFF0000, 10, 4
steps = [
    (LOAD, 0, 0, 0), (EQUALS, 0, 3, MPROTECT), (LOAD, 0, 0, 32), (HAS_BITS, 0, 1, PROT_EXEC),
    (RETURN, 0, 0, {answer}), (RETURN, 0, 0, ALLOW),
]
program = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
NO_NEW_PRIVILEGES, SECCOMP, FILTER, prctl = 38, 22, 2, ctypes.CDLL(None).prctl
assert prctl(NO_NEW_PRIVILEGES, 1, 0, 0, 0) == 0
assert prctl(SECCOMP, FILTER, struct.pack("HP", len(steps), ctypes.addressof(program)), 0, 0) == 0
"""
KILL, DENY = 0x80000000, 0x0005000D
AS_ON_MACOS = """
from lsm.lsm_plugin.core import jit_permission
jit_permission.SYSTEM_MAY_KILL = True
"""
SLOPE = "outcome('terrain', DEM='dem.tif', FACTORS=['slope'], OUTPUT='slope.tif')"


def in_another_qgis(*script):
    command = [sys.executable, "-c", "\n".join([START_QGIS, *script, "os._exit(0)"])]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_the_oldest_environment_holds_the_declared_floors():
    recipe = (ROOT / "environment-oldest.yml").read_text("utf-8").partition("dependencies:")[2]
    pinned = dict(re.findall(r"- ([\w-]+)=?([\d.]*)", recipe.partition("# Checks")[0]))
    about = ConfigParser()
    about.read(ROOT / "metadata.txt", "utf-8")
    declared = {"qgis": about["general"]["qgisMinimumVersion"], "python": system.OLDEST_PYTHON}
    for requirement in packages.REQUIRED.values():
        name, _, oldest = requirement.replace("-cpu", "").partition(">=")
        declared[CONDA_NAMES.get(name, name)] = oldest
    assert system.major_minor(pinned.pop("gdal")) >= system.major_minor(system.OLDEST_GDAL)
    assert pinned == declared
    assert packages.outdated_components() == []


def test_on_an_old_python_every_algorithm_says_so_and_little_is_imported():
    output = in_another_qgis(
        "from lsm.processing_provider.install import system; system.OLDEST_PYTHON = '3.99'",
        "outcome('setup'); outcome('map', DEM='dem.tif')",
        "print(*(name for name in sys.modules if name.split('.')[0] == 'lsm'), flush=True)",
    )
    assert output.count(f"Python {platform.python_version()} (it needs 3.99)") == 2
    assert set(output.splitlines()[-1].split()) == LOADED_FIRST


@pytest.mark.skipif("LSM_TOO_OLD_PYTHON" not in os.environ, reason="it needs LSM_OLDEST=1")
def test_python_39_and_gdal_33_are_named():
    """No QGIS is to be had for that Python, so the modules that import QGIS are only compiled."""
    script = """
import importlib.util, sys
from lsm.processing_provider.install import system
for name in sys.argv[1:]:
    importlib.util.find_spec(name).loader.get_code(name)
print(system.too_old_error(system.outdated_python() + system.outdated_gdal()))
"""
    command = [os.environ["LSM_TOO_OLD_PYTHON"], "-B", "-c", script, *LOADED_FIRST]
    only_the_plugin = {"PYTHONPATH": os.environ["QGIS_PLUGINPATH"]}
    output = subprocess.check_output(command, env=only_the_plugin, text=True)
    assert re.search(
        r"Python 3\.9\.\d+ \(it needs 3\.11\), GDAL 3\.3\.\d \(it needs 3\.8\)", output
    )


@pytest.mark.parametrize(
    ("name", "advice"),
    [("Linux", "updating QGIS does not change"), ("Windows", "OSGeo4W"), ("Darwin", "QGIS 4")],
)
def test_an_old_gdal_is_refused_with_that_systems_remedy(monkeypatch, name, advice):
    dem = raster("dem.tif", hills())
    monkeypatch.setattr(system, "OLDEST_GDAL", "9.0")
    with refused("GDAL 3.", "it needs 9.0", "with conda"):
        run("terrain", DEM=dem, OUTPUT="terrain.tif")
    monkeypatch.setattr(sys, "prefix", str(Path.cwd()))
    monkeypatch.setattr(platform, "system", lambda: name)
    with refused("it needs 9.0", advice):
        run("setup")


def test_an_intel_mac_is_not_told_to_update_qgis(monkeypatch):
    monkeypatch.setattr(sys, "prefix", str(Path.cwd()))
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    for machine, wanted, is_intels_trouble in (
        ("x86_64", "numba>=0.59", True),
        ("x86_64", "optuna", False),
        ("arm64", "numba>=0.59", False),
    ):
        monkeypatch.setattr(platform, "machine", lambda machine=machine: machine)
        advice = system.no_matching_release_advice([wanted])
        assert ("Intel Macs" in advice) == is_intels_trouble
        assert advice.endswith(f"conda-forge qgis {wanted.partition('>')[0]}")


@pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="seccomp")
@pytest.mark.parametrize(
    ("answer", "setting"), [(KILL, AS_ON_MACOS), (DENY, "")], ids=["kill", "deny"]
)
def test_where_compiled_kernels_are_forbidden_qgis_stays_up_and_says_so(answer, setting):
    raster("dem.tif", hills())
    output = in_another_qgis(
        FORBID_COMPILED_CODE.format(answer=answer),
        setting,
        SLOPE,
        "for name in ('map', 'train', 'predict', 'explain', 'setup'): outcome(name)",
    )
    assert output.count("does not let this QGIS run the code") == 6
    assert "conda-forge" in output and "Traceback" not in output
    assert not Path("slope.tif").exists()


def test_where_compiled_kernels_are_allowed_the_check_lets_the_run_through():
    raster("dem.tif", hills())
    assert in_another_qgis(AS_ON_MACOS, SLOPE).split() == ["succeeded"]
    assert np.nanmax(read("slope.tif")) > 1
