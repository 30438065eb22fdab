"""Declares and reads the DEM parameter, which takes a raster or a folder of tiles."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingParameterRasterLayer
from qgis.core import QgsProcessingParameterDefinition as Definition

from ...lsm_plugin.core.errors import InputError
from .parameters import append_help, raster

if TYPE_CHECKING:
    from ...lsm_plugin.raster.file import Raster
    from ...lsm_plugin.raster.source import Source
    from .run import Run


class _RasterOrFolder(QgsProcessingParameterRasterLayer):
    """A raster parameter that also accepts the path of a folder."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return _is_folder(value) or super().checkValueIsAcceptable(value, context)


def dem_parameter(about: str, *, optional: bool = False) -> Definition:
    """Declare the parameter DEM, with `about` as its help."""
    plain = raster("DEM", "Elevation model (DEM)", about, optional=optional)
    definition = _RasterOrFolder(plain.name(), plain.description(), optional=optional)
    definition.setHelp(plain.help())
    return append_help(definition, "A script may also give a folder of tiles.")


def read_heights(run: Run) -> Source:
    """Read the parameter DEM as checked heights in metres, given the height unit in Z_UNIT."""
    from ...lsm_plugin.terrain.dem import read_dem

    tiles, name = _open_dem(run)
    return read_dem(tiles, name, run.choice("Z_UNIT"), run.job.quiet)


def open_hillshade_tiles(run: Run) -> list[Raster]:
    """Open an optional DEM, unchecked, for a hillshade: one raster, a folder's tiles, or none."""
    from ...lsm_plugin.terrain.heights import elevation_band

    return [elevation_band(tile) for tile in _open_dem(run)[0]] if run.is_set("DEM") else []


def mosaic_of_tiles(run: Run, tiles: list[Raster]) -> Source:
    """Join the rasters from `open_hillshade_tiles` into one, unless they do not fit together."""
    from ...lsm_plugin.raster.tile_folder import mosaic

    return tiles[0] if len(tiles) == 1 else mosaic(tiles, run.folder("DEM").resolve().name)


def _open_dem(run: Run) -> tuple[list[Raster], str]:
    """Return the DEM's rasters, and the name by which messages call it."""
    from ...lsm_plugin.raster.tile_folder import open_tiles

    try:
        single = run.raster("DEM")  # first, since an Arc/Info grid is a folder too
    except InputError:
        if not _is_folder(run.text("DEM")):
            raise
    else:
        return [single], single.name
    folder = run.folder("DEM").resolve()
    tiles = open_tiles(folder, run.job)
    run.protect([file for tile in tiles for file in tile.files], folder.name)
    run.job.provenance["inputs"]["DEM"] = [{"name": folder.name, "source": str(folder)}]
    return tiles, folder.name


def _is_folder(value: object) -> bool:
    # pathlib would raise an error for an address that is too long to be a file's name.
    return isinstance(value, str) and os.path.isdir(value)  # noqa: PTH112
