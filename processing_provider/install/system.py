"""The Python and GDAL that the plugin needs, and advice that is true of the user's system.

Like plugin.py and outdated.py, this must load on Python 3.9, in order to say that it is too old.
"""

from __future__ import annotations

import platform
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.language import tr, tr_noop

OLDEST_PYTHON = "3.11"
OLDEST_GDAL = "3.8"

CONDA_QGIS = "conda create -n qgis -c conda-forge qgis"
HOW_TO_UPDATE = {
    "conda": tr_noop("Update them with conda, or make a new environment: {command}"),
    "windows": tr_noop(
        "Install a current QGIS, or update this one's packages with OSGeo4W's setup."
    ),
    "macos": tr_noop(
        "They are part of the QGIS app, and its older builds keep them through every update. "
        "Install QGIS 4, or conda-forge's QGIS: {command}"
    ),
    "flatpak": tr_noop("Run 'flatpak update', or use conda-forge's QGIS: {command}"),
    "distribution": tr_noop(
        "They come with your Linux distribution, so updating QGIS does not change them. Move to "
        "a newer release, such as Ubuntu 24.04 or Debian 13, or use conda-forge's QGIS: {command}"
    ),
}
HOW_TO_GET_PIP = {
    "conda": tr_noop("Install it with 'conda install pip'."),
    "windows": tr_noop("Install the package python3-pip with OSGeo4W's setup."),
    "distribution": tr_noop("Install the package python3-pip with the system's package manager."),
}


def installation_kind() -> str:
    """Tell where this QGIS and its libraries came from, as a key of HOW_TO_UPDATE."""
    if Path(sys.prefix, "conda-meta").is_dir():
        return "conda"
    if Path("/.flatpak-info").is_file():
        return "flatpak"
    return {"Windows": "windows", "Darwin": "macos"}.get(platform.system(), "distribution")


def major_minor(version: str) -> list[int]:
    """Return a version's major and minor numbers, which compare as versions do."""
    return [int(number) for number in re.findall(r"\d+", version)[:2]]


def describe_if_outdated(name: str, version: str, oldest: str) -> list[str]:
    """Return one phrase for the user if the version is older than `oldest`, or else none."""
    if major_minor(version) >= major_minor(oldest):
        return []
    return [tr("{name} {version} (it needs {oldest})", name=name, version=version, oldest=oldest)]


def outdated_python() -> list[str]:
    """Return a phrase that names the running Python if it is too old, or else none."""
    return describe_if_outdated("Python", platform.python_version(), OLDEST_PYTHON)


def outdated_gdal() -> list[str]:
    """Return a phrase that names the loaded GDAL if it is too old, or else none."""
    from osgeo import gdal

    return describe_if_outdated("GDAL", gdal.VersionInfo("RELEASE_NAME"), OLDEST_GDAL)


def too_old_error(outdated: Sequence[str]) -> InputError:
    """Return the error that lists these outdated components, and says how to update them."""
    return InputError(
        "This QGIS brings older versions than the plugin needs: {names}. {advice}",
        names=", ".join(outdated),
        advice=tr(HOW_TO_UPDATE[installation_kind()], command=CONDA_QGIS),
    )


def no_pip_advice() -> str:
    """Say how to get pip on this system."""
    otherwise = tr_noop("Use conda-forge's QGIS: {command}")
    return tr(HOW_TO_GET_PIP.get(installation_kind(), otherwise), command=CONDA_QGIS)


def no_matching_release_advice(wanted: Sequence[str]) -> str:
    """Say what to do when no release of these packages suits QGIS's Python and numpy."""
    names = [requirement.partition(">=")[0].removesuffix("-cpu") for requirement in wanted]
    if installation_kind() == "conda":
        return tr(
            "Install them with conda instead: {command}",
            command=f"conda install -c conda-forge {' '.join(names)}",
        )
    command = " ".join([CONDA_QGIS, *names])
    if "numba" in names and (installation_kind(), platform.machine()) == ("macos", "x86_64"):
        return tr(
            "On Intel Macs, pip has no numba after 0.62, which needs a numpy older than 2.4, so "
            "updating QGIS will not help. Use conda-forge's QGIS: {command}",
            command=command,
        )
    return tr(
        "No release of them suits the Python and the packages that this QGIS brings, which may be "
        "too old or too new. conda-forge's QGIS comes with a set that fits: {command}",
        command=command,
    )
