"""All of an algorithm's outputs take their places or none does: with locks and failed reports."""

import os
import signal
from pathlib import Path

import pytest
from helpers import hills, load, point, raster, read, smooth, vector
from in_qgis import refused, run
from interrupted_runs import fail_renames, later_run, other_run, staging_folders
from lsm.lsm_plugin.reporting import html
from output_cases import file_size_limit, snapshot
from qgis.core import QgsProcessingException, QgsProcessingFeedback, QgsProject, QgsRasterLayer


def lock(monkeypatch, name):
    """As Windows holds an open file."""
    fail_renames(monkeypatch, lambda *paths: Path(name).resolve() in paths)


def classify(seed, **changed):
    outputs = {"OUTPUT": "out/c.tif", "RESULTS": "out/c.json"} | changed
    return run("classify", INPUT=raster(f"map{seed}.tif", smooth(seed, (40, 40), 3)), **outputs)


def test_a_loaded_layer_is_named_before_the_work_starts(monkeypatch):
    classify(0)
    project, feedback = QgsProject.instance(), QgsProcessingFeedback()
    project.addMapLayer(QgsRasterLayer("out/c.tif", "My classes"))
    old = snapshot("out")
    lock(monkeypatch, "out/c.tif")
    try:
        with pytest.raises(QgsProcessingException, match="loaded as the layer 'My classes'"):
            classify(1, feedback=feedback)
        assert snapshot("out") == old
    finally:
        project.clear()
    assert feedback.progress() == 0


@pytest.mark.parametrize("locked", ["area.shp", "area.dbf", "area.prj"])
def test_any_locked_file_of_a_layer_is_found(monkeypatch, locked):
    given = {"INVENTORY": vector("slides.gpkg", [point(1, 1), point(9, 5)]), "OUTPUT": "area.shp"}
    run("studyarea", **given)
    lock(monkeypatch, locked)
    with refused(locked, "Close it"):
        run("studyarea", **given)


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write to any file")
def test_a_write_protected_file_stays():
    classify(0)
    Path("out/c.json").chmod(0o444)
    with refused("c.json", "write-protected"):
        classify(0)


def with_figures(seed):
    if not Path("c.json").exists():
        classify(0, OUTPUT="c.tif", RESULTS="c.json")
    run("report", INPUTS=["c.json"], OUTPUT="out/r.html", FIGURES="out/f")
    if not seed:  # as from a longer report
        Path("out/f/table_09.csv").write_text("old")
        with Path("out/f/contents.csv").open("a") as contents:
            contents.write("table_09.csv,More\n")


def with_sheets(seed):
    classify(seed, OUTPUT="out/c.vrt", RESULTS="out/other/c.json")
    for name in () if seed else ("c.vrt.ovr", "c_sheets/008192_000000.tif"):
        Path("out", name).write_text("old")


def with_sidecars(seed):
    slides = vector(f"slides{seed}.gpkg", [point(seed, 1), point(9, 5)])
    run("studyarea", INVENTORY=slides, OUTPUT="out/area.shp")
    if not seed:
        Path("out/area.qix").write_text("old")


@pytest.mark.parametrize(
    ("write", "stale", "step"),
    [
        (with_sheets, "c_sheets/008192_000000.tif", 1),
        (with_sidecars, "area.qix", 1),
        (with_figures, "f/table_09.csv", 5),
    ],
)
def test_whichever_rename_fails_the_old_files_are_back(monkeypatch, write, stale, step):
    write(0)
    old, left = snapshot("out"), [0]

    def fails(source, target):
        is_move = source != target and ".lsm-" in f"{source}{target}" and target.name != "done"
        left[0] -= is_move
        return is_move and left[0] == 0

    fail_renames(monkeypatch, fails)
    for number in range(1, 99, step):
        left[0] = number
        try:
            write(1)
            break
        except QgsProcessingException as error:
            assert "the old files stay" in str(error)
            assert snapshot("out") == old
    assert number > 10
    assert not Path("out", stale).exists()
    assert not staging_folders()


