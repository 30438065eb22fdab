"""What every algorithm shares."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ...lsm_plugin.core.errors import Cancelled, InputError
from ...lsm_plugin.core.files import RESOURCES
from ...lsm_plugin.core.jit_permission import jit_guard
from ...lsm_plugin.core.language import tr_noop
from ..install import system
from .translation import translated

if TYPE_CHECKING:
    from .run import Run

GROUPS = {
    "start": tr_noop("0 Start here"),
    "factors": tr_noop("1 Factors"),
    "samples": tr_noop("2 Samples"),
    "model": tr_noop("3 Model"),
    "mapping": tr_noop("4 Map"),
    "validation": tr_noop("5 Validation"),
    "reporting": tr_noop("6 Report"),
}


def _missing(error: ModuleNotFoundError) -> str:
    message = translated(
        "The Python package '{name}' is missing. Run 'Install missing packages' (lsm:setup)."
    )
    return message.format(name=error.name)


@contextmanager
def _on_a_fit_system() -> Iterator[None]:
    """Refuses an old GDAL, and a system that forbids compiled kernels."""
    if old := system.old_gdal():
        raise system.too_old_error(old)
    with jit_guard():
        yield


class Algorithm(QgsProcessingAlgorithm):
    """The module gives an algorithm its id, the folder its group, and the docstring its help."""

    title: str
    keywords = ""
    """What analysts may search for, beside the title; comma-separated."""
    need_not_overlap: tuple[str, ...] = ()
    """Raster parameters that may cover another area than the algorithm's other rasters."""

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
        return translated(self.title)

    def groupId(self) -> str:
        return type(self).__module__.split(".")[-2]

    def group(self) -> str:
        return translated(GROUPS[self.groupId()])

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(RESOURCES / "icons" / f"{self.groupId()}.svg")

    def tags(self) -> list[str]:
        return ["landslide", "susceptibility", self.name(), *self.keywords.split(", ")]

    def shortDescription(self) -> str:
        return self.shortHelpString().split(". ")[0].splitlines()[0].rstrip(".") + "."

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        accepted, message = super().checkParameterValues(parameters, context)
        try:
            with _on_a_fit_system():
                from .checks import check_early, check_files_open

                if not accepted:
                    check_files_open(self, parameters, context)
                    return accepted, message
                check_early(self, parameters, context)
        except InputError as error:
            return False, str(error)
        except ModuleNotFoundError as error:
            return False, _missing(error)
        return True, ""

    def shortHelpString(self) -> str:
        paragraphs = inspect.cleandoc(type(self).__doc__ or "").split("\n\n")
        return "\n".join(translated(" ".join(paragraph.split())) for paragraph in paragraphs)

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        for definition in self.declare():
            if isinstance(definition, QgsProcessingParameterDefinition):
                self.addParameter(definition)
            else:
                self.addOutput(definition)

    def process(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        with _on_a_fit_system():
            from .running import running

            with running(self, parameters, context, feedback) as run:
                numbers = self.execute(run)
        return run.out.results | numbers

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        try:
            return self.process(parameters, context, feedback)
        except InputError as error:
            message = str(error)
        except Cancelled:
            message = translated("Cancelled. Nothing was written.")
        except ModuleNotFoundError as error:
            message = _missing(error)
        except MemoryError:
            message = translated(
                "The machine ran out of memory. Close other programs, or use a smaller area."
            )
        except OSError as error:
            message = translated(
                "Cannot write the outputs: {reason}. Check the disk and the folder."
            )
            message = message.format(reason=error)
        raise QgsProcessingException(message)
