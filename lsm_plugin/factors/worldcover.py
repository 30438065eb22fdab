"""ESA WorldCover's legend. Only a band that `download` marked is taken to use it."""

LEGEND = {
    10: ("Trees", "#006400"),
    20: ("Shrubland", "#ffbb22"),
    30: ("Grassland", "#ffff4c"),
    40: ("Cropland", "#f096ff"),
    50: ("Built-up", "#fa0000"),
    60: ("Bare", "#b4b4b4"),
    70: ("Snow and ice", "#f0f0f0"),
    80: ("Water", "#0064c8"),
    90: ("Wetland", "#0096a0"),
    95: ("Mangroves", "#00cf75"),
    100: ("Moss and lichen", "#fae6a0"),
}
"""Each class code's name and colour."""
WATER = (80,)
FLOODED_OR_WORKED = (40, 50, 80, 90, 95)
"""Cropland, built-up land, water and wetlands, where lost vegetation is seldom a landslide."""
