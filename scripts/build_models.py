"""Writes the graphical models: scripts/run python scripts/build_models.py [FOLDER]

They go to resources/models unless another folder is given. With one version of QGIS, the same
source always gives the same bytes.
"""

import sys
from pathlib import Path

from lsm import classFactory
from lsm.lsm_plugin.core.folders import RESOURCES
from models.emilia_romagna import emilia_romagna_protocol
from models.footprints import optical_footprints
from models.southern_poland import southern_poland_protocol
from models.stepwise import susceptibility_map
from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLocale

# Each file is named after the function that builds it.
MODELS = (susceptibility_map, optical_footprints, emilia_romagna_protocol, southern_poland_protocol)

if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else RESOURCES / "models"
    application = QgsApplication([], False)
    application.initQgis()
    QLocale.setDefault(QLocale("en_GB"))  # or the labels would be in this machine's language
    plugin = classFactory(None)
    plugin.initProcessing()
    for build in MODELS:
        build().save(folder / f"{build.__name__}.model3")
