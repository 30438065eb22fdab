"""Downloading the Copernicus DEM or ESA WorldCover for an area, on the product's own cells."""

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
from ..raster.runner import save_raster
from ..raster.source import Derived, Source
from .assets import AssetOpener, in_parallel, with_assets
from .catalog import Catalog
from .fetch import CachedItem, bounds_in_degrees, fetch_all, mosaic
from .items import Item, Query

RESAMPLING_MARGIN = 2  # cells


@dataclass(frozen=True, kw_only=True)
class Product:
    """A global data set that is published as tiles in a STAC collection."""

    catalog: str
    """The name of the catalogue to use by default."""
    collection: str
    asset: str
    """The key of the asset that holds the data."""
    band: Band
    credit: str
    """The attribution that its licence asks for."""

    @property
    def has_classes(self) -> bool:
        return self.band.kind == "categorical"

    def open_tile(self, item: Item, open_asset: AssetOpener) -> Source:
        """Open the item's data on its own grid. Among classes, 0 is no data."""
        raster = open_asset(item.assets[self.asset]["href"]).select_bands([0])
        if self.has_classes:
            raster = raster.with_nodata([(0, 0)])
        return replace(raster, bands=(self.band,))

    def open_on_grid(self, item: Item, grid: Grid, open_asset: AssetOpener) -> Source:
        """Open the item's data, resampled to the grid."""
        return align(self.open_tile(item, open_asset), grid, may_miss=True)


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
_DEM = Product(
    catalog="earth-search",
    collection="cop-dem-glo-30",
    asset="data",
    band=_ELEVATION,
    credit=_DEM_CREDIT,
)
PRODUCTS = {
    "dem": _DEM,
    "worldcover": Product(
        catalog="planetary-computer",
        collection="esa-worldcover",
        asset="map",
        band=_LANDCOVER,
        credit="ESA WorldCover, CC BY 4.0.",
    ),
    "dem90": replace(_DEM, collection="cop-dem-glo-90"),
}


def download_product(
    catalog: Catalog, product: Product, area: Grid, job: Job, *, year: int, path: Path
) -> float:
    """Write the product over the extent of `area`, and return the share of it that has data.

    `year` chooses the edition of WorldCover. The DEM has only one.

    Raises
    ------
    InputError
        If the catalogue has nothing there, the area is too large, or a tile cannot be read.
    """
    probing, fetching, writing = job.split(1, 17, 2)
    days = None
    if product.has_classes:
        days = date(year, 1, 1), date(year, 12, 31)
        product = replace(product, band=replace(product.band, dates=(str(days[0]), str(days[1]))))
    query = Query(collection=product.collection, bounds=bounds_in_degrees(area), days=days)
    items = [item for item in catalog.search(query, job) if product.asset in item.assets]
    if not items:
        raise _nothing_found_error(catalog, product)

    def read_grid(item: Item) -> Grid:
        return with_assets(catalog, item, partial(product.open_tile, item), job).grid

    tile_grids = in_parallel(read_grid, items, probing)
    grid = _covering_grid(area, tile_grids)
    folder = resume_folder(grid, product.collection, days, catalog.name)
    bands = (product.band,)

    # The DEM's cells widen toward the poles, by zones of latitude. The tiles of a zone are joined
    # before they are resampled, since resampling needs the cells beyond a tile's edge.
    widths = [round(tile_grid.cell_x / grid.cell_x, 3) for tile_grid in tile_grids]
    zones = []
    for zone_width, step in fetching.each(sorted(set(widths))):
        zone_grid = grid
        if zone_width != 1:
            zone_grid = _covering_grid(area, [tile_grids[widths.index(zone_width)]])
            zone_grid = zone_grid.subgrid(zone_grid.whole.grown(RESAMPLING_MARGIN))
        tiles = [
            CachedItem(
                item.id,
                zone_grid,
                bands,
                catalog=catalog,
                item=item,
                open_on_grid=partial(product.open_on_grid, item, zone_grid),
                folder=folder,
                job=job,
            )
            for item, width in zip(items, widths, strict=True)
            if width == zone_width
        ]
        fetch_all(tiles, step)
        zone = Derived(product.band.source, zone_grid, bands, partial(mosaic, tiles), ())
        zones.append(align(zone, grid))
    joined = Derived(product.band.source, grid, bands, partial(mosaic, zones), ())
    _, summary = save_raster(joined, path, writing, as_bytes=product.has_classes)
    shutil.rmtree(folder, ignore_errors=True)

    coverage = float(summary.cells[0] / (grid.height * grid.width))
    if not coverage:
        raise _nothing_found_error(catalog, product)
    if coverage < 1 and product is _DEM:
        job.warn(
            "{share:.1%} of the area has no data. Open sea has none. If it is land, the 30 m "
            "Copernicus DEM omits that country, and the 90 m one covers it: choose PRODUCT=dem90.",
            share=1 - coverage,
        )
    elif coverage < 1:
        job.warn("{share:.1%} of the area has no data, as open sea has none.", share=1 - coverage)
    job.info("{credit}", credit=product.credit)
    return coverage


def _nothing_found_error(catalog: Catalog, product: Product) -> InputError:
    if product is _DEM:
        return InputError(
            "'{catalog}' has nothing of '{collection}' over the area. The 30 m Copernicus DEM "
            "omits some countries, which the 90 m one covers: choose PRODUCT=dem90. Otherwise "
            "check the area's CRS, and that the catalogue holds that collection.",
            catalog=catalog.name,
            collection=product.collection,
        )
    return InputError(
        "'{catalog}' has nothing of '{collection}' over the area. Check the area's CRS, and "
        "that the catalogue holds that collection.",
        catalog=catalog.name,
        collection=product.collection,
    )


def _covering_grid(area: Grid, tiles: list[Grid]) -> Grid:
    """The cells of the finest tile, extended or cut to the area."""
    finest = min(tiles, key=lambda tile: tile.cell_x * tile.cell_y)
    grid = finest.subgrid(finest.window_over(area.bounds_in(finest.crs) or finest.bounds))
    if not 0 < grid.height * grid.width <= MAX_CELLS:
        raise InputError(
            "The area has {cells:,} cells; the limit is {limit:,}. Choose a smaller one.",
            cells=grid.height * grid.width,
            limit=MAX_CELLS,
        )
    return grid
