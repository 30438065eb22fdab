"""The DEM parameter, and its heights in metres."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterDefinition as Definition

from .parameters import raster

if TYPE_CHECKING:
    from ..lsm_plugin.raster.source import Source
    from .run import Run


def dem(about: str) -> Definition:
    return raster("DEM", "Elevation model (DEM)", about)


def read_heights(run: Run) -> Source:
    """From DEM and Z_UNIT."""
    from ..lsm_plugin.factors.heights import heights_of

    return heights_of(run.raster("DEM"), run.choice("Z_UNIT"))
