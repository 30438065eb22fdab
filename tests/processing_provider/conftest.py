"""A real QGIS with the plugin loaded, for every test in this folder."""

import lsm
import pytest
from in_qgis import CONTEXTS, run
from lsm.lsm_plugin.factors.terrain_catalogue import ITALIAN_PAPER_FACTORS
from qgis.core import QgsApplication
from qgis.PyQt import sip


@pytest.fixture(scope="session", autouse=True)
def qgis(_gdal_exceptions):
    application = QgsApplication([], False)
    application.initQgis()
    plugin = lsm.classFactory(None)
    plugin.initProcessing()
    yield application
    plugin.unload()


@pytest.fixture(autouse=True)
def _close_layers(_in_own_folder):
    yield
    # A layer that closed later would write its .aux.xml over a namesake in another test's folder.
    while CONTEXTS:
        sip.delete(CONTEXTS.pop())


@pytest.fixture(scope="session")
def region(qgis, tmp_path_factory):
    """The simulated region, with a stack, samples, a quick model and its maps."""

    folder = tmp_path_factory.mktemp("region")
    run("sampledata", OUTPUT=folder)
    run(
        "map",
        DEM=folder / "dem.tif",
        INVENTORY=folder / "landslides.gpkg",
        CATEGORICAL=[folder / "geology.gpkg", folder / "landcover.tif"],
        CLASS_FIELDS="unit",
        DISTANCE_TO=[folder / "roads.gpkg"],
        AREA=folder / "mapped_area.gpkg",
        FACTORS=list(ITALIAN_PAPER_FACTORS),
        LEARNER="xgboost",
        TUNING="none",
        SUSCEPTIBILITY=folder / "susceptibility.tif",
        CLASSES=folder / "classes.tif",
        OUT_OF_FOLD=folder / "out_of_fold.tif",
        STACK=folder / "stack.tif",
        SAMPLES=folder / "samples.gpkg",
        MODEL=folder / "model.lsm",
        REPORT=folder / "report.html",
        RESULTS=folder / "results.json",
    )
    return folder
