"""Each paper's whole protocol."""

from lsm.lsm_plugin.core import choices
from lsm.lsm_plugin.factors.terrain_catalogue import MAP_TERRAIN_FACTORS, TERRAIN_FACTORS
from lsm.processing_provider.framework import parameters as p
from lsm.processing_provider.framework import shared

from ...framework import learner_parameters
from .builder import Builder, Source
from .footprints import event_inputs, optical_steps

CELLS = 30_000
EVENT = "format_date(@FIRST_DAY, 'yyyy-MM-dd') || '/' || format_date(@LAST_DAY, 'yyyy-MM-dd')"


def _factors(b: Builder, terrain_factors: tuple[str, ...]) -> tuple[list[Source], Source, Source]:
    """The factor layers with terrain first and geology second, other rasters, and land cover."""
    dem = b.input(p.raster("DEM", "Elevation model (DEM)"), 0, 0)
    geology = b.input(p.features("GEOLOGY", "Geology", kind=p.POLYGONS), 1, 0)
    field = b.input(p.field("GEOLOGY_FIELD", "Geology class field", "", "GEOLOGY"), 2, 0)
    roads = b.input(p.features("ROADS", "Roads"), 3, 0)
    cover = b.input(p.raster("LANDCOVER", "Land cover", "From before the landslides."), 4, 0)
    other = b.input(p.layers("LAYERS", "Other factors", "Such as rain.", p.RASTERS), 5, 0)
    terrain = b.step("terrain", "terrain", 0, 1, DEM=dem, FACTORS=list(terrain_factors))
    units = b.step(
        "geology", "categories", 1.5, 1, INPUT=geology, FIELD=field, GRID=terrain, NAME="geology"
    )
    near = b.step("roads", "distance", 3, 1, INPUT=roads, GRID=terrain, NAME="distance_to_roads")
    return [terrain, units, near], other, cover


def _inventory(b: Builder, row: float) -> dict[str, Source]:
    return {
        "INVENTORY": b.input(shared.inventory(), 0, row),
        "AREA": b.input(shared.mapped_area("By default the inventory's convex hull."), 1, row),
    }


