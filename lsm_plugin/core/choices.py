"""Choices and defaults that dialogs show, kept where reading them imports no heavy library.

Saved models refer to a choice by its position, so only ever append.
"""

HEIGHT_UNITS = ("auto", "metres", "feet", "decimetres", "centimetres")
RAIN_STEPS = ("auto", "accumulated", "hourly")
FACTOR_ROLES = ("conditioning", "trigger")
INDICES = ("ndvi", "nbr")
PRODUCTS = ("dem", "worldcover", "dem90")
STRATEGIES = ("plausible", "random", "buffered", "restricted", "all")
TUNINGS = ("none", "random", "bayesian")
SELECTIONS = ("pearson", "anova", "su", "vif")
SHAP_SCALES = ("logodds", "probability")
BLOCK_METHODS = ("largest", "variogram")
COMBINATIONS = ("highest", "weighted")
BUILDING_RULES = ("inside", "highest")
INNER_FOLDS = ("spatial", "random")
THRESHOLD_METHODS = ("fixed", "percentile", "unsupervised")
DIRECTIONS = ("auto", "below", "above")
CLASS_METHODS = ("jenks", "quantile", "equal", "stddev", "given")

SEED = 42
FOLDS = 5
SEARCH_SETTINGS = 40
STABLE_POINTS, POOLED_STABLE_POINTS = 2000, 12_000
MAX_LANDSLIDES = 25_000
STREAM_AREA = 1.0
MAX_CELLS_SAMPLED = 200_000
BUFFER = 200.0
PLAUSIBLE_SLOPE = 3.0
DOMAIN_SLOPE = 10.0
CHANGE_THRESHOLD = -0.15
RADAR_THRESHOLD = 0.5
CLOUD_MARGIN = 200.0
MAX_RUNOUT = 1000.0
RESAMPLES = 400

LABEL_FIELD = "landslide"
ID_FIELD = "slide_id"
DRAW_FIELD = "draw"
DATE_FIELD = "event_date"
LEAKS_FIELD = "leaks"
