"""The provider, its graphical model and its styles."""

import ast
import enum
import importlib
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, band_names, hills, raster
from in_qgis import refused, run
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
)

CLASS_NAMES = ["Very low", "Low", "Moderate", "High", "Very high"]


def test_loading_imports_no_heavy_library():
    code = (
        "import sys, lsm, qgis.core; app = qgis.core.QgsApplication([], False); app.initQgis();"
        "before = set(sys.modules); plugin = lsm.classFactory(None); plugin.initProcessing();"
        "print(*(set(sys.modules) - before)); plugin.unload()"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "lsm.processing_provider.algorithms.start.map" in done.stdout
    loaded = {name.split(".")[0] for name in done.stdout.split()}
    assert not loaded & {"numpy", "numba", "scipy", "sklearn", "xgboost", "matplotlib", "osgeo"}


def test_every_algorithm_has_help():
    algorithms = QgsApplication.processingRegistry().providerById("lsm").algorithms()
    assert len(algorithms) >= 15
    assert all(
        len(each.shortHelpString()) > 150 and not each.icon().isNull() for each in algorithms
    )
    inputs = [
        (each, one)
        for each in algorithms
        for one in each.parameterDefinitions()
        if not one.isDestination()
    ]
    assert [(each.name(), one.name()) for each, one in inputs if not one.help()] == []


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


def test_the_reference_is_up_to_date():
    script = runpy.run_path(ROOT / "scripts/build_reference.py")
    assert script["PAGE"].read_text("utf-8") == script["reference"]()


def test_enums_are_scoped_as_qt6_needs():
    unscoped = []
    for path in (ROOT / "processing_provider").rglob("*.py"):
        name = ".".join(("lsm", *path.relative_to(ROOT).with_suffix("").parts))
        module, tree = importlib.import_module(name), ast.parse(path.read_text("utf-8"))
        assert "PyQt5" not in path.read_text("utf-8")
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                owner = getattr(module, node.value.id, None)
                member = getattr(owner, node.attr, None)
                is_member = (
                    isinstance(member, enum.Enum) or type(type(member)).__name__ == "enumtype"
                )
                if is_member and isinstance(owner, type) and type(member) is not owner:
                    unscoped.append(f"{path.name}: {ast.unparse(node)}")
    assert not unscoped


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


@pytest.mark.parametrize("samples", ["TEMPORARY_OUTPUT", "samples.gpkg"])
def test_outputs_load_styled(region, samples):
    def loaded(target):
        return QgsProcessingOutputLayerDefinition(target, QgsProject.instance())

    done = run(
        "map",
        DEM=region / "dem.tif",
        INVENTORY=region / "landslides.gpkg",
        LEARNER="logistic",
        TUNING="none",
        CLASSES=loaded("TEMPORARY_OUTPUT"),
        SUSCEPTIBILITY=loaded("map.tif"),
        SAMPLES=loaded(samples),
    )
    layers = {}
    for address, details in done.context.layersToLoadOnCompletion().items():
        layer = layers[details.outputName] = QgsProcessingUtils.mapLayerFromString(
            address, done.context
        )
        if isinstance(layer, QgsRasterLayer):
            layer.setDefaultContrastEnhancement()
        details.postProcessor().postProcessLayer(
            layer, QgsProcessingContext(), QgsProcessingFeedback()
        )
    assert [each.label for each in layers["CLASSES"].renderer().classes()] == CLASS_NAMES
    assert layers["SUSCEPTIBILITY"].renderer().classificationMax() == 1
    assert [each.label() for each in layers["SAMPLES"].renderer().categories()] == [
        "Landslide",
        "Stable",
    ]


def test_classes_opened_without_their_style_file_still_have_names(region):
    for path in region.glob("classes.tif*"):
        Path(path.name).write_bytes(path.read_bytes())
    layer = QgsRasterLayer("classes.tif")
    assert [each.label for each in layer.renderer().classes()] == CLASS_NAMES
