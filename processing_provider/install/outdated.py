"""Stands in for the provider on a Python that is too old to load it, and says so."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsProcessingAlgorithm, QgsProcessingException, QgsProcessingProvider


class OutdatedProvider(QgsProcessingProvider):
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
            self.addAlgorithm(Refusal(module.stem, self.reason))


class Refusal(QgsProcessingAlgorithm):
    def __init__(self, algorithm_name: str, reason: str) -> None:
        super().__init__()
        self.algorithm_name, self.reason = algorithm_name, reason

    def createInstance(self) -> Refusal:
        return Refusal(self.algorithm_name, self.reason)

    def name(self) -> str:
        return self.algorithm_name

    def displayName(self) -> str:
        return "Why the plugin cannot run"

    def shortHelpString(self) -> str:
        return self.reason

    def flags(self) -> Any:
        if self.algorithm_name == "setup":
            return super().flags()
        hidden = Qgis.ProcessingAlgorithmFlag
        return super().flags() | hidden.HideFromToolbox | hidden.HideFromModeler

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        pass

    def processAlgorithm(self, parameters: Any, context: Any, feedback: Any) -> dict[str, Any]:
        raise QgsProcessingException(self.reason)
