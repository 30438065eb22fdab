"""Times mapping, classes and lift, on Balakot and on larger mosaics of copies of it."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
import xgboost
from harness import (
    SAME_COMPRESSION,
    THREADS,
    Row,
    best_time,
    cells_of,
    columns_of,
    read,
    repeated,
    run,
    timed,
)
from lsm.lsm_plugin.factors.terrain_catalogue import DEFAULT_TERRAIN_FACTORS
from lsm.lsm_plugin.stats.breaks import jenks_breaks
from lsm.lsm_plugin.stats.histogram import Histogram
from osgeo import gdal
from sklearn.ensemble import RandomForestClassifier


@cache
def prepare(data: Path) -> None:
    """Make a stack of 13 real factors, its samples, a model of 800 trees of depth 6 and its map."""
    dem, folder = str(data / "balakot/AW3D30.tif"), data / "balakot"
    run("terrain", DEM=dem, FACTORS=list(DEFAULT_TERRAIN_FACTORS[:10]), OUTPUT="terrain.tif")
    run("distance", INPUT=str(folder / "Confirmed_faults.shp"), GRID=dem, OUTPUT="faults.tif")
    classes = [str(folder / "Geology.tif"), str(folder / "Landcover.tif")]
    run("stack", LAYERS=["terrain.tif", "faults.tif"], CATEGORICAL=classes, OUTPUT="stack.tif")
    run(
        "sample", STACK="stack.tif", INVENTORY=str(folder / "landslides.shp"), OUTPUT="samples.gpkg"
    )
    trees = json.dumps({"n_estimators": 800, "max_depth": 6})
    run(
        "train",
        STACK="stack.tif",
        SAMPLES="samples.gpkg",
        TUNING="none",
        HYPERPARAMETERS=trees,
        FOLDS=0,
        MODEL="model.lsm",
    )
    run("predict", MODEL="model.lsm", STACK="stack.tif", OUTPUT="map.tif")


def xgboost_map(data: Path) -> Iterator[Row]:
    """Time `predict` with boosted trees, beside XGBoost's own prediction."""
    prepare(data)
    return map(_xgboost_map, ("stack.tif", repeated("stack.tif", 3, "large_stack.tif")))


def _xgboost_map(stack: str) -> Row:
    ours = timed("predict", MODEL="model.lsm", STACK=stack, OUTPUT="ours.tif")
    peer = best_time(lambda: peer_map(stack, "model.lsm", booster().inplace_predict))
    error = np.nanmax(np.abs(read("ours.tif") - read("peer.tif")))
    return Row(
        "Map, 800 trees of depth 6",
        cells_of(stack),
        ours,
        "GDAL blocks, `inplace_predict`",
        peer,
        (6, 12),
        f"within {error:.0e}",
    )


def peer_map(
    stack: str, model: str, predict: Callable[[np.ndarray], np.ndarray], bands: int = 1
) -> None:
    """Write peer.tif as a plain script would: GDAL blocks, and a library's own prediction."""
    factors = json.loads(np.load(model)["manifest.json"])["factors"]
    source = gdal.Open(stack)
    width, height = source.RasterXSize, source.RasterYSize
    out = gdal.GetDriverByName("GTiff").Create(
        "peer.tif", width, height, bands, gdal.GDT_Float32, SAME_COMPRESSION
    )
    for top in range(0, height, 256):
        block = source.ReadAsArray(0, top, width, min(256, height - top)).reshape(len(factors), -1)
        predicted = predict(columns_of(source, factors, block))
        out.WriteArray(predicted.reshape(bands, -1, width).squeeze(), 0, top)
    out.Close()


def booster() -> xgboost.Booster:
    """Load the prepared model into XGBoost."""
    return xgboost.Booster(
        {"nthread": THREADS}, model_file=bytearray(np.load("model.lsm")["xgboost.ubj"])
    )


