"""Landslide susceptibility mapping for QGIS Processing."""

from typing import Any


def classFactory(iface: Any) -> Any:
    # Imported here because every import of the engine runs this file, also without QGIS.
    from .processing_provider.plugin import Plugin

    return Plugin(iface)
