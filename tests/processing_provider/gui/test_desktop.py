"""The plugin in QGIS's own window."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from helpers import ROOT, load
from qgis.core import QgsApplication


def test_every_dialog_opens_and_the_map_is_made_from_its_own():
    scripts = ROOT / "tests/desktop"
    environment = {k: v for k, v in os.environ.items() if k != "QGIS_CUSTOM_CONFIG_PATH"}
    command = [
        "qgis",
        "--nologo",
        "--noversioncheck",
        "--profiles-path",
        Path("profiles").resolve(),
    ]
    command += ["--globalsettingsfile", scripts / "settings.ini", "--code", scripts / "analyst.py"]
    if shutil.which("xvfb-run"):  # off screen, the window of QGIS 3.40 crashes by itself
        command[:0], environment["QT_QPA_PLATFORM"] = ["xvfb-run", "-a"], "xcb"
    environment.setdefault("DISPLAY", "")
    subprocess.run(command, env=environment, check=True, timeout=400)
    seen = load("seen.json")
    assert not seen["error"], seen["error"]
    algorithms = QgsApplication.processingRegistry().providerById("lsm").algorithms()
    assert seen["dialogs"] == {each.name(): [] for each in algorithms}
    assert len(seen["models"]) == 4
    assert all(steps > 3 and valid for steps, valid, _ in seen["models"].values())
    assert seen["picked"] == ["unit", "Water"]
    assert seen["batch"]["picked"] == "unit"
    assert "batch.html" in seen["batch"]["reports"]
    assert seen["step"] == {"typed": "slope", "connected": "chosen", "pick_shown": False}
    assert seen["cancelled"]
    # It takes under a second, unless a kernel is being compiled, which cannot be interrupted.
    assert seen["cancel_seconds"] < 30
    assert float(seen["results"]["AUC_SPATIAL"]) > 0.75
    assert set(seen["loaded"]) == {"Susceptibility", "Susceptibility classes"}
    assert seen["loaded"]["Susceptibility classes"] == [
        "Very low",
        "Low",
        "Moderate",
        "High",
        "Very high",
    ]


def test_a_pickers_widget_keeps_its_python_half():
    """Without it, any event may crash QGIS. Python's debug allocator makes that certain."""
    script = """
import gc, os, sys
from qgis.core import *
application = QgsApplication([], True)
from qgis.gui import QgsGui, QgsProcessingGui
from qgis.PyQt.QtWidgets import QLineEdit
from lsm.processing_provider.framework import parameters
from lsm.processing_provider.gui import picker
parameter, context = parameters.name_picker("NAMES", "", "", "factors"), QgsProcessingContext()
registry, changes = QgsGui.processingGuiRegistry(), []
with picker.pickers_offered():
    wrapper = registry.createParameterWidgetWrapper(parameter, QgsProcessingGui.WidgetType.Standard)
del sys.modules[picker.__name__], sys.modules["lsm.processing_provider.gui"].picker, picker
gc.collect()
widget = wrapper.createWrappedWidget(context)
wrapper.widgetValueHasChanged.connect(lambda changed: changes.append(changed.parameterValue()))
wrapper.setParameterValue("slope", context)
assert changes == ["slope"]
del wrapper
gc.collect()
widget.show()
widget.findChild(QLineEdit).setText("aspect")
application.processEvents()
del widget
os._exit(0)
"""
    environment = {"PYTHONMALLOC": "debug", "PYTHONPATH": os.environ["QGIS_PLUGINPATH"]}
    environment["PYTHONPATH"] += os.pathsep + os.environ.get("PYTHONPATH", "")
    subprocess.run([sys.executable, "-c", script], env=os.environ | environment, check=True)