def italian_protocol() -> None:
    b = Builder(
        "Emilia-Romagna protocol",
        "The whole study of 'Independent Multi-Sensor Validation of Machine-Learning Landslide "
        "Susceptibility': four learners under three ways of sampling, ablations, SHAP, the map, "
        "optical and radar footprints, the lift against each, its controls, and the lift of a "
        "model retrained on restricted stable points. The out-of-fold maps are the ones tested.",
    )
    layers, other, cover = _factors(b, (*MAP_TERRAIN_FACTORS, "stream_distance"))
    grid, event = layers[0], Source.fromExpression(EVENT)
    optical = optical_steps(b, grid, event_inputs(b, 7, 0), 7, 1.3, handed_on=False)
    products = b.input(p.folder("RADAR", "Folder of HyP3 products", "Sentinel-1."), 13, 0)
    radar = b.step("radar", "radarchange", 13, 1.3, INPUT=products, EVENT_DATE=event, GRID=grid)
    footprints = [made for name, made in optical.items() if name.endswith("footprint")]
    footprints.append(b.step("radar_footprint", "footprint", 13, 2.3, INPUT=radar))
    for n, top in enumerate((90, 95)):
        footprints.append(
            b.step(
                f"radar_percentile_{top}",
                "footprint",
                14,
                2.3 + n,
                INPUT=radar,
                METHOD="percentile",
                PERCENTILE=top,
            )
        )
    change = optical["ndvi_prior_year_change"]
    footprints.append(
        b.step("both_sensors", "footprint", 13, 3.3, INPUT=change, INTERSECT=footprints[4])
    )
    b.note("Footprints", 7, 1.3, 8, 3)

    stack = b.step(
        "stack",
        "stack",
        3,
        2,
        LAYERS=(*layers, optical["ndvi_prior_year"], other),
        CATEGORICAL=cover,
    )
    known = {"STACK": stack, **_inventory(b, 2)}
    kind = b.input(
        p.field("TYPE_FIELD", "Landslide type field", "", "INVENTORY", optional=True), 0, 2.5
    )
    worked = "Water, wetland, cropland and built-up land, by name, comma-separated."
    exclude = b.input(
        p.text("EXCLUDE", "Land cover that is not landslide-relevant", worked), 4, 2.5
    )
    fitting = {
        "TUNING": b.input(learner_parameters.tuning(), 0, 3.2),
        "FOLDS": b.input(p.number("FOLDS", "Folds", "", choices.FOLDS, 2, 50), 0, 3.7),
    }
    tested = {}
    for column, prefix, rule in (
        (1.5, "", {}),
        (3, "restricted_", {"STRATEGY": "restricted", "EXCLUDE": exclude}),
    ):
        samples = b.step(
            f"{prefix}sample", "sample", column, 3.2, **known, **rule, EVENT_DATE=event
        )
        title = "Restricted accuracy report" if prefix else "Accuracy report"
        b.step(
            f"{prefix}train",
            "train",
            column,
            4.2,
            {"REPORT": title},
            STACK=stack,
            SAMPLES=samples,
            **fitting,
        )
        model = Source.fromChildOutput(f"{prefix}train", "MODEL")
        shown = None if prefix else {"OUTPUT": "Susceptibility"}
        fitted = b.step(f"{prefix}predict", "predict", column, 5.2, shown, MODEL=model, STACK=stack)
        b.step(
            f"{prefix}classify",
            "classify",
            column,
            6.2,
            shown and {"OUTPUT": "Classes"},
            INPUT=fitted,
        )
        unseen = Source.fromChildOutput(f"{prefix}predict", "OUT_OF_FOLD")
        breaks = Source.fromChildOutput(f"{prefix}classify", "BREAKS")
        classes = b.step(
            f"{prefix}classify_out_of_fold", "classify", column, 7.2, INPUT=unseen, BREAKS=breaks
        )
        tested[prefix] = {"CLASSES": classes, "SUSCEPTIBILITY": unseen}
        if not prefix:
            b.step(
                "explain",
                "explain",
                0,
                5.2,
                {"REPORT": "SHAP report"},
                MODEL=model,
                STACK=stack,
                SAMPLES=samples,
            )
            b.step(
                "explain_map",
                "explainmap",
                0,
                6.2,
                {"OUTPUT": "SHAP of the leading factor"},
                MODEL=model,
                STACK=stack,
            )
    studied = known | fitting | {"EVENT_DATE": event}
    b.step(
        "compare_learners",
        "compare",
        4.5,
        4.2,
        {"REPORT": "Learner study"},
        **studied,
        STRATEGIES=["plausible", "random", "buffered"],
    )
    b.step(
        "ablations",
        "compare",
        4.5,
        5.2,
        {"REPORT": "Ablation study"},
        **studied,
        LEARNERS=["xgboost"],
        FACTOR_SETS="all; terrain; distance; elevation",
    )

    domain = b.step("domain", "domain", 7, 5, STACK=stack, EXCLUDE=exclude)
    against = {
        "FOOTPRINTS": tuple(footprints),
        "DOMAIN": domain,
        "AREA": known["AREA"],
        "STACK": stack,
    }
    handed_on = {
        "REPORT": "Lift report",
        "BLOCKS": "Lift by block",
        "RESULTS": "Lift results",
    }
    b.step("lift", "lift", 7, 6.2, handed_on, **tested[""], **against, GROUPS=layers[1])
    handed_on = {"REPORT": "Restricted lift report", "RESULTS": "Restricted lift results"}
    b.step("restricted_lift", "lift", 8.3, 6.2, handed_on, **tested["restricted_"], **against)
    mapped = {
        "CHANGE": change,
        "INVENTORY": known["INVENTORY"],
        "AREA": known["AREA"],
        "DOMAIN": domain,
    }
    b.step("calibrate", "calibrate", 9.6, 6.2, {"REPORT": "Calibration report"}, **mapped)
    b.step(
        "robustness",
        "robustness",
        10.9,
        6.2,
        {"REPORT": "Robustness report"},
        **mapped,
        CLASSES=tested[""]["CLASSES"],
        STACK=stack,
        TYPE_FIELD=kind,
        FOOTPRINTS=footprints[4],
    )
    b.note("Tests of the out-of-fold maps", 7, 5, 5.2, 3.9)
    b.save("emilia_romagna_protocol.model3")


