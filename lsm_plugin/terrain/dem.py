"""Reads a DEM as analysts have it, and checks and cleans it. Every algorithm's DEM passes here."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.job import Job
from ..raster.file import Raster
from ..raster.rotated import Rotation
from ..raster.source import Source
from ..raster.tile_folder import mosaic
from .dem_collar import mask_sea_and_collar
from .dem_enlarged import undo_enlargement
from .dem_plausibility import (
    refuse_classes,
    refuse_other_quantity,
    refuse_picture,
    refuse_too_steep,
)
from .dem_probes import read_probes, read_rim
from .heights import convert_to_metres, with_range_check


def read_dem(tiles: Sequence[Raster], name: str, height_unit: str, job: Job) -> Source:
    """Read a DEM as heights in metres, north up, with voids for the sea and any collar.

    A DEM that was enlarged by nearest neighbour is taken back to its original cells.

    Parameters
    ----------
    tiles
        One raster, or the tiles of a folder.
    name
        The layer or the folder, as messages call it.
    height_unit
        One of `choices.HEIGHT_UNITS`. Any but 'auto' vouches that the values are heights, and so
        skips the checks of plausibility.

    Raises
    ------
    InputError
        If the values are plainly not heights, or not in that unit.
    """
    for tile in tiles:
        refuse_picture(tile)
    rotation = Rotation.of(tiles[0]) if len(tiles) == 1 else None
    if len(tiles) == 1:
        # A rotated DEM is examined on its own rows and columns, and turned north up at the end.
        heights = convert_to_metres(rotation.stored if rotation else tiles[0], height_unit)
    else:
        heights = mosaic([_north_up_in_metres(tile, height_unit) for tile in tiles], name)

    probes = read_probes(heights, job)
    if height_unit == "auto":
        refuse_classes(tiles[0], probes)  # before a class can be taken for a collar
    ground = mask_sea_and_collar(heights, read_rim(heights, job), probes, job)
    if ground is not heights:
        probes = read_probes(ground, job)
    original = undo_enlargement(ground, probes, job)
    if original is not ground:
        probes = read_probes(original, job)
    if height_unit == "auto":
        refuse_other_quantity(tiles[0], probes)
        refuse_too_steep(probes, original.grid.cell_metres, name)
    return with_range_check(rotation.to_north_up(original) if rotation else original)


def _north_up_in_metres(tile: Raster, height_unit: str) -> Source:
    if rotation := Rotation.of(tile):
        return rotation.to_north_up(convert_to_metres(rotation.stored, height_unit))
    return convert_to_metres(tile, height_unit)
