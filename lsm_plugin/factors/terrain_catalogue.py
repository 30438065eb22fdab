"""The terrain factors on offer: one entry for each, in the order of the dialogs.

To add a factor, write its function in the module of its family, and append an entry to `_OPTIONS`:

    LocalFactor    terrain/local_factors.py     from a cell and its eight neighbours
    WideFactor     terrain/wide_factors.py      from a window that is measured in metres
    FlowFactor     hydrology/flow_factors.py    from flow routing

Dialogs read this module when the plugin loads, so it must not import numpy, numba or GDAL. That
is why an entry holds the name of its function, which `factors/terrain.py` looks up.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from ..raster.bands import Kind


@dataclass(frozen=True)
class TerrainFactor:
    """What every terrain factor has, whichever family it belongs to."""

    name: str
    """The option in the dialogs and the name of the band. Files store it, so it never changes."""
    function: str
    """The name of the function that computes it, in the module of its family."""
    _: KW_ONLY
    unit: str = ""
    kind: Kind = "continuous"
    labels: Mapping[int, str] = field(default_factory=dict)
    """For a categorical factor, the name of each code."""


@dataclass(frozen=True)
class LocalFactor(TerrainFactor):
    """A factor that needs the heights of a 3 x 3 window, on the DEM's own cells."""

    halo_cells: ClassVar[int] = 1


@dataclass(frozen=True, kw_only=True)
class WideFactor(TerrainFactor):
    """A factor that needs the heights of a wider window, on the cells of the output."""

    radius_metres: int
    """From the window's centre to its side. It is rounded to whole cells."""
    halo_radii: int = 1
    """How far the function looks beyond a cell, in radii: 2 if it smooths twice."""


@dataclass(frozen=True, kw_only=True)
class FlowFactor(TerrainFactor):
    """A factor that needs flow routed over the whole DEM. Its function works cell by cell."""

    needs: tuple[str, ...]
    """The function's parameters. Each is a local factor or one of `flow_factors.flow_inputs`."""


EXTENDED = "extended"
"""The option that stands for all of `EXTENDED_FACTORS`."""

_CURVATURE_UNIT = "1/100 m"
_ARCGIS_DIRECTIONS = {
    0: "None",
    1: "East",
    2: "South-east",
    4: "South",
    8: "South-west",
    16: "West",
    32: "North-west",
    64: "North",
    128: "North-east",
}
_AREA_AND_SLOPE = ("accumulation", "cell_width", "slope")

# Saved graphical models refer to an option by its position, so only ever append.
_OPTIONS: tuple[TerrainFactor | str, ...] = (
    LocalFactor("elevation", "elevation", unit="m"),
    LocalFactor("slope", "slope", unit="degrees"),
    LocalFactor("aspect", "aspect", unit="degrees", kind="circular"),
    LocalFactor("curvature", "curvature", unit=_CURVATURE_UNIT),
    LocalFactor("plan_curvature", "plan_curvature", unit=_CURVATURE_UNIT),
    LocalFactor("profile_curvature", "profile_curvature", unit=_CURVATURE_UNIT),
    LocalFactor("tri", "ruggedness_index", unit="m"),
    LocalFactor("tpi", "position_index", unit="m"),
    LocalFactor("sei", "site_exposure_index", unit="degrees"),
    LocalFactor("hillshade", "hillshade"),
    FlowFactor(
        "flow_direction",
        "arcgis_direction",
        needs=("flow_direction",),
        kind="categorical",
        labels=_ARCGIS_DIRECTIONS,
    ),
    FlowFactor("flow_accumulation", "flow_accumulation", needs=("accumulation",), unit="cells"),
    FlowFactor("twi", "wetness_index", needs=_AREA_AND_SLOPE),
    FlowFactor("cti", "wetness_index", needs=_AREA_AND_SLOPE),  # TWI under its other name
    FlowFactor("imi", "moisture_index", needs=("accumulation", "hillshade", "curvature")),
    FlowFactor(
        "stream_distance", "distance_to_stream", needs=("stream_distance", "elevation"), unit="m"
    ),
    EXTENDED,
    WideFactor("slope_100m", "slope", radius_metres=100, unit="degrees"),
    WideFactor("slope_300m", "slope", radius_metres=300, unit="degrees"),
    WideFactor("curvature_30m", "curvature", radius_metres=30, halo_radii=2, unit=_CURVATURE_UNIT),
    WideFactor(
        "curvature_100m", "curvature", radius_metres=100, halo_radii=2, unit=_CURVATURE_UNIT
    ),
    WideFactor(
        "curvature_300m", "curvature", radius_metres=300, halo_radii=2, unit=_CURVATURE_UNIT
    ),
    WideFactor("tpi_30m", "position_index", radius_metres=30, unit="m"),
    WideFactor("tpi_100m", "position_index", radius_metres=100, unit="m"),
    WideFactor("tpi_300m", "position_index", radius_metres=300, unit="m"),
    WideFactor("relief_100m", "relief", radius_metres=100, unit="m"),
    WideFactor("valley_depth_100m", "valley_depth", radius_metres=100, unit="m"),
    FlowFactor("hand", "height_above_drainage", needs=("elevation", "drainage_height"), unit="m"),
    FlowFactor("spi", "stream_power_index", needs=_AREA_AND_SLOPE),
)

CATALOGUE = {option.name: option for option in _OPTIONS if isinstance(option, TerrainFactor)}
"""Every terrain factor by its name, in the order of the dialogs."""
TERRAIN_CHOICES = tuple(option if isinstance(option, str) else option.name for option in _OPTIONS)
"""The options of the dialogs: every factor, and 'extended'."""
FLOW_FACTORS = tuple(name for name, factor in CATALOGUE.items() if isinstance(factor, FlowFactor))
WIDE_FACTORS = tuple(name for name, factor in CATALOGUE.items() if isinstance(factor, WideFactor))

# These three sets decide users' results, so a factor that is appended above joins none of them.
DEFAULT_TERRAIN_FACTORS = TERRAIN_CHOICES[: TERRAIN_CHOICES.index(EXTENDED)]
"""What `terrain` derives by default."""
ITALIAN_PAPER_FACTORS = (
    "elevation",
    "slope",
    "aspect",
    "plan_curvature",
    "profile_curvature",
    "tri",
    "twi",
)
"""The seven terrain factors of the Italian paper."""
EXTENDED_FACTORS = (
    *ITALIAN_PAPER_FACTORS,
    *TERRAIN_CHOICES[TERRAIN_CHOICES.index("slope_100m") : TERRAIN_CHOICES.index("spi") + 1],
)
"""Those seven, with the wide-window factors, height above drainage and stream power."""


def expand_terrain_options(options: Iterable[str]) -> list[str]:
    """Return the factors that the chosen options stand for, each once, with 'extended' expanded."""
    groups = (EXTENDED_FACTORS if option == EXTENDED else (option,) for option in options)
    return list(dict.fromkeys(name for group in groups for name in group))
