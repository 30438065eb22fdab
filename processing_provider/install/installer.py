"""Runs pip into the plugin's own folder, with everything that QGIS has held where it is."""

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
from .packages import activate, own_folder, site_folders

POLL = 100  # milliseconds
PLAIN_VERSION = re.compile(r"\d+(\.\d+)*((a|b|rc)\d+)?(\.post\d+)?(\.dev\d+)?(\+[a-z0-9.]+)?")


def install(packages: Sequence[str], feedback: QgsProcessingFeedback) -> Path:
    """Returns the new folder. Nothing is left of a run that fails."""
    own_folder().mkdir(parents=True, exist_ok=True)
    partial = Path(tempfile.mkdtemp(prefix="partial-", dir=own_folder()))
    try:
        pins = partial / "held.txt"
        pins.write_text(
            "".join(f"{name}=={version}\n" for name, version in _present().items()), "utf-8"
        )
        options = [
            "--only-binary=:all:",
            "--no-input",
            "--no-warn-script-location",
            "--disable-pip-version-check",
        ]
        _run(
            [
                *_pip(),
                "install",
                "--prefix",
                str(partial),
                "--constraint",
                str(pins),
                *options,
                *packages,
            ],
            packages,
            feedback,
        )
        folder = partial.rename(partial.with_name(partial.name.replace("partial", "packages", 1)))
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    activate()
    return folder


def _present() -> dict[str, str]:
    """Unpinned, pip would uninstall QGIS's own copy of a package that it wants newer."""
    found: dict[str, str] = {}
    for each in metadata.distributions():
        name = re.sub(r"[-_.]+", "-", each.metadata["Name"] or "").lower()
        if name and PLAIN_VERSION.fullmatch(each.version or ""):
            found.setdefault(name, each.version)
    return found


def python_candidates(executable: Path, prefix: Path) -> list[Path]:
    """On Windows and macOS, `sys.executable` is QGIS itself."""
    names = (f"python3.{sys.version_info.minor}", "python3", "python", "python.exe", "python3.exe")
    folders = (prefix, prefix / "bin", executable.parent, executable.parent / "bin")
    own = [executable] if executable.name.lower().startswith("python") else []
    return own + [folder / name for folder in folders for name in names]


def _pip() -> list[str]:
    python = next(
        (
            path
            for path in python_candidates(Path(sys.executable), Path(sys.prefix))
            if path.is_file()
        ),
        None,
    )
    if python and importlib.util.find_spec("pip"):
        return [str(python), "-m", "pip"]
    bundled = importlib.util.find_spec("ensurepip")
    wheels = (
        sorted(Path(bundled.origin).parent.glob("_bundled/pip-*.whl"))
        if bundled and bundled.origin
        else []
    )
    if python and wheels:
        return [str(python), str(wheels[-1] / "pip")]
    raise InputError(
        "QGIS's Python, or its pip, was not found. {advice}", advice=system.no_pip_advice()
    )


def _run(command: list[str], packages: Sequence[str], feedback: QgsProcessingFeedback) -> None:
    environment = QProcessEnvironment.systemEnvironment()
    # pip must see what QGIS sees, or it would install a second numpy.
    folders = dict.fromkeys(filter(os.path.isabs, [*sys.path, *map(str, site_folders())]))
    environment.insert("PYTHONPATH", os.pathsep.join(folders))
    environment.insert("PYTHONUTF8", "1")
    environment.insert("PIP_USER", "0")
    if proxy := qgis_proxy()[0]:
        environment.insert("PIP_PROXY", proxy)
    process, lines = QProcess(), list[str]()
    process.setProcessEnvironment(environment)
    process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
    process.start(command[0], command[1:])
    started = process.waitForStarted()
    while process.state() != QProcess.ProcessState.NotRunning or process.canReadLine():
        process.waitForFinished(POLL)
        while process.canReadLine():
            lines.append(bytes(process.readLine()).decode(errors="replace").rstrip())
            feedback.pushConsoleInfo(lines[-1])
            feedback.setProgress(95 * len(lines) / (len(lines) + 60))
        if feedback.isCanceled():
            process.kill()
            process.waitForFinished()
            raise Cancelled
    if not started or process.exitStatus() != QProcess.ExitStatus.NormalExit or process.exitCode():
        raise InputError(
            "pip could not install the packages, and nothing was changed: {reason} {advice}",
            advice=_advice("\n".join(lines), packages),
            reason=next(
                (line for line in lines if line.startswith("ERROR")),
                lines[-1] if lines else process.errorString(),
            ),
        )


def _advice(log: str, packages: Sequence[str]) -> str:
    # pip also finds "no matching distribution" when it cannot reach the index.
    offline = re.search("Retrying|Could not fetch URL", log)
    if not offline and re.search("ResolutionImpossible|No matching distribution", log):
        return system.no_fit_advice(packages)
    return tr("Check the connection, QGIS's proxy settings and the free space on the disk.")
