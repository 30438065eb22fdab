"""Parameters that several algorithms share, so that each has one name, label and help.

Each function returns one definition to `yield`, or a list to `yield from`. An `about` or
`otherwise` argument is help that differs from one algorithm to the next.
"""

from collections.abc import Sequence

from qgis.core import QgsProcessingOutputNumber
from qgis.core import QgsProcessingParameterDefinition as Definition

from ...lsm_plugin.core import choices
from ...lsm_plugin.factors.terrain_catalogue import TERRAIN_CHOICES
from . import parameters as p
from .inventory_source import InventorySource

# Any algorithm


def seed() -> Definition:
    """Declare SEED, from which all of a run's randomness comes."""
    about = "The same inputs and seed give the same result."
    return p.number("SEED", "Random seed", about, default=choices.SEED, least=0, most=2_000_000_000)


def scheduler() -> Sequence[Definition]:
    """Declare SCHEDULER. If it is set, the framework moves `run.job` to that Dask cluster."""
    about = "Such as tcp://host:8786. The workers must see the inputs at the same paths."
    return p.advanced(p.text("SCHEDULER", "Dask scheduler", about))


# Making factors


def grid(*, optional: bool = False) -> Definition:
    """Declare GRID, the raster whose cells the output shares."""
    about = "Any raster. The result gets its CRS, extent and cell size."
    return p.raster("GRID", "Grid", about, optional=optional)


def cell_size(about: str) -> Definition:
    """Declare the optional CELL_SIZE of the output, in metres."""
    return p.number("CELL_SIZE", "Cell size (m)", about, default=None, least=0, most=100_000)


def height_unit() -> Definition:
    """Declare Z_UNIT, the unit of a DEM's heights."""
    about = "'auto' takes what the DEM declares, and otherwise metres."
    return p.choice("Z_UNIT", "Height unit", about, choices.HEIGHT_UNITS, default="auto")


def terrain_factors(default: Sequence[str]) -> Definition:
    """Declare FACTORS, the terrain factors to derive from a DEM."""
    about = (
        "'extended' is a set: the seven factors of the Italian paper; slope, curvature and "
        "topographic position over wider windows; relief, height above drainage and stream power."
    )
    return p.choice("FACTORS", "Terrain factors", about, TERRAIN_CHOICES, default=default)


def stream_area() -> Definition:
    """Declare STREAM_AREA, the catchment at which a stream starts, in km²."""
    about = (
        "A stream starts where this much ground drains through a cell. Height above drainage "
        "('hand') uses a tenth of this area."
    )
    label = "Catchment of a stream (km²)"
    return p.number("STREAM_AREA", label, about, default=choices.STREAM_AREA, least=1e-6, most=1e7)


def factor_name(otherwise: str) -> Definition:
    """Declare the optional NAME of the new factor. `otherwise` says what it is by default."""
    return p.text("NAME", "Factor name", otherwise)


def triggers() -> Definition:
    """Declare TRIGGERS, the factors with which susceptibility may only rise."""
    about = (
        "Rasters of what set the landslides off, such as the event's rain or shaking. The model "
        "is constrained so that more of a trigger never makes ground safer. The SVM cannot be "
        "constrained in that way, so it accepts no triggers."
    )
    return p.layers("TRIGGERS", "Triggers", about, p.RASTERS)


# Satellite images


def catalog(about: str) -> Definition:
    """Declare CATALOG, the STAC catalogue to search. Read it with `run.url_or_path`."""
    forms_help = (
        "'earth-search', 'planetary-computer', a STAC API's URL, or a file or folder of items."
    )
    return p.append_help(p.text("CATALOG", "Catalogue", forms_help), about)


def cloud_margin() -> Definition:
    """Declare CLOUD_MARGIN, by which a cloud mask is widened, in metres."""
    about = (
        "Ground this close to a cloud is left out too, because thin cloud at the edge of a mask "
        "looks like lost vegetation."
    )
    label = "Margin around cloud (m)"
    return p.number("CLOUD_MARGIN", label, about, default=choices.CLOUD_MARGIN, least=0, most=2000)


def spectral_index() -> Definition:
    """Declare INDEX, the spectral index to compute."""
    about = "NDVI compares near infrared with red. NBR compares it with short-wave infrared."
    return p.choice("INDEX", "Index", about, choices.INDICES, default="ndvi")


# Landslides and samples


