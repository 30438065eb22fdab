"""Parameters that several algorithms share."""

from collections.abc import Sequence

from qgis.core import QgsProcessingOutputNumber
from qgis.core import QgsProcessingParameterDefinition as Definition

from ...lsm_plugin.core import choices
from ...lsm_plugin.factors.terrain_catalogue import TERRAIN_CHOICES
from .inventory_source import InventorySource
from .parameters import (
    POINTS,
    POLYGONS,
    RASTERS,
    adding,
    advanced,
    choice,
    features,
    field,
    layers,
    names,
    number,
    number_out,
    raster,
    raster_out,
    text,
)


def seed() -> Definition:
    about = "The same inputs and seed give the same result."
    return number("SEED", "Random seed", about, choices.SEED, 0, 2_000_000_000)


def grid(*, optional: bool = False) -> Definition:
    about = "Any raster whose CRS, extent and cells the result takes."
    return raster("GRID", "Grid", about, optional=optional)


def stack() -> Definition:
    return raster(
        "STACK", "Factor stack", "From 'Stack factors', or any raster with a band per factor."
    )


def inventory() -> Definition:
    about = (
        "Points, lines or polygons, in any CRS; a table with x and y, or lon and lat; or a raster "
        "file in which each patch above 0 is a landslide."
    )
    return InventorySource.like(features("INVENTORY", "Landslide inventory", about))


def mapped_area(otherwise: str) -> Definition:
    about = "The ground that was searched for landslides."
    return adding(features("AREA", "Mapped area", about, kind=POLYGONS, optional=True), otherwise)


def domain() -> Definition:
    about = "1 on the ground to test, as from 'Landslide-relevant domain'."
    return raster("DOMAIN", "Domain", about, optional=True)


def classes() -> Definition:
    return raster("CLASSES", "Susceptibility classes", "Values 1 to 5.")


def change() -> Definition:
    return raster("CHANGE", "Change", "From 'Change between two dates' or 'Radar change'.")


def direction() -> Definition:
    about = "'auto' is above for a score from 'Radar change', and otherwise below."
    return choice("DIRECTION", "Disturbed side of the threshold", about, choices.DIRECTIONS, "auto")


def threshold() -> list[Definition]:
    about = "By default -0.15, which suits NDVI and NBR; for a radar score, 0.5."
    return [number("THRESHOLD", "Threshold", about, None, -1e9, 1e9), direction()]


def bootstrap() -> list[Definition]:
    size = "By default chosen from the range of autocorrelation. The paper uses 10,000."
    return [
        number("BLOCK_SIZE", "Side of the bootstrap blocks (m)", size, None, 0, 1e7),
        number(
            "RESAMPLES",
            "Resamples",
            "Of the blocks, for the interval.",
            choices.RESAMPLES,
            100,
            20_000,
        ),
        seed(),
    ]


def event_date() -> Definition:
    about = (
        "A day (2023-05-16), a period (2023-05-01/2023-05-17) or years (1990/2020). A factor seen "
        "after one event, or after the last of the years, is refused."
    )
    return text("EVENT_DATE", "Date of the landslides", about)


def admit() -> Definition:
    about = (
        "For experts: factors to use although they seem to give the landslides away. Names, "
        "comma-separated. The report says so on its first page."
    )
    return text("ADMIT", "Admit factors", about)


def stack_with_slope() -> Definition:
    about = "Its slope is put to the same test, to show what steepness alone would do."
    return raster("STACK", "Factor stack, or slope", about, optional=True)


def auc_slope() -> QgsProcessingOutputNumber:
    return number_out("AUC_SLOPE", "AUC of slope alone, on the same test")


def exclude(about: str = "") -> Definition:
    about = about or "Names or codes, comma-separated."
    return names("EXCLUDE", "Classes to leave out", about, "classes", "STACK")


def landcover() -> Definition:
    about = "The factor that holds those classes. Needed only if more than one could."
    return names("LANDCOVER", "Land-cover factor", about, "categorical", "STACK", several=False)


def height_unit() -> Definition:
    about = "'auto' takes what the DEM declares, and otherwise metres."
    return choice("Z_UNIT", "Height unit", about, choices.HEIGHT_UNITS, "auto")


def cell_size(about: str) -> Definition:
    return number("CELL_SIZE", "Cell size (m)", about, None, 0, 100_000)


