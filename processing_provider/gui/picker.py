"""A text box for names, with a list of the chosen layers' factors or classes to tick."""

from __future__ import annotations

import json
import weakref
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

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
from ...lsm_plugin.core.language import tr
from ...lsm_plugin.core.names import match_names
from ..framework.parameters import PICKER

MAX_NAMES = 200
MAX_MANIFEST_BYTES = 50_000_000
# QGIS wraps each new picker and widget a second time, and sip then frees the first wrapper, which
# Qt still calls. They are kept outside this module, so that they outlive a reload of the plugin.
_KEPT: list[Any] = vars(gui).setdefault("_lsm_pickers", [])


class NameGroup(NamedTuple):
    """One section of a picker's menu."""

    title: str
    names: list[str]


@contextmanager
def pickers_offered() -> Iterator[None]:
    """Give a picker to each parameter that takes names, for as long as the context lasts."""
    factory = PickerFactory()
    gui.QgsGui.processingGuiRegistry().addParameterWidgetFactory(factory)
    yield
    gui.QgsGui.processingGuiRegistry().removeParameterWidgetFactory(factory)


class PickerFactory(gui.QgsProcessingParameterWidgetFactoryInterface):
    """Makes a picker whenever a dialog asks QGIS for such a widget."""

    def parameterType(self) -> str:
        return PICKER

    def createWidgetWrapper(self, parameter: Any, dialog_type: Any) -> Picker:
        _KEPT.append(picker := Picker(parameter, dialog_type))
        return picker

    # What the Modeler may connect to it: the same as to any text.
    def compatibleParameterTypes(self) -> list[str]:
        return ["string", "field", "enum", "expression", "file", "number"]

    def compatibleOutputTypes(self) -> list[str]:
        return ["outputString", "outputVariant", "outputFile", "outputNumber"]


class Picker(gui.QgsAbstractProcessingParameterWidgetWrapper):
    """The widget: a text box, and a button with a menu of names to tick.

    The parameter stays plain text, so models and scripts type the same names. QGIS wraps this
    object a second time, after which `self` still answers QGIS's calls but cannot call into Qt.
    `self.wrapper` refers to the second wrapper, which can.
    """

    def __init__(self, parameter: Any, dialog_type: Any) -> None:
        super().__init__(parameter, dialog_type)
        self.address = sip.unwrapinstance(self)
        self.settings = parameter.metadata()["widget_wrapper"]
        self.parents: list[Any] = []

    def createWidget(self) -> QWidget:
        wrapper = sip.wrapinstance(self.address, gui.QgsAbstractProcessingParameterWidgetWrapper)
        self.wrapper = weakref.ref(wrapper)
        widget = QWidget()
        self.box = QLineEdit()
        self.button = QToolButton()
        self.menu = QMenu(self.button)
        # PyQt would not call a bound method of an object that it takes for deleted.
        self.menu.aboutToShow.connect(partial(Picker.fill_menu, self))
        self.box.textChanged.connect(lambda _: self._announce_change())
        self.box.setToolTip(wrapper.parameterDefinition().toolTip())
        self.box.destroyed.connect(lambda *_: self.parents.clear())
        self.button.setText(tr("Pick"))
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
            wrapper
            for wrapper in wrappers
            if wrapper.parameterDefinition().name() in self.settings["parents"]
        ]
        self.button.setVisible(bool(self.parents))

    def _announce_change(self) -> None:
        wrapper = self.wrapper()
        if wrapper is not None and not sip.isdeleted(wrapper):
            wrapper.widgetValueHasChanged.emit(wrapper)

    def fill_menu(self) -> None:
        """List the names in the layers now chosen, and tick those that the box already has."""
        self.menu.clear()
        groups = [(title, names[:MAX_NAMES]) for title, names in self._groups() if names]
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
            self.menu.addAction(tr("The layers chosen above have no names to pick")).setEnabled(
                False
            )

    def _toggle(self, name: str, known: list[str], ticked: bool) -> None:
        matched, unknown = match_names(self.box.text(), known)
        names = [other for other in (*matched, *unknown) if other != name]
        if not self.settings["several"]:
            names.clear()
        if ticked:
            names.append(name)
        self.box.setText(", ".join(names))

    def _groups(self) -> Iterator[NameGroup]:
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        for parent in self.parents:
            definition, value = parent.parameterDefinition(), parent.parameterValue()
            if definition.type() == "file":
                yield NameGroup(definition.description(), _factors_of_model(value or ""))
                continue
            for layer in QgsProcessingParameters.parameterAsLayerList(definition, value, context):
                # A layer that cannot be read, or not before the plugin's packages are installed,
                # offers nothing. The run will say why.
                with suppress(InputError, OSError, ImportError):
                    yield from _names_in(layer, self.settings["names"])


def _factors_of_model(path: str) -> list[str]:
    """Read a model file's factors without loading its learner. Any other file has none."""
    try:
        with zipfile.ZipFile(path) as archive, archive.open("manifest.json") as file:
            manifest = json.loads(file.read(MAX_MANIFEST_BYTES))
    except (OSError, ValueError, KeyError, zipfile.BadZipFile):  # KeyError: no such member
        return []
    factors = manifest.get("factors") if isinstance(manifest, dict) else None
    if not isinstance(factors, list):
        return []
    return [
        str(factor["name"]) for factor in factors if isinstance(factor, dict) and "name" in factor
    ]


def _names_in(layer: Any, kind: str) -> Iterator[NameGroup]:
    """Yield the names of one kind that a layer offers.

    The kinds are 'factors', 'categorical' (the factors that hold classes), 'classes' and 'fields'.
    """
    if isinstance(layer, QgsRasterLayer):
        from ..framework.layers import as_raster

        bands = as_raster(layer).bands
        if kind == "classes":
            yield from (NameGroup(band.name, list(band.labels.values())) for band in bands)
        elif kind != "fields":
            names = [band.name for band in bands if kind == "factors" or band.kind == "categorical"]
            yield NameGroup(layer.name(), names)
    elif kind != "classes":
        yield NameGroup(layer.name(), layer.fields().names())
    elif isinstance(renderer := layer.renderer(), QgsCategorizedSymbolRenderer):
        values = [category.value() for category in renderer.categories()]
        yield NameGroup(layer.name(), [str(value) for value in values if value])
