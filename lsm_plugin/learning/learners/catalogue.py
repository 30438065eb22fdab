"""The learners on offer, and what each can do. No other module tests a learner's name.

To add a learner, write a subclass of `learner.Learner` in a new module of this folder, and append
an entry to ENTRIES. If it needs a new kind of predictor, define that in the same module.

Dialogs read this module when the plugin loads, so it must import no heavy library. That is why an
entry gives the location of its code, as "module:name" relative to this folder.
"""

from __future__ import annotations

import importlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...core.language import tr_noop


@dataclass(frozen=True, kw_only=True)
class LearnerEntry:
    """All that the rest of the plugin knows about one learner."""

    word: str
    """Its value of the LEARNER parameter, and its name in model files. It never changes."""
    title: str
    """Its name in reports and messages, untranslated."""
    help: str
    """Its sentence in the help of the LEARNER parameter, untranslated."""
    reference: str
    """The work that a methods section cites for it."""
    learner: str
    """The location of its subclass of `learner.Learner`."""
    predictor: str
    """The location of the `learner.Predictor` class that it fits, and that model files store."""
    exact_shap: str = ""
    """The location of a function like `exact_shap.tree_shap`. Without one, SHAP values are
    estimated at the samples, and cannot be mapped."""
    takes_triggers: bool = False
    """Whether it keeps susceptibility from falling as a trigger, such as rain, rises."""
    bayesian_tuning: bool = False
    """Whether it defines `Learner.ranges`. Otherwise Bayesian tuning is a random search."""
    pools_draws: bool = False
    """Whether it fits all draws of stable points at once, so that more of them cost little."""
    quick_refits: bool = False
    """Whether it bins each column into 256 levels. Refits can then share their thresholds, which
    makes them far quicker to map together."""
    slow_predictions: bool = False
    """Whether it predicts so slowly that fewer samples are explained by default."""
    members: Mapping[str, str] = field(default_factory=dict)
    """For a blend, each of its models with a description. Its hyperparameters are their weights."""


def import_member(location: str) -> Any:
    """Import the class or function at one of an entry's locations."""
    module, name = location.split(":")
    return getattr(importlib.import_module(module, __package__), name)


_TREES = "...trees.ensemble:TreeEnsemble"
_TREE_SHAP = "..exact_shap:tree_shap"
_XGBOOST_PAPER = "Chen and Guestrin (2016). XGBoost: A Scalable Tree Boosting System."
BLEND_MEMBERS = {
    "cautious": tr_noop(
        "an additive model whose effects are strongly shrunk, much like weights of evidence"
    ),
    "stumps": tr_noop("boosted trees of one split each, so that every factor acts on its own"),
    "additive": tr_noop("an additive model with a smooth effect for each factor"),
    "shallow": tr_noop("boosted trees of two levels, in which steeper ground is never safer"),
    "forest": tr_noop("a random forest"),
    "deep": tr_noop("boosted trees of six levels, which capture how factors act together"),
}

# Saved Processing models refer to a learner by its position, so only ever append.
ENTRIES = (
    LearnerEntry(
        word="xgboost",
        title="XGBoost",
        help=tr_noop(
            "'xgboost' is gradient-boosted trees, as in the two papers that the plugin follows."
        ),
        reference=_XGBOOST_PAPER,
        learner=".boosting:Boosting",
        predictor=_TREES,
        exact_shap=_TREE_SHAP,
        takes_triggers=True,
        bayesian_tuning=True,
        quick_refits=True,
    ),
    LearnerEntry(
        word="logistic",
        title=tr_noop("Logistic regression"),
        help=tr_noop("'logistic' is logistic regression."),
        reference="Cox (1958). The Regression Analysis of Binary Sequences.",
        learner=".logistic:Logistic",
        predictor="..linear:LinearPredictor",
        exact_shap="..exact_shap:linear_shap",
        takes_triggers=True,
    ),
    LearnerEntry(
        word="forest",
        title=tr_noop("Random forest"),
        help=tr_noop("'forest' is a random forest."),
        reference="Breiman (2001). Random Forests.",
        learner=".random_forest:RandomForest",
        predictor="...trees.ensemble:RandomForestPredictor",
        exact_shap=_TREE_SHAP,
        takes_triggers=True,
    ),
    LearnerEntry(
        word="svm",
        title="RBF-SVM",
        help=tr_noop("'svm' is a support vector machine, which cannot use triggers such as rain."),
        reference="Cortes and Vapnik (1995). Support-Vector Networks.",
        learner=".svm:Svm",
        predictor="..rbf:RbfPredictor",
        slow_predictions=True,
    ),
    LearnerEntry(
        word="evidence",
        title=tr_noop("Weights of evidence"),
        help=tr_noop("'evidence' is weights of evidence."),
        reference="Bonham-Carter (1994). Geographic Information Systems for Geoscientists: "
        "Modelling with GIS.",
        learner=".bivariate:WeightsOfEvidence",
        predictor=_TREES,
        exact_shap=_TREE_SHAP,
        takes_triggers=True,
    ),
    LearnerEntry(
        word="frequency",
        title=tr_noop("Frequency ratio"),
        help=tr_noop("'frequency' is the frequency ratio."),
        reference="Lee and Talib (2005). Probabilistic landslide susceptibility and factor effect "
        "analysis.",
        learner=".bivariate:FrequencyRatio",
        predictor=_TREES,
        exact_shap=_TREE_SHAP,
        takes_triggers=True,
    ),
    LearnerEntry(
        word="auto",
        title=tr_noop("Automatic blend"),
        help=tr_noop("'auto' blends six kinds of model, with weights chosen inside each fold."),
        reference=_XGBOOST_PAPER,
        learner=".blend:Blend",
        predictor=_TREES,
        exact_shap=_TREE_SHAP,
        takes_triggers=True,
        pools_draws=True,
        members=BLEND_MEMBERS,
        quick_refits=True,
    ),
)

CATALOGUE = {entry.word: entry for entry in ENTRIES}
LEARNERS = tuple(CATALOGUE)
"""The learners' words, in the order of the dialogs."""
PUBLISHED_LEARNER = "xgboost"
"""The learner of the two papers, and the default of `train`."""
