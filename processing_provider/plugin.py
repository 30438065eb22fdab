"""The plugin object that QGIS loads. It imports little until it knows that Python will do."""

from __future__ import annotations

from contextlib import ExitStack
from typing import Any

from qgis.core import Qgis, QgsApplication, QgsProcessingProvider

from ..lsm_plugin.core.language import tr, translate_with
from .install import packages, system
from .install.outdated import OutdatedProvider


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
            from .gui.picker import pickers_offered
            from .gui.results_viewer import batch_reports_listed

            self.desktop.enter_context(pickers_offered())
            self.desktop.enter_context(batch_reports_listed())
        if old := packages.too_old():
            self.iface.messageBar().pushMessage(
                tr("Landslide susceptibility"),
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
            tr("Landslide susceptibility"), tr("Some Python packages are missing.")
        )
        button = QPushButton(tr("Install missing packages"))
        button.clicked.connect(open_dialog)
        message.layout().addWidget(button)
        bar.pushWidget(message, Qgis.MessageLevel.Warning, 0)


def _provider() -> QgsProcessingProvider:
    if system.old_python():
        return OutdatedProvider(str(system.too_old_error(packages.too_old())))
    from .framework.translation import language, translated
    from .provider import Provider

    packages.activate()
    translate_with(translated, language())
    return Provider()
