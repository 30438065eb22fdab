"""The parameters that choose a learner and its tuning."""

from qgis.core import QgsProcessingParameterDefinition as Definition

from ...lsm_plugin.core import choices
from ...lsm_plugin.learning.learners.catalogue import ENTRIES, LEARNERS, PUBLISHED_LEARNER
from .parameters import append_help, choice


def tuning() -> Definition:
    """Declare TUNING."""
    about = (
        "How the learner's hyperparameters are chosen, inside each fold. 'random' tries a random "
        "sample of the usual settings. 'bayesian' optimises nine of XGBoost's, and is 'random' "
        "for other learners. 'none' keeps the defaults, and is several times as quick."
    )
    return choice("TUNING", "Tuning", about, choices.TUNINGS, "random")


def learner(default: str = PUBLISHED_LEARNER) -> list[Definition]:
    """Declare LEARNER, with a sentence of help from each entry of the catalogue, and TUNING."""
    definition = choice("LEARNER", "Learner", "The kind of model to train.", LEARNERS, default)
    for entry in ENTRIES:
        append_help(definition, entry.help)
    return [definition, tuning()]
