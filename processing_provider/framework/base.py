"""`Algorithm`, the base class of every algorithm in the toolbox."""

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
from ...lsm_plugin.core.folders import RESOURCES
from ...lsm_plugin.core.jit_permission import jit_guard
from ...lsm_plugin.core.language import tr, tr_noop
from ..install import system
from .arguments import Arguments
from .translation import translate_verbatim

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


def _missing_package_message(error: ModuleNotFoundError) -> str:
    return tr(
        "The Python package '{name}' is missing. Run 'Install missing packages' (lsm:setup).",
        name=error.name,
    )


@contextmanager
def _system_checks() -> Iterator[None]:
    """Refuse a GDAL that is too old, and a system that forbids compiled kernels."""
    if outdated := system.outdated_gdal():
        raise system.too_old_error(outdated)
    with jit_guard():
        yield


class Algorithm(QgsProcessingAlgorithm):
    """An algorithm of the toolbox. A subclass gives `title`, `declare` and `execute`.

    The name of its module is its id, and the name of its folder is its group. Its class docstring
    is the help that users read, whose first sentence is also the tooltip. List it in `provider.py`.
    """

    title: str
    """Its name in the toolbox, in English."""
    keywords = ""
    """What analysts may search for, beside the title; comma-separated."""
    need_not_overlap: tuple[str, ...] = ()
    """Raster parameters that may cover another area than the algorithm's other rasters."""

    def declare(self) -> Iterable[Any]:
        """Yield the parameters and outputs, from `parameters.py` and `shared.py`."""
        raise NotImplementedError

    def execute(self, run: Run) -> dict[str, Any]:
        """Read the parameters, call the engine, and return the outputs that are not files.

        Import the engine inside this method, so that loading the plugin imports no heavy library.
        Raise an InputError for input that cannot be used.
        """
        raise NotImplementedError

    def createInstance(self) -> Algorithm:
        return type(self)()

    def name(self) -> str:
        return type(self).__module__.split(".")[-1]

    def displayName(self) -> str:
        return translate_verbatim(self.title)

    def groupId(self) -> str:
        return type(self).__module__.split(".")[-2]

    def group(self) -> str:
        return tr(GROUPS[self.groupId()])

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(RESOURCES / "icons" / f"{self.groupId()}.svg")

    def tags(self) -> list[str]:
        return ["landslide", "susceptibility", self.name(), *self.keywords.split(", ")]

    def shortDescription(self) -> str:
        first_paragraph = self.shortHelpString().splitlines()[0]
        return first_paragraph.split(". ")[0].rstrip(".") + "."

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        accepted, message = super().checkParameterValues(parameters, context)
        arguments = Arguments(self, parameters, context)
        try:
            with _system_checks():
                from .checks import check_before_run, refuse_unreadable_layers

                if not accepted:
                    refuse_unreadable_layers(arguments)
                    return accepted, message
                check_before_run(arguments, self.need_not_overlap)
        except InputError as error:
            return False, str(error)
        except ModuleNotFoundError as error:
            return False, _missing_package_message(error)
        return True, ""

    def shortHelpString(self) -> str:
        paragraphs = inspect.cleandoc(type(self).__doc__ or "").split("\n\n")
        return "\n".join(
            translate_verbatim(" ".join(paragraph.split())) for paragraph in paragraphs
        )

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
        """Run `execute`, and publish its outputs. Override it only to do without `Run`."""
        with _system_checks():
            from .running import start_run

            with start_run(Arguments(self, parameters, context), feedback) as run:
                values = self.execute(run)
        return run.out.results | values

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        """Call `process`, and turn each foreseeable failure into a message without a traceback."""
        try:
            return self.process(parameters, context, feedback)
        except InputError as error:
            message = str(error)
        except Cancelled:
            message = tr("Cancelled. Nothing was written.")
        except ModuleNotFoundError as error:
            message = _missing_package_message(error)
        except MemoryError:
            message = tr(
                "The machine ran out of memory. Close other programs, or use a smaller area."
            )
        except OSError as error:
            message = tr(
                "Cannot write the outputs: {reason}. Check the disk and the folder.", reason=error
            )
        raise QgsProcessingException(message)
