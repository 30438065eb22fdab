"""Run by QGIS's own window: does what the tutorial does, and writes down what it saw.

It works in the current folder, where it leaves seen.json and its screenshots.
"""

import faulthandler
import json
import os
import shutil
import sys
import time
import traceback
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelParameter,
    QgsProcessingParameterString,
    QgsProject,
)
from qgis.PyQt.QtCore import QCoreApplication, QTimer
from qgis.PyQt.QtWidgets import (
    QAbstractButton,
    QDockWidget,
    QLineEdit,
    QMenu,
    QTableWidget,
    QTextEdit,
    QTreeView,
)
from qgis.utils import iface, plugins

seen = {"longest_freeze": 0}


def wait(done, seconds):
    """Keep the window alive until `done()` or the time is up, and return the seconds taken."""
    start = last = time.monotonic()
    while not done() and last - start < seconds:
        QCoreApplication.processEvents()
        time.sleep(0.01)
        seen["longest_freeze"] = max(seen["longest_freeze"], time.monotonic() - last)
        last = time.monotonic()
    return last - start


def screenshot(widget, name, seconds=0.3):
    wait(lambda: False, seconds)
    widget.grab().save(f"{name}.png")


def open_dialog(algorithm, **parameters):
    from qgis import processing

    dialog = processing.createAlgorithmDialog(algorithm, parameters)
    dialog.resize(900, 760)
    dialog.show()
    QCoreApplication.processEvents()
    return dialog


def log_of(dialog):
    return dialog.findChild(QTextEdit, "txtLog").toPlainText()


def run_to_the_end(dialog):
    dialog.runAlgorithm()
    wait(lambda: dialog.results() or "Execution failed" in log_of(dialog), 240)
    if not dialog.results():
        raise RuntimeError(log_of(dialog))
    wait(lambda: False, 0.3)
    return dialog.results()


def layer_id(name):
    return QgsProject.instance().mapLayersByName(name)[0].id()


def open_everything():
    from processing.modeler.ModelerDialog import ModelerDialog

    seen["dialogs"], seen["models"] = {}, {}
    for algorithm in QgsApplication.processingRegistry().providerById("lsm").algorithms():
        dialog = open_dialog(algorithm.id())
        hidden = {each.name() for each in algorithm.parameterDefinitions()} - set(
            dialog.mainWidget().wrappers
        )
        seen["dialogs"][algorithm.name()] = sorted(hidden)
        screenshot(dialog, f"dialog_{algorithm.name()}", 0)
        dialog.close()
    home = Path(__import__("lsm").__file__).parent
    for path in sorted(home.glob("resources/models/*.model3")):
        designer = ModelerDialog.create()
        designer.loadModel(str(path))
        designer.show()
        screenshot(designer, f"model_{path.stem}")
        model = designer.model()
        seen["models"][path.stem] = [len(model.childAlgorithms()), *model.validate()]
        designer.close()
        open_dialog(model).close()
    train = QgsApplication.processingRegistry().algorithmById("lsm:train")
    edit_a_step(train)


def edit_a_step(algorithm):
    from processing.modeler.ModelerParametersDialog import ModelerParametersDialog

    model = QgsProcessingModelAlgorithm()
    model.addModelParameter(
        QgsProcessingParameterString("chosen", "Chosen names"),
        QgsProcessingModelParameter("chosen"),
    )
    dialog = ModelerParametersDialog(algorithm, model)
    dialog.resize(1300, 700)
    dialog.show()
    widget = dialog.widget.widget.wrappers["FACTORS"]
    box = next(each for each in widget.findChildren(QLineEdit) if each.isVisibleTo(widget))
    box.setText("slope")
    screenshot(dialog, "step")
    buttons = [
        each.text() for each in widget.findChildren(QAbstractButton) if each.isVisibleTo(widget)
    ]
    seen["step"] = {"typed": widget.value().staticValue(), "pick_shown": "Pick" in buttons}
    widget.setWidgetValue(QgsProcessingModelChildParameterSource.fromModelParameter("chosen"))
    seen["step"]["connected"] = widget.value().parameterName()
    dialog.close()


