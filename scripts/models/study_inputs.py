"""The inputs and factors with which both published protocols start."""

from collections.abc import Sequence
from dataclasses import dataclass

from lsm.processing_provider.framework import parameters as p
from lsm.processing_provider.framework import shared

from .builder import ModelBuilder, Source


@dataclass(frozen=True)
class Factors:
    """The rasters that go into a protocol's stack."""

    terrain: Source
    geology: Source
    road_distance: Source
    land_cover: Source
    others: Source
    """Any further rasters that the user gives."""

    @property
    def derived(self) -> tuple[Source, ...]:
        """Those that the model computes itself. Terrain is first, and so sets the stack's grid."""
        return self.terrain, self.geology, self.road_distance


def add_factors(model: ModelBuilder, terrain_factors: Sequence[str]) -> Factors:
    """Add the input layers in the first row, and the steps that make factors in the second."""
    dem = model.input(p.raster("DEM", "Elevation model (DEM)"), at=(0, 0))
    geology = model.input(p.features("GEOLOGY", "Geology", kind=p.POLYGONS), at=(1, 0))
    field = model.input(p.field("GEOLOGY_FIELD", "Geology class field", "", "GEOLOGY"), at=(2, 0))
    roads = model.input(p.features("ROADS", "Roads"), at=(3, 0))
    land_cover = model.input(
        p.raster("LANDCOVER", "Land cover", "From before the landslides."), at=(4, 0)
    )
    others = model.input(p.layers("LAYERS", "Other factors", "Such as rain.", p.RASTERS), at=(5, 0))
    terrain = model.step("terrain", "terrain", at=(0, 1), DEM=dem, FACTORS=list(terrain_factors))
    return Factors(
        terrain=terrain,
        geology=model.step(
            "geology",
            "categories",
            at=(1.5, 1),
            INPUT=geology,
            FIELD=field,
            GRID=terrain,
            NAME="geology",
        ),
        road_distance=model.step(
            "roads", "distance", at=(3, 1), INPUT=roads, GRID=terrain, NAME="distance_to_roads"
        ),
        land_cover=land_cover,
        others=others,
    )


def add_inventory(model: ModelBuilder, *, row: float) -> dict[str, Source]:
    """Add the inputs INVENTORY and AREA, and return them as parameters for later steps."""
    area = shared.mapped_area("By default the inventory's convex hull.")
    return {
        "INVENTORY": model.input(shared.inventory(), at=(0, row)),
        "AREA": model.input(area, at=(1, row)),
    }