def test_a_failed_first_run_leaves_no_sheets_folder(monkeypatch):
    fail_renames(monkeypatch, lambda _, target: target == Path("out/c.json").resolve())
    with pytest.raises(QgsProcessingException, match="could not take their places"):
        classify(0, OUTPUT="out/c.vrt")
    assert snapshot("out") == {}


def test_old_files_that_cannot_be_put_back_wait_for_the_next_run(monkeypatch):
    classify(0)
    old = snapshot("out")
    with monkeypatch.context() as patch:
        fail_renames(patch, lambda source, to: source != to == Path("out/c.json").resolve())
        with pytest.raises(QgsProcessingException, match="could not be put back"):
            classify(1)
    later_run("out")
    assert snapshot("out") == old


def test_a_later_run_removes_what_a_killed_one_left_but_not_a_living_ones():
    with other_run(0) as process:
        run("terrain", DEM=raster("dem.tif", hills()), OUTPUT="a/terrain.tif")
        assert len(staging_folders()) == 2
        process.send_signal(signal.SIGKILL)
        process.wait()
    for folder in "ab":
        run("terrain", DEM="dem.tif", OUTPUT=f"{folder}/terrain.tif")
    assert not staging_folders()
    assert Path("a/map.tif").read_text() == "old"


def break_drawing(monkeypatch, error):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(html, "render", fail)


@pytest.mark.parametrize("error", [KeyError("axis"), MemoryError(), FileNotFoundError("font")])
def test_a_report_that_cannot_be_drawn_costs_no_other_output(monkeypatch, error):
    classify(1, OUTPUT="expected.tif")
    classify(0, REPORT="out/c.html")
    break_drawing(monkeypatch, error)
    with pytest.raises(QgsProcessingException, match=r"could not be drawn.*kept: 'out/c.tif'"):
        classify(1, REPORT="out/c.html")
    assert (read("out/c.tif") == read("expected.tif")).all()
    assert list(load("out/c.json")["outputs"]) == ["OUTPUT", "RESULTS"]
    assert not Path("out/c.html").exists()


def test_map_keeps_its_maps_model_and_samples_without_a_report(monkeypatch, region):
    break_drawing(monkeypatch, ValueError("no axis"))
    outputs = {"CLASSES": "c.tif", "MODEL": "m.lsm", "SAMPLES": "s.gpkg", "RESULTS": "r.json"}
    with pytest.raises(QgsProcessingException, match=r"could not be drawn \(ValueError: no axis"):
        run(
            "map",
            DEM=region / "dem.tif",
            INVENTORY=region / "landslides.gpkg",
            LEARNER="logistic",
            TUNING="none",
            FACTORS=["slope", "elevation"],
            REPORT="r.html",
            **outputs,
        )
    assert all(Path(path).exists() for path in outputs.values())


def test_an_old_report_stays_when_nothing_else_is_written(monkeypatch):
    given = {"SUSCEPTIBILITY": raster("s.tif", smooth(0, (40, 40), 3)), "REPORT": "r.html"}
    slides = vector("slides.gpkg", [point(n, n) for n in range(30)])
    Path("r.html").write_text("old")
    break_drawing(monkeypatch, KeyError("axis"))
    with refused("could not be drawn"):
        run("assess", **given, INVENTORY=slides)
    assert Path("r.html").read_text() == "old"


def test_a_cancel_or_a_full_disk_in_the_report_writes_nothing(monkeypatch):
    classify(0, REPORT="out/c.html")
    old, feedback, draw = snapshot("out"), QgsProcessingFeedback(), html.render
    with (
        file_size_limit(Path("out/c.html").stat().st_size // 2),
        pytest.raises(QgsProcessingException, match="Cannot write"),
    ):
        classify(1, REPORT="out/c.html")
    monkeypatch.setattr(html, "render", lambda *a, **k: feedback.cancel() or draw(*a, **k))
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        classify(1, REPORT="out/c.html", feedback=feedback)
    assert snapshot("out") == old
