"""Terrain to SHAP map and lift on Balakot, through qgis_process and by a plain script.

A fifth of the ground is kept from both, and their maps are scored on it.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from areas import Frame
from harness import measured, read, run, table_head, through_qgis_process
from lsm.lsm_plugin.factors.terrain_catalogue import ITALIAN_PAPER_FACTORS
from osgeo import ogr
from sklearn.metrics import roc_auc_score

SQUARE = 100  # cells
SCRIPT = sys.executable, str(Path(__file__).with_name("plain_study.py"))
OTHER_SEEDS = range(1, 11)


def _steps(folder: Path) -> Iterator[tuple[str, str, dict[str, Any]]]:
    dem, slides = folder / "AW3D30.tif", folder / "landslides.shp"
    stack, area = {"STACK": "stack.tif"}, {"AREA": "searched.gpkg"}
    model = stack | {"MODEL": "model.lsm"}
    coded = {"CATEGORICAL": [folder / "Geology.tif", folder / "Landcover.tif"]}
    faults = {"INPUT": folder / "Confirmed_faults.shp", "GRID": dem}
    terrain = {"DEM": dem, "FACTORS": ",".join(ITALIAN_PAPER_FACTORS)}
    yield "Factors", "terrain", terrain | {"OUTPUT": "terrain.tif"}
    yield "Factors", "distance", faults | {"OUTPUT": "faults.tif"}
    yield (
        "Factors",
        "stack",
        coded | {"LAYERS": ["terrain.tif", "faults.tif"], "OUTPUT": "stack.tif"},
    )
    yield "Samples", "sample", stack | area | {"INVENTORY": slides, "OUTPUT": "samples.gpkg"}
    yield "Training", "train", model | {"SAMPLES": "samples.gpkg", "RESULTS": "train.json"}
    yield "Maps", "predict", model | {"OUTPUT": "map.tif", "OUT_OF_FOLD": "unseen.tif"}
    yield "Classes", "classify", {"INPUT": "map.tif", "OUTPUT": "classes.tif", "RESULTS": "c.json"}
    breaks = ",".join(map(str, json.loads(Path("c.json").read_text())["breaks"]))
    yield "SHAP map", "explainmap", model | {"FACTORS": "slope", "OUTPUT": "shap.tif"}
    yield "Lift", "classify", {"INPUT": "unseen.tif", "BREAKS": breaks, "OUTPUT": "tested.tif"}
    yield "Lift", "domain", stack | {"MIN_SLOPE": 3, "OUTPUT": "domain.tif"}
    tested = {"CLASSES": "tested.tif", "FOOTPRINTS": slides, "DOMAIN": "domain.tif"}
    yield "Lift", "lift", tested | area | {"RESULTS": "lift.json"}


def _keep_back(frame: Frame) -> np.ndarray:
    """Writes the squares that both may learn from, and returns the cells of the others."""
    rows, columns = np.indices(frame.shape) // SQUARE
    kept_back = (rows + 2 * columns) % 5 == 0
    corners = SQUARE * np.array(np.nonzero(~kept_back[::SQUARE, ::SQUARE]))
    squares = shapely.box(*frame.places(*corners).T, *frame.places(*corners + SQUARE).T)
    frame.layer("searched.gpkg", squares)
    return kept_back


def _held_out_areas(folder: Path, frame: Frame, kept_back: np.ndarray) -> list[float]:
    with ogr.Open(str(folder / "landslides.shp")) as store:
        slides = shapely.from_wkb([bytes(f.geometry().ExportToWkb()) for f in store.GetLayer()])
    x, y = shapely.get_coordinates(shapely.point_on_surface(shapely.make_valid(slides))).T
    west, cell_x, _, north, _, cell_y = frame.transform
    edges = [np.arange(size + 1) for size in frame.shape]
    failed = np.histogram2d((y - north) / cell_y, (x - west) / cell_x, edges)[0] > 0
    maps = read("map.tif"), read("plain_map.tif")
    scored = kept_back & (read("domain.tif") == 1) & ~np.isnan(sum(maps))
    return [roc_auc_score(failed[scored], each[scored]) for each in maps]


def _with_other_seeds(folder: Path, frame: Frame, kept_back: np.ndarray) -> str:
    """One draw of stable points says little, so both map again, with their winning settings."""
    winner = json.dumps(json.loads(Path("train.json").read_text())["hyperparameters"])
    slides = {"INVENTORY": str(folder / "landslides.shp"), "AREA": "searched.gpkg"}
    fixed, areas = {"TUNING": "none", "HYPERPARAMETERS": winner, "FOLDS": 0}, []
    for seed in OTHER_SEEDS:
        run("sample", STACK="stack.tif", **slides, SEED=seed, OUTPUT="other.gpkg")
        run("train", STACK="stack.tif", SAMPLES="other.gpkg", **fixed, MODEL="other.lsm")
        run("predict", STACK="stack.tif", MODEL="other.lsm", OUTPUT="map.tif")
        measured([*SCRIPT, str(folder), str(seed)])
        areas.append(_held_out_areas(folder, frame, kept_back))
    cells = (f"{each.mean():.3f} ± {each.std(ddof=1):.3f}" for each in np.transpose(areas))
    return f"| The same over {len(areas)} other seeds | {' | '.join(cells)} | |"


def study(data: Path) -> Iterator[str]:
    folder, ours, peak = data / "balakot", dict[str, float](), 0.0
    frame = Frame.of(str(folder / "AW3D30.tif"))
    kept_back = _keep_back(frame)
    for step, name, given in _steps(folder):
        seconds, gigabytes = through_qgis_process(name, **given)
        ours[step], peak = ours.get(step, 0) + seconds, max(peak, gigabytes)
    whole = measured([*SCRIPT, str(folder)])
    found = json.loads(Path("plain.json").read_text())
    plain = found["seconds"]
    nested = plain.pop("Nested validation")
    plain["Training"] = plain.pop("Search and final fit") + nested
    total = sum(ours.values())
    yield table_head("Step", "Plugin (s)", "Script (s)", "Ratio")
    for step, own, theirs in (*((s, ours[s], plain[s]) for s in ours), ("All", total, whole[0])):
        yield f"| {step} | {own:.1f} | {theirs:.1f} | {theirs / own:.2g}× |"
    yield f"| Largest process (GB) | {peak:.2f} | {whole[1]:.2f} | |"
    own, theirs = _held_out_areas(folder, frame, kept_back)
    yield f"| AUC on the ground kept back | {own:.3f} | {theirs:.3f} | |"
    yield _with_other_seeds(folder, frame, kept_back)
    winners = json.loads(Path("train.json").read_text())["hyperparameters"], found["winner"]
    models = (f"{each['n_estimators']} trees of depth {each['max_depth']}" for each in winners)
    yield f"| The search's winner | {' | '.join(models)} | |"
    yield f"\nWithout its nested validation the script takes {whole[0] - nested:.0f} s."
