"""How many stable points a workflow draws for its learners."""

from collections.abc import Iterable
from dataclasses import replace

from ..core.choices import POOLED_STABLE_POINTS
from ..learning.learners.catalogue import CATALOGUE
from ..sampling.settings import SampleSettings


def sampling_for(learners: Iterable[str], settings: SampleSettings) -> SampleSettings:
    """Ask for more stable points if any of the learners pools its draws, which costs it little."""
    if any(CATALOGUE[learner].pools_draws for learner in learners):
        return replace(settings, wanted_stable=POOLED_STABLE_POINTS)
    return settings
