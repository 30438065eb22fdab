"""Parameters by which the user says what kind of factor a raster is."""

from qgis.core import QgsProcessingParameterDefinition as Definition

from . import parameters as p


def amounts_and_directions() -> list[Definition]:
    """Declare the lists AMOUNTS and DIRECTIONS, which overrule the guess at a raster's kind."""
    amounts_help = (
        "Rasters whose values are quantities, even if they look like class codes or aspect."
    )
    directions_help = "Rasters in degrees clockwise from north, such as aspect, with -1 on flats."
    return [
        p.layers("AMOUNTS", "Rasters of amounts", amounts_help, p.RASTERS),
        p.layers("DIRECTIONS", "Rasters of directions", directions_help, p.RASTERS),
    ]
