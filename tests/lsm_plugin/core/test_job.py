"""Sharing out the progress bar, cancelling, and messages."""

import pytest
from lsm.lsm_plugin.core.errors import Cancelled
from lsm.lsm_plugin.core.job import Job, Listener


class Recorder(Listener):
    def __init__(self):
        self.fractions, self.messages, self.is_cancelled = [], [], False

    def progress(self, fraction):
        self.fractions.append(fraction)

    def info(self, text):
        self.messages.append(("info", text))

    def warning(self, text):
        self.messages.append(("warning", text))

    def cancelled(self):
        return self.is_cancelled


def test_steps_share_the_bar_by_weight_and_items_equally():
    recorder = Recorder()
    reading, fitting = Job(recorder).split(1, 4)
    reading.progress(0.5)
    for _, step in fitting.each("ab"):
        step.progress(0.5)
        step.progress(1)
    assert recorder.fractions == pytest.approx([0.1, 0.4, 0.6, 0.8, 1])
    assert list(fitting.each([])) == []


def test_a_quiet_step_leaves_the_bar_alone_but_can_be_cancelled():
    recorder = Recorder()
    step = Job(recorder).quiet.split(1, 1)[1]
    step.progress(1)
    assert recorder.fractions == []
    recorder.is_cancelled = True
    with pytest.raises(Cancelled):
        step.progress(1)


def test_notes_and_warnings_of_all_steps_are_kept_once():
    recorder = Recorder()
    job = Job(recorder)
    for step in job.split(1, 1):
        step.note("{count} gaps", count=2)
        step.warn("No CRS")
    job.info("Done")
    assert (job.notes, job.warnings) == (["2 gaps"], ["No CRS"])
    assert recorder.messages == [("info", "2 gaps"), ("warning", "No CRS"), ("info", "Done")]
