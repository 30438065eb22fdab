"""The ZIP, a clone, and the installer."""

import configparser
import os
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from helpers import ROOT, load
from in_qgis import refused, run
from lsm.processing_provider.install import packages
from lsm.processing_provider.install.installer import python_candidates

TEXT = {".py", ".txt", ".md", ".html", ".svg", ".ts", ".model3", ".qml", ""}


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip")
    subprocess.run([ROOT / "scripts/package", folder], check=True)
    return folder / "lsm.zip"


def test_the_zip_meets_the_plugin_repositorys_rules(archive):
    with zipfile.ZipFile(archive) as content:
        names, about = content.namelist(), configparser.ConfigParser()
        about.read_string(content.read("lsm/metadata.txt").decode())
    assert archive.stat().st_size < 25_000_000
    assert {"lsm/__init__.py", "lsm/LICENSE", "lsm/i18n/lsm_pl.ts"} <= set(names)
    assert all(name.startswith("lsm/") and Path(name).suffix in TEXT for name in names)
    assert not [
        name for name in names if any(part in name for part in ("/.", "__pycache__", "/tests/"))
    ]
    required = "name description about version qgisMinimumVersion author email repository tracker"
    assert all(about["general"][key] for key in required.split())


@pytest.mark.parametrize("folder", ["lsm", "landslide-maps"])
def test_the_main_job_runs_from_the_zip_in_a_clean_profile_under_any_name(archive, region, folder):
    plugins = Path("home/profiles/default/python/plugins")
    shutil.unpack_archive(archive, plugins)
    (plugins / "lsm").rename(plugins / folder)
    paths = [
        path
        for path in os.environ["PYTHONPATH"].split(os.pathsep)
        if not Path(path, "lsm").exists()
    ]
    clean_profile = {
        "QGIS_CUSTOM_CONFIG_PATH": str(Path("home").resolve()),
        "QGIS_PLUGINPATH": "",
        "PYTHONPATH": os.pathsep.join(paths),
    }
    parameters = [
        f"DEM={region}/dem.tif",
        f"INVENTORY={region}/landslides.gpkg",
        "LEARNER=logistic",
        "TUNING=none",
        "RESULTS=r.json",
    ]
    for words in (["plugins", "enable", folder], ["run", "lsm:map", "--", *parameters]):
        subprocess.run(["qgis_process", *words], env=os.environ | clean_profile, check=True)
    assert load("r.json")["training"]["spatial"]["auc"]["mean"] > 0.7


def wheel(name, needs, source=""):
    info = f"{name}-1.0.dist-info"
    with zipfile.ZipFile(f"{name}-1.0-py3-none-any.whl", "w") as file:
        file.writestr(f"{name}.py", source)
        file.writestr(
            f"{info}/METADATA",
            f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\nRequires-Dist: {needs}\n",
        )
        file.writestr(
            f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
        )
        file.writestr(f"{info}/RECORD", "")


def test_setup_asks_first_and_never_changes_numpy(monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(Path.cwd()))
    monkeypatch.setattr(sys, "path", list(sys.path))
    wheel("modest", "numpy")
    wheel("demanding", f"numpy>{metadata.version('numpy')}")
    monkeypatch.setitem(packages.REQUIRED, "modest", "modest")
    with refused("modest", "consent"):
        run("setup")
    assert run("setup", CONSENT=True)["INSTALLED"] == "modest"
    assert not packages.missing_requirements()
    monkeypatch.setitem(packages.REQUIRED, "demanding", "demanding")
    with refused("nothing was changed", "conda install -c conda-forge demanding"):
        run("setup", CONSENT=True)
    (folder,) = packages.site_folders()
    assert [path.name for path in folder.glob("*.dist-info")] == ["modest-1.0.dist-info"]
    assert len(list(packages.install_folder().iterdir())) == 1

    monkeypatch.delitem(packages.REQUIRED, "demanding")
    wheel("broken", "numpy", "raise OSError('a library is missing')")
    monkeypatch.setitem(packages.REQUIRED, "broken", "broken")
    with refused(
        "'broken'", "does not load", "a library is missing", str(packages.install_folder())
    ):
        run("setup", CONSENT=True)


@pytest.mark.parametrize(
    ("executable", "prefix", "python"),
    [
        (
            "C:/OSGeo4W/bin/qgis-bin.exe",
            "C:/OSGeo4W/apps/Python312",
            "C:/OSGeo4W/apps/Python312/python.exe",
        ),
        (
            "/QGIS.app/Contents/MacOS/QGIS",
            "/QGIS.app/Contents/MacOS",
            "/QGIS.app/Contents/MacOS/bin/python3",
        ),
    ],
)
def test_python_is_sought_where_windows_and_macos_keep_it(executable, prefix, python):
    found = python_candidates(Path(executable), Path(prefix))
    assert Path(python) in found and Path(executable) not in found
