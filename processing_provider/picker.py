"""A text box for names, with a list of the chosen layers' factors or classes to tick."""

from __future__ import annotations

import json
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsProcessingContext,
    QgsProcessingParameters,
    QgsProject,
    QgsRasterLayer,
)
from qgis.gui import (
    QgsAbstractProcessingParameterWidgetWrapper,
    QgsGui,
    QgsProcessingGui,
)
from qgis.PyQt.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QToolButton, QWidget

from ..lsm_plugin.core.errors import InputError
from ..lsm_plugin.core.names import match_names
from .translation import tr

MOST_NAMES = 200
LARGEST_MANIFEST = 50_000_000  # bytes
# QGIS wraps a new widget a second time, and sip then frees the first wrapper, which Qt still calls.
_WIDGETS: list[QWidget] = []


class Picker(QgsAbstractProcessingParameterWidgetWrapper):
    """The parameter stays plain text, so models and scripts type the same names.

    Dialogs make it by its class name: from a registered factory, Python would free it too soon.
    """

    def __new__(cls, parameter: Any, dialog: Any, *place: int, **settings: Any) -> Any:
        # In the Modeler no layer is known yet, and its own widget offers the model's inputs.
        if type(dialog).__name__ == "ModelerParametersDialog":
            widget = QgsGui.processingGuiRegistry().createModelerParameterWidget(
                dialog.model, dialog.childId, parameter, dialog.context
            )
            widget.setDialog(dialog)
            return widget
        return super().__new__(cls)

    def __init__(self, parameter: Any, dialog: Any, *place: int, **settings: Any) -> None:
        batch = type(dialog).__name__ == "BatchAlgorithmDialog"
        super().__init__(
            parameter,
            QgsProcessingGui.WidgetType.Batch if batch else QgsProcessingGui.WidgetType.Standard,
        )
        self.settings = settings
        self.parents: list[Any] = []

    def createWidget(self) -> QWidget:
        widget, self.box, button = QWidget(), QLineEdit(), QToolButton()
        self.menu = QMenu(button)
        self.menu.aboutToShow.connect(self.fill_menu)
        self.box.textChanged.connect(lambda: self.widgetValueHasChanged.emit(self))
        self.box.setToolTip(self.parameterDefinition().toolTip())
        button.setText(tr("Pick"))
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setMenu(self.menu)
        layout = QHBoxLayout(widget)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.box)
        layout.addWidget(button)
        _WIDGETS.append(widget)
        return widget

    def setWidgetValue(self, value: Any, context: Any) -> None:
        self.box.setText(
            QgsProcessingParameters.parameterAsString(self.parameterDefinition(), value, context)
        )

    def widgetValue(self) -> str:
        return self.box.text()

    def postInitialize(self, wrappers: list[Any]) -> None:
        super().postInitialize(wrappers)
        self.parents = [
            each
            for each in wrappers
            if each.parameterDefinition().name() in self.settings["parents"]
        ]

    def fill_menu(self) -> None:
        self.menu.clear()
        groups = [(title, names[:MOST_NAMES]) for title, names in self._groups() if names]
        known = [name for _, names in groups for name in names]
        chosen = match_names(self.box.text(), known)[0]
        for title, names in groups:
            self.menu.addSection(title)
            for name in names:
                action = self.menu.addAction(name.replace("&", "&&"))
                action.setCheckable(True)
                action.setChecked(name in chosen)
                action.triggered.connect(partial(self._toggle, name, known))
        if not groups:
            self.menu.addAction(tr("The layers chosen above have no names to pick")).setEnabled(
                False
            )

    def _toggle(self, name: str, known: list[str], ticked: bool) -> None:
        found, unknown = match_names(self.box.text(), known)
        others = [each for each in (*found, *unknown) if each != name and self.settings["several"]]
        self.box.setText(", ".join(others + [name] * ticked))

    def _groups(self) -> Iterator[tuple[str, list[str]]]:
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        for parent in self.parents:
            definition, value = parent.parameterDefinition(), parent.parameterValue()
            # A file that cannot be read offers nothing; the run will say why.
            with suppress(
                InputError, OSError, ValueError, LookupError, zipfile.BadZipFile, ImportError
            ):
                if definition.type() == "file":
                    with (
                        zipfile.ZipFile(value or "") as archive,
                        archive.open("manifest.json") as file,
                    ):
                        factors = json.loads(file.read(LARGEST_MANIFEST))["factors"]
                    yield definition.description(), [factor["name"] for factor in factors]
                else:
                    for layer in QgsProcessingParameters.parameterAsLayerList(
                        definition, value, context
                    ):
                        yield from _names_in(layer, self.settings["names"])


def _names_in(layer: Any, wanted: str) -> Iterator[tuple[str, list[str]]]:
    """`wanted` is 'factors', 'categorical' for those that hold classes, 'classes' or 'fields'."""
    if isinstance(layer, QgsRasterLayer):
        from .layers import as_raster

        bands = as_raster(layer).bands
        if wanted == "classes":
            yield from ((band.name, list(band.labels.values())) for band in bands)
        elif wanted != "fields":
            yield (
                layer.name(),
                [b.name for b in bands if wanted == "factors" or b.kind == "categorical"],
            )
    elif wanted != "classes":
        yield layer.name(), layer.fields().names()
    elif isinstance(renderer := layer.renderer(), QgsCategorizedSymbolRenderer):
        yield layer.name(), [str(each.value()) for each in renderer.categories() if each.value()]
