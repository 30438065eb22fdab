"""report: one document from results files, and its figures and tables as files."""

import csv
import re
import runpy
import shutil
from pathlib import Path

import pytest
import shapely
from helpers import ROOT, load, raster, smooth, vector
from in_qgis import refused, run
from lsm.lsm_plugin.core import language
from qgis.core import QgsProcessingException

HOSTILE = '=1+1<script>alert("x")</script>'


def rows_of(path):
    return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines()))


def test_one_page_holds_the_study_and_names_stay_text(region):
    zones = vector(
        "zones.gpkg",
        [
            shapely.box(500_000, south, 505_000, south + 4000).wkt
            for south in (4_790_000, 4_794_000)
        ],
        name=[HOSTILE, "B"],
    )
    houses = vector(
        "houses.gpkg", [f"POINT ({500_010 + 20 * n} {4_790_010 + 40 * n})" for n in range(200)]
    )
    run(
        "exposure",
        CLASSES=region / "classes.tif",
        ASSETS=[houses],
        ZONES=zones,
        OUTPUT="e.gpkg",
        TABLE="e.csv",
        RESULTS="e.json",
    )
    run(
        "report",
        INPUTS=["e.json", region / "results.json"],
        TITLE=HOSTILE,
        OUTPUT="r.html",
        FIGURES="figures",
    )
    page, study = Path("r.html").read_text("utf-8"), load(region / "results.json")
    headings = re.findall("<h2>(.*?)</h2>", page)
    assert headings[:3] == ["Limits", "Susceptibility classes", "Model accuracy"]
    assert {"Exposure", "Methods"} <= set(headings)
    assert (
        f"{100 * study['training']['spatial']['auc']['mean']:.0f} times in 100"
        in page.split("<h2>")[0]
    )
    assert "Not assessed: whether the model has seen such ground" in page
    assert "<script" not in page and not re.search('(src|href)="(?!data:)', page)

    listed = [row[0] for row in rows_of("figures/contents.csv")[1:]]
    assert sorted([*listed, "contents.csv"]) == sorted(
        path.name for path in Path("figures").iterdir()
    )
    cells = [int(row[2]) for row in rows_of("figures/table_01.csv")[1:]]
    assert cells == [each["cells"] for each in study["classification"]["classes"]]
    texts = {cell for path in Path().rglob("*.csv") for row in rows_of(path) for cell in row}
    assert {cell for cell in texts if "script" in cell} == {f"'{HOSTILE}"}


def test_the_map_is_found_beside_moved_results_but_never_another_runs(region):
    Path("first").mkdir()
    given = {"INPUT": region / "susceptibility.tif"}
    run("classify", **given, OUTPUT="first/c.tif", RESULTS="first/c.json")
    shutil.move("first", "moved")
    run("report", INPUTS=["moved/c.json"], OUTPUT="r.html")
    assert "<img" in Path("r.html").read_text("utf-8")
    run("classify", **given, METHOD="quantile", OUTPUT="moved/c.tif")
    assert "has no map" in run("report", INPUTS=["moved/c.json"], OUTPUT="r.html").log
    assert "<img" not in Path("r.html").read_text("utf-8")


def test_a_verdict_is_never_lent_to_another_map(region):
    run("predict", MODEL=region / "model.lsm", STACK=region / "stack.tif", OUTPUT="own.tif")
    raster("other.tif", smooth(0, (50, 50), 2))
    for name in ("own", "other"):
        run("classify", INPUT=f"{name}.tif", OUTPUT=f"{name}_classes.tif", RESULTS=f"{name}.json")
    run(
        "lift",
        CLASSES="own_classes.tif",
        FOOTPRINTS=[region / "landslides.gpkg"],
        RESULTS="lift.json",
    )
    for name in ("own", "other"):
        done = run(
            "report", INPUTS=[f"{name}.json", "lift.json", region / "results.json"], OUTPUT="r.html"
        )
        assert ("passed its test" in Path("r.html").read_text("utf-8")) == (name == "own")
        assert ("another map" in done.log) == (name == "other")
    raster("other.tif", smooth(1, (50, 50), 2))
    run("classify", INPUT="other.tif", OUTPUT="other_classes.tif")
    assert "has no map" in run("report", INPUTS=["other.json"], OUTPUT="r.html").log


def test_figures_replace_only_those_of_an_earlier_report(region):
    run("classify", INPUT=region / "susceptibility.tif", OUTPUT="c.tif", RESULTS="c.json")
    for results in (region / "results.json", "c.json"):
        run("report", INPUTS=[results], OUTPUT="r.html", FIGURES="f")
    assert sorted(path.name for path in Path("f").iterdir()) == [
        "contents.csv",
        "figure_01.pdf",
        "figure_01.png",
        "table_01.csv",
        "table_02.csv",
    ]
    Path("f/contents.csv").write_text("mine")
    with refused("not from an earlier report"):
        run("report", INPUTS=["c.json"], OUTPUT="r.html", FIGURES="f")


def test_other_json_is_refused():
    for text, words in (("[1]", "not a results file"), ('{"format_version": 99}', "newer")):
        Path("x.json").write_text(text)
        with refused(words, "x.json"):
            run("report", INPUTS=["x.json"], OUTPUT="r.html")


def test_a_folder_of_tiles_shades_the_map_as_one_file_does():
    heights, cell = 500 + 40 * smooth(0, (100, 100), 5), 2e-4

    def in_degrees(path, values, west):
        return raster(path, values, crs="EPSG:4326", transform=(west, cell, 0, -17, 0, -cell))

    Path("tiles").mkdir()
    in_degrees("tiles/west.tif", heights[:, :50], 10)
    in_degrees("tiles/east.tif", heights[:, 50:], 10.01)
    run("classify", INPUT=in_degrees("dem.tif", heights, 10), OUTPUT="c.tif", RESULTS="c.json")
    pictures = []
    for dem in ("tiles", "dem.tif", None):
        run("report", INPUTS=["c.json"], DEM=dem, OUTPUT="r.html")
        pictures.append(re.findall(r"base64,[^\"]+", Path("r.html").read_text("utf-8")))
    assert pictures[0] == pictures[1] != pictures[2]


def test_a_fault_in_a_section_is_not_blamed_on_the_file(monkeypatch):
    def fail(*_):
        raise KeyError("axis")

    monkeypatch.setattr("lsm.lsm_plugin.reporting.sections.audit.AuditSection.elements", fail)
    with pytest.raises(QgsProcessingException, match=r"KeyError.*axis") as caught:
        run("report", INPUTS=[ROOT / "tests/released/bfe8938/audit.json"], OUTPUT="r.html")
    assert "damaged" not in str(caught.value)


def test_the_translation_script_finds_every_sentence_of_a_report(monkeypatch):
    shutil.copytree(ROOT / "tests/released/bfe8938", "study")
    requested = set()
    monkeypatch.setattr(language, "_translate", lambda text: requested.add(text) or text)
    run("report", INPUTS=sorted(Path("study").glob("*.json")), OUTPUT="r.html")
    script = runpy.run_path(ROOT / "scripts/translations.py")
    assert len(requested) > 250
    assert requested - set(script["sentences_in_code"]()) == set()
