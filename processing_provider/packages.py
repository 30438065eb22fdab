"""The Python packages that the plugin needs, and its own folder for those that QGIS lacks."""

from __future__ import annotations

import importlib
import importlib.util
import re
import site
import sys
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from qgis.core import QgsApplication

# Each module, and what pip is asked for. xgboost-cpu spares a 270 MB download, but not on macOS.
REQUIRED = {
    "scipy": "scipy>=1.10",
    "numba": "numba>=0.59",
    "shapely": "shapely>=2",
    "sklearn": "scikit-learn>=1.3",
    "threadpoolctl": "threadpoolctl",
    "xgboost": "xgboost>=2" if sys.platform == "darwin" else "xgboost-cpu>=2.1",
    "matplotlib": "matplotlib>=3.7",
    "jinja2": "jinja2",
    "bs4": "beautifulsoup4>=4.10",
    "dateutil": "python-dateutil",
    "pystac_client": "pystac-client>=0.8",
    "optuna": "optuna",
    "shap": "shap",
}
CLUSTER = {"distributed": "distributed"}


def missing(wanted: dict[str, str] = REQUIRED) -> list[str]:
    return [name for module, name in wanted.items() if importlib.util.find_spec(module) is None]


def too_old() -> list[str]:
    """What QGIS brings in a version that will not do. The plugin never replaces it."""
    found = ["Python>=3.10"] * (sys.version_info < (3, 10))
    for wanted in REQUIRED.values():
        name, _, least = wanted.partition(">=")
        with suppress(metadata.PackageNotFoundError):
            if _numbers(metadata.version(name)) < _numbers(least):
                found.append(wanted)
    return found


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)[:2]]


def own_folder() -> Path:
    """Compiled packages suit one Python and one numpy, so a newer QGIS gets a new folder."""
    numpy = ".".join(metadata.version("numpy").split(".")[:2])
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return Path(QgsApplication.qgisSettingsDirPath(), "lsm", f"python{python}-numpy{numpy}")


def site_folders() -> list[Path]:
    """Each installation has a prefix of its own, laid out as the system's pip does it."""
    if not Path(QgsApplication.qgisSettingsDirPath(), "lsm").is_dir():
        return []
    layouts = ("[Ll]ib/site-packages", "lib*/python*/*-packages", "local/lib/python*/*-packages")
    return sorted(
        {path for layout in layouts for path in own_folder().glob(f"packages-*/{layout}")}
    )


def activate() -> None:
    """They go last on the path, so that QGIS's own packages always win."""
    for folder in site_folders():
        if str(folder) not in sys.path:
            site.addsitedir(str(folder))
    importlib.invalidate_caches()