def polish_protocol() -> None:
    b = Builder(
        "Southern Poland protocol",
        "The study of 'The Impact of Feature Selection on XGBoost Performance in Landslide "
        "Susceptibility Mapping Using an Extended Set of Features': cells at their natural "
        "prevalence; three ways of selecting factors; for each, XGBoost with Bayesian tuning, a "
        "random 70/30 split, and a map in Jenks classes. That split flatters a model, so a study "
        "on spatial folds stands beside it.",
    )
    layers, other, cover = _factors(b, TERRAIN_FACTORS)
    gauges = b.input(p.features("GAUGES", "Rain gauges", kind=p.POINTS), 6, 0)
    field = b.input(p.field("RAIN_FIELD", "Rain field", "", "GAUGES"), 7, 0)
    rain = b.step(
        "rain", "interpolate", 6, 1, INPUT=gauges, FIELD=field, GRID=layers[0], NAME="rain"
    )
    stack = b.step("stack", "stack", 3, 2, LAYERS=(*layers, rain, other), CATEGORICAL=cover)
    known = {"STACK": stack, **_inventory(b, 2)}
    cells = "The paper takes every cell. Time grows with their number."
    b.input(p.number("MAX_CELLS", "Most cells", cells, CELLS, 100, 5_000_000), 0, 3)
    most = Source.fromExpression(f"coalesce(@MAX_CELLS, {CELLS})")
    trials = b.input(shared.search()[0], 0, 3.5)
    samples = b.step("sample", "sample", 3, 3, **known, STRATEGY="all", MAX_CELLS=most)
    b.step(
        "rank_factors", "select", 0, 4.2, {"REPORT": "Factor ranking"}, STACK=stack, SAMPLES=samples
    )
    methods = {"pearson": "Pearson", "anova": "ANOVA", "su": "SU"}
    for n, (method, title) in enumerate(methods.items()):
        column, name = 1.5 + 1.3 * n, f"train_{method}"
        handed_on = {
            "REPORT": f"{title} accuracy report",
            "RESULTS": f"{title} results",
        }
        how = {
            "SELECTION": method,
            "TUNING": "bayesian",
            "SEARCH_SETTINGS": trials,
            "INNER_FOLDS": "random",
        }
        b.step(
            name,
            "train",
            column,
            4.2,
            handed_on,
            STACK=stack,
            SAMPLES=samples,
            **how,
            FOLDS=0,
            HOLDOUT=30,
        )
        fitted = b.step(
            f"predict_{method}",
            "predict",
            column,
            5.7,
            MODEL=Source.fromChildOutput(name, "MODEL"),
            STACK=stack,
        )
        b.step(
            f"classify_{method}",
            "classify",
            column,
            6.7,
            {"OUTPUT": f"{title} classes"},
            INPUT=fitted,
        )
    b.step(
        "spatial_folds",
        "compare",
        6,
        4.2,
        {"REPORT": "Study on spatial folds", "RESULTS": "Spatial results"},
        **known,
        LEARNERS=["xgboost"],
        FACTOR_SETS="; ".join(["all", *methods]),
        TUNING="none",
    )
    b.save("southern_poland_protocol.model3")
