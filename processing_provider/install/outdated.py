"""Stands in for the provider on a Python that is too old to load it, and says so."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsProcessingAlgorithm, QgsProcessingException, QgsProcessingProvider


class OutdatedProvider(QgsProcessingProvider):
    """A provider with the usual algorithm ids, each of which only says why it cannot run."""

    def __init__(self, reason: str) -> None:
        super().__init__()
        self.reason = reason

    def id(self) -> str:
        return "lsm"

    def name(self) -> str:
        return "Landslide susceptibility"

    def warningMessage(self) -> str:
        return self.reason

    def loadAlgorithms(self) -> None:
        # Every id answers, so that a script learns the reason and not "algorithm not found".
        for module in Path(__file__).parents[1].glob("algorithms/*/[a-z]*.py"):
            hidden = module.stem != "setup"  # one entry in the toolbox is enough
            self.addAlgorithm(RefusingAlgorithm(module.stem, self.reason, hidden=hidden))


class RefusingAlgorithm(QgsProcessingAlgorithm):
    """Stands in for an algorithm, and fails with the given reason."""

    def __init__(self, algorithm_name: str, reason: str, *, hidden: bool) -> None:
        super().__init__()
        self.algorithm_name = algorithm_name
        self.reason = reason
        self.hidden = hidden

    def createInstance(self) -> RefusingAlgorithm:
        return RefusingAlgorithm(self.algorithm_name, self.reason, hidden=self.hidden)

    def name(self) -> str:
        return self.algorithm_name

    def displayName(self) -> str:
        return "Why the plugin cannot run"

    def shortHelpString(self) -> str:
        return self.reason

    def flags(self) -> Any:
        if not self.hidden:
            return super().flags()
        flag = Qgis.ProcessingAlgorithmFlag
        return super().flags() | flag.HideFromToolbox | flag.HideFromModeler

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        pass

    def processAlgorithm(self, parameters: Any, context: Any, feedback: Any) -> dict[str, Any]:
        raise QgsProcessingException(self.reason)