def stack() -> Definition:
    """Declare STACK. Read it with `run.raster`, `run.training_stack` or `run.model_and_stack`."""
    about = "From 'Stack factors', or any raster with a band per factor."
    return p.raster("STACK", "Factor stack", about)


def inventory() -> Definition:
    """Declare INVENTORY, the mapped landslides. Read it with `run.features`."""
    about = (
        "Points, lines or polygons, in any CRS; a table with x and y, or lon and lat; or a raster "
        "file in which each patch above 0 is a landslide."
    )
    return InventorySource.like(p.features("INVENTORY", "Landslide inventory", about))


def mapped_area(otherwise: str) -> Definition:
    """Declare the optional mapped AREA. `otherwise` says what is used without it."""
    about = "The ground that was searched for landslides."
    area = p.features("AREA", "Mapped area", about, kind=p.POLYGONS, optional=True)
    return p.append_help(area, otherwise)


def event_date() -> Definition:
    """Declare EVENT_DATE, against which the leakage guard checks the factors' dates."""
    about = (
        "A day (2023-05-16), a period (2023-05-01/2023-05-17) or years (1990/2020). A factor that "
        "was observed after the event, or after the last of the years, is refused, because it may "
        "show the landslides themselves."
    )
    return p.text("EVENT_DATE", "Date of the landslides", about)


def event_field(layer: str) -> Definition:
    """Declare the optional EVENT_FIELD, a field of the parameter `layer`."""
    about = (
        "The year, date or name of each landslide's event. The model is then also tested on events "
        "that it has not seen, and tuned for that."
    )
    return p.field("EVENT_FIELD", "Event field", about, layer, optional=True)


def type_field(*, optional: bool = True) -> Definition:
    """Declare TYPE_FIELD, the field of INVENTORY that holds each landslide's type."""
    about = "The field that holds each landslide's type, such as earth flow or rock slide."
    return p.field("TYPE_FIELD", "Landslide type field", about, "INVENTORY", optional=optional)


def exclude(about: str = "") -> Definition:
    """Declare EXCLUDE, the land-cover classes of STACK to leave out. It goes with `landcover`."""
    about = about or "Land-cover classes, by name or code, comma-separated."
    return p.name_picker("EXCLUDE", "Classes to leave out", about, "classes", "STACK")


def landcover() -> Definition:
    """Declare LANDCOVER, the factor of STACK that holds the classes of `exclude`."""
    about = "The factor that holds the classes to leave out. Needed only if more than one could."
    return p.name_picker(
        "LANDCOVER", "Land-cover factor", about, "categorical", "STACK", several=False
    )


def samples() -> list[Definition]:
    """Declare SAMPLES, the labelled points, and LABEL, the field that labels them."""
    points_help = "Points that are labelled as landslide or stable."
    label = "The field that marks the landslides: 1 or 0, true or false, yes or no."
    return [
        p.features("SAMPLES", "Samples", points_help, kind=p.POINTS),
        p.field("LABEL", "Label field", label, "SAMPLES", defaultValue=choices.LABEL_FIELD),
    ]


# Training


def admit() -> Definition:
    """Declare ADMIT, the factors to let past the leakage guard."""
    about = (
        "For experts: factors to use although they seem to show the landslides themselves. Give "
        "their names, comma-separated. The report says so on its first page."
    )
    return p.text("ADMIT", "Admit factors", about)


def folds() -> list[Definition]:
    """Declare the spatial cross-validation: FOLDS, BLOCK_SIZE, BLOCK_METHOD and GAP."""
    count_help = (
        "The number of cross-validation folds. 0 fits the model without estimating accuracy."
    )
    size_help = (
        "By default the largest size, up to 10 km, that gives each fold four blocks with "
        "landslides."
    )
    method_help = (
        "'variogram' makes the blocks as wide as the distance over which the model's residuals "
        "are correlated, as far as the area allows."
    )
    gap_help = "Training points this close to a test point are left out of its fold."
    return [
        p.number("FOLDS", "Folds", count_help, default=choices.FOLDS, least=0, most=50),
        p.number(
            "BLOCK_SIZE",
            "Side of the cross-validation blocks (m)",
            size_help,
            default=None,
            least=0,
            most=1e7,
        ),
        p.choice(
            "BLOCK_METHOD",
            "Choose the block size by",
            method_help,
            choices.BLOCK_METHODS,
            default="largest",
        ),
        p.number(
            "GAP",
            "Gap between training and test points (m)",
            gap_help,
            default=None,
            least=0,
            most=1e6,
        ),
    ]


