"""Reading results files: damage is named, and our own faults are not taken for damage."""

import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest
from helpers import ROOT
from lsm.lsm_plugin.audit.audit import Audit
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.core.subject import Subject
from lsm.lsm_plugin.reporting import reading
from lsm.lsm_plugin.reporting.reading import read_sections
from lsm.lsm_plugin.reporting.results import Result, record_of
from lsm.lsm_plugin.reporting.sections.audit import AuditSection

ABSENT = object()


def change(record, path, value):
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    target = record
    for key in parents:
        target = target[key]
    if value is ABSENT:
        del target[last]
    else:
        target[last] = value
    return record


@pytest.mark.parametrize(
    ("kind", "path", "value", "reason"),
    [
        ("training", "spatial.auc.mean", "high", "'spatial.auc.mean' holds the wrong kind"),
        ("training", "spatial.auc", ABSENT, "'training' do not fit together"),
        ("training", "events", 3, "'events' holds the wrong kind"),
        ("training", "provenance", [], "'provenance' holds the wrong kind"),
        ("training", "landslides", 1.5, "'landslides' holds the wrong kind"),
        ("lifts", "footprints.0.raw", ABSENT, "'footprints[0].raw' is missing"),
        ("lifts", "footprints", [], "do not fit together"),
        ("lifts", "footprints.0.raw.outcome", "superb", "do not fit together"),
        ("classification", "classes.4", ABSENT, "do not fit together"),
        ("classification", "breaks", None, "'breaks' holds the wrong kind"),
        ("comparison", "contrasts.0.trials.0", 99, "do not fit together"),
        ("exposure", "ranks", [], "do not fit together"),
        ("study", "training", None, "'training' holds the wrong kind"),
        ("study", "audit.verdict", ABSENT, "'audit.verdict' is missing"),
        ("audit", "outputs.RESULTS", 1, "'outputs.RESULTS' holds the wrong kind"),
        ("audit", "format_version", True, "'format_version' holds the wrong kind"),
        ("uncertainty", "undecided", float("nan"), "NaN"),
    ],
)
def test_a_damaged_file_is_refused_with_the_place(record, document_of, kind, path, value, reason):
    with pytest.raises(InputError, match=r"'results_0\.json' is not a results file") as caught:
        document_of(change(record(kind), path, value))
    assert reason in str(caught.value)


@pytest.mark.parametrize(
    "content",
    [b"", b"[1]", b"{}", b'{"verdict": "cut sh', b"\xff\xfe\x00", b"[" * 100_000],
    ids=len,
)
def test_other_files_are_refused(content):
    Path("x.json").write_bytes(content)
    with pytest.raises(InputError, match="not a results file"):
        read_sections([Path("x.json")])


@pytest.mark.parametrize(("key", "value"), [("format_version", 2), ("kind", "runout_3d")])
def test_a_newer_file_asks_for_an_update(record, document_of, key, value):
    with pytest.raises(InputError, match="newer release"):
        document_of(record("audit") | {key: value})


@pytest.mark.parametrize("error", [TypeError, KeyError, AttributeError, ValueError])
@pytest.mark.parametrize(
    ("owner", "name"),
    [(reading, "upgrade"), (AuditSection, "is_consistent"), (AuditSection, "elements")],
)
def test_a_programming_error_stays_one(record, document_of, monkeypatch, owner, name, error):
    def fail(*_):
        raise error("ours")

    monkeypatch.setattr(owner, name, fail)
    with pytest.raises(error, match="ours"):
        document_of(record("audit"))


@pytest.mark.parametrize("is_older_file", [False, True])
def test_a_scenarios_notice_is_not_part_of_its_sections_verdict(record, document_of, is_older_file):
    subject = Subject(scenario="no forest", grid="g")
    result = Result(Audit(verdict="First.\nSecond.", findings=[]), subject)
    content = record_of(result, Job(provenance=record("audit")["provenance"]), {})
    assert content["verdict"] == f"{subject.scenario_notice()}\nFirst.\nSecond."
    assert content["subject"] == asdict(subject)
    if is_older_file:
        del content["findings_verdict"]
    blocks = document_of(content).sections[1].elements
    assert [(element.kind, element.text) for element in blocks[:3]] == [
        ("warning", subject.scenario_notice()),
        ("body", "First."),
        ("body", "Second."),
    ]


def test_reading_a_study_loads_no_learning_library():
    script = """
import importlib.util, pathlib, sys
root = pathlib.Path(sys.argv[1])
spec = importlib.util.spec_from_file_location("lsm", root / "__init__.py")
sys.modules["lsm"] = importlib.util.module_from_spec(spec)
from lsm.lsm_plugin.reporting.reading import read_sections
assert len(read_sections([root / "tests/released/bfe8938/study.json"])) == 6
print(*sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script, ROOT], capture_output=True, check=True)
    assert not {"xgboost", "sklearn", "qgis"} & set(done.stdout.decode().split())
