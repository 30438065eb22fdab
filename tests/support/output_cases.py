"""The smallest run of every algorithm, on a tiny region, and ways to compare what runs wrote."""

import re
import resource
import signal
import zipfile
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from era5_files import ACCUMULATED, EPISODES, netcdf
from helpers import at, box, hills, point, raster, read, smooth, vector
from hyp3_products import rtc
from in_qgis import run
from osgeo import gdal, ogr
from qgis.core import QgsApplication, QgsProject
from stac_items import JUNE, cog, item, publish, scene

SHAPE = (60, 60)
QUICK = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 2}
STUDY = {"STACK": "stack.tif", "INVENTORY": "slides.gpkg", "AREA": "area.gpkg"}
MODEL = {"MODEL": "model.lsm", "STACK": "stack.tif"}
SAMPLES = {"STACK": "stack.tif", "SAMPLES": "samples.gpkg"}
BLOCKS = {"BLOCK_SIZE": 300, "RESAMPLES": 200}
CASES = {
    "applicability": MODEL,
    "assess": {"SUSCEPTIBILITY": "map.tif", "INVENTORY": "slides.gpkg"},
    "audit": STUDY,
    "bytype": STUDY | QUICK | {"TYPE_FIELD": "kind"},
    "calibrate": {"CHANGE": "change.tif", "INVENTORY": "slides.gpkg", "BLOCK_SIZE": 300},
    "categories": {"INPUT": "units.gpkg", "FIELD": "kind", "GRID": "dem.tif"},
    "change": {"BEFORE": "before.tif", "AFTER": "after.tif"},
    "classify": {"INPUT": "map.tif", "REFERENCE": "classes.tif"},
    "compare": STUDY | {"LEARNERS": ["logistic"], "TUNING": "none", "FOLDS": 2},
    "composite": {"CATALOG": "items.json", "GRID": "grid.tif"} | JUNE,
    "distance": {"INPUT": "roads.gpkg", "GRID": "dem.tif"},
    "domain": {"STACK": "stack.tif"},
    "download": {"CATALOG": "items.json", "AREA": "area.gpkg"},
    "explain": MODEL | SAMPLES | {"VIF_CHECK": False},
    "explainmap": MODEL,
    "exposure": {"CLASSES": "classes.tif", "ASSETS": ["roads.gpkg"]},
    "footprint": {"INPUT": "change.tif"},
    "index": {"NIR": "nir.tif", "RED": "red.tif"},
    "interpolate": {"INPUT": "gauges.gpkg", "FIELD": "rain", "GRID": "dem.tif"},
    "landcover": {"IMAGE": "stack.tif", "TRAINING": "cover.gpkg", "FIELD": "kind"},
    "layout": {"CLASSES": "classes.tif"},
    "lift": {"CLASSES": "classes.tif", "FOOTPRINTS": ["later.tif"]} | BLOCKS,
    "map": {"DEM": "dem.tif", "INVENTORY": "slides.gpkg", "AREA": "area.gpkg"}
    | {"FACTORS": ["slope", "elevation"], "TRIGGERS": ["rain.tif"]}
    | QUICK,
    "predict": MODEL,
    "radarchange": {"INPUT": "hyp3", "EVENT_DATE": "2023-05-16", "GRID": "grid.tif"},
    "rainfall": {"INPUT": ["era5.nc"], "EPISODES": EPISODES, "GRID": "degrees.tif"},
    "report": {"INPUTS": ["classes.json"]},
    "robustness": STUDY | {"CLASSES": "classes.tif", "CHANGE": "change.tif"} | BLOCKS,
    "sample": STUDY,
    "sampledata": {},
    "select": SAMPLES,
    "slopeunits": {"DEM": "dem.tif", "STREAM_AREA": 0.1},
    "stack": {"LAYERS": ["dem.tif"]},
    "studyarea": {"INVENTORY": "slides.gpkg"},
    "terrain": {"DEM": "dem.tif", "FACTORS": ["slope"]},
    "train": SAMPLES | QUICK,
    "uncertainty": MODEL | SAMPLES | {"MODELS": 5},
    "unitmap": STUDY | QUICK | {"UNITS": "units.gpkg"},
}
"""Each algorithm's inputs, as `write_inputs` names them."""


