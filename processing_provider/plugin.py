"""The plugin object that QGIS loads."""

from typing import Any

from qgis.core import Qgis, QgsApplication

from ..lsm_plugin.core.language import translate_with
from . import packages
from .provider import Provider
from .translation import language, tr


class Plugin:
    def __init__(self, iface: Any) -> None:
        self.iface = iface
        self.provider: Provider | None = None

    def initProcessing(self) -> None:
        if self.provider is None:
            packages.activate()
            translate_with(tr, language())
            self.provider = Provider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()
        if packages.missing() or packages.too_old():
            self._offer_setup()

    def unload(self) -> None:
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
