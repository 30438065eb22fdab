"""The Copernicus DEM and ESA WorldCover for an area, on their own cells."""

from __future__ import annotations

import shutil
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path

from ..core.errors import InputError
from ..core.job import Job
from ..core.resume import resume_folder
from ..factors import worldcover
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.file import MAX_CELLS
from ..raster.grid import Grid
from ..raster.runner import save
from ..raster.source import Derived, Source
from .catalog import Catalog, Item, Query
from .fetch import (
    Fetched,
    Opener,
    degrees_of,
    fetch_all,
    in_parallel,
    mosaic,
    with_assets,
)


@dataclass(frozen=True)
class Product:
    catalog: str
    """Where it is by default."""
    collection: str
    asset: str
    band: Band
    credit: str


_ELEVATION = Band("elevation", unit="m", source="Copernicus DEM")
_DEM_CREDIT = (
    "Copernicus DEM: © DLR e.V. 2010-2014 and © Airbus Defence and Space GmbH 2014-2018, provided "
    "under COPERNICUS by the European Union and ESA. It is a surface model, canopy included."
)
_LANDCOVER = Band(
    "landcover",
    kind="categorical",
    source="ESA WorldCover",
    labels={code: label for code, (label, _) in worldcover.LEGEND.items()},
    colours={code: colour for code, (_, colour) in worldcover.LEGEND.items()},
    quantity=quantities.WORLDCOVER,
)
PRODUCTS = {
    "dem": Product("earth-search", "cop-dem-glo-30", "data", _ELEVATION, _DEM_CREDIT),
    "worldcover": Product(
        "planetary-computer", "esa-worldcover", "map", _LANDCOVER, "ESA WorldCover, CC BY 4.0."
    ),
    "dem90": Product("earth-search", "cop-dem-glo-90", "data", _ELEVATION, _DEM_CREDIT),
}


def download(
    catalog: Catalog, product: Product, area: Grid, year: int, path: Path, job: Job
) -> float:
    """Write the product over the area's extent, and return the share of it that has data."""
    band, coded = product.band, product.band.kind == "categorical"
    days = (date(year, 1, 1), date(year, 12, 31)) if coded else None
    query = Query(collection=product.collection, bounds=degrees_of(area), days=days)
    items = [item for item in catalog.search(query, job) if product.asset in item.assets]
    if days:
        band = replace(band, dates=(str(days[0]), str(days[1])))

    def opened(item: Item, open_asset: Opener) -> Source:
        raster = open_asset(item.assets[product.asset]["href"]).pick([0])
        return replace(raster.with_nodata([(0, 0)]) if coded else raster, bands=(band,))

    def view(item: Item, grid: Grid, open_asset: Opener) -> Source:
        return align(opened(item, open_asset), grid, may_miss=True)

    grids = in_parallel(
        lambda item: with_assets(catalog, item, partial(opened, item), job).grid,
        items,
        job.part(0, 0.05),
    )
    cells = 0
    if grids:
        grid = _covering(area, grids)
        folder, zones = resume_folder(grid, product.collection, days, catalog.name), []
        # Tiles of one cell size are joined before resampling, which needs their neighbours.
        widths = [round(tile.cell_x / grid.cell_x, 3) for tile in grids]
        for width in sorted(set(widths)):
            own = [n for n, each in enumerate(widths) if each == width]
            zone = _covering(area, [grids[own[0]]])
            zone = zone.part(zone.whole.grown(2)) if width != 1 else grid
            layers = [
                Fetched(
                    items[n].id,
                    zone,
                    (band,),
                    catalog,
                    items[n],
                    partial(view, items[n], zone),
                    folder,
                    job,
                )
                for n in own
            ]
            fetch_all(layers, job.part(0.05, 0.9))
            joined = Derived(band.source, zone, (band,), partial(mosaic, layers), ())
            zones.append(align(joined, grid))
        whole = Derived(band.source, grid, (band,), partial(mosaic, zones), ())
        cells = save(whole, path, job.part(0.9, 1), as_bytes=coded)[1].cells[0]
        shutil.rmtree(folder, ignore_errors=True)
    omits_countries = product is PRODUCTS["dem"]
    if not cells and omits_countries:
        raise InputError(
            "'{catalog}' has nothing of '{collection}' over the area. The 30 m Copernicus DEM "
            "omits some countries, which the 90 m one covers: choose PRODUCT=dem90. Otherwise "
            "check the area's CRS, and that the catalogue holds that collection.",
            catalog=catalog.name,
            collection=product.collection,
        )
    if not cells:
        raise InputError(
            "'{catalog}' has nothing of '{collection}' over the area. Check the area's CRS, and "
            "that the catalogue holds that collection.",
            catalog=catalog.name,
            collection=product.collection,
        )
    coverage = float(cells / (grid.height * grid.width))
    if coverage < 1 and omits_countries:
        job.warn(
            "{share:.1%} of the area has no data. Open sea has none. If it is land, the 30 m "
            "Copernicus DEM omits that country, and the 90 m one covers it: choose PRODUCT=dem90.",
            share=1 - coverage,
        )
    elif coverage < 1:
        job.warn("{share:.1%} of the area has no data, as open sea has none.", share=1 - coverage)
    job.info("{credit}", credit=product.credit)
    return coverage


def _covering(area: Grid, tiles: list[Grid]) -> Grid:
    """The finest tile's cells, over the area. The DEM's cells widen toward the poles."""
    finest = min(tiles, key=lambda tile: tile.cell_x * tile.cell_y)
    grid = finest.part(finest.window_over(area.bounds_in(finest.crs) or finest.bounds))
    if not 0 < grid.height * grid.width <= MAX_CELLS:
        raise InputError(
            "The area has {cells:,} cells; the limit is {limit:,}. Choose a smaller one.",
            cells=grid.height * grid.width,
            limit=MAX_CELLS,
        )
    return grid
