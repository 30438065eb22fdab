"""Random search over candidates whose scores are known."""

import numpy as np
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.search import Split, auc_noise, random_search
from training_tables import table_of

ROWS = table_of(np.zeros((198, 1)), np.arange(198) % 2 == 0)
SPLITS = [Split(ROWS, ROWS)]


def winner(*aucs):
    candidates = [{"auc": auc} for auc in aucs]
    (best,) = random_search(
        lambda splits, group, to_beat: [settings["auc"] for settings in group],
        [SPLITS],
        candidates,
        (),
        Job(),
    )
    return best["auc"]


def test_a_later_candidate_must_win_by_more_than_noise():
    assert auc_noise(SPLITS) == 0.008
    assert winner(0.8, 0.807, 0.7) == 0.8
    assert winner(0.8, 0.7, 0.6, 0.809, 0.81) == 0.809


def test_candidates_that_are_scored_together_share_a_trial():
    trials = []

    def trial(splits, group, to_beat):
        trials.append([settings["trees"] for settings in group])
        return [0.5] * len(group)

    candidates = [{"depth": depth, "trees": trees} for trees in (10, 20) for depth in (2, 4, 6)]
    random_search(trial, [SPLITS], candidates, ["trees"], Job())
    assert trials == [[10, 20]] * 3
