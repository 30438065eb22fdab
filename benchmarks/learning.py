"""Times the hyperparameter search and the SHAP maps on Balakot, beside the usual libraries."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import xgboost
from harness import SAME_COMPRESSION, THREADS, Row, best_time, cells_of, read, timed
from lsm.lsm_plugin.learning.factors import first_columns
from lsm.lsm_plugin.learning.learners.boosting import Boosting
from lsm.lsm_plugin.learning.model import load_model
from mapping import booster, peer_map, prepare
from osgeo import gdal
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import RandomizedSearchCV, StratifiedKFold


def search(data: Path) -> Iterator[Row]:
    """Time tuning. Both sides search on 70% of the samples, and are scored on the rest."""
    prepare(data)
    gdal.VectorTranslate("most.gpkg", "samples.gpkg", where="fid % 10 < 7").Close()
    inputs = {"STACK": "stack.tif", "SAMPLES": "most.gpkg", "INNER_FOLDS": "random", "FOLDS": 0}
    ours = timed("train", **inputs, MODEL="tuned.lsm")
    model, on_all_samples = load_model(Path("tuned.lsm")), load_model(Path("model.lsm"))
    held_out = np.arange(1, len(on_all_samples.training.labels) + 1) % 10 >= 7
    columns = [on_all_samples.columns.index(name) for name in model.columns]
    table, labels = (
        on_all_samples.training.table[held_out][:, columns],
        on_all_samples.training.labels[held_out],
    )
    folds = StratifiedKFold(3, shuffle=True, random_state=0)
    # One thread to a fit, and a fit on each core, is its quickest setting.
    theirs = RandomizedSearchCV(
        xgboost.XGBClassifier(n_jobs=1),
        dict(Boosting.search_space),
        n_iter=40,
        scoring="roc_auc",
        cv=folds,
        n_jobs=THREADS,
        random_state=42,
    )
    peer = best_time(lambda: theirs.fit(model.training.table, model.training.labels), 1)
    auc_gain = roc_auc_score(labels, model.predictor.margins(table.T)) - roc_auc_score(
        labels, theirs.predict_proba(table)[:, 1]
    )
    yield Row(
        "Search, 40 settings × 3 folds",
        len(model.training.labels),
        ours,
        "`RandomizedSearchCV`",
        peer,
        (3, 6),
        f"held-out AUC {auc_gain:+.4f}",
    )


def shap_maps(data: Path) -> Iterator[Row]:
    """Time SHAP maps of a window, since XGBoost would take 15 minutes on all of Balakot."""
    prepare(data)
    gdal.Translate(
        "window.tif",
        "stack.tif",
        srcWin=[150, 400, 512, 256],
        creationOptions=SAME_COMPRESSION,
        stats=True,
    ).Close()
    model, trees = load_model(Path("model.lsm")), booster()
    names = [factor.name for factor in model.factors]
    firsts = first_columns(model.factors)

    def contributions(table: np.ndarray) -> np.ndarray:
        shares = trees.predict(xgboost.DMatrix(table, nthread=THREADS), pred_contribs=True)
        return np.add.reduceat(shares[:, :-1], firsts, axis=1).T

    # XGBoost cannot do less for one factor, so one run stands for both jobs.
    peer = best_time(lambda: peer_map("window.tif", "model.lsm", contributions, len(names)), 1)
    inputs = {"MODEL": "model.lsm", "STACK": "window.tif", "OUTPUT": "ours.tif"}
    for job, goals, parameters in (
        ("SHAP map of the leading factor", (80, 200), {}),
        ("SHAP map of all, and the dominant", (10, 30), {"FACTORS": "all", "DOMINANT": "top.tif"}),
    ):
        ours = timed("explainmap", **inputs, **parameters)
        bands = [
            band["description"].removeprefix("shap_")
            for band in gdal.Info("ours.tif", format="json")["bands"]
        ]
        error = max(
            np.nanmax(np.abs(read("ours.tif", n) - read("peer.tif", names.index(name) + 1)))
            for n, name in enumerate(bands, start=1)
        )
        yield Row(
            job, cells_of("window.tif"), ours, "`pred_contribs`", peer, goals, f"within {error:.0e}"
        )