def forest_map(data: Path) -> Iterator[Row]:
    """Time `predict` with a random forest, beside scikit-learn's own prediction."""
    prepare(data)
    full = {"LEARNER": "forest", "TUNING": "none", "HYPERPARAMETERS": '{"min_samples_leaf": 1}'}
    run("train", STACK="stack.tif", SAMPLES="samples.gpkg", **full, FOLDS=0, MODEL="forest.lsm")
    stored = np.load("forest.lsm")
    theirs = RandomForestClassifier(300, random_state=42, n_jobs=THREADS)
    theirs.fit(stored["training/table"], stored["training/labels"])
    ours = timed("predict", MODEL="forest.lsm", STACK="stack.tif", OUTPUT="ours.tif")
    peer = best_time(
        lambda: peer_map("stack.tif", "forest.lsm", lambda t: theirs.predict_proba(t)[:, 1])
    )
    error = np.nanmax(np.abs(read("ours.tif") - read("peer.tif")))
    yield Row(
        "Map, forest of 300 full trees",
        cells_of("stack.tif"),
        ours,
        "GDAL blocks, `predict_proba`",
        peer,
        (2, 4),
        f"within {error:.0e}",
    )


def jenks(data: Path) -> Iterator[Row]:
    """Time `classify` beside copying the raster, and compare its breaks with the optimum."""
    prepare(data)
    return map(_jenks, (repeated("map.tif", times, f"map_{times}.tif") for times in (4, 7)))


def _jenks(path: str) -> Row:
    ours = timed("classify", INPUT=path, OUTPUT="classes.tif")
    peer = best_time(
        lambda: gdal.Translate("peer.tif", path, creationOptions=SAME_COMPRESSION).Close()
    )
    values = read("map.tif")
    values = values[~np.isnan(values)].astype(np.float64)

    def variance(breaks: np.ndarray) -> float:
        codes = np.digitize(values, breaks, right=True)
        return sum(values[codes == k].var() * (codes == k).sum() for k in range(5))

    breaks = np.array(
        run("classify", INPUT=path, OUTPUT="classes.tif")["BREAKS"].split(","), np.float32
    )
    excess = variance(breaks) / variance(jenks_breaks(Histogram.exact(values), 5)) - 1
    return Row(
        "Jenks classes",
        cells_of(path),
        ours,
        "copying the raster",
        peer,
        (1 / 3, 1 / 1.5),
        f"variance {excess:.0e} over the optimum",
    )


def lift(data: Path) -> Iterator[Row]:
    """Time `lift` beside only reading its rasters."""
    prepare(data)
    run("classify", INPUT="map.tif", OUTPUT="classes.tif")
    run("domain", STACK="stack.tif", OUTPUT="domain.tif")
    with gdal.Translate("footprint.tif", "domain.tif", scaleParams=[[0, 1, 0, 0]]) as canvas:
        gdal.Rasterize(canvas, str(data / "balakot/landslides.shp"), burnValues=[1])
    for times in (4, 7):
        yield _lift(
            [
                repeated(f"{name}.tif", times, f"large_{name}.tif")
                for name in ("classes", "footprint", "domain")
            ]
        )


def _lift(paths: list[str]) -> Row:
    layers = {"CLASSES": paths[0], "FOOTPRINTS": [paths[1]], "DOMAIN": paths[2]}
    ours = timed("lift", **layers)
    peer = best_time(lambda: [gdal.Open(path).ReadAsArray() for path in paths])
    classes, footprint, domain = map(read, paths)
    seen = (domain == 1) & ~np.isnan(classes + footprint)
    exact = (classes[seen & (footprint == 1)] >= 4).mean() / (classes[seen] >= 4).mean()
    error = abs(run("lift", **layers)["LIFT"] - exact)
    return Row(
        "Lift, raw and masked",
        classes.size,
        ours,
        "reading its rasters",
        peer,
        (1 / 3, 1 / 1.5),
        f"within {error:.0e}",
    )
