"""The model that runs the whole protocol of the Emilia-Romagna study."""

from dataclasses import dataclass

from lsm.lsm_plugin.core import choices
from lsm.lsm_plugin.factors.terrain_catalogue import ITALIAN_PAPER_FACTORS
from lsm.processing_provider.framework import learner_parameters
from lsm.processing_provider.framework import parameters as p

from .builder import ModelBuilder, Source
from .footprints import add_event_inputs, add_optical_steps
from .study_inputs import add_factors, add_inventory

EVENT = "format_date(@FIRST_DAY, 'yyyy-MM-dd') || '/' || format_date(@LAST_DAY, 'yyyy-MM-dd')"

Parameters = dict[str, Source]


@dataclass(frozen=True)
class Footprints:
    """The maps of disturbed ground against which the susceptibility maps are tested."""

    every: tuple[Source, ...]
    radar: Source
    ndvi_change: Source
    """The change from which the main optical footprint is cut."""


@dataclass(frozen=True)
class Mapping:
    """What one chain from sampling to classes gives."""

    samples: Source
    trained_model: Source
    out_of_fold: Parameters
    """The out-of-fold SUSCEPTIBILITY and its CLASSES."""


def emilia_romagna_protocol() -> ModelBuilder:
    model = ModelBuilder(
        "Emilia-Romagna protocol",
        "The whole study of 'Independent Multi-Sensor Validation of Machine-Learning Landslide "
        "Susceptibility': four learners under three ways of sampling, ablations, SHAP, the map, "
        "optical and radar footprints, the lift against each, its controls, and the lift of a "
        "model retrained on restricted stable points. The out-of-fold maps are the ones tested.",
    )
    factors = add_factors(model, (*ITALIAN_PAPER_FACTORS, "stream_distance"))
    catalog = add_event_inputs(model, at=(7, 0))
    optical = add_optical_steps(
        model, grid=factors.terrain, catalog=catalog, at=(7, 1.3), with_outputs=False
    )
    footprints = _add_radar_footprints(model, factors.terrain, optical)
    stack = model.step(
        "stack",
        "stack",
        at=(3, 2),
        LAYERS=(*factors.derived, optical["ndvi_prior_year"], factors.others),
        CATEGORICAL=factors.land_cover,
    )

    inventory = add_inventory(model, row=2)
    type_field = model.input(
        p.field("TYPE_FIELD", "Landslide type field", "", "INVENTORY", optional=True), at=(0, 2.5)
    )
    about = "Water, wetland, cropland and built-up land, by name, comma-separated."
    exclude = model.input(
        p.text("EXCLUDE", "Land cover that is not landslide-relevant", about), at=(4, 2.5)
    )
    folds = p.number("FOLDS", "Folds", "", default=choices.FOLDS, least=2, most=50)
    training = {
        "TUNING": model.input(learner_parameters.tuning(), at=(0, 3.2)),
        "FOLDS": model.input(folds, at=(0, 3.7)),
    }
    sampling = {"STACK": stack, **inventory, "EVENT_DATE": Source.fromExpression(EVENT)}

    main = _add_mapping(model, sampling=sampling, training=training, restricted=False)
    restriction = {"STRATEGY": "restricted", "EXCLUDE": exclude}
    restricted = _add_mapping(
        model, sampling=sampling | restriction, training=training, restricted=True
    )
    _add_explanations(model, main, stack)
    _add_comparisons(model, sampling | training)

    domain = model.step("domain", "domain", at=(7, 5), STACK=stack, EXCLUDE=exclude)
    test = {
        "FOOTPRINTS": footprints.every,
        "DOMAIN": domain,
        "AREA": inventory["AREA"],
        "STACK": stack,
    }
    model.step(
        "lift",
        "lift",
        at=(7, 6.2),
        outputs={"REPORT": "Lift report", "BLOCKS": "Lift by block", "RESULTS": "Lift results"},
        **main.out_of_fold,
        **test,
        GROUPS=factors.geology,
    )
    model.step(
        "restricted_lift",
        "lift",
        at=(8.3, 6.2),
        outputs={"REPORT": "Restricted lift report", "RESULTS": "Restricted lift results"},
        **restricted.out_of_fold,
        **test,
    )
    evidence = {"CHANGE": footprints.ndvi_change, "DOMAIN": domain, **inventory}
    model.step(
        "calibrate",
        "calibrate",
        at=(9.6, 6.2),
        outputs={"REPORT": "Calibration report"},
        **evidence,
    )
    model.step(
        "robustness",
        "robustness",
        at=(10.9, 6.2),
        outputs={"REPORT": "Robustness report"},
        **evidence,
        CLASSES=main.out_of_fold["CLASSES"],
        STACK=stack,
        TYPE_FIELD=type_field,
        FOOTPRINTS=footprints.radar,
    )
    model.group_box("Tests of the out-of-fold maps", at=(7, 5), columns=5.2, rows=3.9)
    return model


