"""The values with which QGIS has called an algorithm, before the plugin interprets them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProperty,
)


@dataclass(frozen=True)
class Arguments:
    """The three things that QGIS needs in order to evaluate a parameter."""

    algorithm: QgsProcessingAlgorithm
    values: dict[str, Any]
    """By parameter name, as the dialog, the model or the script gave them."""
    context: QgsProcessingContext

    def definition(self, name: str) -> QgsProcessingParameterDefinition:
        """Return the parameter's definition, or None if the algorithm has no such parameter."""
        return self.algorithm.parameterDefinition(name)

    def convert(self, name: str, kind: str) -> Any:
        """Let QGIS convert the value. The kind 'String' calls `parameterAsString`, and so on."""
        return getattr(self.algorithm, f"parameterAs{kind}")(self.values, name, self.context)

    def raw(self, name: str) -> Any:
        """Return the unconverted value, with any expression evaluated, or else the default."""
        value = self.values.get(name)
        if isinstance(value, QgsProperty):
            value = value.value(self.context.expressionContext())[0]
        if value is None or value in ("", []) or (hasattr(value, "isNull") and value.isNull()):
            return self.algorithm.parameterDefinition(name).defaultValue()
        return value

    def destination(self, name: str) -> str:
        """Return the path or address given for an output, or '' if there is none."""
        value: Any = self.values.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        if hasattr(value, "valueAsString"):
            value = value.valueAsString(self.context.expressionContext())[0]
        return str(value or "")
