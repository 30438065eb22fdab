"""The plugin object that QGIS loads. It imports little until it knows that Python will do."""

from __future__ import annotations

from contextlib import ExitStack
from typing import Any

from qgis.core import Qgis, QgsApplication, QgsProcessingProvider

from ..lsm_plugin.core.language import say, translate_with
from . import packages, system
from .outdated import OutdatedProvider


class Plugin:
    def __init__(self, iface: Any) -> None:
        self.iface = iface
        self.provider: QgsProcessingProvider | None = None
        self.desktop = ExitStack()

    def initProcessing(self) -> None:
        if self.provider is None:
            self.provider = _provider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()
        if not system.old_python():
            from .picker import pickers_offered
            from .results_viewer import batch_reports_listed

            self.desktop.enter_context(pickers_offered())
            self.desktop.enter_context(batch_reports_listed())
        if old := packages.too_old():
            self.iface.messageBar().pushMessage(
                say("Landslide susceptibility"),
                str(system.too_old_error(old)),
                Qgis.MessageLevel.Critical,
                0,
            )
        elif packages.missing():
            self._offer_setup()

    def unload(self) -> None:
        self.desktop.close()
        if self.provider is not None:
            QgsApplication.processingRegistry().removeProvider(self.provider)
            self.provider = None

    def _offer_setup(self) -> None:
        from qgis.PyQt.QtWidgets import QPushButton

        def open_dialog() -> None:
            from qgis import processing

            bar.popWidget(message)
            processing.execAlgorithmDialog("lsm:setup")

        bar = self.iface.messageBar()
        message = bar.createMessage(
            say("Landslide susceptibility"), say("Some Python packages are missing.")
        )
        button = QPushButton(say("Install missing packages"))
        button.clicked.connect(open_dialog)
        message.layout().addWidget(button)
        bar.pushWidget(message, Qgis.MessageLevel.Warning, 0)


def _provider() -> QgsProcessingProvider:
    if system.old_python():
        return OutdatedProvider(str(system.too_old_error(packages.too_old())))
    from .provider import Provider
    from .translation import language, tr

    packages.activate()
    translate_with(tr, language())
    return Provider()
