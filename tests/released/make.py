"""Stores a small simulated study as one release writes it, for test_released.py to open.

In that release's checkout:
    PYTHONPATH=tests/support:scripts scripts/run python PATH/TO/make.py FOLDER
The files record where they were written, so choose an empty folder with a neutral name.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import in_qgis
from in_qgis import run
from lsm import classFactory
from lsm.lsm_plugin.core.folders import RESOURCES
from lsm.processing_provider.framework import parameters
from models.builder import ModelBuilder
from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm

WEST, SOUTH, EAST, NORTH = 504_500, 4_791_000, 507_500, 4_794_000
SMALL = {
    "xgboost": '{"n_estimators": 30}',
    "logistic": "",
    "forest": '{"n_estimators": 10}',
    "svm": "",
    "evidence": "",
    "frequency": "",
    "auto": '{"cautious": 1, "additive": 1, "stumps": 1}',
}


def clip_the_simulated_region(region):
    run("sampledata", OUTPUT=region)
    for name in ("dem", "landcover", "storm_rain", "ndvi_before", "ndvi_after"):
        gdal.Translate(
            f"{name}.tif",
            str(region / f"{name}.tif"),
            projWin=[WEST, NORTH, EAST, SOUTH],
            creationOptions=["COMPRESS=DEFLATE"],
        ).Close()
    # So small an area has too few landslides of its second type.
    typed = "SELECT geom, iif(fid % 2, 'flow', 'slide') AS type FROM landslides"
    for name, query in (("landslides", typed), ("geology", None), ("roads", None)):
        gdal.VectorTranslate(
            f"{name}.fgb",
            str(region / f"{name}.gpkg"),
            SQLStatement=query,
            layerName=name,
            spatFilter=[WEST, SOUTH, EAST, NORTH],
        ).Close()


def stacks_and_samples():
    run("terrain", DEM="dem.tif", FACTORS=["elevation", "slope", "aspect"], OUTPUT="terrain.tif")
    run("categories", INPUT="geology.fgb", FIELD="unit", GRID="dem.tif", OUTPUT="geology.tif")
    layers = ["terrain.tif", "geology.tif", "landcover.tif", "storm_rain.tif"]
    run("stack", LAYERS=layers, OUTPUT="stack.tif")
    known = {"STACK": "stack.tif", "INVENTORY": "landslides.fgb", "EVENT_DATE": "2023-05-16"}
    run("sample", **known, DRAWS=2, OUTPUT="samples.gpkg", RESULTS="sampling.json")
    run("audit", **known, RESULTS="audit.json")
    given = {"STACK": "stack.tif", "SAMPLES": "samples.gpkg"}
    run("select", **given, OUTPUT="selected.tif", RESULTS="selection.json")


def models_and_maps():
    for learner, settings in SMALL.items():
        run(
            "train",
            STACK="stack.tif",
            SAMPLES="samples.gpkg",
            # The SVM refuses triggers.
            FACTORS="elevation,slope,aspect" if learner == "svm" else "",
            LEARNER=learner,
            TUNING="none",
            HYPERPARAMETERS=settings,
            FOLDS=2,
            MODEL=f"{learner}.lsm",
            RESULTS="training.json" if learner == "xgboost" else None,
        )
        maps = {"OUTPUT": f"{learner}.tif", "OUT_OF_FOLD": f"{learner}_out_of_fold.tif"}
        run("predict", MODEL=f"{learner}.lsm", STACK="stack.tif", **maps)


def results_of_each_stage(scratch):
    unkept = {"OUTPUT": scratch / "unkept.tif"}
    slides, model = {"INVENTORY": "landslides.fgb"}, {"MODEL": "xgboost.lsm", "STACK": "stack.tif"}
    run("classify", INPUT="xgboost.tif", OUTPUT="classes.tif", RESULTS="classification.json")
    run("change", BEFORE="ndvi_before.tif", AFTER="ndvi_after.tif", OUTPUT=scratch / "change.tif")
    run("footprint", INPUT=scratch / "change.tif", OUTPUT="footprint.tif")
    run("lift", CLASSES="classes.tif", FOOTPRINTS=["footprint.tif"], RESULTS="lifts.json")
    run("assess", SUSCEPTIBILITY="xgboost.tif", **slides, RESULTS="assessment.json")
    change = {"CHANGE": scratch / "change.tif", **slides}
    run("robustness", CLASSES="classes.tif", STACK="stack.tif", **change, RESULTS="robustness.json")
    run("calibrate", **change, RESULTS="calibration.json")
    run("applicability", **model, **unkept, MASK="applicable.tif", RESULTS="applicability.json")
    model["SAMPLES"] = "samples.gpkg"
    run("uncertainty", **model, **unkept, MODELS=3, RESULTS="uncertainty.json")
    run("explain", **model, ROWS=40, RESULTS="explanation.json")
    polygons = {"OUTPUT": scratch / "unkept.gpkg"}
    run(
        "exposure", CLASSES="classes.tif", ASSETS=["roads.fgb"], **polygons, RESULTS="exposure.json"
    )
    quick = {"STACK": "stack.tif", **slides, "TUNING": "none", "FOLDS": 2}
    run("compare", **quick, LEARNERS=["logistic", "evidence"], RESULTS="comparison.json")
    quick["LEARNER"] = "logistic"
    run("bytype", **quick, TYPE_FIELD="type", OUTPUT="types.tif", RESULTS="types.json")
    units = scratch / "units.gpkg"
    run("slopeunits", DEM="dem.tif", STREAM_AREA=0.02, MIN_AREA=20_000, OUTPUT=units)
    run("unitmap", **quick, UNITS=units, **polygons, CLASSES="units.tif", RESULTS="units.json")
    run(
        "map",
        DEM="dem.tif",
        **slides,
        FOOTPRINTS=["footprint.tif"],
        LEARNER="logistic",
        TUNING="none",
        SUSCEPTIBILITY=None,
        MODEL=None,
        REPORT=None,
        CLASSES="study_classes.tif",
        RESULTS="study.json",
    )


def graphical_model():
    """Its choices are positions in their lists, as the Modeler may save them."""
    b = ModelBuilder(
        "A user's model", "Terrain, samples, a logistic model and its quantile classes."
    )
    dem = b.input(parameters.raster("DEM", "DEM"), at=(0, 0))
    slides = b.input(parameters.features("INVENTORY", "Inventory"), at=(1, 0))
    stack = b.step("terrain", "terrain", at=(0, 1), DEM=dem, FACTORS=[1, 2, 6, 12, 17, 27])
    samples = b.step(
        "sample", "sample", at=(0, 2), STACK=stack, INVENTORY=slides, STRATEGY=1, DRAWS=1
    )
    b.step("train", "train", at=(0, 3), STACK=stack, SAMPLES=samples, LEARNER=1, TUNING=0, FOLDS=0)
    model = type(stack).fromChildOutput("train", "MODEL")
    fitted = b.step(
        "predict", "predict", at=(0, 4), outputs={"OUTPUT": "Map"}, MODEL=model, STACK=stack
    )
    b.step("classify", "classify", at=(0, 5), outputs={"OUTPUT": "Classes"}, INPUT=fitted, METHOD=1)
    b.save(Path("graphical.model3").resolve())
    outputs = {"map": "graphical_map.tif", "classes": "graphical_classes.tif"}
    saved = QgsProcessingModelAlgorithm()
    saved.fromFile("graphical.model3")
    run(saved, DEM="dem.tif", INVENTORY="landslides.fgb", **outputs)


def shipped_model():
    shutil.copy(RESOURCES / "models/susceptibility_map.model3", "shipped.model3")
    run(
        in_qgis.shipped_model("susceptibility_map"),
        DEM="dem.tif",
        INVENTORY="landslides.fgb",
        GEOLOGY="geology.fgb",
        GEOLOGY_FIELD="unit",
        ROADS="roads.fgb",
        LEARNER="logistic",
        TUNING="none",
        model="TEMPORARY_OUTPUT",
        susceptibility="TEMPORARY_OUTPUT",
        classes="shipped_classes.tif",
    )


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    gdal.UseExceptions()
    plugin = classFactory(None)
    plugin.initProcessing()
    os.chdir(sys.argv[1])
    scratch = Path(tempfile.mkdtemp())
    clip_the_simulated_region(scratch / "region")
    stacks_and_samples()
    models_and_maps()
    results_of_each_stage(scratch)
    graphical_model()
    shipped_model()
    shutil.rmtree(scratch)
    for pattern in ("*.qml", "*.aux.xml", "terrain.tif", "ndvi_*.tif", "geology.tif", "storm_*"):
        for path in Path().glob(pattern):
            path.unlink()
    os._exit(0)
