"""The search and the SHAP maps, on Balakot."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import xgboost
from harness import SAME_COMPRESSION, THREADS, Row, best_time, cells_of, read, timed
from lsm.lsm_plugin.learning.factors import owners_of
from lsm.lsm_plugin.learning.learners.boosting import Boosting
from lsm.lsm_plugin.learning.model import load_model
from mapping import booster, peer_map, prepare
from osgeo import gdal
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import RandomizedSearchCV, StratifiedKFold


def search(data: Path) -> Iterator[Row]:
    """Both search on 70% of the samples, refit the winner, and are scored on the rest."""
    prepare(data)
    gdal.VectorTranslate("most.gpkg", "samples.gpkg", where="fid % 10 < 7").Close()
    given = {"STACK": "stack.tif", "SAMPLES": "most.gpkg", "INNER_FOLDS": "random", "FOLDS": 0}
    ours = timed("train", **given, MODEL="tuned.lsm")
    model, everything = load_model(Path("tuned.lsm")), load_model(Path("model.lsm"))
    rest = np.arange(1, len(everything.training["labels"]) + 1) % 10 >= 7
    columns = [everything.columns.index(name) for name in model.columns]
    table, labels = (
        everything.training["table"][rest][:, columns],
        everything.training["labels"][rest],
    )
    folds = StratifiedKFold(3, shuffle=True, random_state=0)
    # One thread to a fit, and a fit on each core, is its quickest setting.
    theirs = RandomizedSearchCV(
        xgboost.XGBClassifier(n_jobs=1),
        dict(Boosting.space),
        n_iter=40,
        scoring="roc_auc",
        cv=folds,
        n_jobs=THREADS,
        random_state=42,
    )
    peer = best_time(lambda: theirs.fit(model.training["table"], model.training["labels"]), 1)
    gap = roc_auc_score(labels, model.predictor.margins(table.T)) - roc_auc_score(
        labels, theirs.predict_proba(table)[:, 1]
    )
    yield Row(
        "Search, 40 settings × 3 folds",
        len(model.training["labels"]),
        ours,
        "`RandomizedSearchCV`",
        peer,
        (3, 6),
        f"held-out AUC {gap:+.4f}",
    )


def shap_maps(data: Path) -> Iterator[Row]:
    """On a window, since the peer would take a quarter of an hour on all of Balakot."""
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
    firsts = np.unique(owners_of(model.factors), return_index=True)[1]

    def contributions(table: np.ndarray) -> np.ndarray:
        shares = trees.predict(xgboost.DMatrix(table, nthread=THREADS), pred_contribs=True)
        return np.add.reduceat(shares[:, :-1], firsts, axis=1).T

    # It cannot do less for one factor, so one run stands for both jobs.
    peer = best_time(lambda: peer_map("window.tif", "model.lsm", contributions, len(names)), 1)
    given = {"MODEL": "model.lsm", "STACK": "window.tif", "OUTPUT": "ours.tif"}
    for job, goals, parameters in (
        ("SHAP map of the leading factor", (80, 200), {}),
        ("SHAP map of all, and the dominant", (10, 30), {"FACTORS": "all", "DOMINANT": "top.tif"}),
    ):
        ours = timed("explainmap", **given, **parameters)
        bands = [band["description"][5:] for band in gdal.Info("ours.tif", format="json")["bands"]]
        error = max(
            np.nanmax(np.abs(read("ours.tif", n) - read("peer.tif", names.index(name) + 1)))
            for n, name in enumerate(bands, start=1)
        )
        yield Row(
            job, cells_of("window.tif"), ours, "`pred_contribs`", peer, goals, f"within {error:.0e}"
        )
