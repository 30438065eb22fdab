"""The plugin object that QGIS loads.

It must load on Python 3.9, in order to say that this is too old. So it imports the provider only
once it has checked the version.
"""

from __future__ import annotations

from contextlib import ExitStack
from typing import Any

from qgis.core import Qgis, QgsApplication, QgsProcessingProvider

from ..lsm_plugin.core.language import tr
from .install import packages, system
from .install.outdated import OutdatedProvider


class Plugin:
    """Adds the Processing provider to QGIS, and on the desktop the dialogs' extra widgets."""

    def __init__(self, iface: Any) -> None:
        self.iface = iface
        self.provider: QgsProcessingProvider | None = None
        self.gui_extensions = ExitStack()

    def initProcessing(self) -> None:
        if self.provider is None:
            self.provider = _create_provider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()
        if not system.outdated_python():
            from .gui.picker import pickers_offered
            from .gui.results_viewer import batch_reports_listed

            self.gui_extensions.enter_context(pickers_offered())
            self.gui_extensions.enter_context(batch_reports_listed())
        if outdated := packages.outdated_components():
            self.iface.messageBar().pushMessage(
                tr("Landslide susceptibility"),
                str(system.too_old_error(outdated)),
                Qgis.MessageLevel.Critical,
                0,
            )
        elif packages.missing_requirements():
            self._offer_setup()

    def unload(self) -> None:
        self.gui_extensions.close()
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


def _create_provider() -> QgsProcessingProvider:
    if system.outdated_python():
        return OutdatedProvider(str(system.too_old_error(packages.outdated_components())))
    from .framework.translation import use_qgis_language
    from .provider import Provider

    packages.add_to_python_path()
    use_qgis_language()
    return Provider()
