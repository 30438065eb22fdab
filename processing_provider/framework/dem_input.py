"""The DEM parameter, and its heights in metres."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingParameterRasterLayer
from qgis.core import QgsProcessingParameterDefinition as Definition

from ...lsm_plugin.core.errors import InputError
from .parameters import adding, raster

if TYPE_CHECKING:
    from ...lsm_plugin.raster.file import Raster
    from ...lsm_plugin.raster.source import Source
    from .run import Run


class _RasterOrFolder(QgsProcessingParameterRasterLayer):
    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return _is_folder(value) or super().checkValueIsAcceptable(value, context)


def dem(about: str, *, optional: bool = False) -> Definition:
    plain = raster("DEM", "Elevation model (DEM)", about, optional=optional)
    definition = _RasterOrFolder(plain.name(), plain.description(), optional=optional)
    definition.setHelp(plain.help())
    return adding(definition, "A script may also give a folder of tiles.")


def read_heights(run: Run) -> Source:
    """From DEM and Z_UNIT."""
    from ...lsm_plugin.terrain.dem import ground_heights

    tiles, name = _tiles(run)
    return ground_heights(tiles, name, run.choice("Z_UNIT"), run.job.quiet)


def tiles_to_shade(run: Run) -> list[Raster]:
    """The heights of an optional DEM, only to be looked at: one raster, a folder's, or none."""
    from ...lsm_plugin.terrain.heights import heights_in

    return [heights_in(tile) for tile in _tiles(run)[0]] if run.given("DEM") else []


def as_one(run: Run, tiles: list[Raster]) -> Source:
    """Join what `tiles_to_shade` gave. Refuses files that are not tiles of one raster."""
    from ...lsm_plugin.raster.tile_folder import mosaic

    return tiles[0] if len(tiles) == 1 else mosaic(tiles, run.folder("DEM").resolve().name)


def _tiles(run: Run) -> tuple[list[Raster], str]:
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
    # Unlike pathlib, this takes no offence at an address that is too long for a file.
    return isinstance(value, str) and os.path.isdir(value)  # noqa: PTH112
