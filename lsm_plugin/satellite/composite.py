"""A cloud-free Sentinel-2 composite: the median of an index over the clear views of a period."""

from __future__ import annotations

import shutil
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import ClassVar

import numpy as np

from ..core.arrays import Floats, Integers
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.resume import resume_folder
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.runner import write_tiles
from ..raster.window import Window
from ..raster.writer import Writer
from .assets import AssetMissing, in_parallel, with_assets
from .catalog import Catalog
from .fetch import CachedItem, bounds_in_degrees, fetch_all, mosaic
from .items import Item, Query
from .sentinel2 import assets_for_index, item_offset, masked_index

GOOD_COVERAGE = 0.95
DEGREES_PER_HOUR = 15


@dataclass(frozen=True, kw_only=True)
class CompositeSettings:
    """Which images a composite uses, and what it makes of them."""

    index: str
    """'ndvi' or 'nbr'."""
    days: tuple[date, date]
    """The first and the last day."""
    collection: str
    max_cloud: float
    """In percent of a whole item. Cloudier items are not read."""
    cloud_margin: float
    """Metres around a cloud that are masked with it."""
    name: str = ""
    """The name of the band; by default that of the index."""
    skip: tuple[str, ...] = ()
    """The ids of items to leave out."""


@dataclass(frozen=True)
class Scene:
    """An item that went into a composite. The fields are keys of results files."""

    id: str
    day: str
    cloud: float | None
    """Its cloud cover in percent."""
    offset: float
    """What was added to its scaled values to get reflectance."""


@dataclass(frozen=True, kw_only=True)
class CompositeSummary:
    """How well the images covered the grid. The fields are keys of results files."""

    result_kind: ClassVar[str] = "composite"

    verdict: str
    coverage: float
    """The share of the grid with a clear view."""
    cells_by_views: list[int]
    """The number of cells with 0 clear views, with 1, and so on."""
    scenes: list[Scene]


def write_composite(
    catalog: Catalog,
    grid: Grid,
    settings: CompositeSettings,
    job: Job,
    *,
    path: Path,
    count_path: Path | None = None,
) -> CompositeSummary:
    """Write each cell's median index to `path`, and its number of clear views to `count_path`.

    All items of one pass of the satellite are one view.

    Raises
    ------
    InputError
        If no item can be used, or none has a clear view of the grid.
    """
    probing, fetching, writing = job.split(1, 17, 2)
    items = _search(catalog, grid, settings, job.quiet)
    usable = _find_offsets(catalog, items, grid, settings.index, probing)
    scenes = sorted(
        (
            Scene(item.id, str(item.time.date()), item.cloud_cover, offset)
            for item, offset in usable
        ),
        key=lambda scene: scene.day,
    )
    band = Band(
        settings.name or settings.index,
        source=f"Sentinel-2, {catalog.name}",
        dates=(scenes[0].day, scenes[-1].day),
    )
    folder = resume_folder(
        grid,
        settings.index,
        settings.days,
        settings.collection,
        settings.cloud_margin,
        catalog.name,
    )
    layers_by_day: dict[date, list[CachedItem]] = defaultdict(list)
    for item, offset in usable:
        open_on_grid = partial(
            masked_index,
            item=item,
            index=settings.index,
            grid=grid,
            offset=offset,
            cloud_margin=settings.cloud_margin,
        )
        layer = CachedItem(
            item.id,
            grid,
            (band,),
            catalog=catalog,
            item=item,
            open_on_grid=open_on_grid,
            folder=folder,
            job=job,
        )
        layers_by_day[_local_day(item)].append(layer)
    views = list(layers_by_day.values())
    job.info("Reading {items} items of {days} days.", items=len(usable), days=len(views))
    fetch_all([layer for view in views for layer in view], fetching)

    writers = [Writer(path, grid, [band], job)]
    if count_path:
        count_band = Band(
            "clear_views", quantity=quantities.OTHER_RESULT, source=band.source, dates=band.dates
        )
        writers.append(Writer(count_path, grid, [count_band], job))

    def compute(tile: Window) -> tuple[list[Floats], Integers]:
        values = np.stack([mosaic(view, tile)[0] for view in views], axis=-1)
        median, clear_views = _median_and_count(values)
        outputs = [median[None], clear_views[None].astype(np.float32)]
        return outputs[: len(writers)], np.bincount(clear_views.ravel(), minlength=len(views) + 1)

    cells_by_views = np.sum(write_tiles(compute, writers, writing, bands=len(views)), axis=0)
    shutil.rmtree(folder, ignore_errors=True)
    return _summarise(cells_by_views, scenes, catalog, job)


