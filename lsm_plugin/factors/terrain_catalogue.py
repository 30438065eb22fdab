"""The terrain factors on offer."""

from collections.abc import Iterable

FLOW_FACTORS = ("flow_direction", "flow_accumulation", "twi", "cti", "imi", "stream_distance")
TERRAIN_FACTORS = (
    "elevation",
    "slope",
    "aspect",
    "curvature",
    "plan_curvature",
    "profile_curvature",
    "tri",
    "tpi",
    "sei",
    "hillshade",
    *FLOW_FACTORS,
)
MAP_TERRAIN_FACTORS = (
    "elevation",
    "slope",
    "aspect",
    "plan_curvature",
    "profile_curvature",
    "tri",
    "twi",
)
WIDE_FACTORS = (
    "slope_100m",
    "slope_300m",
    "curvature_30m",
    "curvature_100m",
    "curvature_300m",
    "tpi_30m",
    "tpi_100m",
    "tpi_300m",
    "relief_100m",
    "valley_depth_100m",
)
DRAINAGE_FACTORS = ("hand", "spi")
EXTENDED_FACTORS = (*MAP_TERRAIN_FACTORS, *WIDE_FACTORS, *DRAINAGE_FACTORS)
TERRAIN_CHOICES = (*TERRAIN_FACTORS, "extended", *WIDE_FACTORS, *DRAINAGE_FACTORS)


def terrain_names(words: Iterable[str]) -> list[str]:
    """The chosen terrain factors, with 'extended' spelt out."""
    groups = (EXTENDED_FACTORS if word == "extended" else (word,) for word in words)
    return list(dict.fromkeys(name for group in groups for name in group))
