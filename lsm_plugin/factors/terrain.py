"""Terrain factors from a DEM."""

from collections.abc import Sequence

import numpy as np

from ..core.choices import TERRAIN_FACTORS
from ..core.errors import InputError
from ..raster.align import align
from ..raster.bands import Band
from ..raster.file import Raster
from ..raster.grid import ROUNDING, Window, spatial_reference
from ..raster.source import Derived, Source, Values
from .terrain_kernel import terrain_factors

FOOT = 0.3048
VOID_HEIGHTS = (-99999.0, -32768.0, -32767.0, 32767.0, 65535.0)
LOWEST, HIGHEST = -11_500.0, 9_500.0  # metres
UNITS = {
    "elevation": "m",
    "slope": "degrees",
    "aspect": "degrees",
    "curvature": "1/100 m",
    "plan_curvature": "1/100 m",
    "profile_curvature": "1/100 m",
    "tri": "m",
    "tpi": "m",
    "sei": "degrees",
    "hillshade": "",
}


def terrain(
    dem: Raster, factors: Sequence[str], *, height_unit: str = "auto", cell_size: float = 0
) -> Source:
    """The named factors. With `cell_size` (metres) they are derived first and averaged after."""
    dem.single()
    origin = dem.bands[0]
    metres = _metres_per_height_unit(dem, height_unit)
    wanted = np.array([TERRAIN_FACTORS.index(name) for name in factors], np.int64)
    cell_x, cell_y = dem.grid.row_metres.astype(np.float32)

    def derive(window: Window, values: Values) -> Values:
        heights = values[0] if metres == 1 else values[0] * np.float32(metres)
        _check_heights(heights, dem.name)
        out = np.empty((len(wanted), *window.shape), np.float32)
        terrain_factors(heights, cell_x[window.row :], cell_y[window.row :], wanted, out)
        return out

    bands = tuple(
        Band(
            name,
            kind="circular" if name == "aspect" else "continuous",
            unit=UNITS[name],
            role=origin.role,
            source=origin.source,
            dates=origin.dates,
        )
        for name in factors
    )
    cleaned = dem.with_nodata([(height, height) for height in VOID_HEIGHTS])
    native = Derived(dem.name, dem.grid, bands, derive, (cleaned,), halo=1)
    if not cell_size:
        return native
    if cell_size < min(dem.grid.cell_metres) * (1 - ROUNDING):
        raise InputError(
            "The cell size of {size:g} m is finer than the {native:.3g} m of layer '{layer}', and "
            "would add no detail. Give a larger size, or none.",
            size=cell_size,
            native=min(dem.grid.cell_metres),
            layer=dem.name,
        )
    return align(native, dem.grid.with_cell_metres(cell_size))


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