def write_inputs():
    """Write every input that CASES names into the working folder."""
    rng = np.random.default_rng(0)
    run("terrain", DEM=raster("dem.tif", hills(SHAPE)), FACTORS=["slope"], OUTPUT="slope.tif")
    raster("rain.tif", 100 + 20 * smooth(1, SHAPE, 8))
    run("stack", LAYERS=["slope.tif", "dem.tif"], TRIGGERS=["rain.tif"], OUTPUT="stack.tif")
    chance = np.nan_to_num(read("slope.tif")).astype(float) ** 2 * read("rain.tif") ** 3.0
    cells = rng.choice(chance.size, 200, replace=False, p=chance.ravel() / chance.sum())
    places = np.column_stack(np.divmod(cells[:90], SHAPE[1]))
    vector("slides.gpkg", [box(r, c, r + 1, c + 1) for r, c in places], kind=["a", "b"] * 45)
    later = np.zeros(SHAPE, bool)
    later.flat[cells[90:]] = True
    raster("later.tif", later)
    change = rng.normal(0, 0.02, SHAPE)
    change.flat[cells] -= 0.4
    raster("change.tif", change)
    for name, values in (("before", 0.7), ("after", 0.7 + change), ("nir", 0.4), ("red", 0.1)):
        raster(f"{name}.tif", values + rng.normal(0, 0.01, SHAPE))
    vector("area.gpkg", [box(0, 0, *SHAPE)])
    vector("roads.gpkg", [f"LINESTRING ({at(5, 2)}, {at(50, 55)})"])
    vector("gauges.gpkg", [point(*place) for place in places[:9]], rain=rng.random(9).tolist())
    units = [box(r, c, r + 4, c + 4) for r in range(0, 60, 4) for c in range(0, 60, 4)]
    vector("units.gpkg", units, kind=["marl", "clay", "sand"] * 75)
    vector("cover.gpkg", units[::19], kind=["forest", "grass"] * 6)
    run("sample", **STUDY, OUTPUT="samples.gpkg")
    run("train", **SAMPLES, **QUICK, MODEL="model.lsm")
    run("predict", **MODEL, OUTPUT="map.tif")
    run("classify", INPUT="map.tif", OUTPUT="classes.tif", RESULTS="classes.json")
    in_degrees = {"crs": "EPSG:4326", "transform": (8.99, 0.0005, 0, 45.16, 0, -0.0005)}
    tile = {"data": cog("tile.tif", hills((80, 80)), **in_degrees)}
    publish(scene("a", "2023-06-05", 0.5), item("tile", "cop-dem-glo-30", "2021-04-22", tile))
    for day in ("0511", "0523"):
        rtc(day, rng.gamma(9, 0.01, (40, 40)))
    for first, second in (("0429", "0511"), ("0511", "0523")):
        name = f"S1AA_2023{first}T052730_2023{second}T052730_VVP012_INT80_G_ueF_4D09"
        raster(f"hyp3/{name}_corr.tif", rng.uniform(0.5, 0.9, (40, 40)))
    netcdf("era5.nc", ACCUMULATED)
    raster("degrees.tif", np.zeros((9, 9)), crs="EPSG:4326", transform=(0, 0.02, 0, 44.2, 0, -0.02))


def destinations(name):
    """Return the definitions of an algorithm's output files and layers, by name."""
    algorithm = QgsApplication.processingRegistry().algorithmById(f"lsm:{name}")
    return {
        definition.name(): definition for definition in algorithm.destinationParameterDefinitions()
    }


def every_output(name, folder):
    """Return a path in the folder for each of the algorithm's outputs, in its default format."""
    endings = {"rasterDestination": ".tif", "sink": ".gpkg", "folderDestination": ""}
    return {
        key: Path(
            folder, key.lower() + endings.get(output.type(), f".{output.defaultFileExtension()}")
        )
        for key, output in destinations(name).items()
    }


def run_case(name, **outputs):
    """Run an algorithm on its inputs from CASES, with these outputs."""
    try:
        return run(name, **CASES[name] | outputs)
    finally:
        if name == "layout":
            QgsProject.instance().clear()


@contextmanager
def file_size_limit(size):
    """Make writes beyond `size` bytes fail as on a full disk: `ulimit -f`, without SIGXFSZ."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        signal.signal(signal.SIGXFSZ, handler)


def snapshot(folder="."):
    """Return every file's bytes, with its inode, which tells an old file from an equal new one."""
    return {
        path: path.is_file() and (path.read_bytes(), path.stat().st_ino)
        for path in Path(folder).rglob("*")
        if ".unfinished" not in str(path)  # sheets that wait for the next run
    }


def contents(folder):
    """Return, for each file, those of its contents that any two complete runs have in common."""
    return {path: _content(path) for path in sorted(Path(folder).rglob("*")) if path.is_file()}


def _content(path):
    data = path.read_bytes()
    if path.suffix in (".gpkg", ".sqlite"):
        with ogr.Open(str(path)) as store:
            with store.ExecuteSQL("SELECT name FROM sqlite_master") as rows:
                names = sorted(row.GetField(0) for row in rows)
            layers = {each.GetName(): [row.ExportToJson() for row in each] for each in store}
            with store.ExecuteSQL("PRAGMA integrity_check") as rows:
                assert rows.GetNextFeature().GetField(0) == "ok"
        return names, layers
    if path.suffix in (".zip", ".qgz"):
        with zipfile.ZipFile(path) as archive:
            return [
                len(ElementTree.fromstring(archive.read(name)).findall(".//maplayer"))
                if name.endswith(".qgs")
                else archive.read(name)
                for name in archive.namelist()
                if not name.endswith(".db")
            ]
    if path.suffix == ".pdf":
        return data.rstrip().endswith(b"%%EOF"), len(re.findall(rb"endobj", data))
    if path.suffix in (".qml", ".qgs"):  # symbols have random ids, and attributes come in any order
        return [element.tag for element in ElementTree.fromstring(data).iter()]
    if path.suffix in (".tif", ".png"):
        with gdal.Open(str(path)) as dataset:
            return (
                dataset.ReadRaster(),
                dataset.GetMetadataItem("LSM_PROVENANCE"),
                dataset.GetProjection(),
            )
    return len(data) if path.suffix in (".html", ".json", ".lsm", ".dbf") else data
