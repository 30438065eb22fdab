"""Output layers load with their styles."""

from pathlib import Path

import pytest
from in_qgis import run
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
)

CLASS_NAMES = ["Very low", "Low", "Moderate", "High", "Very high"]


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
