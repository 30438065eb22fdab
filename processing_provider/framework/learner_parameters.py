"""The parameters that choose a learner and its tuning."""

from qgis.core import QgsProcessingParameterDefinition as Definition

from ...lsm_plugin.core import choices
from ...lsm_plugin.learning.learners.catalogue import LEARNERS
from .parameters import choice


def tuning() -> Definition:
    about = (
        "'random' searches the published settings inside each fold, and 'bayesian' nine of "
        "XGBoost's. 'none' is several times as quick."
    )
    return choice("TUNING", "Tuning", about, choices.TUNINGS, "random")


def learner(default: str = "xgboost") -> list[Definition]:
    about = (
        "'auto' blends six kinds of model, weighed inside each fold. 'xgboost' is as published. "
        "'evidence' is weights of evidence, and 'frequency' the frequency ratio."
    )
    return [choice("LEARNER", "Learner", about, LEARNERS, default), tuning()]
