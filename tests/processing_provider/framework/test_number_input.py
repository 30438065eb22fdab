"""Numbers with decimal commas in parameters."""

import numpy as np
from helpers import point, raster, smooth, vector
from in_qgis import qgis_process, refused, run
from qgis.core import (
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
)


def test_every_number_parameter_takes_the_comma():
    provider = QgsApplication.processingRegistry().providerById("lsm")
    accepted = {
        (algorithm.name(), each.name()): (
            each.checkValueIsAcceptable(f"{each.maximum():.1f}".replace(".", ",")),
            each.checkValueIsAcceptable(f"{each.maximum() + 2:.1f}".replace(".", ",")),
        )
        for algorithm in provider.algorithms()
        for each in algorithm.parameterDefinitions()
        if each.type() == "number"
    }
    assert set(accepted.values()) == {(True, False)}, accepted


def test_a_threshold_of_one_half_by_every_way_in():
    change = raster("change.tif", 0.3 * smooth(0, (20, 20), 2))
    given = {"INPUT": change, "DIRECTION": "above", "THRESHOLD": "0,5", "OUTPUT": "f.tif"}
    assert run("footprint", **given)["THRESHOLD"] == 0.5
    assert qgis_process("footprint", **given)["THRESHOLD"] == 0.5
    step, model = QgsProcessingModelChildAlgorithm("lsm:footprint"), QgsProcessingModelAlgorithm()
    step.setChildId("step")
    for name, value in given.items():
        step.addParameterSources(
            name, [QgsProcessingModelChildParameterSource.fromStaticValue(value)]
        )
    model.addChildAlgorithm(step)
    assert model.validateChildAlgorithm("step")[0]
    assert run(model)["CHILD_RESULTS"]["step"]["THRESHOLD"] == 0.5


def test_a_parameter_that_may_be_thousands_is_a_question():
    given = {"STACK": raster("s.tif", np.ones((4, 4))), "SAMPLES": vector("p.gpkg", [point(1, 1)])}
    with refused("GAP=1,234", "thousands or decimals"):
        run("train", **given, GAP="1,234", MODEL="m.lsm")
    with refused("SEED", "without a point"):
        run("train", **given, SEED="10.000", MODEL="m.lsm")
