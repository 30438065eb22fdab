"""The algorithm 'audit': each fault is planted in clean inputs, and only it is found."""

from types import SimpleNamespace

import numpy as np
import pytest
import shapely
from helpers import at, box, features_of, load, raster, smooth, vector
from in_qgis import run

SHAPE = (240, 240)


@pytest.fixture
def clean():
    rng = np.random.default_rng(0)
    bands = {"slope": 20 + 5 * smooth(0, SHAPE, 4), "ndvi": 0.6 + 0.05 * smooth(1, SHAPE, 3)}
    odds = np.exp(bands["slope"][::2, ::2] / 5).ravel()
    cells = 2 * np.column_stack(
        np.divmod(rng.choice(odds.size, 500, replace=False, p=odds / odds.sum()), 120)
    )
    return SimpleNamespace(bands=bands, cells=cells, extra=[])


def audit(inputs, **parameters):
    raster("stack.tif", np.stack(list(inputs.bands.values())), names=list(inputs.bands))
    vector("slides.gpkg", [box(r, c, r + 1.2, c + 1.2) for r, c in inputs.cells] + inputs.extra)
    vector("area.gpkg", [box(0, 0, 240, 240)])
    run(
        "audit",
        STACK="stack.tif",
        INVENTORY="slides.gpkg",
        AREA="area.gpkg",
        **parameters,
        RESULTS="r.json",
    )
    findings = load("r.json")["findings"]
    assert all(len(finding["remedy"]) > 20 for finding in findings)
    return {finding["check"]: finding["text"] for finding in findings}


def test_clean_inputs_have_no_finding(clean):
    assert (
        audit(clean, ROADS=vector("roads.gpkg", [f"LINESTRING ({at(100, 0)}, {at(100, 240)})"]))
        == {}
    )


def test_lost_duplicated_and_small_landslides(clean):
    r, c = clean.cells[0]
    clean.extra = [
        box(r, c, r + 1.2, c + 1.2),
        box(r, c, r + 1.2, c + 1.25),
        box(300, 0, 302, 2),
        box(7.4, 7.4, 7.6, 7.6),
    ]
    findings = audit(clean, REPORT="r.html")
    assert findings.keys() == {"lost", "duplicates", "small"}
    assert "1 off the raster" in findings["lost"]
    assert "1 with the same geometry as another, and 1 with nearly" in findings["duplicates"]


def test_ground_that_was_never_mapped(clean):
    clean.cells = clean.cells[(clean.cells >= 110).any(axis=1)]
    assert audit(clean, UNMAPPED="u.gpkg").keys() == {"unmapped"}
    blank = shapely.from_wkt(box(0, 0, 110, 110))
    flagged = shapely.union_all([each["shape"] for each in features_of("u.gpkg")])
    assert (flagged & blank).area > 0.7 * (flagged | blank).area


def test_an_inventory_mapped_from_the_road(clean):
    clean.cells = clean.cells[(clean.cells[:, 0] % 40 < 6) | (np.arange(500) % 6 == 0)]
    roads = vector(
        "roads.gpkg", [f"LINESTRING ({at(row, 0)}, {at(row, 240)})" for row in range(3, 240, 40)]
    )
    assert audit(clean, ROADS=roads).keys() == {"roads"}


@pytest.mark.parametrize(("name", "serious"), [("viabilita", True), ("utak", False)])
def test_a_lean_toward_any_lines_is_found_but_only_roads_are_a_problem(clean, name, serious):
    clean.cells = clean.cells[(clean.cells[:, 0] % 40 < 6) | (np.arange(500) % 6 == 0)]
    rows = np.indices(SHAPE)[0]
    clean.bands[f"distance_to_{name}"] = 30.0 * np.abs((rows + 17) % 40 - 20)
    assert name in audit(clean)["roads"]
    findings = [each for each in load("r.json")["findings"] if each["check"] == "roads"]
    assert [each["serious"] for each in findings] == [serious]


def test_gaps_constants_copies_and_scars(clean):
    scarred = np.zeros(SHAPE)
    scarred[tuple(clean.cells[:400].T)] = 1
    clean.bands |= {
        "twice": 2 * clean.bands["slope"],
        "same": np.ones(SHAPE),
        "soil": smooth(5, SHAPE, 5),
    }
    clean.bands["ndvi"] -= 0.3 * scarred
    clean.bands["soil"][:, 100:105] = np.nan
    findings = audit(clean)
    assert findings.keys() == {"gaps", "constant", "collinear", "scars", "lost"}
    for check, words in (
        ("gaps", "2.1% of the mapped area has no data in 'soil'"),
        ("constant", "same"),
        ("collinear", "twice"),
        ("scars", "ndvi"),
    ):
        assert words in findings[check]


def test_the_main_job_reports_the_audit(region):
    assert "smaller than a cell" in (region / "report.html").read_text("utf-8")
    assert not any(each["serious"] for each in load(region / "results.json")["audit"]["findings"])
