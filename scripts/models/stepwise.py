"""The model that does the work of 'Map landslide susceptibility' step by step."""

from lsm.lsm_plugin.core import choices
from lsm.processing_provider.framework import learner_parameters, shared
from lsm.processing_provider.framework import parameters as p

from .builder import ModelBuilder, Source

# qgis_process would take the step's own default for a choice that is not given.
LEARNER = "coalesce(@LEARNER, 'auto')"
STABLE_POINTS = f"if({LEARNER} = 'auto', {choices.POOLED_STABLE_POINTS}, {choices.STABLE_POINTS})"


def susceptibility_map() -> ModelBuilder:
    model = ModelBuilder(
        "Susceptibility map, step by step",
        "The chain of 'Map landslide susceptibility', to adapt: terrain, geology and distance to "
        "roads; samples; a validated model; the map and its classes; and the out-of-fold map "
        "tested against the inventory.",
    )
    dem = model.input(p.raster("DEM", "Elevation model (DEM)"), at=(0, 0))
    inventory = model.input(shared.inventory(), at=(0, 3))
    geology = model.input(p.features("GEOLOGY", "Geology", kind=p.POLYGONS), at=(1, 0))
    field = model.input(p.field("GEOLOGY_FIELD", "Geology class field", "", "GEOLOGY"), at=(2, 0))
    roads = model.input(p.features("ROADS", "Roads"), at=(3, 0))
    area = model.input(
        shared.mapped_area("By default the inventory's convex hull, with a margin."), at=(2, 2.3)
    )
    learner_definition, tuning_definition = learner_parameters.learner("auto")
    model.input(learner_definition, at=(0, 4))
    tuning = model.input(tuning_definition, at=(0, 4.5))

    terrain = model.step("terrain", "terrain", at=(0, 1.2), DEM=dem, FACTORS=["extended"])
    rock_types = model.step(
        "geology",
        "categories",
        at=(1.5, 1.2),
        INPUT=geology,
        FIELD=field,
        GRID=terrain,
        NAME="geology",
    )
    road_distance = model.step(
        "roads", "distance", at=(3, 1.2), INPUT=roads, GRID=terrain, NAME="distance_to_roads"
    )
    stack = model.step("stack", "stack", at=(1, 2.3), LAYERS=(terrain, rock_types, road_distance))

    samples = model.step(
        "sample",
        "sample",
        at=(1, 3.2),
        STACK=stack,
        INVENTORY=inventory,
        AREA=area,
        STABLE_POINTS=Source.fromExpression(STABLE_POINTS),
    )
    model.step(
        "train",
        "train",
        at=(1, 4.1),
        outputs={"MODEL": "Model", "REPORT": "Accuracy report"},
        STACK=stack,
        SAMPLES=samples,
        LEARNER=Source.fromExpression(LEARNER),
        TUNING=tuning,
    )
    susceptibility = model.step(
        "predict",
        "predict",
        at=(1, 5.4),
        outputs={"OUTPUT": "Susceptibility"},
        MODEL=Source.fromChildOutput("train", "MODEL"),
        STACK=stack,
    )
    model.step(
        "classify", "classify", at=(1, 6.4), outputs={"OUTPUT": "Classes"}, INPUT=susceptibility
    )

    out_of_fold = Source.fromChildOutput("predict", "OUT_OF_FOLD")
    breaks = Source.fromChildOutput("classify", "BREAKS")
    out_of_fold_classes = model.step(
        "classify_out_of_fold", "classify", at=(1, 7.4), INPUT=out_of_fold, BREAKS=breaks
    )
    domain = model.step(
        "sampled_ground", "domain", at=(0, 7.4), STACK=stack, MIN_SLOPE=choices.PLAUSIBLE_SLOPE
    )
    model.step(
        "lift",
        "lift",
        at=(1, 8.4),
        outputs={"REPORT": "Lift report"},
        CLASSES=out_of_fold_classes,
        FOOTPRINTS=inventory,
        DOMAIN=domain,
        SUSCEPTIBILITY=out_of_fold,
        STACK=stack,
        AREA=Source.fromChildOutput("sample", "MAPPED_AREA"),
    )
    return model
