"""Writes the graphical models in resources/models: scripts/run python scripts/build_models.py"""

from lsm import classFactory
from models.footprints import optical_footprints
from models.protocols import italian_protocol, polish_protocol
from models.stepwise import susceptibility_map
from qgis.core import QgsApplication

if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    plugin = classFactory(None)
    plugin.initProcessing()
    for build in (susceptibility_map, optical_footprints, italian_protocol, polish_protocol):
        build()