def _median_and_count(values: Floats) -> tuple[Floats, Integers]:
    """Over the last axis, without NaN. This sorts `values`, and is faster than np.nanmedian."""
    values.sort(axis=-1)  # NaN goes last
    count = np.count_nonzero(~np.isnan(values), axis=-1)
    middle_ranks = np.stack([(count - 1) // 2, count // 2], axis=-1)
    return np.take_along_axis(values, middle_ranks, -1).mean(axis=-1), count


def _search(catalog: Catalog, grid: Grid, settings: CompositeSettings, job: Job) -> list[Item]:
    """The items with the bands for the index, the latest processing of a scene first."""
    query = Query(
        collection=settings.collection,
        bounds=bounds_in_degrees(grid),
        days=settings.days,
        max_cloud=settings.max_cloud,
    )
    candidates = catalog.search(query, job)
    items = [
        item
        for item in candidates
        if assets_for_index(item, settings.index) and item.id not in settings.skip
    ]
    if not items:
        raise InputError(
            "'{catalog}' has no Sentinel-2 item with the bands for {index} over the grid from "
            "{first} to {last} with at most {cloud:g}% cloud ({others} lack a band). Widen the "
            "dates, allow more cloud, or try another collection.",
            catalog=catalog.name,
            index=settings.index.upper(),
            first=settings.days[0],
            last=settings.days[1],
            cloud=settings.max_cloud,
            others=len(candidates),
        )
    return sorted(items, key=lambda item: -int(item.properties.get("s2:sequence") or 0))


def _find_offsets(
    catalog: Catalog, items: list[Item], grid: Grid, index: str, job: Job
) -> list[tuple[Item, float]]:
    """The items that can be used, each with its reflectance offset. Others are warned of."""

    def offset_or_reason(item: Item) -> float | str:
        try:
            offset = with_assets(catalog, item, partial(item_offset, item, index, grid), job)
        except AssetMissing:
            return tr("a band's file is missing")
        if offset is None:
            return tr("no ground in it is dark enough to show whether its values have an offset")
        return offset

    outcomes = in_parallel(offset_or_reason, items, job)
    usable = []
    for item, outcome in zip(items, outcomes, strict=True):
        if isinstance(outcome, str):
            job.warn("Item '{item}' is left out: {reason}.", item=item.id, reason=outcome)
        else:
            usable.append((item, outcome))
    if not usable:
        raise InputError(
            "None of the {count} items from '{catalog}' can be used; in the last, {reason}. "
            "Try another collection or catalogue.",
            count=len(items),
            catalog=catalog.name,
            reason=outcomes[-1],
        )
    return usable


def _local_day(item: Item) -> date:
    """By solar time, so that the tiles of one pass share a day even across midnight in UTC."""
    return (item.time + timedelta(hours=item.bounds[0] / DEGREES_PER_HOUR)).date()


def _summarise(
    cells_by_views: Integers, scenes: list[Scene], catalog: Catalog, job: Job
) -> CompositeSummary:
    coverage = float(1 - cells_by_views[0] / cells_by_views.sum())
    if not coverage:
        raise InputError(
            "None of the {count} items from '{catalog}' has a clear view of the grid. Widen the "
            "dates.",
            count=len(scenes),
            catalog=catalog.name,
        )
    if coverage < GOOD_COVERAGE:
        job.warn(
            "No image has a clear view of {share:.1%} of the grid, which gets no data. A longer "
            "period may fill it.",
            share=1 - coverage,
        )
    verdict = tr(
        "{coverage:.1%} of the grid has a clear view. The median number of clear views of a cell "
        "is {views}. The composite uses {items} items from {days} days.",
        coverage=coverage,
        views=np.searchsorted(np.cumsum(cells_by_views), cells_by_views.sum() / 2),
        items=len(scenes),
        days=len(cells_by_views) - 1,
    )
    return CompositeSummary(
        verdict=verdict, coverage=coverage, cells_by_views=cells_by_views.tolist(), scenes=scenes
    )
