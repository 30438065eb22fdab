"""Converts a DEM's values to heights in metres, with NaN for its voids."""

import numpy as np

from ..core.errors import InputError
from ..raster.crs import spatial_reference
from ..raster.file import Raster
from ..raster.source import Derived, Source, Values
from ..raster.window import Window

FOOT = 0.3048
METRES_PER_UNIT = {"metres": 1.0, "feet": FOOT, "decimetres": 0.1, "centimetres": 0.01}
# How a band's unit may begin, and its length in metres.
METRES_BY_PREFIX = {("dm", "decim"): 0.1, ("cm", "centim"): 0.01, ("mm", "millim"): 0.001}
VOID_HEIGHTS = (-99999.0, -32768.0, -32767.0, 32767.0, 65535.0)  # fill values, often undeclared
LOWEST, HIGHEST = -11_500.0, 9_500.0  # metres; beyond the deepest trench and the highest summit


def convert_to_metres(dem: Raster, height_unit: str) -> Source:
    """Convert a DEM to metres, taking the usual fill values as voids.

    `height_unit` is one of `choices.HEIGHT_UNITS`. With 'auto', the band's unit or the vertical
    CRS decides, and metres are assumed if there is neither.

    Raises
    ------
    InputError
        If the DEM has several bands, or coordinates in feet and heights without a unit.
    """
    dem.require_one_band()
    metres = np.float32(_metres_per_height_unit(dem, height_unit))
    cleaned = _without_fill_values(dem)
    if metres == 1:
        return cleaned
    return Derived(dem.name, dem.grid, dem.bands, lambda _, values: values * metres, (cleaned,))


def with_range_check(heights: Source) -> Source:
    """Wrap heights in metres, so that reading one that no place on Earth has raises InputError."""

    def check(_: Window, values: Values) -> Values:
        _check_heights(values, heights.name)
        return values

    return Derived(heights.name, heights.grid, heights.bands, check, (heights,))


def elevation_band(raster: Raster) -> Raster:
    """Pick the elevation band of a stack, or else the first band, to draw a hillshade from.

    Fill values become voids, but the heights are neither checked nor converted.
    """
    return _without_fill_values(raster.select_bands([raster.band_index("elevation") or 0]))


def _without_fill_values(dem: Raster) -> Raster:
    return dem.with_nodata([(height, height) for height in VOID_HEIGHTS])


def _metres_per_height_unit(dem: Raster, height_unit: str) -> float:
    if height_unit != "auto":
        return METRES_PER_UNIT[height_unit]
    declared = dem.bands[0].unit.lower()
    if "ft" in declared or "foot" in declared or "feet" in declared:
        return FOOT
    if declared == "m" or declared.startswith("met"):
        return 1.0
    for prefixes, metres in METRES_BY_PREFIX.items():
        if declared.startswith(prefixes):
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
