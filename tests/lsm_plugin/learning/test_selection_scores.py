"""The scores of factor selection, against scipy and scikit-learn."""

import numpy as np
import pytest
from lsm.lsm_plugin.learning.selection import select
from scipy.stats import pearsonr
from sklearn.feature_selection import f_classif
from sklearn.metrics import normalized_mutual_info_score
from training_tables import table_of


def test_scores_equal_the_libraries_and_one_of_two_copies_is_dropped():
    rng = np.random.default_rng(0)
    table = rng.normal(size=(300, 4))
    table[:, 3] = table[:, 0] + 0.05 * table[:, 3]
    rows = table_of(table, table[:, 0] - table[:, 1] + rng.logistic(size=300) > 0)
    selection = select(rows, "vif")
    scores = {factor.name: factor.scores for factor in selection.factors}
    vifs = np.linalg.inv(np.corrcoef(rows.table.T)).diagonal()
    for index, column in enumerate(np.float64(rows.table.T)):
        deciles = column.argsort().argsort() // 30
        expected = {
            "pearson": abs(pearsonr(column, np.float64(rows.labels))[0]),
            "anova": f_classif(column[:, None], rows.labels)[0][0],
            "su": normalized_mutual_info_score(deciles, rows.labels),
            "vif": vifs[index],
        }
        assert scores[f"f{index}"] == pytest.approx(expected, rel=1e-4)
    assert selection.kept in (["f0", "f1", "f2"], ["f1", "f2", "f3"])