def event_field(layer: str) -> Definition:
    about = (
        "The year, date or name of each landslide's event. The model is then also tested on events "
        "that it has not seen, and tuned for that."
    )
    return field("EVENT_FIELD", "Event field", about, layer, optional=True)


def type_field(*, optional: bool = True) -> Definition:
    about = "Such as earth flow or rock slide."
    return field("TYPE_FIELD", "Landslide type field", about, "INVENTORY", optional=optional)


def terrain_factors(default: Sequence[str]) -> Definition:
    about = (
        "'extended' is the Italian paper's seven, with slope, curvature and position over wider "
        "windows, relief, height above drainage and stream power."
    )
    return choice("FACTORS", "Terrain factors", about, TERRAIN_CHOICES, default)


def folds() -> list[Definition]:
    method = "'variogram' takes the range of the residuals' autocorrelation, as far as it fits."
    gap = "Training points this close to a test point are left out of its fold."
    return [
        number("FOLDS", "Folds", "0 fits without estimating accuracy.", choices.FOLDS, 0, 50),
        fold_block_size(),
        choice(
            "BLOCK_METHOD", "Choose the block size by", method, choices.BLOCK_METHODS, "largest"
        ),
        number("GAP", "Gap between training and test points (m)", gap, None, 0, 1e6),
    ]


def samples() -> list[Definition]:
    label = "1 or 0, true or false, yes or no."
    return [
        features("SAMPLES", "Samples", "Points with a label.", kind=POINTS),
        field("LABEL", "Label field", label, "SAMPLES", defaultValue=choices.LABEL_FIELD),
    ]


def search() -> list[Definition]:
    return [
        number(
            "SEARCH_SETTINGS",
            "Settings to try",
            "In each search.",
            choices.SEARCH_SETTINGS,
            1,
            1000,
        ),
        choice(
            "INNER_FOLDS",
            "Tuning folds",
            "'random' is as published.",
            choices.INNER_FOLDS,
            "spatial",
        ),
    ]


def fold_block_size() -> Definition:
    about = "By default the largest, up to 10 km, that gives each fold four blocks with landslides."
    return number("BLOCK_SIZE", "Side of the cross-validation blocks (m)", about, None, 0, 1e7)


def stream_area() -> Definition:
    about = "A stream starts where this much ground drains; for 'hand', a tenth of it."
    return number(
        "STREAM_AREA", "Catchment of a stream (km²)", about, choices.STREAM_AREA, 1e-6, 1e7
    )


def scenario() -> list[Definition]:
    changes = (
        "Between semicolons, as: rain * 1.5; ndvi - 0.2; rain = 200; rain = the name of a "
        "replacement; landcover: Forest -> Bare."
    )
    others = "Each band replaces the factor of its name, or the one that the scenario gives it."
    within = "By default the scenario holds everywhere."
    return [
        text("SCENARIO", "Scenario", changes),
        layers("REPLACEMENTS", "Replacement factors", others, RASTERS),
        *advanced(features("WITHIN", "Change only within", within, kind=POLYGONS, optional=True)),
    ]


def triggers() -> Definition:
    about = (
        "Such as the rain or shaking of the event. More of a trigger never makes ground safer. The "
        "SVM cannot promise that, and takes none."
    )
    return layers("TRIGGERS", "Triggers", about, RASTERS)


def scheduler() -> Sequence[Definition]:
    about = "Such as tcp://host:8786. The workers must see the inputs at the same paths."
    return advanced(text("SCHEDULER", "Dask scheduler", about))


def uniform_rain() -> Definition:
    return raster_out("UNIFORM_RAIN", "Susceptibility under uniform rain", "on request")


def factor_name(otherwise: str) -> Definition:
    return text("NAME", "Factor name", otherwise)


def catalog(about: str) -> Definition:
    forms = "'earth-search', 'planetary-computer', a STAC API's URL, or a file or folder of items."
    return adding(text("CATALOG", "Catalogue", forms), about)


def cloud_margin() -> Definition:
    about = "Thin cloud at the edge of a mask looks like lost vegetation."
    return number("CLOUD_MARGIN", "Margin around cloud (m)", about, choices.CLOUD_MARGIN, 0, 2000)


def spectral_index() -> Definition:
    about = "NDVI sets near infrared against red; NBR against short-wave infrared."
    return choice("INDEX", "Index", about, choices.INDICES, "ndvi")
