"""Option words and defaults that dialogs show, kept where reading them imports no heavy library.

Saved graphical models refer to an option by its position, so only ever append to these tuples.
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
SEARCH_SETTINGS = 40  # sets of hyperparameters tried in each search
STABLE_POINTS = 2000
POOLED_STABLE_POINTS = 12_000  # for the 'auto' learner
MAX_LANDSLIDES = 25_000
STREAM_AREA = 1.0  # km² that must drain through a cell to make it a stream
MAX_CELLS_SAMPLED = 200_000
BUFFER = 200.0  # metres around landslides in which buffered sampling draws no stable point
PLAUSIBLE_SLOPE = 3.0  # degrees; flatter ground is not sampled
DOMAIN_SLOPE = 10.0  # degrees; flatter ground is outside the validation domain
CHANGE_THRESHOLD = -0.15  # change in NDVI or NBR below which ground counts as disturbed
RADAR_THRESHOLD = 0.5  # radar change score above which ground counts as disturbed
CLOUD_MARGIN = 200.0  # metres
MAX_RUNOUT = 1000.0  # metres
RESAMPLES = 400  # of the block bootstrap

# The fields of a layer of samples.

LABEL_FIELD = "landslide"
ID_FIELD = "slide_id"
DRAW_FIELD = "draw"
DATE_FIELD = "event_date"
LEAKS_FIELD = "leaks"
