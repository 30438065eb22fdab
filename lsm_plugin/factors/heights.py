"""A DEM as heights in metres."""

import numpy as np

from ..core.errors import InputError
from ..raster.file import Raster
from ..raster.grid import Window, spatial_reference
from ..raster.source import Derived, Source, Values

FOOT = 0.3048
VOID_HEIGHTS = (-99999.0, -32768.0, -32767.0, 32767.0, 65535.0)
LOWEST, HIGHEST = -11_500.0, 9_500.0  # metres


def heights_of(dem: Raster, height_unit: str = "auto") -> Source:
    dem.single()
    metres = np.float32(_metres_per_height_unit(dem, height_unit))

    def convert(_: Window, values: Values) -> Values:
        if metres != 1:
            values *= metres
        _check_heights(values, dem.name)
        return values

    cleaned = dem.with_nodata([(height, height) for height in VOID_HEIGHTS])
    return Derived(dem.name, dem.grid, dem.bands, convert, (cleaned,))


def heights_in(raster: Raster) -> Raster:
    """A DEM, or a stack's elevation, only to be looked at."""
    chosen = raster.pick([raster.find("elevation") or 0])
    return chosen.with_nodata([(height, height) for height in VOID_HEIGHTS])


def _metres_per_height_unit(dem: Raster, choice: str) -> float:
    if choice != "auto":
        return FOOT if choice == "feet" else 1.0
    declared = dem.bands[0].unit.lower()
    if "ft" in declared or "foot" in declared or "feet" in declared:
        return FOOT
    if declared == "m" or declared.startswith("met"):
        return 1.0
    reference = spatial_reference(dem.grid.crs)
    if reference.IsCompound():
        return reference.GetTargetLinearUnits("VERT_CS")
    if reference.IsProjected() and abs(reference.GetLinearUnits() - 1) > 0.001:
        raise InputError(
            "Layer '{layer}' has coordinates in {unit} and does not say what its heights are in. "
            "Set the height unit (Z_UNIT) to feet or metres.",
            layer=dem.name,
            unit=reference.GetLinearUnitsName(),
        )
    return 1.0


def _check_heights(heights: Values, layer: str) -> None:
    for extreme in (np.fmin.reduce(heights, axis=None), np.fmax.reduce(heights, axis=None)):
        if extreme < LOWEST or extreme > HIGHEST:
            raise InputError(
                "Layer '{layer}' has a height of {value:g} m, which is not on Earth. If that marks "
                "voids, set it as the layer's nodata value; if the heights are feet, set the "
                "height unit (Z_UNIT).",
                layer=layer,
                value=extreme,
            )
