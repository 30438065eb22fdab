"""Short forms for putting a graphical model together, and for saving it reproducibly."""

import uuid
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from qgis import core
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF, QSizeF

# The canvas is laid out in columns and rows of this many pixels.
COLUMN_WIDTH = 270
ROW_HEIGHT = 130

Place = tuple[float, float]
"""A column and a row on the canvas."""


class ModelBuilder:
    """Builds a graphical model. Its methods return a `Source`, which later steps take as input."""

    def __init__(self, name: str, description: str) -> None:
        self._model = core.QgsProcessingModelAlgorithm(name, "Landslide susceptibility")
        self._model.setHelpContent({"ALG_DESC": description})
        self._input_order: list[str] = []

    def input(self, definition: Any, *, at: Place) -> Source:
        """Add a parameter. The model's dialog lists them in the order in which they are added."""
        component = core.QgsProcessingModelParameter(definition.name())
        component.setPosition(_position(*at))
        self._model.addModelParameter(definition, component)
        self._input_order.append(definition.name())
        return Source.fromModelParameter(definition.name())

    def step(
        self,
        name: str,
        algorithm: str,
        *,
        at: Place,
        outputs: dict[str, str] | None = None,
        **parameters: Any,
    ) -> Source:
        """Add a step that runs one of the plugin's algorithms, and return its OUTPUT.

        Parameters
        ----------
        outputs
            The step's outputs that become outputs of the model, each with its label.
        parameters
            Each is a `Source`, a tuple of them, or a fixed value.
        """
        column, row = at
        child = core.QgsProcessingModelChildAlgorithm(f"lsm:{algorithm}")
        child.setChildId(name)
        child.setDescription(name.replace("_", " ").capitalize())
        child.setPosition(_position(column, row))
        for key, value in parameters.items():
            values = value if isinstance(value, tuple) else (value,)
            child.addParameterSources(key, [_as_source(item) for item in values])
        model_outputs = {}
        for index, (key, label) in enumerate((outputs or {}).items()):
            output = model_outputs[label] = core.QgsProcessingModelOutput(label, label)
            output.setChildId(name)
            output.setChildOutputName(key)
            output.setPosition(_position(column + 0.15, row + 0.55 + 0.4 * index))
        child.setModelOutputs(model_outputs)
        self._model.addChildAlgorithm(child)
        return Source.fromChildOutput(name, "OUTPUT")

    def group_box(self, title: str, *, at: Place, columns: float, rows: float) -> None:
        """Draw a titled box behind the steps, with its top left step at `at`."""
        column, row = at
        box = core.QgsProcessingModelGroupBox(title)
        box.setSize(QSizeF(COLUMN_WIDTH * columns, ROW_HEIGHT * rows))
        box.setPosition(_position(column + columns / 2 - 0.5, row + rows / 2 - 0.7))
        # QGIS gives each box a random id, which would change the file at every build.
        fixed_id = uuid.uuid5(uuid.NAMESPACE_OID, title)
        box.loadVariant(box.toVariant() | {"uuid": f"{{{fixed_id}}}"})
        self._model.addGroupBox(box)

    def save(self, path: Path) -> None:
        """Write the .model3 file."""
        self._model.setParameterOrder(self._input_order)
        self._model.updateDestinationParameters()
        if not self._model.toFile(str(path)):
            raise OSError(f"Cannot write {path}")
        # Qt writes an element's attributes in another order in every process.
        root = ElementTree.fromstring(path.read_bytes())
        for element in root.iter():
            element.attrib = dict(sorted(element.attrib.items()))
        xml = ElementTree.tostring(root, "unicode").replace(" />", "/>")
        path.write_text(f"<!DOCTYPE model>\n{xml}\n", "utf-8", newline="\n")


def _as_source(value: Any) -> Source:
    return value if isinstance(value, Source) else Source.fromStaticValue(value)


def _position(column: float, row: float) -> QPointF:
    return QPointF(140 + COLUMN_WIDTH * column, 50 + ROW_HEIGHT * row)
