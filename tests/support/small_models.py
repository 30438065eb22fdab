"""Models of the `case` fixture's stack, made by the engine alone."""

import numpy as np
import shapely
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.cross_validation_plan import FoldSettings
from lsm.lsm_plugin.learning.fitting import Recipe
from lsm.lsm_plugin.learning.linear import LinearPredictor
from lsm.lsm_plugin.learning.model import Model, model_digest
from lsm.lsm_plugin.learning.train import TrainSettings, train_on_samples
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.sampling.points import Points
from training_tables import FEW_TREES, continuous


def points_in(case):
    _, _, labels, shapes = case
    x, y = shapely.get_coordinates(shapely.from_wkt(shapes)).T
    count = len(labels)
    return Points(
        name="points",
        x=x,
        y=y,
        labels=labels,
        groups=np.arange(count),
        draws=np.zeros(count, np.int64),
        events=np.full(count, -1),
        event_names=[],
    )


def trained(case, learner, folds=0):
    recipe = Recipe(learner=learner, tuning="none", hyperparameters=FEW_TREES.get(learner, {}))
    settings = TrainSettings(recipe=recipe, folds=FoldSettings(count=folds))
    return train_on_samples(open_raster("stack.tif"), "", points_in(case), settings, Job())[0]


def from_weights(**weights):
    """A model that was not trained on samples: log-odds are these weights times the factors."""
    factors = [continuous(name) for name in weights]
    predictor = LinearPredictor(np.float64(list(weights.values())), np.zeros(1))
    subject = {"model": model_digest(predictor, factors), "factors": list(weights)}
    return Model(
        learner="logistic", factors=factors, predictor=predictor, manifest={"subject": subject}
    )
