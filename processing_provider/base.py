"""What every algorithm shares."""

from __future__ import annotations

import inspect
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtCore import QCoreApplication
from qgis.PyQt.QtGui import QIcon

from ..lsm_plugin.core.errors import Cancelled, InputError

if TYPE_CHECKING:
    from .run import Run

GROUPS = {
    "start": "0 Start here",
    "factors": "1 Factors",
    "samples": "2 Samples",
    "model": "3 Model",
    "mapping": "4 Map",
    "validation": "5 Validation",
}


def tr(text: str) -> str:
    return QCoreApplication.translate("lsm", text)


class Algorithm(QgsProcessingAlgorithm):
    """The module gives an algorithm its id, the folder its group, and the docstring its help."""

    title: str

    def declare(self) -> Iterable[Any]:
        """The parameters and outputs."""
        raise NotImplementedError

    def execute(self, run: Run) -> dict[str, Any]:
        """Call the engine, importing it only now. Returns the outputs that are not files."""
        raise NotImplementedError

    def createInstance(self) -> Algorithm:
        return type(self)()

    def name(self) -> str:
        return type(self).__module__.split(".")[-1]

    def displayName(self) -> str:
        return tr(self.title)

    def groupId(self) -> str:
        return type(self).__module__.split(".")[-2]

    def group(self) -> str:
        return tr(GROUPS[self.groupId()])

    def icon(self) -> QIcon:
        return self.provider().icon() if self.provider() else super().icon()

    def shortHelpString(self) -> str:
        paragraphs = inspect.cleandoc(type(self).__doc__ or "").split("\n\n")
        return "\n".join(tr(" ".join(paragraph.split())) for paragraph in paragraphs)

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        for definition in self.declare():
            if isinstance(definition, QgsProcessingParameterDefinition):
                self.addParameter(definition)
            else:
                self.addOutput(definition)

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        try:
            from .run import running

            with running(self, parameters, context, feedback) as run:
                numbers = self.execute(run)
            return run.out.results | numbers
        except InputError as error:
            message = str(error)
        except Cancelled:
            message = tr("Cancelled. Nothing was written.")
        except ModuleNotFoundError as error:
            message = tr("The Python package '{name}' is missing. Install it for QGIS's Python.")
            message = message.format(name=error.name)
        except MemoryError:
            message = tr(
                "The machine ran out of memory. Close other programs, or use a smaller area."
            )
        except OSError as error:
            message = tr("Cannot write the outputs: {reason}. Check the disk and the folder.")
            message = message.format(reason=error)
        raise QgsProcessingException(message)
