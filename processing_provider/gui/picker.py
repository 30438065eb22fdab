"""A text box for names, with a list of the chosen layers' factors or classes to tick."""

from __future__ import annotations

import json
import weakref
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from qgis import gui
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsProcessingContext,
    QgsProcessingParameters,
    QgsProcessingParameterString,
    QgsProject,
    QgsRasterLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QToolButton, QWidget

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.names import match_names
from ..framework.parameters import PICKER
from ..framework.translation import translated

MOST_NAMES = 200
LARGEST_MANIFEST = 50_000_000  # bytes
# QGIS wraps each new picker and widget a second time, and sip then frees the first wrapper, which
# Qt still calls. They are kept outside this module, so that they outlive a reload of the plugin.
_KEPT: list[Any] = vars(gui).setdefault("_lsm_pickers", [])


@contextmanager
def pickers_offered() -> Iterator[None]:
    """Within it, dialogs give a picker to each parameter that `parameters.names` declared."""
    factory = PickerFactory()
    gui.QgsGui.processingGuiRegistry().addParameterWidgetFactory(factory)
    yield
    gui.QgsGui.processingGuiRegistry().removeParameterWidgetFactory(factory)


class PickerFactory(gui.QgsProcessingParameterWidgetFactoryInterface):
    def parameterType(self) -> str:
        return PICKER

    def createWidgetWrapper(self, parameter: Any, place: Any) -> Picker:
        _KEPT.append(picker := Picker(parameter, place))
        return picker

    # What the Modeler may connect to it: the same as to any text.
    def compatibleParameterTypes(self) -> list[str]:
        return ["string", "field", "enum", "expression", "file", "number"]

    def compatibleOutputTypes(self) -> list[str]:
        return ["outputString", "outputVariant", "outputFile", "outputNumber"]


class Picker(gui.QgsAbstractProcessingParameterWidgetWrapper):
    """The parameter stays plain text, so models and scripts type the same names.

    Once QGIS has wrapped it again, `self` still answers QGIS's calls but cannot make any.
    """

    def __init__(self, parameter: Any, place: Any) -> None:
        super().__init__(parameter, place)
        self.address = sip.unwrapinstance(self)
        self.settings = parameter.metadata()["widget_wrapper"]
        self.parents: list[Any] = []

    def createWidget(self) -> QWidget:
        wrapper = sip.wrapinstance(self.address, gui.QgsAbstractProcessingParameterWidgetWrapper)
        self.wrapper = weakref.ref(wrapper)
        widget, self.box, self.button = QWidget(), QLineEdit(), QToolButton()
        self.menu = QMenu(self.button)
        # PyQt would not call a bound method of an object that it takes for deleted.
        self.menu.aboutToShow.connect(partial(Picker.fill_menu, self))
        self.box.textChanged.connect(lambda _: self._announce_change())
        self.box.setToolTip(wrapper.parameterDefinition().toolTip())
        self.box.destroyed.connect(lambda *_: self.parents.clear())
        self.button.setText(translated("Pick"))
        self.button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.button.setMenu(self.menu)
        layout = QHBoxLayout(widget)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.box)
        layout.addWidget(self.button)
        self.button.hide()  # until there are layers to pick from, which the Modeler never has
        _KEPT.append(widget)
        return widget

    def setWidgetValue(self, value: Any, context: Any) -> None:
        definition = QgsProcessingParameterString("NAMES")
        self.box.setText(QgsProcessingParameters.parameterAsString(definition, value, context))

    def widgetValue(self) -> str:
        return self.box.text()

    def postInitialize(self, wrappers: list[Any]) -> None:
        self.parents = [
            each
            for each in wrappers
            if each.parameterDefinition().name() in self.settings["parents"]
        ]
        self.button.setVisible(bool(self.parents))

    def _announce_change(self) -> None:
        wrapper = self.wrapper()
        if wrapper is not None and not sip.isdeleted(wrapper):
            wrapper.widgetValueHasChanged.emit(wrapper)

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
                action.triggered.connect(partial(Picker._toggle, self, name, known))
        if not groups:
            self.menu.addAction(
                translated("The layers chosen above have no names to pick")
            ).setEnabled(False)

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
        from ..framework.layers import as_raster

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
