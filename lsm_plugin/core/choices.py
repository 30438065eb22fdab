"""Choices and defaults that dialogs show, kept where reading them imports no heavy library.

Saved models refer to a choice by its position, so only ever append.
"""

TERRAIN_FACTORS = (
    "elevation",
    "slope",
    "aspect",
    "curvature",
    "plan_curvature",
    "profile_curvature",
    "tri",
    "tpi",
    "sei",
    "hillshade",
)
MAP_TERRAIN_FACTORS = ("elevation", "slope", "aspect", "plan_curvature", "profile_curvature", "tri")
HEIGHT_UNITS = ("auto", "metres", "feet")
STRATEGIES = ("plausible", "random")
LEARNERS = ("xgboost", "logistic")
TUNINGS = ("none", "random")
INNER_FOLDS = ("spatial", "random")
CLASS_METHODS = ("jenks", "quantile", "equal", "stddev", "given")

SEED = 42
FOLDS = 5
SEARCH_SETTINGS = 40
MAX_LANDSLIDES = 25_000
PLAUSIBLE_SLOPE = 3.0
DOMAIN_SLOPE = 10.0
CHANGE_THRESHOLD = -0.15
RESAMPLES = 400

LABEL_FIELD = "landslide"
ID_FIELD = "slide_id"
DRAW_FIELD = "draw"
DATE_FIELD = "event_date"
