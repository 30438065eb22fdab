"""Short forms for putting a graphical model together."""

from typing import Any

from lsm.lsm_plugin.core.files import RESOURCES
from qgis import core
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF, QSizeF

COLUMN, ROW = 270, 130  # on the canvas


class Builder:
    def __init__(self, name: str, description: str) -> None:
        self.model = core.QgsProcessingModelAlgorithm(name, "Landslide susceptibility")
        self.model.setHelpContent({"ALG_DESC": description})
        self.order: list[str] = []

    def input(self, definition: Any, column: float, row: float) -> Source:
        component = core.QgsProcessingModelParameter(definition.name())
        component.setPosition(self._place(column, row))
        self.model.addModelParameter(definition, component)
        self.order.append(definition.name())
        return Source.fromModelParameter(definition.name())

    def step(
        self,
        name: str,
        algorithm: str,
        column: float,
        row: float,
        outputs: dict[str, str] | None = None,
        **parameters: Any,
    ) -> Source:
        """Returns the step's OUTPUT. `outputs` names those that the model hands on."""
        child = core.QgsProcessingModelChildAlgorithm(f"lsm:{algorithm}")
        child.setChildId(name)
        child.setDescription(name.replace("_", " ").capitalize())
        child.setPosition(self._place(column, row))
        for key, value in parameters.items():
            sources = value if isinstance(value, tuple) else (value,)
            child.addParameterSources(
                key, [s if isinstance(s, Source) else Source.fromStaticValue(s) for s in sources]
            )
        handed_on = {}
        for number, (key, label) in enumerate((outputs or {}).items()):
            output = handed_on[label] = core.QgsProcessingModelOutput(label, label)
            output.setChildId(name)
            output.setChildOutputName(key)
            output.setPosition(self._place(column + 0.15, row + 0.55 + 0.4 * number))
        child.setModelOutputs(handed_on)
        self.model.addChildAlgorithm(child)
        return Source.fromChildOutput(name, "OUTPUT")

    def note(self, text: str, column: float, row: float, columns: float, rows: float) -> None:
        """A titled box behind the steps from that place on."""
        box = core.QgsProcessingModelGroupBox(text)
        box.setSize(QSizeF(COLUMN * columns, ROW * rows))
        box.setPosition(self._place(column + columns / 2 - 0.5, row + rows / 2 - 0.7))
        self.model.addGroupBox(box)

    def save(self, file_name: str) -> None:
        self.model.setParameterOrder(self.order)
        self.model.updateDestinationParameters()
        self.model.toFile(str(RESOURCES / "models" / file_name))

    @staticmethod
    def _place(column: float, row: float) -> QPointF:
        return QPointF(140 + COLUMN * column, 50 + ROW * row)
