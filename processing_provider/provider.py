"""The Processing provider, and the list of its algorithms."""

from configparser import ConfigParser

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..lsm_plugin.core.folders import RESOURCES
from ..lsm_plugin.core.language import tr
from ..lsm_plugin.core.sidecars import VECTOR_SUFFIXES
from .algorithms.factors.categories import Categories
from .algorithms.factors.composite import Composite
from .algorithms.factors.distance import Distance
from .algorithms.factors.download import Download
from .algorithms.factors.index import Index
from .algorithms.factors.interpolate import Interpolate
from .algorithms.factors.landcover import Landcover
from .algorithms.factors.rainfall import Rainfall
from .algorithms.factors.stack import Stack
from .algorithms.factors.studyarea import StudyArea
from .algorithms.factors.terrain import Terrain
from .algorithms.mapping.applicability import Applicability
from .algorithms.mapping.classify import Classify
from .algorithms.mapping.explainmap import ExplainMap
from .algorithms.mapping.exposure import Exposure
from .algorithms.mapping.predict import Predict
from .algorithms.mapping.slopeunits import SlopeUnits
from .algorithms.mapping.uncertainty import Uncertainty
from .algorithms.mapping.unitmap import UnitMap
from .algorithms.model.bytype import ByType
from .algorithms.model.compare import Compare
from .algorithms.model.explain import Explain
from .algorithms.model.select import Select
from .algorithms.model.train import Train
from .algorithms.reporting.layout import Layout
from .algorithms.reporting.report import Report
from .algorithms.samples.audit import Audit
from .algorithms.samples.sample import Sample
from .algorithms.start.map import Map
from .algorithms.start.sampledata import SampleData
from .algorithms.start.setup import Setup
from .algorithms.validation.assess import Assess
from .algorithms.validation.calibrate import Calibrate
from .algorithms.validation.change import Change
from .algorithms.validation.domain import Domain
from .algorithms.validation.footprint import Footprint
from .algorithms.validation.lift import Lift
from .algorithms.validation.radarchange import RadarChange
from .algorithms.validation.robustness import Robustness

# In the order of the work, which docs/algorithms.md follows. Add a new algorithm here.
ALGORITHMS = (
    Map,
    SampleData,
    Setup,
    StudyArea,
    Download,
    Terrain,
    Distance,
    Categories,
    Rainfall,
    Interpolate,
    Index,
    Composite,
    Landcover,
    Stack,
    Audit,
    Sample,
    Select,
    Train,
    Compare,
    ByType,
    Explain,
    Predict,
    Classify,
    ExplainMap,
    Applicability,
    Uncertainty,
    SlopeUnits,
    UnitMap,
    Exposure,
    Assess,
    Change,
    RadarChange,
    Calibrate,
    Footprint,
    Domain,
    Lift,
    Robustness,
    Report,
    Layout,
)


class Provider(QgsProcessingProvider):
    """Offers the algorithms to QGIS under the prefix 'lsm:', with the formats they can write."""

    def id(self) -> str:
        return "lsm"

    def name(self) -> str:
        return tr("Landslide susceptibility")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(RESOURCES / "icons" / "lsm.svg")

    def versionInfo(self) -> str:
        metadata = ConfigParser(interpolation=None)
        metadata.read(RESOURCES.parent / "metadata.txt", "utf-8")
        return metadata["general"]["version"]

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return [suffix.removeprefix(".") for suffix in VECTOR_SUFFIXES]

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff", "vrt"]

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        return [("GTiff", "tif"), ("GTiff", "tiff"), ("VRT", "vrt")]
