"""The type of the INVENTORY parameter, which accepts a raster of scars as well as features."""

from __future__ import annotations

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterRasterLayer,
)
from qgis.PyQt.QtCore import QFileInfo


class InventorySource(QgsProcessingParameterFeatureSource):
    """A feature source that also accepts a raster.

    It is no map-layer parameter, because those lack 'selected features only' and field pickers.
    """

    @classmethod
    def like(cls, source: QgsProcessingParameterFeatureSource) -> InventorySource:
        """Make one with the name, label, help and settings of an ordinary feature source."""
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
