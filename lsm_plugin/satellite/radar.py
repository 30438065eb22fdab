"""A disturbance score from Sentinel-1: loss of coherence, and change of backscatter."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.period import Period
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.writer import Writer
from .hyp3 import Image, water_of

DAY = 86_400
SAME_TRACK = 240  # seconds; the 175 tracks' times of day lie 494 s apart
LONGEST_GAP = 48  # days
FULL_CHANGE = 6.0  # decibels that score 1, so that halving or doubling scores 0.5
LEAST_COHERENCE = 0.25  # below it there is none to lose, since noise alone gives as much


@dataclass(frozen=True)
class Pair:
    """Images of one track and channel."""

    direction: str
    time: str
    channel: str
    before: list[str]
    after: list[str]
    masked: bool
    """For layover and shadow."""


@dataclass(frozen=True, kw_only=True)
class Radar:
    result_kind: ClassVar[str] = "radar"

    verdict: str
    coverage: float
    mean_coherence_loss: float | None
    mean_backscatter_change: float | None
    pairs: list[Pair]


def radar_change(
    images: Sequence[Image],
    event: Period,
    grid: Grid,
    window: int,
    paths: Sequence[Path | None],
    job: Job,
) -> Radar:
    """`paths` are for the score, the coherence loss and the backscatter change."""
    if window % 2 == 0:
        raise InputError("A window of {size} cells has no middle. Give an odd number.", size=window)
    pairs, sides, days = [], [], []
    for track in _tracks(images):
        layover = sorted({image.layover for image in track if image.layover})
        for channel in sorted({image.channel for image in track}):
            before, after = _around(event, [i for i in track if i.channel == channel], job)
            if before and after:
                old, new = ([image.name for image in side] for side in (before, after))
                pairs.append(Pair(*_pass_of(track[0], grid), channel, old, new, bool(layover)))
                sides.append(
                    [
                        [i.on(grid, [i.layover] if i.layover else layover) for i in side]
                        for side in (before, after)
                    ]
                )
                days += [day for image in (*before, *after) for day in image.days]
    _judge(pairs, len(images), event, job)
    water = water_of(images, grid)
    coherent = [pair.channel.startswith("coherence") for pair in pairs]

    def compute(tile: Window) -> tuple[list[Values], NDArray]:
        found: tuple[list[Values], list[Values]] = [], []
        for is_coherence, pair in zip(coherent, sides, strict=True):
            job.check_cancelled()
            found[not is_coherence].append(
                _loss(pair, tile) if is_coherence else _decibels(pair, tile, window)
            )
        loss, change = (_mean(each, tile.shape) for each in found)
        for mask in water:
            wet = mask.read(tile)[0] == 1
            loss[wet] = change[wet] = np.nan
        layers = [_mean([loss, np.minimum(change / FULL_CHANGE, 1)], tile.shape), loss, change]
        sums = [
            (np.nansum(each, dtype=np.float64), np.count_nonzero(~np.isnan(each)))
            for each in layers
        ]
        return [each[None] for each, path in zip(layers, paths, strict=True) if path], np.array(
            sums
        )

    shared: dict = {
        "quantity": quantities.RADAR_DISTURBANCE,
        "source": "Sentinel-1, ASF HyP3",
        "dates": (str(min(days)), str(max(days))),
    }
    bands = [
        Band("radar disturbance", **shared),
        Band("coherence loss", **shared),
        Band("backscatter change", unit="dB", **shared),
    ]
    writers = [
        Writer(path, grid, [band], job) for path, band in zip(paths, bands, strict=True) if path
    ]
    totals = np.sum(write_tiles(compute, writers, job, bands=8), axis=0)
    if not totals[0, 1]:
        raise InputError(
            "The radar products have no usable cell on the grid. Check that they cover it."
        )
    for band, path, cells in zip(bands, paths, totals[:, 1], strict=True):
        if path and not cells:
            raise InputError("The radar products give no {name}. Skip that output.", name=band.name)
    _, loss, change = (float(total / cells) if cells else None for total, cells in totals)
    coverage = float(totals[0, 1] / (grid.height * grid.width))
    verdict = tr(
        "Radar observed {coverage:.1%} of the grid. Pairs of coherence: {coherence}; of "
        "backscatter: {backscatter}; tracks: {tracks}. Over vegetation, twelve days take much of "
        "the coherence without any event, so calibrate the score before you rely on it.",
        coverage=coverage,
        coherence=sum(coherent),
        backscatter=len(pairs) - sum(coherent),
        tracks=len({pair.time for pair in pairs}),
    )
    return Radar(
        verdict=verdict,
        coverage=coverage,
        mean_coherence_loss=loss,
        mean_backscatter_change=change,
        pairs=pairs,
    )


def _tracks(images: Iterable[Image]) -> list[list[Image]]:
    """Images from different tracks see a slope from different angles, and cannot be compared."""
    tracks: list[list[Image]] = []
    for image in sorted(images, key=lambda image: image.seconds):
        for track in tracks:
            if abs((image.seconds - track[0].seconds + DAY / 2) % DAY - DAY / 2) < SAME_TRACK:
                track.append(image)
                break
        else:
            tracks.append([image])
    return tracks


def _pass_of(image: Image, grid: Grid) -> tuple[str, str]:
    """Sentinel-1 ascends at dusk and descends at dawn."""
    evening = (image.seconds / 3600 + grid.middle_degrees[0] / 15) % 24 >= 12
    minutes = int(image.seconds // 60)
    return tr("ascending") if evening else tr("descending"), f"{minutes // 60:02}:{minutes % 60:02}"


def _around(event: Period, images: Sequence[Image], job: Job) -> tuple[list[Image], list[Image]]:
    """Those wholly before the event, and those that end after it. Coherence must span it."""
    before = [image for image in images if image.days[1] < event.first]
    after = [image for image in images if image.days[1] > event.last]
    if images[0].channel.startswith("coherence"):
        after = [image for image in after if image.days[0] < event.first]
        # A longer pair loses more by itself, so only pairs of one length are compared.
        shared = {_span(image) for image in before} & {_span(image) for image in after}
        before, after = (
            [i for i in side if _span(i) == min(shared, default=None)] for side in (before, after)
        )
    if before and after:
        # Later images show recovery, and earlier ones another season.
        last, first = max(i.days[1] for i in before), min(i.days[1] for i in after)
        before, after = (
            [i for i in before if i.days[1] == last],
            [i for i in after if i.days[1] == first],
        )
        if (first - last).days > LONGEST_GAP:
            job.warn(
                "'{before}' and '{after}' are {days} days apart, so the season shows as change.",
                before=before[0].name,
                after=after[0].name,
                days=(first - last).days,
            )
    for image in images:
        if image not in (before + after if before and after else []):
            job.warn(
                "'{file}' is left out. Of each track, the last image before the event and the "
                "first after it are compared; for coherence, a pair before it and an equally long "
                "pair across it.",
                file=image.name,
            )
    return before, after


def _span(image: Image) -> int:
    return (image.days[1] - image.days[0]).days


def _judge(pairs: Sequence[Pair], images: int, event: Period, job: Job) -> None:
    if not images:
        raise InputError(
            "No Sentinel-1 product of ASF HyP3 was found. Give the ZIPs, or their folder, with the "
            "file names that HyP3 gave them."
        )
    if not pairs:
        raise InputError(
            "Of the {count} radar images, no two of one track lie on either side of {event}. Check "
            "the date, and order both dates from the same path and direction.",
            count=images,
            event=event,
        )
    for pair in pairs:
        if not pair.masked:
            job.warn(
                "The track of {time} UTC has no layover and shadow map, so such slopes are not "
                "masked. Add an RTC product of that track.",
                time=pair.time,
            )


def _mean(layers: Iterable[Values], shape: tuple[int, int]) -> Values:
    """Of those that have a value."""
    total, count = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    for layer in layers:
        total += np.nan_to_num(layer)
        count += ~np.isnan(layer)
    with np.errstate(invalid="ignore"):
        return total / count


def _sides(pair: Sequence[Sequence[Source]], window: Window) -> list[Values]:
    return [_mean((image.read(window)[0] for image in side), window.shape) for side in pair]


def _loss(pair: Sequence[Sequence[Source]], tile: Window) -> Values:
    """The share of the earlier coherence that is gone."""
    before, across = _sides(pair, tile)
    return np.where(
        before >= LEAST_COHERENCE, np.clip(1 - across / before, 0, 1), np.float32("nan")
    )


def _decibels(pair: Sequence[Sequence[Source]], tile: Window, window: int) -> Values:
    """The size of the change, either way, in power summed over a window against speckle."""
    grown = tile.grown(window // 2)
    sides = np.array(_sides(pair, grown))
    seen = ~np.isnan(sides[0] + sides[1])
    sides[:, ~seen] = 0
    rows = reduce(np.add, (sides[:, n : n + tile.height] for n in range(window)))
    before, after = reduce(np.add, (rows[:, :, n : n + tile.width] for n in range(window)))
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.where(
            seen[tile.within(grown)], np.abs(10 * np.log10(after / before)), np.float32("nan")
        )
