"""The model that runs the whole protocol of the southern Poland study."""

from lsm.lsm_plugin.factors.terrain_catalogue import DEFAULT_TERRAIN_FACTORS
from lsm.processing_provider.framework import parameters as p
from lsm.processing_provider.framework import shared

from .builder import ModelBuilder, Source
from .study_inputs import add_factors, add_inventory

MAX_CELLS = 30_000
SELECTION_TITLES = {"pearson": "Pearson", "anova": "ANOVA", "su": "SU"}


def southern_poland_protocol() -> ModelBuilder:
    model = ModelBuilder(
        "Southern Poland protocol",
        "The study of 'The Impact of Feature Selection on XGBoost Performance in Landslide "
        "Susceptibility Mapping Using an Extended Set of Features': cells at their natural "
        "prevalence; three ways of selecting factors; for each, XGBoost with Bayesian tuning, a "
        "random 70/30 split, and a map in Jenks classes. That split flatters a model, so a study "
        "on spatial folds stands beside it.",
    )
    factors = add_factors(model, DEFAULT_TERRAIN_FACTORS)
    gauges = model.input(p.features("GAUGES", "Rain gauges", kind=p.POINTS), at=(6, 0))
    field = model.input(p.field("RAIN_FIELD", "Rain field", "", "GAUGES"), at=(7, 0))
    rain = model.step(
        "rain",
        "interpolate",
        at=(6, 1),
        INPUT=gauges,
        FIELD=field,
        GRID=factors.terrain,
        NAME="rain",
    )
    stack = model.step(
        "stack",
        "stack",
        at=(3, 2),
        LAYERS=(*factors.derived, rain, factors.others),
        CATEGORICAL=factors.land_cover,
    )
    study = {"STACK": stack, **add_inventory(model, row=2)}

    about = "The paper takes every cell. Time grows with their number."
    model.input(
        p.number("MAX_CELLS", "Most cells", about, default=MAX_CELLS, least=100, most=5_000_000),
        at=(0, 3),
    )
    # qgis_process does not fill in a model's defaults.
    max_cells = Source.fromExpression(f"coalesce(@MAX_CELLS, {MAX_CELLS})")
    search_settings = model.input(shared.search()[0], at=(0, 3.5))
    samples = model.step(
        "sample", "sample", at=(3, 3), **study, STRATEGY="all", MAX_CELLS=max_cells
    )
    model.step(
        "rank_factors",
        "select",
        at=(0, 4.2),
        outputs={"REPORT": "Factor ranking"},
        STACK=stack,
        SAMPLES=samples,
    )

    for index, (method, title) in enumerate(SELECTION_TITLES.items()):
        column = 1.5 + 1.3 * index
        model.step(
            f"train_{method}",
            "train",
            at=(column, 4.2),
            outputs={"REPORT": f"{title} accuracy report", "RESULTS": f"{title} results"},
            STACK=stack,
            SAMPLES=samples,
            SELECTION=method,
            TUNING="bayesian",
            SEARCH_SETTINGS=search_settings,
            INNER_FOLDS="random",
            FOLDS=0,
            HOLDOUT=30,
        )
        trained_model = Source.fromChildOutput(f"train_{method}", "MODEL")
        susceptibility = model.step(
            f"predict_{method}", "predict", at=(column, 5.7), MODEL=trained_model, STACK=stack
        )
        model.step(
            f"classify_{method}",
            "classify",
            at=(column, 6.7),
            outputs={"OUTPUT": f"{title} classes"},
            INPUT=susceptibility,
        )
    model.step(
        "spatial_folds",
        "compare",
        at=(6, 4.2),
        outputs={"REPORT": "Study on spatial folds", "RESULTS": "Spatial results"},
        **study,
        LEARNERS=["xgboost"],
        FACTOR_SETS="; ".join(["all", *SELECTION_TITLES]),
        TUNING="none",
    )
    return model
