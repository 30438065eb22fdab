"""Staged files take their places all together, even if the run is killed or has a rival."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from interrupted_runs import (
    OLD_FILES,
    RENAMES,
    fail_renames,
    file_texts,
    killed_run,
    later_run,
    staging_folders,
)
from lsm.lsm_plugin.core.staging import Staging


def test_two_runs_at_once_do_not_mix_their_files(monkeypatch):
    fail_renames(monkeypatch, lambda source, target: source != target and time.sleep(0.01))

    def write(names):
        with Staging() as staging:
            for name in names:
                staging.stage(name).write_text(names)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(write, ["abcd", "dcba"]))
    assert file_texts() in [dict.fromkeys("abcd", text) for text in ("abcd", "dcba")]


def test_another_machines_folder_goes_only_after_weeks_of_silence():
    killed_run(0)  # its lock cannot be seen from here
    (folder,) = Path("a").glob(".lsm-*")
    (folder / ".run/owner").write_text("another machine")
    for days, stays in ((3, True), (15, False)):
        for path in (folder, *folder.rglob("*")):
            os.utime(path, (time.time() - days * 86_400,) * 2)
        later_run("a")
        assert folder.exists() == stays


@pytest.mark.parametrize("first", "ab")
@pytest.mark.parametrize("stop_at", range(1, RENAMES + 1))
def test_a_kill_while_publishing_loses_nothing(stop_at, first):
    killed_run(stop_at)
    assert len({Path(name).read_text() for name in OLD_FILES if Path(name).exists()}) <= 1
    for folder in (first, "a", "b"):
        later_run(folder)
    if stop_at < RENAMES:
        assert file_texts() == dict.fromkeys(OLD_FILES, "old")
    else:
        assert file_texts() == dict.fromkeys(set(OLD_FILES) - {"a/map.tif.ovr"}, "new")
    assert not staging_folders()


def test_work_done_since_a_kill_is_not_undone():
    killed_run(8)
    Path("a/map.tif").write_text("made by hand")
    later_run("a")
    assert Path("a/map.tif").read_text() == "made by hand"
    assert [path.read_text() for path in Path("a").glob("recovered-*/map.tif")] == ["old"]
    assert Path("b/units.shp").read_text() == "old"


@pytest.mark.parametrize(
    "journal",
    [
        "{",
        "[]",
        '{"new": {}}',
        '{"new": {}, "new_folders": [], "peers": [1]}',
        '{"new": {"../outside": null}, "new_folders": [], "peers": []}',
    ],
)
def test_a_damaged_journal_stops_no_run_and_loses_no_file(journal):
    killed_run(4)  # the old map has been set aside
    (folder,) = Path("a").glob(".lsm-*")
    (folder / ".run/journal.json").write_text(journal)
    (folder / ".run/turn").unlink()  # or the later run would wait half a minute for the dead one
    later_run("a")
    assert (folder / ".run/old/map.tif").read_text() == "old"


def test_outputs_are_staged_with_the_folders_ordinary_permissions():
    """On Windows a folder of mode 700 gets a private ACL, which its files would take along."""
    Path("plain").mkdir()
    with Staging() as staging:
        assert staging.stage("a.tif").parent.stat().st_mode == Path("plain").stat().st_mode
