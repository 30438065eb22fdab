"""Runs that are killed, or whose renames fail, while they publish their outputs."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

from helpers import ROOT
from lsm.lsm_plugin.core.staging import Staging

# Stages two outputs in two folders, and stops for good before its n-th rename.
OTHER_RUN = """
import os, sys
from lsm_plugin.core.staging import Staging
left, replace = int(sys.argv[1]), os.replace
def stop():
    print(flush=True)
    sys.stdin.read()
def counted(source, target):
    global left
    left -= source != target
    if source != target and not left:
        stop()
    replace(source, target)
os.replace = counted
with Staging() as staging:
    staging.stage("a/map.tif").write_text("new")
    staged = staging.stage("b/units.shp")
    for ending in (".shp", ".dbf"):
        staged.with_suffix(ending).write_text("new")
    if not left:
        stop()
"""
OLD_FILES = ("a/map.tif", "a/map.tif.ovr", "b/units.shp", "b/units.dbf")
RENAMES = 2 + 4 + 3 + 2  # journals, old files, new files, and marks that it is done


def other_run(stop_at):
    """Write OLD_FILES, and start a run that halts before its n-th rename, or with 0 before any."""
    for path in map(Path, OLD_FILES):
        path.parent.mkdir(exist_ok=True)
        path.write_text("old")
    process = subprocess.Popen(
        [sys.executable, "-c", OTHER_RUN, str(stop_at)],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    assert process.stdout.readline() == b"\n"
    return process


def killed_run(stop_at):
    """Leave behind what a run leaves when it is killed at that point."""
    with other_run(stop_at) as process:
        process.send_signal(signal.SIGKILL)
        process.wait()


def later_run(folder):
    """Run in the folder without writing anything, which cleans up after dead runs."""
    with Staging() as staging:
        staging.stage(f"{folder}/later.txt")


def file_texts():
    return {path.as_posix(): path.read_text() for path in Path().rglob("*") if path.is_file()}


def staging_folders():
    return list(Path().rglob(".lsm-*"))


def fail_renames(monkeypatch, fails):
    """Make each rename fail for which `fails(source, target)` is true."""
    replace = os.replace

    def guarded(source, target):
        if fails(Path(source), Path(target)):
            raise PermissionError(errno.EACCES, "The file is in use", str(source))
        replace(source, target)

    monkeypatch.setattr(os, "replace", guarded)
