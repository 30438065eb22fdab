"""A DEM as heights in metres."""

import numpy as np

from ..core.errors import InputError
from ..raster.file import Raster
from ..raster.grid import Window, spatial_reference
from ..raster.source import Derived, Source, Values

FOOT = 0.3048
METRES_PER_UNIT = {"metres": 1.0, "feet": FOOT, "decimetres": 0.1, "centimetres": 0.01}
SUBUNITS = {("dm", "decim"): 0.1, ("cm", "centim"): 0.01, ("mm", "millim"): 0.001}
VOID_HEIGHTS = (-99999.0, -32768.0, -32767.0, 32767.0, 65535.0)
LOWEST, HIGHEST = -11_500.0, 9_500.0  # metres


def heights_of(dem: Raster, height_unit: str = "auto") -> Source:
    """Every cell as a height in metres. Algorithms use `ground_heights`, which looks at them."""
    return on_earth(in_metres(dem, height_unit))


def in_metres(dem: Raster, height_unit: str) -> Source:
    """With the usual fill values as voids. Refuses several bands, and a unit that is in doubt."""
    dem.single()
    metres = np.float32(_metres_per_height_unit(dem, height_unit))
    cleaned = dem.with_nodata([(height, height) for height in VOID_HEIGHTS])
    if metres == 1:
        return cleaned
    return Derived(dem.name, dem.grid, dem.bands, lambda _, values: values * metres, (cleaned,))


def on_earth(heights: Source) -> Source:
    """The same heights in metres; reading one that no ground has is refused."""

    def check(_: Window, values: Values) -> Values:
        _check_heights(values, heights.name)
        return values

    return Derived(heights.name, heights.grid, heights.bands, check, (heights,))


def heights_in(raster: Raster) -> Raster:
    """A DEM, or a stack's elevation, only to be looked at."""
    chosen = raster.pick([raster.find("elevation") or 0])
    return chosen.with_nodata([(height, height) for height in VOID_HEIGHTS])


def _metres_per_height_unit(dem: Raster, choice: str) -> float:
    if choice != "auto":
        return METRES_PER_UNIT[choice]
    declared = dem.bands[0].unit.lower()
    if "ft" in declared or "foot" in declared or "feet" in declared:
        return FOOT
    if declared == "m" or declared.startswith("met"):
        return 1.0
    for spellings, metres in SUBUNITS.items():
        if declared.startswith(spellings):
            return metres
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
                "voids, set it as the layer's nodata value; if the heights are not metres, set "
                "the height unit (Z_UNIT).",
                layer=layer,
                value=extreme,
            )
