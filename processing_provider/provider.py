"""The Processing provider."""

from configparser import ConfigParser

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..lsm_plugin.core.files import RESOURCES
from ..lsm_plugin.core.sidecars import VECTORS
from .factors.categories import Categories
from .factors.composite import Composite
from .factors.distance import Distance
from .factors.download import Download
from .factors.index import Index
from .factors.interpolate import Interpolate
from .factors.landcover import Landcover
from .factors.rainfall import Rainfall
from .factors.stack import Stack
from .factors.studyarea import StudyArea
from .factors.terrain import Terrain
from .mapping.applicability import Applicability
from .mapping.classify import Classify
from .mapping.explainmap import ExplainMap
from .mapping.exposure import Exposure
from .mapping.predict import Predict
from .mapping.slopeunits import SlopeUnits
from .mapping.uncertainty import Uncertainty
from .mapping.unitmap import UnitMap
from .model.bytype import ByType
from .model.compare import Compare
from .model.explain import Explain
from .model.select import Select
from .model.train import Train
from .reporting.layout import Layout
from .reporting.report import Report
from .samples.audit import Audit
from .samples.sample import Sample
from .start.map import Map
from .start.sampledata import SampleData
from .start.setup import Setup
from .translation import tr
from .validation.assess import Assess
from .validation.calibrate import Calibrate
from .validation.change import Change
from .validation.domain import Domain
from .validation.footprint import Footprint
from .validation.lift import Lift
from .validation.radarchange import RadarChange
from .validation.robustness import Robustness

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
        return [suffix.removeprefix(".") for suffix in VECTORS]

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff", "vrt"]

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        return [("GTiff", "tif"), ("GTiff", "tiff"), ("VRT", "vrt")]
