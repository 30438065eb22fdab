"""Mistakes in parameters, caught before a run or inside a graphical model."""

from helpers import band_names, hills, raster
from in_qgis import refused, run
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
)


def test_mistakes_are_caught_before_the_run(region):
    given = {
        "STACK": str(region / "stack.tif"),
        "SAMPLES": str(region / "samples.gpkg"),
        "MODEL": "m.lsm",
    }
    train = QgsApplication.processingRegistry().createAlgorithmById("lsm:train")
    assert train.checkParameterValues(given, QgsProcessingContext())[0]
    for name, typed in (
        ("FACTORS", "slop"),
        ("EVENT_DATE", "16 maggio"),
        ("HYPERPARAMETERS", "{depth"),
    ):
        accepted, message = train.checkParameterValues(
            given | {name: typed}, QgsProcessingContext()
        )
        assert not accepted and message


def test_inside_a_model_positions_are_words_and_typos_are_refused():
    def model_with(factors):
        child, model = (
            QgsProcessingModelChildAlgorithm("lsm:terrain"),
            QgsProcessingModelAlgorithm(),
        )
        child.setChildId("terrain")
        for key, value in (("DEM", dem), ("FACTORS", factors)):
            child.addParameterSources(
                key, [QgsProcessingModelChildParameterSource.fromStaticValue(value)]
            )
        output = QgsProcessingModelOutput("result", "result")
        output.setChildOutputName("OUTPUT")
        child.setModelOutputs({"result": output})
        model.addChildAlgorithm(child)
        return model

    dem = raster("dem.tif", hills())
    with refused("'slop'", "'slope'"):
        run(model_with(["slop"]), result="t.tif")
    run(model_with([1, 6]), result="t.tif")
    assert band_names("t.tif") == ["slope", "tri"]
