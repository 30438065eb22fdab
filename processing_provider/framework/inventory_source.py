"""The INVENTORY parameter, which takes a raster of scars too."""

from __future__ import annotations

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterRasterLayer,
)
from qgis.PyQt.QtCore import QFileInfo


class InventorySource(QgsProcessingParameterFeatureSource):
    """It stays a feature source, for 'selected features only' and the pickers of fields."""

    @classmethod
    def like(cls, source: QgsProcessingParameterFeatureSource) -> InventorySource:
        copy = cls(source.name())
        copy.fromVariantMap(source.toVariantMap())
        return copy

    def clone(self) -> InventorySource:
        return self.like(self)

    def checkValueIsAcceptable(
        self, value: object, context: QgsProcessingContext | None = None
    ) -> bool:
        # If a file does not open, the run says why. QGIS would say that it was not found.
        return (
            (isinstance(value, str) and QFileInfo(value).isFile())
            or super().checkValueIsAcceptable(value, context)
            or QgsProcessingParameterRasterLayer("").checkValueIsAcceptable(value, context)
        )
