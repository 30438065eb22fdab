from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsProcessingFeedback

from ....lsm_plugin.core.errors import InputError
from ....lsm_plugin.core.language import tr
from ...framework import parameters as p
from ...framework.base import Algorithm
from ...install import packages, system


class Setup(Algorithm):
    """Installs the Python packages that the plugin needs and QGIS lacks.

    They are downloaded with pip, up to 700 MB on disk, into a folder of the plugin's own in your
    QGIS profile. Nothing that QGIS already has is changed, such as its numpy, scipy and GDAL. To
    undo it, delete the folder 'lsm' in the profile.

    Without your consent it only lists what is missing.
    """

    title = "Install missing packages"
    keywords = "setup, pip, dependencies"

    def declare(self) -> Iterator[Any]:
        consent_help = "They come from the package index that pip is set to use."
        yield p.flag(
            "CONSENT", "Download and install the missing packages", consent_help, default=False
        )
        cluster_help = "Needed only to run on a cluster."
        yield from p.advanced(p.flag("CLUSTER", "Also install Dask", cluster_help, default=False))
        yield p.text_out("INSTALLED", "The packages that were installed")

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        # The other checks need the very packages that are missing.
        return QgsProcessingAlgorithm.checkParameterValues(self, parameters, context)

    def process(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        """Install without a `Run`, which would import the very packages that are missing."""
        from ...install.installer import install

        if outdated := packages.outdated_components():
            raise system.too_old_error(outdated)
        wants_cluster = self.parameterAsBoolean(parameters, "CLUSTER", context)
        needed = packages.REQUIRED | (packages.CLUSTER if wants_cluster else {})
        missing = packages.missing_requirements(needed)
        if not missing:
            feedback.pushInfo(tr("Nothing is missing."))
        elif self.parameterAsBoolean(parameters, "CONSENT", context):
            folder = install(missing, feedback)
            feedback.pushInfo(tr("Installed in '{folder}'.", folder=folder))
        else:
            raise InputError(
                "These packages are missing: {names}. To install them in '{folder}', give your "
                "consent (CONSENT=true) and run this again.",
                names=", ".join(missing),
                folder=packages.install_folder(),
            )
        packages.check_imports(needed)
        feedback.pushInfo(tr("Every package loads. The plugin is ready."))
        return {"INSTALLED": ",".join(missing)}
