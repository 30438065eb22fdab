"""QGIS's own algorithms, as independent answers."""

import pytest
from helpers import features_of
from in_qgis import run
from qgis.analysis import QgsNativeAlgorithms
from qgis.core import QgsApplication


@pytest.fixture(scope="module")
def native():
    """Runs one of QGIS's own algorithms, and returns its features."""
    registry = QgsApplication.processingRegistry()
    registry.addProvider(QgsNativeAlgorithms())

    def features(name, **parameters):
        done = run(
            registry.createAlgorithmById(f"native:{name}"), **parameters, OUTPUT=f"{name}.gpkg"
        )
        return features_of(done["OUTPUT"])

    yield features
    registry.removeProvider("native")
