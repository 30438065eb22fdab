"""The study as an expert would script it without the plugin: plain_study.py BALAKOT [SEED]

It reads searched.gpkg and writes plain_*.tif here, and each step's seconds into plain.json.
With a seed it only maps again, from another draw and with the settings that won before.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

import jenkspy
import joblib
import numpy as np
import shap
import shapely
from osgeo import gdal, ogr
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, RandomizedSearchCV
from xgboost import XGBClassifier

SPACE = {
    "n_estimators": [400, 800],
    "max_depth": [4, 6, 8],
    "learning_rate": [0.03, 0.1],
    "subsample": [0.8, 1.0],
    "colsample_bytree": [0.8, 1.0],
}
SETTINGS, BLOCK = 40, 5000
CORES = joblib.cpu_count()
OPTIONS = ["TILED=YES", "COMPRESS=ZSTD", "ZSTD_LEVEL=1", "NUM_THREADS=ALL_CPUS"]

gdal.UseExceptions()
folder, *seed = sys.argv[1:]
rng, seconds, start = np.random.default_rng(int(seed[0]) if seed else 42), {}, time.perf_counter()
dem = gdal.Warp("plain_dem.tif", f"{folder}/AW3D30.tif", dstNodata=-32768)
dem.FlushCache()
west, cell, _, north, _, cell_y = dem.GetGeoTransform()
shape = dem.RasterYSize, dem.RasterXSize


def lap(step: str) -> None:
    seconds[step] = time.perf_counter() - start - sum(seconds.values())


def values(dataset: gdal.Dataset) -> np.ndarray:
    found = dataset.ReadAsArray().astype(np.float32).ravel()
    found[found == dataset.GetRasterBand(1).GetNoDataValue()] = np.nan
    return found


def canvas(path: str = "", kind: int = gdal.GDT_Float32) -> gdal.Dataset:
    driver = gdal.GetDriverByName("GTiff" if path else "MEM")
    made = driver.Create(path, *shape[::-1], 1, kind, OPTIONS if path else [])
    made.SetGeoTransform(dem.GetGeoTransform())
    made.SetProjection(dem.GetProjection())
    return made


def burnt(path: str, **options: bool) -> gdal.Dataset:
    made = canvas(kind=gdal.GDT_Byte)
    gdal.Rasterize(made, path, burnValues=[1], **options)
    return made


def save(name: str, found: np.ndarray) -> None:
    everywhere = np.full(len(known), np.nan, np.float32)
    everywhere[known] = found
    with canvas(f"plain_{name}.tif") as made:
        made.WriteArray(everywhere.reshape(shape))


def whitebox(tool: str, source: str, *words: str) -> np.ndarray:
    command = ["whitebox_tools", f"-r={tool}", f"--wd={Path.cwd()}", "--compress_rasters=false"]
    command += [f"-i={source}", f"-o={tool}.tif", *words]
    subprocess.run(command, check=True, capture_output=True)
    return values(gdal.Open(f"{tool}.tif"))


def classes_of(name: str) -> list[np.ndarray]:
    made = canvas()
    gdal.Warp(made, f"{folder}/{name}.tif")
    codes = values(made)
    return [codes == code for code in np.unique(codes[~np.isnan(codes)])]


slope, aspect, tri = (
    values(gdal.DEMProcessing("", dem, name, format="MEM", computeEdges=True, zeroForFlat=True))
    for name in ("slope", "aspect", "TRI")
)
bends = [whitebox(tool, "plain_dem.tif") for tool in ("PlanCurvature", "ProfileCurvature")]
whitebox("FillDepressionsWangAndLiu", "plain_dem.tif", "--fix_flats")
drained = whitebox("D8FlowAccumulation", "FillDepressionsWangAndLiu.tif", "--out_type=sca")
wetness = np.log(drained / np.tan(np.radians(slope.clip(0.1))))
faults, to_faults = burnt(f"{folder}/Confirmed_faults.shp"), canvas()
gdal.ComputeProximity(faults.GetRasterBand(1), to_faults.GetRasterBand(1), ["DISTUNITS=GEO"])
turned = np.sin(np.radians(aspect)), np.cos(np.radians(aspect))
amounts = [slope, values(dem), *turned, *bends, tri, wetness, values(to_faults)]
table = np.column_stack([*amounts, *classes_of("Geology"), *classes_of("Landcover")])
known = ~np.isnan(table).any(axis=1)
lap("Factors")

with ogr.Open(f"{folder}/landslides.shp") as store:
    slides = shapely.from_wkb([bytes(f.geometry().ExportToWkb()) for f in store.GetLayer()])
x, y = shapely.get_coordinates(shapely.point_on_surface(shapely.make_valid(slides))).T
inner = (
    np.histogram2d((y - north) / cell_y, (x - west) / cell, shape, [(0, n) for n in shape])[0] > 0
)
inner, touched = inner.ravel(), values(burnt(f"{folder}/landslides.shp", allTouched=True)) > 0
ground = known & (slope >= 3) & (values(burnt("searched.gpkg")) > 0)
failed = np.flatnonzero(ground & inner)
cells = np.append(failed, rng.choice(np.flatnonzero(ground & ~touched), len(failed), replace=False))
rows, columns = np.indices(shape).reshape(2, -1) // round(BLOCK / cell)
blocks, labels = rows * 1000 + columns, inner[cells]
lap("Samples")
if seed:
    model = XGBClassifier(**json.loads(Path("plain.json").read_text())["winner"])
    save("map", model.fit(table[cells], labels).predict_proba(table[known])[:, 1])
    sys.exit()


def tuned(rows: np.ndarray) -> XGBClassifier:
    # One thread to a fit, and a fit on each core, is its quickest setting.
    search = RandomizedSearchCV(
        XGBClassifier(n_jobs=1),
        SPACE,
        n_iter=SETTINGS,
        scoring="roc_auc",
        cv=GroupKFold(3),
        n_jobs=CORES,
        random_state=42,
    )
    search.fit(table[cells[rows]], labels[rows], groups=blocks[cells[rows]])
    return search.best_estimator_.set_params(n_jobs=CORES)


model = tuned(np.arange(len(cells)))
lap("Search and final fit")
folds = [(tuned(train), test) for train, test in GroupKFold(5).split(cells, labels, blocks[cells])]
areas = [roc_auc_score(labels[t], m.predict_proba(table[cells[t]])[:, 1]) for m, t in folds]
lap("Nested validation")

mapped = table[known]
fitted = model.predict_proba(mapped)[:, 1]
unseen = fitted.copy()
for member, test in folds:
    own = np.isin(blocks[known], blocks[cells[test]])
    unseen[own] = member.predict_proba(mapped[own])[:, 1]
save("map", fitted)
save("out_of_fold", unseen)
lap("Maps")

breaks = jenkspy.jenks_breaks(rng.choice(fitted, 10_000), 5)[1:-1]
save("classes", 1 + np.searchsorted(breaks, fitted))
lap("Classes")

save("shap", shap.TreeExplainer(model).shap_values(mapped, check_additivity=False)[:, 0])
lap("SHAP map")

sliding = (inner | (values(burnt(f"{folder}/landslides.shp")) > 0))[ground]
high, block = unseen[ground[known]] > breaks[2], np.unique(blocks[ground], return_inverse=True)[1]
counts = np.array([np.bincount(block, w) for w in (high & sliding, sliding, high, None)])
sums = counts[:, rng.integers(counts.shape[1], size=(400, counts.shape[1]))].sum(axis=2)
interval = np.percentile(sums[0] / sums[1] / (sums[2] / sums[3]), [2.5, 97.5])
lap("Lift")
winner = {name: model.get_params()[name] for name in SPACE}
found = {"winner": winner, "seconds": seconds, "auc": np.mean(areas), "interval": interval.tolist()}
Path("plain.json").write_text(json.dumps(found))