def run_a_batch():
    from processing.core.ProcessingResults import resultsList
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    algorithm = QgsApplication.processingRegistry().createAlgorithmById("lsm:map")
    dialog = BatchAlgorithmDialog(algorithm)
    dialog.resize(1300, 700)
    dialog.show()
    row = {
        each.parameterDefinition().name(): each for each in dialog.mainWidget().wrappers[0] if each
    }
    row["CATEGORICAL"].setParameterValue([layer_id("geology")], dialog.processingContext())
    seen["batch"] = {"picked": pick(row, "CLASS_FIELDS", "unit")}
    table = dialog.findChild(QTableWidget)
    table.scrollTo(table.model().index(1, dialog.mainWidget().parameter_to_column["CLASS_FIELDS"]))
    screenshot(dialog, "batch")
    dialog.close()

    dialog = BatchAlgorithmDialog(
        QgsApplication.processingRegistry().createAlgorithmById("lsm:report")
    )
    before = len(resultsList.getResults())
    dialog.execute(
        [
            {
                "INPUTS": [str(Path("results.json").resolve())],
                "OUTPUT": str(Path("batch.html").resolve()),
            }
        ]
    )
    wait(lambda: "Batch execution completed" in log_of(dialog), 60)
    seen["batch"]["reports"] = [
        Path(each.filename).name for each in resultsList.getResults()[before:]
    ]
    dialog.close()


def pick(wrappers, parameter, name):
    """Tick a name in a parameter's picker, and return the text that its box then holds."""
    widget = wrappers[parameter].wrappedWidget()
    menu = widget.findChild(QMenu)
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == name).trigger()
    return widget.findChild(QLineEdit).text()


def make_the_map():
    inputs = {
        "DEM": layer_id("dem"),
        "INVENTORY": layer_id("landslides"),
        "CATEGORICAL": [layer_id("geology"), layer_id("landcover")],
        "DISTANCE_TO": [layer_id("roads")],
        "AREA": layer_id("mapped_area"),
    }
    dialog = open_dialog("lsm:map", **inputs)
    dialog.runAlgorithm()
    wait(lambda: False, 6)
    dialog.findChild(QAbstractButton, "buttonCancel").click()
    tasks = QgsApplication.taskManager()
    seen["cancel_seconds"] = wait(lambda: not tasks.countActiveTasks(), 240)
    seen["cancelled"] = not tasks.countActiveTasks() and not dialog.results()
    dialog.close()

    before = set(QgsProject.instance().mapLayers())
    dialog = open_dialog(
        "lsm:map", **inputs, TUNING="none", RESULTS=str(Path("results.json").resolve())
    )
    seen["picked"] = [pick(dialog.mainWidget().wrappers, "CLASS_FIELDS", "unit")]
    screenshot(dialog, "map_dialog")
    seen["picked"].append(pick(dialog.mainWidget().wrappers, "EXCLUDE", "Water"))
    results = run_to_the_end(dialog)
    screenshot(dialog, "map_log")
    dialog.close()
    shutil.copy(results["REPORT"], "report.html")
    seen["results"] = {name: str(value) for name, value in results.items()}
    seen["loaded"] = {
        each.name(): [label for label, _ in each.renderer().legendSymbologyItems()]
        for key, each in QgsProject.instance().mapLayers().items()
        if key not in before
    }


def show_the_toolbox():
    window = iface.mainWindow()
    for dock in window.findChildren(QDockWidget):
        dock.setVisible(dock.objectName() in ("Layers", "ProcessingToolbox"))
    tree = plugins["processing"].toolbox.findChild(QTreeView)
    for row in range(tree.model().rowCount()):
        if "Landslide" in (index := tree.model().index(row, 0)).data():
            tree.expand(index)
            for group in (0, 4):
                tree.expand(tree.model().index(group, 0, index))
            tree.scrollTo(index, tree.ScrollHint.PositionAtTop)
    iface.messageBar().clearWidgets()
    wait(lambda: False, 0.3)
    iface.mapCanvas().zoomToFullExtent()
    screenshot(window, "window", 1.5)


def main():
    # QGIS would show an error, or ask a question, and wait for a click.
    sys.excepthook = lambda *error: save_and_quit("".join(traceback.format_exception(*error)))
    faulthandler.dump_traceback_later(int(os.environ.get("PATIENCE", "380")), exit=True, file=2)
    try:
        iface.mainWindow().resize(1300, 820)
        dialog = open_dialog("lsm:sampledata", OUTPUT=str(Path("region").resolve()))
        run_to_the_end(dialog)
        dialog.close()
        QgsProject.instance().read("region/simulated_region.qgz")
        open_everything()
        seen["longest_freeze"] = 0
        make_the_map()
        show_the_toolbox()
        run_a_batch()
    except Exception:
        save_and_quit(traceback.format_exc())
    save_and_quit("")


def save_and_quit(error):
    Path("seen.json").write_text(json.dumps(seen | {"error": error}), "utf-8")
    os._exit(0)


QTimer.singleShot(500, main)