def search() -> list[Definition]:
    """Declare the search for hyperparameters: SEARCH_SETTINGS and INNER_FOLDS."""
    count_help = "The number of combinations of hyperparameters that each search tries."
    inner_help = (
        "How the training points are split to compare hyperparameters. 'random' follows the two "
        "papers that the plugin implements."
    )
    return [
        p.number(
            "SEARCH_SETTINGS",
            "Settings to try",
            count_help,
            default=choices.SEARCH_SETTINGS,
            least=1,
            most=1000,
        ),
        p.choice("INNER_FOLDS", "Tuning folds", inner_help, choices.INNER_FOLDS, default="spatial"),
    ]


# Mapping


def scenario() -> list[Definition]:
    """Declare what-if changes to the factors: SCENARIO, REPLACEMENTS and WITHIN."""
    changes_help = (
        "Changes to the factors, separated by semicolons. For example: rain * 1.5; ndvi - 0.2; "
        "rain = 200; rain = the name of a replacement; landcover: Forest -> Bare."
    )
    replacements_help = (
        "Each band replaces the factor of the same name, or the factor that the scenario assigns "
        "it to."
    )
    within_help = "By default the scenario holds everywhere."
    return [
        p.text("SCENARIO", "Scenario", changes_help),
        p.layers("REPLACEMENTS", "Replacement factors", replacements_help, p.RASTERS),
        *p.advanced(
            p.features("WITHIN", "Change only within", within_help, kind=p.POLYGONS, optional=True)
        ),
    ]


def uniform_rain() -> Definition:
    """Declare the output UNIFORM_RAIN, the map with the same rain everywhere."""
    return p.raster_out("UNIFORM_RAIN", "Susceptibility under uniform rain", "on request")


def classes() -> Definition:
    """Declare CLASSES, an input raster of the five susceptibility classes."""
    about = "A raster with values from 1 (Very low) to 5 (Very high)."
    return p.raster("CLASSES", "Susceptibility classes", about)


# Validation


def domain() -> Definition:
    """Declare DOMAIN, a mask of the area to test. Read it with `run.optional_domain`."""
    about = "A raster that is 1 on the ground to test, such as from 'Landslide-relevant domain'."
    return p.raster("DOMAIN", "Domain", about, optional=True)


def change() -> Definition:
    """Declare CHANGE, a raster of optical or radar change across an event."""
    return p.raster("CHANGE", "Change", "From 'Change between two dates' or 'Radar change'.")


def direction() -> Definition:
    """Declare DIRECTION, the side of a threshold on which ground counts as disturbed."""
    about = "'auto' is above for a score from 'Radar change', and otherwise below."
    label = "Disturbed side of the threshold"
    return p.choice("DIRECTION", label, about, choices.DIRECTIONS, default="auto")


def threshold() -> list[Definition]:
    """Declare the optional THRESHOLD of change, and its DIRECTION."""
    about = "By default -0.15, which suits NDVI and NBR; for a radar score, 0.5."
    return [
        p.number("THRESHOLD", "Threshold", about, default=None, least=-1e9, most=1e9),
        direction(),
    ]


def bootstrap() -> list[Definition]:
    """Declare the block bootstrap: BLOCK_SIZE, RESAMPLES and SEED. See `run.lift_settings`."""
    size_help = (
        "By default it is chosen from the range of spatial autocorrelation. The Emilia-Romagna "
        "study uses 10,000 m."
    )
    count_help = "How many times the blocks are resampled to estimate the confidence interval."
    return [
        p.number(
            "BLOCK_SIZE",
            "Side of the bootstrap blocks (m)",
            size_help,
            default=None,
            least=0,
            most=1e7,
        ),
        p.number(
            "RESAMPLES", "Resamples", count_help, default=choices.RESAMPLES, least=100, most=20_000
        ),
        seed(),
    ]


def slope_baseline_input() -> Definition:
    """Declare the optional STACK that gives the slope-only baseline. See `run.optional_slope`."""
    about = "Its slope is put to the same test, to show what steepness alone would do."
    return p.raster("STACK", "Factor stack, or slope", about, optional=True)


def auc_slope() -> QgsProcessingOutputNumber:
    """Declare the output AUC_SLOPE, the accuracy of the slope-only baseline."""
    return p.number_out("AUC_SLOPE", "AUC of slope alone, on the same test")
