"""The stages through qgis_process: scripts/run python benchmarks/stages.py DATA [MILLION_CELLS ...]

Each is set beside reading its input files and writing its output files with GDAL. A checkout's
first run includes compiling.
"""

import math
import os
import sys
import time
from pathlib import Path
from typing import Any

from country import POLYGONS, write_country
from harness import SAME_COMPRESSION, session, through_qgis_process
from osgeo import gdal

ITALY = 12  # million cells
SLIDES = {"INVENTORY": "landslides.gpkg"}
GRID, STACK = {"GRID": "dem.tif"}, {"STACK": "stack.tif"}
SAMPLES, MODEL = STACK | {"SAMPLES": "samples.gpkg"}, STACK | {"MODEL": "model.lsm"}
QUICK = {"TUNING": "none"}
LOCAL = "elevation,slope,aspect,plan_curvature,profile_curvature,tri,tpi"
# The algorithm, with its variant after a comma; its inputs and settings; its outputs.
STAGES: list[tuple[str, dict[str, Any], dict[str, str]]] = [
    ("studyarea", SLIDES, {"OUTPUT": "area.gpkg"}),
    ("terrain, no flow", {"DEM": "dem.tif", "FACTORS": LOCAL}, {"OUTPUT": "local.tif"}),
    ("terrain, extended", {"DEM": "dem.tif", "FACTORS": "extended"}, {"OUTPUT": "terrain.tif"}),
    ("distance", GRID | {"INPUT": "roads.gpkg"}, {"OUTPUT": "roads.tif"}),
    ("categories", GRID | {"INPUT": "geology.gpkg", "FIELD": "unit"}, {"OUTPUT": "geology.tif"}),
    ("interpolate", GRID | {"INPUT": "gauges.gpkg", "FIELD": "rain"}, {"OUTPUT": "rain.tif"}),
    ("index", {"NIR": "before.tif", "RED": "after.tif"}, {"OUTPUT": "ndvi.tif"}),
    (
        "stack",
        {"LAYERS": ["terrain.tif", "geology.tif", "roads.tif", "rain.tif"]},
        {"OUTPUT": "stack.tif"},
    ),
    ("sample", STACK | SLIDES, {"OUTPUT": "samples.gpkg"}),
    ("audit", STACK | SLIDES, {"RESULTS": "audit.json"}),
    ("select", SAMPLES, {"RESULTS": "select.json"}),
    ("train", SAMPLES | QUICK, {"MODEL": "model.lsm", "RESULTS": "train.json"}),
    ("explain", SAMPLES | MODEL, {"RESULTS": "explain.json"}),
    ("predict", MODEL, {"OUTPUT": "map.tif"}),
    ("classify", {"INPUT": "map.tif"}, {"OUTPUT": "classes.tif", "RESULTS": "classes.json"}),
    ("explainmap", MODEL, {"OUTPUT": "shap.tif"}),
    ("uncertainty", SAMPLES | MODEL | {"CLASSES": "classes.tif"}, {"OUTPUT": "spread.tif"}),
    ("applicability", MODEL, {"OUTPUT": "unlike.tif"}),
    ("slopeunits", {"DEM": "dem.tif"}, {"OUTPUT": "units.gpkg"}),
    (
        "unitmap",
        STACK | SLIDES | QUICK | {"UNITS": "units.gpkg", "LEARNER": "xgboost"},
        {"OUTPUT": "by_unit.gpkg"},
    ),
    (
        "exposure",
        {
            "CLASSES": "classes.tif",
            "ASSETS": ["buildings.gpkg", "roads.gpkg"],
            "ZONES": "districts.gpkg",
        },
        {"OUTPUT": "exposed.gpkg"},
    ),
    ("assess", SLIDES | {"SUSCEPTIBILITY": "map.tif"}, {"RESULTS": "assess.json"}),
    ("change", {"BEFORE": "before.tif", "AFTER": "after.tif"}, {"OUTPUT": "change.tif"}),
    ("calibrate", SLIDES | {"CHANGE": "change.tif"}, {"RESULTS": "calibrate.json"}),
    ("footprint", {"INPUT": "change.tif"}, {"OUTPUT": "footprint.tif"}),
    ("domain", STACK, {"OUTPUT": "domain.tif"}),
    (
        "lift",
        {"CLASSES": "classes.tif", "FOOTPRINTS": "footprint.tif", "DOMAIN": "domain.tif"},
        {"RESULTS": "lift.json"},
    ),
    (
        "robustness",
        STACK | SLIDES | {"CLASSES": "classes.tif", "CHANGE": "change.tif"},
        {"RESULTS": "controls.json"},
    ),
    (
        "report",
        {"INPUTS": ["classes.json", "train.json", "explain.json", "lift.json"]},
        {"OUTPUT": "report.html"},
    ),
    ("layout", {"CLASSES": "classes.tif", "DEM": "dem.tif"}, {"OUTPUT": "map.pdf"}),
]


def files_alone(given: dict[str, Any], written: dict[str, str]) -> float:
    """Seconds to read the input layers, and to write the output layers from memory."""
    names = [
        each for value in given.values() for each in (value if isinstance(value, list) else [value])
    ]
    start = time.perf_counter()
    for name in names:
        _in_memory(name)
    seconds = time.perf_counter() - start
    for name in written.values():
        if (held := _in_memory(name)) is not None:
            start, copy = time.perf_counter(), f"copy{Path(name).suffix}"
            if held.RasterCount:
                gdal.Translate(
                    copy, held, creationOptions=[*SAME_COMPRESSION, "BIGTIFF=YES"]
                ).Close()
            else:
                gdal.VectorTranslate(copy, held).Close()
            seconds += time.perf_counter() - start
            Path(copy).unlink()
    return seconds


def _in_memory(name: str) -> gdal.Dataset | None:
    if name.endswith(".tif"):
        return gdal.Translate("", name, format="MEM")
    return gdal.VectorTranslate("", name, format="MEM") if name.endswith(".gpkg") else None


if __name__ == "__main__":
    data, sizes = Path(sys.argv[1]).resolve(), list(map(float, sys.argv[2:])) or [ITALY / 10, ITALY]
    with session():
        print(
            "| Million cells | Algorithm | Seconds | GB | Times its files alone |\n"
            + "|---" * 5
            + "|"
        )
        for millions in sizes:
            folder = Path(os.environ.get("LSM_OUTPUT", "."), f"{millions:g}").resolve()
            folder.mkdir(parents=True)
            os.chdir(folder)
            write_country(
                data, round(math.sqrt(millions * 1e6)), round(POLYGONS * min(1, millions / ITALY))
            )
            for label, given, written in STAGES:
                seconds, peak = through_qgis_process(label.split(",")[0], **given, **written)
                floor = files_alone(given, written)
                ratio = f"{seconds / floor:.0f}" if floor > 0.001 else ""
                print(
                    f"| {millions:g} | {label} | {seconds:.1f} | {peak:.2f} | {ratio} |", flush=True
                )
            os.chdir(folder.parent)