def _add_radar_footprints(model: ModelBuilder, grid: Source, optical: Parameters) -> Footprints:
    """Add radar change and its footprints, and return them together with the optical ones."""
    products = model.input(p.folder("RADAR", "Folder of HyP3 products", "Sentinel-1."), at=(13, 0))
    event = Source.fromExpression(EVENT)
    score = model.step(
        "radar", "radarchange", at=(13, 1.3), INPUT=products, EVENT_DATE=event, GRID=grid
    )
    radar = model.step("radar_footprint", "footprint", at=(13, 2.3), INPUT=score)
    by_percentile = [
        model.step(
            f"radar_percentile_{percentile}",
            "footprint",
            at=(14, 2.3 + index),
            INPUT=score,
            METHOD="percentile",
            PERCENTILE=percentile,
        )
        for index, percentile in enumerate((90, 95))
    ]
    ndvi_change = optical["ndvi_prior_year_change"]
    both = model.step("both_sensors", "footprint", at=(13, 3.3), INPUT=ndvi_change, INTERSECT=radar)
    model.group_box("Footprints", at=(7, 1.3), columns=8, rows=3)
    optical_footprints = [output for name, output in optical.items() if name.endswith("footprint")]
    return Footprints((*optical_footprints, radar, *by_percentile, both), radar, ndvi_change)


def _add_mapping(
    model: ModelBuilder, *, sampling: Parameters, training: Parameters, restricted: bool
) -> Mapping:
    """Add a column of steps from sampling to classes. Only the main chain hands on its maps."""
    prefix, column = ("restricted_", 3) if restricted else ("", 1.5)
    stack = sampling["STACK"]
    samples = model.step(f"{prefix}sample", "sample", at=(column, 3.2), **sampling)
    model.step(
        f"{prefix}train",
        "train",
        at=(column, 4.2),
        outputs={"REPORT": "Restricted accuracy report" if restricted else "Accuracy report"},
        STACK=stack,
        SAMPLES=samples,
        **training,
    )
    trained_model = Source.fromChildOutput(f"{prefix}train", "MODEL")
    susceptibility = model.step(
        f"{prefix}predict",
        "predict",
        at=(column, 5.2),
        outputs=None if restricted else {"OUTPUT": "Susceptibility"},
        MODEL=trained_model,
        STACK=stack,
    )
    model.step(
        f"{prefix}classify",
        "classify",
        at=(column, 6.2),
        outputs=None if restricted else {"OUTPUT": "Classes"},
        INPUT=susceptibility,
    )
    out_of_fold = Source.fromChildOutput(f"{prefix}predict", "OUT_OF_FOLD")
    breaks = Source.fromChildOutput(f"{prefix}classify", "BREAKS")
    classes = model.step(
        f"{prefix}classify_out_of_fold",
        "classify",
        at=(column, 7.2),
        INPUT=out_of_fold,
        BREAKS=breaks,
    )
    return Mapping(samples, trained_model, {"CLASSES": classes, "SUSCEPTIBILITY": out_of_fold})


def _add_explanations(model: ModelBuilder, mapping: Mapping, stack: Source) -> None:
    inputs = {"MODEL": mapping.trained_model, "STACK": stack}
    report = {"REPORT": "SHAP report"}
    model.step("explain", "explain", at=(0, 5.2), outputs=report, **inputs, SAMPLES=mapping.samples)
    shap_map = {"OUTPUT": "SHAP of the leading factor"}
    model.step("explain_map", "explainmap", at=(0, 6.2), outputs=shap_map, **inputs)


def _add_comparisons(model: ModelBuilder, study: Parameters) -> None:
    model.step(
        "compare_learners",
        "compare",
        at=(4.5, 4.2),
        outputs={"REPORT": "Learner study"},
        **study,
        STRATEGIES=["plausible", "random", "buffered"],
    )
    model.step(
        "ablations",
        "compare",
        at=(4.5, 5.2),
        outputs={"REPORT": "Ablation study"},
        **study,
        LEARNERS=["xgboost"],
        FACTOR_SETS="all; terrain; distance; elevation",
    )
