"""Installs packages with pip into the plugin's own folder, leaving QGIS's packages untouched."""

from __future__ import annotations

import importlib.util
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from qgis.core import QgsProcessingFeedback
from qgis.PyQt.QtCore import QProcess, QProcessEnvironment

from ...lsm_plugin.core.errors import Cancelled, InputError
from ...lsm_plugin.core.language import tr
from ..framework.network import qgis_proxy
from . import system
from .packages import add_to_python_path, install_folder, site_folders

POLL_MILLISECONDS = 100
PIP_OPTIONS = (
    "--only-binary=:all:",
    "--no-input",
    "--no-warn-script-location",
    "--disable-pip-version-check",
)
TYPICAL_LOG_LINES = 60  # pip reports no progress, so the bar is about half full after so many
PLAIN_VERSION = re.compile(r"\d+(\.\d+)*((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+[a-z0-9.]+)?")


def install(packages: Sequence[str], feedback: QgsProcessingFeedback) -> Path:
    """Install these pip requirements in a new folder, make them importable, and return the folder.

    An installation that fails or is cancelled leaves nothing behind.
    """
    install_folder().mkdir(parents=True, exist_ok=True)
    unfinished = Path(tempfile.mkdtemp(prefix="partial-", dir=install_folder()))
    try:
        # Unpinned, pip would uninstall QGIS's own copy of a package that it wants newer.
        constraints = unfinished / "held.txt"
        pins = (f"{name}=={version}\n" for name, version in _installed_versions().items())
        constraints.write_text("".join(pins), "utf-8")
        options = ["--prefix", str(unfinished), "--constraint", str(constraints), *PIP_OPTIONS]
        _run_pip([*_pip_command(), "install", *options, *packages], packages, feedback)
        folder = unfinished.with_name(unfinished.name.replace("partial", "packages", 1))
        unfinished.rename(folder)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
    add_to_python_path()
    return folder


def _installed_versions() -> dict[str, str]:
    """Return the version of each package that QGIS's Python sees, by its normalised name."""
    versions: dict[str, str] = {}
    for distribution in metadata.distributions():
        name = re.sub(r"[-_.]+", "-", distribution.metadata["Name"] or "").lower()
        if name and PLAIN_VERSION.fullmatch(distribution.version or ""):
            versions.setdefault(name, distribution.version)
    return versions


def python_candidates(executable: Path, prefix: Path) -> list[Path]:
    """List where QGIS's Python may be. On Windows and macOS, `sys.executable` is QGIS itself."""
    names = (f"python3.{sys.version_info.minor}", "python3", "python", "python.exe", "python3.exe")
    folders = (prefix, prefix / "bin", executable.parent, executable.parent / "bin")
    running_python = [executable] if executable.name.lower().startswith("python") else []
    return running_python + [folder / name for folder in folders for name in names]


def _pip_command() -> list[str]:
    """Return the command that starts pip: the installed one, or else the one in `ensurepip`."""
    candidates = python_candidates(Path(sys.executable), Path(sys.prefix))
    python = next(filter(Path.is_file, candidates), None)
    if python and importlib.util.find_spec("pip"):
        return [str(python), "-m", "pip"]
    ensurepip = importlib.util.find_spec("ensurepip")
    if python and ensurepip and ensurepip.origin:
        wheels = sorted(Path(ensurepip.origin).parent.glob("_bundled/pip-*.whl"))
        if wheels:
            return [str(python), str(wheels[-1] / "pip")]
    raise InputError(
        "QGIS's Python, or its pip, was not found. {advice}", advice=system.no_pip_advice()
    )


def _pip_environment() -> QProcessEnvironment:
    environment = QProcessEnvironment.systemEnvironment()
    # pip must see what QGIS sees, or it would install a second numpy.
    folders = dict.fromkeys(filter(os.path.isabs, [*sys.path, *map(str, site_folders())]))
    environment.insert("PYTHONPATH", os.pathsep.join(folders))
    environment.insert("PYTHONUTF8", "1")
    environment.insert("PIP_USER", "0")
    if proxy := qgis_proxy()[0]:
        environment.insert("PIP_PROXY", proxy)
    return environment


def _run_pip(command: list[str], packages: Sequence[str], feedback: QgsProcessingFeedback) -> None:
    lines: list[str] = []
    process = QProcess()
    process.setProcessEnvironment(_pip_environment())
    process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
    process.start(command[0], command[1:])
    started = process.waitForStarted()
    while process.state() != QProcess.ProcessState.NotRunning or process.canReadLine():
        process.waitForFinished(POLL_MILLISECONDS)
        while process.canReadLine():
            lines.append(bytes(process.readLine()).decode(errors="replace").rstrip())
            feedback.pushConsoleInfo(lines[-1])
            feedback.setProgress(95 * len(lines) / (len(lines) + TYPICAL_LOG_LINES))
        if feedback.isCanceled():
            process.kill()
            process.waitForFinished()
            raise Cancelled
    if not started or process.exitStatus() != QProcess.ExitStatus.NormalExit or process.exitCode():
        errors = [line for line in lines if line.startswith("ERROR")]
        last_words = lines[-1] if lines else process.errorString()
        raise InputError(
            "pip could not install the packages, and nothing was changed: {reason} {advice}",
            advice=_failure_advice("\n".join(lines), packages),
            reason=errors[0] if errors else last_words,
        )


def _failure_advice(log: str, packages: Sequence[str]) -> str:
    # pip also finds "no matching distribution" when it cannot reach the index.
    offline = re.search("Retrying|Could not fetch URL", log)
    if not offline and re.search("ResolutionImpossible|No matching distribution", log):
        return system.no_matching_release_advice(packages)
    return tr("Check the connection, QGIS's proxy settings and the free space on the disk.")
