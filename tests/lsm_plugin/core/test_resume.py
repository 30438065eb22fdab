"""The folders in which unfinished work waits."""

import os
import time

from lsm.lsm_plugin.core.resume import resume_folder, write_atomically


def test_a_request_finds_its_own_work_for_two_weeks():
    folder = resume_folder("composite", 2023)
    write_atomically(folder / "tile", b"done")
    assert resume_folder("composite", 2024) != folder
    assert (resume_folder("composite", 2023) / "tile").read_bytes() == b"done"
    for days, is_kept in ((13, True), (15, False)):
        os.utime(folder, (time.time() - days * 86_400,) * 2)
        resume_folder("another request")
        assert folder.exists() == is_kept
