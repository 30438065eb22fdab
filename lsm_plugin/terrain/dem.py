"""The one way in for DEMs: from the files that analysts have to the heights of real ground."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.job import Job
from ..raster.file import Raster
from ..raster.rotated import Rotation
from ..raster.source import Source
from ..raster.tile_folder import mosaic
from .dem_collar import without_sea_and_collar
from .dem_enlarged import on_real_cells
from .dem_plausibility import (
    refuse_classes,
    refuse_other_quantity,
    refuse_picture,
    refuse_too_steep,
)
from .dem_probes import read_probes, read_rim
from .heights import in_metres, on_earth


def ground_heights(tiles: Sequence[Raster], name: str, height_unit: str, job: Job) -> Source:
    """Read a DEM as heights in metres, on its real cells, north up, without sea or collar.

    Parameters
    ----------
    tiles
        One raster, or the tiles of a folder.
    name
        The layer or the folder, as messages call it.
    height_unit
        One of `choices.HEIGHT_UNITS`. Any but 'auto' vouches that the values are heights.

    Raises
    ------
    InputError
        If the values are plainly not heights, or not in that unit.
    """
    for tile in tiles:
        refuse_picture(tile)
    rotation = Rotation.of(tiles[0]) if len(tiles) == 1 else None
    if len(tiles) == 1:
        heights = in_metres(rotation.stored if rotation else tiles[0], height_unit)
    else:
        heights = mosaic([_north_up(tile, height_unit) for tile in tiles], name)

    probes = read_probes(heights, job)
    if height_unit == "auto":
        refuse_classes(tiles[0], probes)  # before a class can be taken for a collar
    ground = without_sea_and_collar(heights, read_rim(heights, job), probes, job)
    if ground is not heights:
        probes = read_probes(ground, job)
    real = on_real_cells(ground, probes, job)
    if real is not ground:
        probes = read_probes(real, job)
    if height_unit == "auto":
        refuse_other_quantity(tiles[0], probes)
        refuse_too_steep(probes, real.grid.cell_metres, name)
    return on_earth(rotation.undone(real) if rotation else real)


def _north_up(tile: Raster, height_unit: str) -> Source:
    if rotation := Rotation.of(tile):
        return rotation.undone(in_metres(rotation.stored, height_unit))
    return in_metres(tile, height_unit)
