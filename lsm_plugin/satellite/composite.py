"""The median of an index over the clear views of a period."""

from __future__ import annotations

import shutil
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.resume import resume_folder
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.runner import write_tiles
from ..raster.source import Values
from ..raster.writer import Writer
from .catalog import Catalog, Item, Query
from .fetch import AssetMissing, Fetched, degrees_of, fetch_all, in_parallel, mosaic, with_assets
from .sentinel2 import assets_for, masked_index, offset_of

WELL_COVERED = 0.95


@dataclass(frozen=True, kw_only=True)
class CompositeSettings:
    index: str
    days: tuple[date, date]
    collection: str
    max_cloud: float
    cloud_margin: float
    """Metres."""
    name: str = ""
    skip: tuple[str, ...] = ()
    """Ids of items."""


@dataclass(frozen=True)
class Scene:
    id: str
    day: str
    cloud: float | None
    offset: float


@dataclass(frozen=True, kw_only=True)
class Composite:
    result_kind: ClassVar[str] = "composite"

    verdict: str
    coverage: float
    """The share of the grid with a clear view."""
    cells_by_views: list[int]
    scenes: list[Scene]


def composite(
    catalog: Catalog,
    grid: Grid,
    settings: CompositeSettings,
    path: Path,
    count_path: Path | None,
    job: Job,
) -> Composite:
    index, offsets = settings.index, _offsets(catalog, grid, settings, job.part(0, 0.05))
    items = [item for item, _ in offsets]
    days = sorted({str(item.time.date()) for item in items})
    band = Band(
        settings.name or index, source=f"Sentinel-2, {catalog.name}", dates=(days[0], days[-1])
    )
    folder = resume_folder(
        grid,
        settings.index,
        settings.days,
        settings.collection,
        settings.cloud_margin,
        catalog.name,
    )
    views: dict[date, list[Fetched]] = {}
    for item, offset in offsets:
        view = partial(masked_index, item, index, offset, settings.cloud_margin, grid)
        views.setdefault(_local_day(item), []).append(
            Fetched(item.id, grid, (band,), catalog, item, view, folder, job)
        )
    job.info("Reading {items} items of {days} days.", items=len(items), days=len(views))
    fetch_all([layer for layers in views.values() for layer in layers], job.part(0.05, 0.9))

    def reduce(tile: Window) -> tuple[list[Values], NDArray[np.int64]]:
        values = np.stack([mosaic(layers, tile)[0] for layers in views.values()], axis=-1)
        values.sort(axis=-1)  # NaN goes last
        clear = np.count_nonzero(~np.isnan(values), axis=-1)
        middle = np.take_along_axis(values, np.stack([(clear - 1) // 2, clear // 2], axis=-1), -1)
        maps = [middle.mean(axis=-1)[None], clear[None].astype(np.float32)]
        return maps[: len(writers)], np.bincount(clear.ravel(), minlength=len(views) + 1)

    writers = [Writer(path, grid, [band], job)]
    if count_path:
        counts = Band(
            "clear_views", quantity=quantities.OTHER_RESULT, source=band.source, dates=band.dates
        )
        writers.append(Writer(count_path, grid, [counts], job))
    cells = sum(write_tiles(reduce, writers, job.part(0.9, 1), bands=len(views)))
    shutil.rmtree(folder, ignore_errors=True)
    scenes = [
        Scene(item.id, str(item.time.date()), item.properties.get("eo:cloud_cover"), offset)
        for item, offset in offsets
    ]
    return _findings(np.asarray(cells), sorted(scenes, key=lambda scene: scene.day), catalog, job)


def _offsets(
    catalog: Catalog, grid: Grid, settings: CompositeSettings, job: Job
) -> list[tuple[Item, float]]:
    """The items that can be used, each with its offset."""

    def examine(item: Item) -> float | str:
        try:
            offset = with_assets(catalog, item, partial(offset_of, item, settings.index, grid), job)
        except AssetMissing:
            return tr("a band's file is missing")
        return tr("nothing in it is dark enough to show its offset") if offset is None else offset

    items, usable = _search(catalog, grid, settings, job), []
    for item, found in zip(items, in_parallel(examine, items, job), strict=True):
        if isinstance(found, str):
            job.warn("Item '{item}' is left out: {reason}.", item=item.id, reason=found)
        else:
            usable.append((item, found))
    if not usable:
        raise InputError(
            "None of the {count} items from '{catalog}' can be used; in the last, {reason}. "
            "Try another collection or catalogue.",
            count=len(items),
            catalog=catalog.name,
            reason=found,
        )
    return usable


def _search(catalog: Catalog, grid: Grid, settings: CompositeSettings, job: Job) -> list[Item]:
    """Those that lie on top come first."""
    query = Query(
        collection=settings.collection,
        bounds=degrees_of(grid),
        days=settings.days,
        max_cloud=settings.max_cloud,
    )
    found = catalog.search(query, job)
    items = [
        item for item in found if assets_for(item, settings.index) and item.id not in settings.skip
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
            others=len(found),
        )
    return sorted(items, key=lambda item: -int(item.properties.get("s2:sequence") or 0))


def _local_day(item: Item) -> date:
    """Tiles of one pass are one view, also where it crosses midnight in UTC."""
    return (item.time + timedelta(hours=item.bounds[0] / 15)).date()


def _findings(cells: NDArray, scenes: list[Scene], catalog: Catalog, job: Job) -> Composite:
    coverage = float(1 - cells[0] / cells.sum())
    if not coverage:
        raise InputError(
            "None of the {count} items from '{catalog}' has a clear view of the grid. Widen the "
            "dates.",
            count=len(scenes),
            catalog=catalog.name,
        )
    if coverage < WELL_COVERED:
        job.warn(
            "{share:.1%} of the grid was never seen clear. Wider dates may fill it.",
            share=1 - coverage,
        )
    typical = np.searchsorted(np.cumsum(cells), cells.sum() / 2)
    verdict = tr(
        "{coverage:.1%} of the grid has a clear view, and the median cell has {views}, from "
        "{items} items of {days} days.",
        coverage=coverage,
        views=typical,
        items=len(scenes),
        days=len(cells) - 1,
    )
    return Composite(
        verdict=verdict, coverage=coverage, cells_by_views=cells.tolist(), scenes=scenes
    )
