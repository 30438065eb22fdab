"""Compares the blend with plain recipes, by spatial folds and on later landslides.

    scripts/run python benchmarks/later_events.py DATA

The recipes are written here with the libraries alone, and share the blend's test points.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from harness import THREADS, columns_of, read, run, session
from lsm.lsm_plugin.factors.terrain_catalogue import WIDE_FACTORS
from osgeo import gdal, ogr
from scipy import stats
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import SplineTransformer, StandardScaler
from xgboost import XGBClassifier

SEEDS = (1, 2, 3, 4, 5)
GROUND = 60_000  # cells that stand for all ground that had not failed
Scorer = Callable[[np.ndarray], np.ndarray]


def evidence(table: np.ndarray, labels: np.ndarray, names: list[str], _: int) -> Scorer:
    parts = []
    for column, name in zip(table.T, names, strict=True):
        edges = [0.5] if "=" in name else np.unique(np.quantile(column, np.arange(1, 10) / 10))
        failed, stable = (
            np.bincount(np.digitize(column, edges), side, len(edges) + 1) + 0.5
            for side in (labels, ~labels)
        )
        weights = np.log(failed / failed.sum() / (stable / stable.sum()))
        parts.append((edges, weights * [0, 1] if "=" in name else weights))
    return lambda rows: sum(
        w[np.digitize(c, edges)] for c, (edges, w) in zip(rows.T, parts, strict=True)
    )


def mean_of(*makers: Callable[[int], Any]) -> Callable[..., Scorer]:
    def fit(table: np.ndarray, labels: np.ndarray, _: list[str], seed: int) -> Scorer:
        models = [make(seed).fit(table, labels) for make in makers]
        return lambda rows: np.mean([model.predict_proba(rows)[:, 1] for model in models], axis=0)

    return fit


def boosted(**settings: float) -> Callable[[int], Any]:
    return lambda seed: XGBClassifier(**settings, random_state=seed, n_jobs=THREADS)


def logistic(*before: Any) -> Callable[[int], Any]:
    return lambda _: make_pipeline(*before, StandardScaler(), LogisticRegression(max_iter=2000))


SLOW = boosted(
    n_estimators=400, max_depth=4, learning_rate=0.03, subsample=0.8, colsample_bytree=0.8
)
MULTI_SCALE = (
    "Multi-scale terrain, five stable points each, mean of XGBoost, forest and spline logistic"
)
RECIPES: dict[str, Callable[..., Scorer]] = {
    "Slope alone": lambda _, __, names, ___: lambda rows: rows[:, names.index("slope")],
    "Weights of evidence": evidence,
    "Logistic regression": mean_of(logistic()),
    "XGBoost, library defaults": mean_of(boosted()),
    "XGBoost, 400 trees of depth 4, rate 0.03": mean_of(SLOW),
    "Boosted stumps": mean_of(boosted(n_estimators=400, max_depth=1, learning_rate=0.03)),
    MULTI_SCALE: mean_of(
        SLOW,
        lambda seed: RandomForestClassifier(
            200, min_samples_leaf=5, random_state=seed, n_jobs=THREADS
        ),
        lambda _: make_pipeline(SplineTransformer(4), LogisticRegression(max_iter=2000)),
    ),
}


def scorers(stored: Any, kept: np.ndarray, seed: int) -> dict[str, Scorer]:
    """Each recipe, fitted to some of the rows of a model file."""
    names = json.loads(stored["manifest.json"])["columns"]
    table, labels, draws = (stored[f"training/{key}"] for key in ("table", "labels", "draws"))
    found = {}
    for title, fit in RECIPES.items():
        extra = () if title == MULTI_SCALE else WIDE_FACTORS
        own = [n for n, name in enumerate(names) if name not in (*extra, "hand", "spi")]
        rows = kept & (draws <= (5 if title == MULTI_SCALE else 1))
        scorer = fit(table[rows][:, own], labels[rows], [names[n] for n in own], seed)
        found[title] = lambda table, scorer=scorer, own=own: scorer(table[:, own])
    return found


def trained(site: dict[str, Any], seed: int, **settings: Any) -> tuple[dict[str, Any], Any]:
    run("sample", **site, DRAWS=5, SEED=seed, OUTPUT="samples.fgb")
    done = run(
        "train",
        STACK=site["STACK"],
        SAMPLES="samples.fgb",
        LEARNER="auto",
        SEED=seed,
        MODEL="m.lsm",
        **settings,
    )
    return done, dict(np.load("m.lsm"))


def by_blocks(site: dict[str, Any], metres: float, seed: int) -> dict[str, float]:
    done, stored = trained(site, seed, BLOCK_SIZE=metres)
    table, labels, folds = (stored[f"training/{key}"] for key in ("table", "labels", "folds"))
    areas = [
        {
            title: roc_auc_score(labels[folds == fold], scorer(table[folds == fold]))
            for title, scorer in scorers(stored, folds != fold, seed).items()
        }
        for fold in range(5)
    ]
    return {title: np.mean([each[title] for each in areas]) for title in RECIPES} | {
        "auto": done["AUC_SPATIAL"]
    }


def on_the_later_event(folder: Path, seed: int) -> dict[str, float]:
    slides = folder / "landslides.shp"
    site = {"STACK": "balakot.tif", "INVENTORY": f"{slides}|subset=Year_obs <= 2006"}
    with gdal.Translate("", "balakot.tif", format="MEM", bandList=[1]) as canvas:
        canvas.GetRasterBand(1).Fill(0)
        gdal.Rasterize(canvas, str(slides), burnValues=[1], where="Year_obs <= 2006")
        intact, (west, size, _, north, *_) = canvas.ReadAsArray() == 0, canvas.GetGeoTransform()
    with ogr.Open(str(slides)) as store:
        x, y = np.array(
            [
                f.geometry().PointOnSurface().GetPoint_2D()
                for f in store.GetLayer()
                if f["Year_obs"] > 2006
            ]
        ).T
    stack = gdal.Open("balakot.tif").ReadAsArray()
    usable = (intact & ~np.isnan(stack).any(axis=0)).ravel()
    later = np.ravel_multi_index(
        [((north - y) / size).astype(int), ((x - west) / size).astype(int)], intact.shape, "clip"
    )
    later = later[usable[later]]
    cells = np.append(
        later, np.random.default_rng(0).choice(np.flatnonzero(usable), GROUND, replace=False)
    )
    labels, found = np.arange(len(cells)) < len(later), {}
    for title, settings in (("auto, with EVENT_FIELD", {"EVENT_FIELD": "Year_obs"}), ("auto", {})):
        _, stored = trained(site, seed, FOLDS=0, **settings)
        run("predict", MODEL="m.lsm", STACK="balakot.tif", OUTPUT="map.tif")
        found[title] = roc_auc_score(labels, read("map.tif").ravel()[cells])
    factors = json.loads(stored["manifest.json"])["factors"]
    table = columns_of(gdal.Open("balakot.tif"), factors, stack.reshape(len(stack), -1)[:, cells])
    recipes = scorers(stored, stored["training/draws"] >= 0, seed)
    return {
        title: roc_auc_score(labels, scorer(table)) for title, scorer in recipes.items()
    } | found


def report(title: str, runs: list[dict[str, float]]) -> None:
    table = {name: np.array([each[name] for each in runs]) for name in runs[0]}
    best = max(RECIPES, key=lambda name: table[name].mean())
    print(f"\n{title}. The best recipe is: {best}")
    for name, areas in table.items():
        gains = areas - table[best]
        reach = stats.t.ppf(0.975, len(gains) - 1) * stats.sem(gains)
        low, gain, high = gains.mean() + np.array([-reach, 0, reach])
        paired = "" if name in RECIPES else f", {gain:+.3f} ({low:+.3f} to {high:+.3f})"
        print(f"  {name}: {areas.mean():.3f}{paired}", flush=True)


if __name__ == "__main__":
    balakot, ecuador = (Path(sys.argv[1]).resolve() / name for name in ("balakot", "ecuador"))
    with session():
        dem = str(balakot / "AW3D30.tif")
        run("terrain", DEM=str(ecuador / "dem.tif"), FACTORS=["extended"], OUTPUT="ecuador.tif")
        run("terrain", DEM=dem, FACTORS=["extended"], OUTPUT="terrain.tif")
        for name, field in (("Geology", "Formation"), ("Landcover", "LANDCOVE_D")):
            run(
                "categories",
                INPUT=str(balakot / f"{name}.shp"),
                FIELD=field,
                GRID=dem,
                OUTPUT=f"{name}.tif",
            )
        run("distance", INPUT=str(balakot / "Confirmed_faults.shp"), GRID=dem, OUTPUT="faults.tif")
        run(
            "stack",
            LAYERS=["terrain.tif", "Geology.tif", "Landcover.tif", "faults.tif"],
            OUTPUT="balakot.tif",
        )
        report("Balakot, later event", [on_the_later_event(balakot, seed) for seed in SEEDS])
        site = {
            "STACK": "ecuador.tif",
            "INVENTORY": str(ecuador / "landslides.gpkg"),
            "AREA": str(ecuador / "study_area.gpkg"),
        }
        report("Ecuador, blocks", [by_blocks(site, 800, seed) for seed in SEEDS])
        site = {"STACK": "balakot.tif", "INVENTORY": str(balakot / "landslides.shp")}
        report("Balakot, blocks", [by_blocks(site, 5000, seed) for seed in SEEDS])
