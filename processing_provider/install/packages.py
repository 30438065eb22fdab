"""The Python packages that the plugin needs, and its own folder for those that QGIS lacks.

This module must load on Python 3.9.
"""

from __future__ import annotations

import importlib
import importlib.util
import site
import sys
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from qgis.core import QgsApplication

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.language import tr
from . import system

# Each module, and what pip is asked for. xgboost-cpu spares a 270 MB download, but not on macOS.
# environment-oldest.yml holds these very versions.
REQUIRED = {
    "numpy": "numpy>=1.24",
    "scipy": "scipy>=1.10",
    "numba": "numba>=0.59",
    "shapely": "shapely>=2.0",
    "sklearn": "scikit-learn>=1.4",
    "threadpoolctl": "threadpoolctl>=3.1",
    "xgboost": "xgboost>=2.0" if sys.platform == "darwin" else "xgboost-cpu>=2.0",
    "matplotlib": "matplotlib>=3.6",
    "jinja2": "jinja2>=3.0",
    "bs4": "beautifulsoup4>=4.11",
    "dateutil": "python-dateutil>=2.8",
    "pystac_client": "pystac-client>=0.8",
    "optuna": "optuna",
    "shap": "shap",
}
CLUSTER = {"distributed": "distributed"}


def missing_requirements(wanted: dict[str, str] = REQUIRED) -> list[str]:
    """List pip's requirements for those modules of `wanted` that are not installed."""
    return [name for module, name in wanted.items() if importlib.util.find_spec(module) is None]


def outdated_components() -> list[str]:
    """Describe each of Python, GDAL and the packages that QGIS brings in too old a version.

    The plugin never replaces them, so the user has to update QGIS.
    """
    outdated = system.outdated_python() + system.outdated_gdal()
    for requirement in REQUIRED.values():
        name, _, oldest = requirement.partition(">=")
        for distribution in dict.fromkeys((name, name.removesuffix("-cpu"))):
            with suppress(metadata.PackageNotFoundError):
                version = metadata.version(distribution)
                outdated += system.describe_if_outdated(distribution, version, oldest)
    return outdated


def check_imports(wanted: dict[str, str]) -> None:
    """Import each package as a run would, and raise an InputError for the first that fails."""
    for module in wanted:
        try:
            if module == "numba":
                from ...lsm_plugin.core.jit_permission import require_jit_permission

                require_jit_permission()
            importlib.import_module(module)
        except InputError:
            raise
        except Exception as error:  # a broken compiled package may raise anything
            raise InputError(
                "The package '{name}' is installed, but does not load ({reason}). {advice}",
                name=module,
                reason=" ".join(str(error).split())[:300],
                advice=_repair_advice(module, error),
            ) from error


def _repair_advice(module: str, error: Exception) -> str:
    if "libomp" in str(error) and system.installation_kind() == "macos":
        return tr("It needs OpenMP: run 'brew install libomp', and restart QGIS.")
    spec = importlib.util.find_spec(module)
    if spec and install_folder() in Path(spec.origin or "").parents:
        return tr(
            "Delete the folder '{folder}', restart QGIS and run this again.",
            folder=install_folder(),
        )
    return tr(
        "It was not installed by the plugin. Reinstall it, or use conda-forge's QGIS: {command}",
        command=system.CONDA_QGIS,
    )


def install_folder() -> Path:
    """Return the folder in the QGIS profile into which the plugin installs packages.

    Compiled packages suit one Python and one numpy, so the folder is named after both versions.
    """
    numpy = ".".join(metadata.version("numpy").split(".")[:2])
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return Path(QgsApplication.qgisSettingsDirPath(), "lsm", f"python{python}-numpy{numpy}")


def site_folders() -> list[Path]:
    """List the site-packages folder of each installation, wherever this system's pip put it."""
    if not Path(QgsApplication.qgisSettingsDirPath(), "lsm").is_dir():
        return []
    layouts = ("[Ll]ib/site-packages", "lib*/python*/*-packages", "local/lib/python*/*-packages")
    return sorted(
        {path for layout in layouts for path in install_folder().glob(f"packages-*/{layout}")}
    )


def add_to_python_path() -> None:
    """Make the installed packages importable. They go last, so that QGIS's own always win."""
    for folder in site_folders():
        if str(folder) not in sys.path:
            site.addsitedir(str(folder))
    importlib.invalidate_caches()
