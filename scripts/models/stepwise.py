"""The main job, step by step."""

from lsm.lsm_plugin.core import choices
from lsm.processing_provider.framework import parameters as p
from lsm.processing_provider.framework import shared

from ...framework import learner_parameters
from .builder import Builder, Source


def susceptibility_map() -> None:
    b = Builder(
        "Susceptibility map, step by step",
        "The chain of 'Map landslide susceptibility', to adapt: terrain, geology and distance to "
        "roads; samples; a validated model; the map and its classes; and the out-of-fold map "
        "tested against the inventory.",
    )
    dem = b.input(p.raster("DEM", "Elevation model (DEM)"), 0, 0)
    inventory = b.input(shared.inventory(), 0, 3)
    geology = b.input(p.features("GEOLOGY", "Geology", kind=p.POLYGONS), 1, 0)
    field = b.input(p.field("GEOLOGY_FIELD", "Geology class field", "", "GEOLOGY"), 2, 0)
    roads = b.input(p.features("ROADS", "Roads"), 3, 0)
    area = b.input(
        shared.mapped_area("By default the inventory's convex hull, with a margin."), 2, 2.3
    )
    _, tuning = (
        b.input(each, 0, 4 + n / 2) for n, each in enumerate(learner_parameters.learner("auto"))
    )
    # qgis_process would take the child's default for a choice that is not given.
    chosen = "coalesce(@LEARNER, 'auto')"
    learner = Source.fromExpression(chosen)
    stable = Source.fromExpression(
        f"if({chosen} = 'auto', {choices.POOLED_STABLE_POINTS}, {choices.STABLE_POINTS})"
    )

    factors = ["extended"]
    terrain = b.step("terrain", "terrain", 0, 1.2, DEM=dem, FACTORS=factors)
    classes = b.step(
        "geology", "categories", 1.5, 1.2, INPUT=geology, FIELD=field, GRID=terrain, NAME="geology"
    )
    near = b.step("roads", "distance", 3, 1.2, INPUT=roads, GRID=terrain, NAME="distance_to_roads")
    stack = b.step("stack", "stack", 1, 2.3, LAYERS=(terrain, classes, near))
    samples = b.step(
        "sample",
        "sample",
        1,
        3.2,
        STACK=stack,
        INVENTORY=inventory,
        AREA=area,
        STABLE_POINTS=stable,
    )
    handed_on = {"MODEL": "Model", "REPORT": "Accuracy report"}
    b.step(
        "train",
        "train",
        1,
        4.1,
        handed_on,
        STACK=stack,
        SAMPLES=samples,
        LEARNER=learner,
        TUNING=tuning,
    )
    model = Source.fromChildOutput("train", "MODEL")
    fitted = b.step(
        "predict", "predict", 1, 5.4, {"OUTPUT": "Susceptibility"}, MODEL=model, STACK=stack
    )
    b.step("classify", "classify", 1, 6.4, {"OUTPUT": "Classes"}, INPUT=fitted)
    unseen = Source.fromChildOutput("predict", "OUT_OF_FOLD")
    breaks = Source.fromChildOutput("classify", "BREAKS")
    tested = b.step("classify_out_of_fold", "classify", 1, 7.4, INPUT=unseen, BREAKS=breaks)
    ground = b.step(
        "sampled_ground", "domain", 0, 7.4, STACK=stack, MIN_SLOPE=choices.PLAUSIBLE_SLOPE
    )
    b.step(
        "lift",
        "lift",
        1,
        8.4,
        {"REPORT": "Lift report"},
        CLASSES=tested,
        FOOTPRINTS=inventory,
        DOMAIN=ground,
        SUSCEPTIBILITY=unseen,
        STACK=stack,
        AREA=Source.fromChildOutput("sample", "MAPPED_AREA"),
    )
    b.save("susceptibility_map.model3")
