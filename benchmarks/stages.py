"""Every algorithm through qgis_process, beside reading and writing its files with GDAL."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from areas import AREAS, write_area
from harness import SAME_COMPRESSION, cells_of, table_head, through_qgis_process
from lsm.lsm_plugin.core.folders import RESOURCES
from lsm.lsm_plugin.factors.terrain_catalogue import DEFAULT_TERRAIN_FACTORS, EXTENDED_FACTORS
from osgeo import gdal
from products import write_products

Stage = tuple[str, dict[str, Any], dict[str, str]]
"""The algorithm, with its variant after a comma; its inputs and settings; its outputs."""

SLIDES, LOCAL = {"INVENTORY": "landslides.gpkg"}, {"CATALOG": "items.json"}
DEM, GRID, STACK = {"DEM": "dem.tif"}, {"GRID": "dem.tif"}, {"STACK": "stack.tif"}
SAMPLES, MODEL = STACK | {"SAMPLES": "samples.gpkg"}, STACK | {"MODEL": "model.lsm"}
CLASSES, QUICK = {"CLASSES": "classes.tif"}, {"TUNING": "none"}
NO_FLOW = {"FACTORS": "elevation,slope,aspect,plan_curvature,profile_curvature,tri,tpi"}
FOUND_INPUTS = {"download": "tile.tif", "composite": "day*/*.tif", "radarchange": "hyp3/*/*.tif"}
CHAIN = "susceptibility_map.model3"


def out(file: str) -> dict[str, str]:
    return {"OUTPUT": file}


def findings(name: str) -> dict[str, str]:
    """The report too, as a dialog would write it."""
    return {"RESULTS": f"{name}.json", "REPORT": f"{name}.html"}


def factor_stages(count: int) -> Iterator[Stage]:
    """They end in a stack of 23 factors, or of 36."""
    terrain = {*EXTENDED_FACTORS, *(DEFAULT_TERRAIN_FACTORS if count == 36 else ())}
    layers = ["terrain.tif", "geology.tif", "distance.tif", "rain.tif", "ndvi.tif"]
    layers += ["storms.tif"] * (count == 36)
    storms = {"INPUT": "era5.nc", "EPISODES": "first=2023-05-01/2023-05-03; second=2023-05-16"}
    bands = {"NIR": "day1/nir.tif", "RED": "day1/red.tif", "SCALE": 0.0001, "OFFSET": 0}
    june = {"START": "2022-06-01", "END": "2022-06-30"}
    plots = {"IMAGE": "local.tif", "TRAINING": "plots.gpkg", "FIELD": "cover"}
    yield "studyarea", SLIDES, out("area.gpkg")
    yield "download", LOCAL | {"AREA": "area.gpkg"}, out("download.tif")
    yield "terrain, no flow", DEM | NO_FLOW, out("local.tif")
    yield "terrain, in strips", {"DEM": "strips.tif"} | NO_FLOW, out("local.tif")
    yield "terrain, with flow", DEM | {"FACTORS": ",".join(sorted(terrain))}, out("terrain.tif")
    yield "distance", GRID | {"INPUT": "lines.gpkg"}, out("distance.tif")
    yield "categories", GRID | {"INPUT": "geology.gpkg", "FIELD": "unit"}, out("geology.tif")
    yield "rainfall", GRID | storms, out("storms.tif")
    yield "interpolate", GRID | {"INPUT": "gauges.gpkg", "FIELD": "rain"}, out("rain.tif")
    yield "index", bands, out("ndvi.tif")
    yield "composite", GRID | LOCAL | june, out("composite.tif")
    yield "landcover", plots, out("cover.tif") | findings("cover")
    yield "stack", {"LAYERS": layers}, out("stack.tif")


def model_stages() -> Iterator[Stage]:
    svm = {"LEARNER": "svm", "FOLDS": 0}
    two = {"LEARNERS": "xgboost,logistic"}
    yield "audit", STACK | SLIDES, findings("audit")
    yield "sample", STACK | SLIDES, out("samples.gpkg")
    yield "select", SAMPLES, findings("select")
    yield "train", SAMPLES, {"MODEL": "model.lsm"} | findings("train")
    yield "train, SVM", SAMPLES | QUICK | svm, {"MODEL": "svm.lsm"}
    yield "compare", STACK | SLIDES | QUICK | two, findings("compare")
    yield "bytype", STACK | SLIDES | QUICK | {"TYPE_FIELD": "type"}, out("types.tif")
    yield "explain", SAMPLES | MODEL, findings("explain")


def map_stages() -> Iterator[Stage]:
    assets = {"ASSETS": ["buildings.gpkg", "lines.gpkg"], "ZONES": "districts.gpkg"}
    yield "predict", MODEL, out("map.tif")
    yield "predict, SVM", STACK | {"MODEL": "svm.lsm"}, out("svm.tif")
    yield "classify", {"INPUT": "map.tif"}, out("classes.tif") | findings("classes")
    yield "explainmap", MODEL, out("shap.tif")
    yield "applicability", MODEL, out("unlike.tif") | findings("unlike")
    yield "uncertainty", SAMPLES | MODEL | CLASSES, out("spread.tif") | findings("spread")
    yield "slopeunits", DEM, out("units.gpkg")
    yield "unitmap", STACK | SLIDES | QUICK | {"UNITS": "units.gpkg"}, out("by_unit.gpkg")
    yield "exposure", CLASSES | assets, out("exposed.gpkg") | findings("exposed")


def validation_stages() -> Iterator[Stage]:
    change, radar = {"CHANGE": "change.tif"}, {"INPUT": "hyp3", "EVENT_DATE": "2023-05-16"}
    masks = {"FOOTPRINTS": "footprint.tif", "DOMAIN": "domain.tif"}
    results = ["classes.json", "train.json", "explain.json", "lift.json"]
    yield "assess", SLIDES | {"SUSCEPTIBILITY": "map.tif"}, findings("assess")
    yield "change", {"BEFORE": "before.tif", "AFTER": "after.tif"}, out("change.tif")
    yield "radarchange", GRID | radar, out("radar.tif")
    yield "calibrate", SLIDES | change, findings("calibrate")
    yield "footprint", {"INPUT": "change.tif"}, out("footprint.tif")
    yield "domain", STACK, out("domain.tif")
    yield "lift", CLASSES | masks, findings("lift")
    yield "robustness", STACK | SLIDES | CLASSES | change, findings("controls")
    yield "report", {"INPUTS": results}, out("report.html")
    yield "layout", CLASSES | DEM, out("map.pdf")


def chains() -> Iterator[Stage]:
    layers = {"CATEGORICAL": "geology.gpkg", "CLASS_FIELDS": "unit", "DISTANCE_TO": "lines.gpkg"}
    named = {"GEOLOGY": "geology.gpkg", "GEOLOGY_FIELD": "unit", "ROADS": "lines.gpkg"}
    made = {"SUSCEPTIBILITY": "all.tif", "CLASSES": "all_classes.tif", "MODEL": "all.lsm"}
    reports = {"accuracy_report": "all.html", "lift_report": "all_lift.html"}
    yield "map", DEM | SLIDES | layers, made | findings("all")
    yield CHAIN, DEM | SLIDES | named, {key.lower(): file for key, file in made.items()} | reports


def all_stages(factors: int) -> list[Stage]:
    groups = factor_stages(factors), model_stages(), map_stages(), validation_stages(), chains()
    return [stage for group in groups for stage in group]


def write_inputs(data: Path, name: str) -> None:
    write_products(write_area(data, AREAS[name]))
    strips = ["COMPRESS=DEFLATE"]  # as `gdal_translate` and QGIS's export write them
    gdal.Translate("strips.tif", "dem.tif", creationOptions=strips, stats=True).Close()


def command(label: str) -> str:
    return str(RESOURCES / "models" / label) if label == CHAIN else label.split(",")[0]


def stages(data: Path, name: str) -> Iterator[str]:
    write_inputs(data, name)
    yield f"{cells_of('dem.tif'):,} cells\n"
    yield table_head("Algorithm", "Seconds", "GB", "Its files alone (s)", "Ratio")
    for label, given, written in all_stages(AREAS[name].factors):
        if "SVM" in label and name == "poland":  # it would only double the wait
            continue
        seconds, peak = through_qgis_process(command(label), **given, **written)
        floor = _files_alone(label, given, written)
        ratio = f"{seconds / floor:.1f}" if floor > 0.005 else ""
        yield f"| {label} | {seconds:.1f} | {peak:.2f} | {floor:.2f} | {ratio} |"


def _files_alone(label: str, given: dict[str, Any], written: dict[str, str]) -> float:
    """Seconds to read the input layers, and to write the output layers from memory."""
    layers = [value for key, value in given.items() if key != "GRID"]  # it only gives the cells
    layers.append(list(Path().glob(FOUND_INPUTS[label])) if label in FOUND_INPUTS else [])
    start = time.perf_counter()
    for value in layers:
        for name in value if isinstance(value, list) else [value]:
            _read(str(name))
    seconds = time.perf_counter() - start
    for name in written.values():
        if (held := _in_memory(name)) is not None:
            start, copy = time.perf_counter(), f"copy{Path(name).suffix}"
            if held.RasterCount:
                options = [*SAME_COMPRESSION, "BIGTIFF=YES"]
                gdal.Translate(copy, held, creationOptions=options).Close()
            else:
                gdal.VectorTranslate(copy, held).Close()
            seconds += time.perf_counter() - start
            Path(copy).unlink()
    return seconds


def _read(name: str) -> None:
    if not name.endswith(".tif"):
        _in_memory(name)
        return
    with gdal.Open(name) as raster:
        for top in range(0, raster.RasterYSize, 256):
            raster.ReadAsArray(0, top, raster.RasterXSize, min(256, raster.RasterYSize - top))
            raster.FlushCache()


def _in_memory(name: str) -> gdal.Dataset | None:
    if name.endswith(".tif"):
        return gdal.Translate("", name, format="MEM")
    return gdal.VectorTranslate("", name, format="MEM") if name.endswith(".gpkg") else None
