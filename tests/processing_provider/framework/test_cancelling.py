"""A cancelled run stops soon, and leaves the old files."""

import signal
import subprocess
import time
from pathlib import Path

import pytest
from in_qgis import qgis_process_command, refused, run
from qgis.core import QgsProcessingFeedback
from qgis.PyQt.QtCore import Qt

# CPU time counts the work done, however busy the machine is. Threads get a second to finish.
MOST_CPU_SECONDS_AFTER_CANCEL = 3


class CancelAt(QgsProcessingFeedback):
    """Cancels once the progress bar reaches a percentage."""

    def __init__(self, percent):
        super().__init__()
        self.progressChanged.connect(lambda done: done >= percent and self.cancel())
        self.canceled.connect(self.note_cpu_time, Qt.ConnectionType.DirectConnection)

    def note_cpu_time(self):
        self.cpu_time_at_cancel = time.process_time()

    def cpu_seconds_since_cancel(self):
        return time.process_time() - self.cpu_time_at_cancel


@pytest.mark.parametrize("percent", [1, 12, 30, 85, 95])
def test_cancel_at_any_moment_leaves_the_old_files(region, percent):
    Path("classes.tif").write_text("old")
    feedback = CancelAt(percent)
    with refused("Cancelled"):
        run(
            "map",
            feedback=feedback,
            DEM=region / "dem.tif",
            INVENTORY=region / "landslides.gpkg",
            LEARNER="logistic",
            CLASSES="classes.tif",
            MODEL="m.lsm",
            SAMPLES="s.gpkg",
        )
    assert Path("classes.tif").read_text() == "old"
    assert feedback.cpu_seconds_since_cancel() < MOST_CPU_SECONDS_AFTER_CANCEL


def test_cancel_stops_a_search_that_has_minutes_to_go(region):
    feedback = CancelAt(0.01)
    inputs = {"STACK": region / "stack.tif", "SAMPLES": region / "samples.gpkg"}
    with refused("Cancelled"):
        run("train", **inputs, SEARCH_SETTINGS=1000, FOLDS=10, MODEL="m.lsm", feedback=feedback)
    assert feedback.cpu_seconds_since_cancel() < MOST_CPU_SECONDS_AFTER_CANCEL


def test_ctrl_c_cancels_qgis_process(region):
    inputs = {"STACK": region / "stack.tif", "SAMPLES": region / "samples.gpkg"}
    with subprocess.Popen(
        qgis_process_command("train", **inputs, MODEL="out/m.lsm"),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        while not list(Path().glob("out/.lsm-*")) and process.poll() is None:
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        assert "Cancelled" in process.stderr.read()
    assert not list(Path("out").iterdir())
