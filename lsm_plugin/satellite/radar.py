"""A disturbance score from Sentinel-1, by loss of coherence and change of backscatter."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np

from ..core.arrays import Doubles, Floats
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.period import Period
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.runner import write_tiles
from ..raster.source import Source
from ..raster.window import Window
from ..raster.writer import Writer
from .hyp3 import RadarImage, water_masks
from .radar_pairs import ImagePair, pair_images

FULL_SCORE_DECIBELS = 6.0
"""The change of backscatter that scores 1, in decibels. Halving or doubling then scores 0.5."""
MIN_COHERENCE = 0.25  # below it there is none to lose, since noise alone gives as much


class RadarPaths(NamedTuple):
    """Where to write the score and, if they are wanted, its two parts."""

    score: Path
    coherence_loss: Path | None = None
    backscatter_change: Path | None = None


@dataclass(frozen=True, kw_only=True)
class PairSummary:
    """Images of one track and channel that were compared. The fields are keys of results files."""

    direction: str
    """Ascending or descending, in the user's language."""
    time: str
    """The track's time of day, UTC."""
    channel: str
    """Such as 'coherence VV' or 'gamma0 VH'."""
    before: list[str]
    after: list[str]
    """The names of the files on either side of the event."""
    masked: bool
    """Whether layover and shadow were masked."""


@dataclass(frozen=True, kw_only=True)
class RadarSummary:
    """What the radar products showed. The fields are keys of results files."""

    result_kind: ClassVar[str] = "radar"

    verdict: str
    coverage: float
    """The share of the grid that has a score."""
    mean_coherence_loss: float | None
    """As a share of the earlier coherence; None if no coherence was compared."""
    mean_backscatter_change: float | None
    """In decibels, up or down; None if no backscatter was compared."""
    pairs: list[PairSummary]


@dataclass(frozen=True)
class _PairOnGrid:
    before: list[Source]
    after: list[Source]

    @classmethod
    def of(cls, pair: ImagePair, grid: Grid) -> _PairOnGrid:
        return cls(
            [image.on_grid(grid, pair.layover_paths) for image in pair.before],
            [image.on_grid(grid, pair.layover_paths) for image in pair.after],
        )

    def read(self, window: Window) -> Floats:
        """Before and after, as two layers. Overlapping frames are averaged."""
        return np.array(
            [
                _nan_mean((image.read(window)[0] for image in side), window)
                for side in (self.before, self.after)
            ]
        )


def write_radar_change(
    images: Sequence[RadarImage],
    event: Period,
    grid: Grid,
    job: Job,
    *,
    speckle_window: int,
    paths: RadarPaths,
) -> RadarSummary:
    """Write a score of disturbance, from 0 to 1, by comparing images from either side of an event.

    The score is the mean of whichever of two parts a cell has: the share of its coherence that was
    lost, and its change of backscatter over FULL_CHANGE, at most 1. Each part is first averaged
    over the tracks and polarisations. Water gets no score.

    Parameters
    ----------
    speckle_window
        The side of the square, in cells, over which backscatter is averaged. An odd number.

    Raises
    ------
    InputError
        If no images can be compared, or a wanted output would be empty.
    """
    if speckle_window % 2 == 0:
        raise InputError(
            "A window of {size} cells has no middle. Give an odd number.", size=speckle_window
        )
    pairs = pair_images(images, event, job)
    coherence_pairs = [_PairOnGrid.of(pair, grid) for pair in pairs if pair.is_coherence]
    backscatter_pairs = [_PairOnGrid.of(pair, grid) for pair in pairs if not pair.is_coherence]
    water = water_masks(images, grid)

    def compute(tile: Window) -> tuple[list[Floats], Doubles]:
        losses, changes = [], []
        for pair in coherence_pairs:
            job.check_cancelled()
            losses.append(_coherence_loss(pair, tile))
        for pair in backscatter_pairs:
            job.check_cancelled()
            changes.append(_backscatter_change(pair, tile, speckle_window))
        loss, change = _nan_mean(losses, tile), _nan_mean(changes, tile)
        for mask in water:
            is_water = mask.read(tile)[0] == 1
            loss[is_water] = change[is_water] = np.nan
        score = _nan_mean([loss, np.minimum(change / FULL_SCORE_DECIBELS, 1)], tile)
        layers = (score, loss, change)
        sums = [np.nansum(layer, dtype=np.float64) for layer in layers]
        counts = [np.count_nonzero(~np.isnan(layer)) for layer in layers]
        outputs = [layer[None] for layer, path in zip(layers, paths, strict=True) if path]
        return outputs, np.array([sums, counts])

    bands = _output_bands(pairs)
    writers = [
        Writer(path, grid, [band], job) for path, band in zip(paths, bands, strict=True) if path
    ]
    sums, counts = np.sum(write_tiles(compute, writers, job, bands=8), axis=0)
    scored_cells = counts[0]
    if not scored_cells:
        raise InputError(
            "The radar products have no usable cell on the grid. Check that they cover it."
        )
    for band, path, count in zip(bands, paths, counts, strict=True):
        if path and not count:
            raise InputError("The radar products give no {name}. Skip that output.", name=band.name)
    _, mean_loss, mean_change = (
        float(total / count) if count else None for total, count in zip(sums, counts, strict=True)
    )
    coverage = float(scored_cells / (grid.height * grid.width))
    verdict = tr(
        "Radar observed {coverage:.1%} of the grid. Pairs of images compared: {coherence} of "
        "coherence and {backscatter} of backscatter. Satellite tracks used: {tracks}. Vegetation "
        "loses much of its coherence in twelve days without any event, so calibrate the score "
        "before you rely on it.",
        coverage=coverage,
        coherence=len(coherence_pairs),
        backscatter=len(backscatter_pairs),
        tracks=len({pair.track_time for pair in pairs}),
    )
    return RadarSummary(
        verdict=verdict,
        coverage=coverage,
        mean_coherence_loss=mean_loss,
        mean_backscatter_change=mean_change,
        pairs=[_summarise_pair(pair, grid) for pair in pairs],
    )


def _output_bands(pairs: Sequence[ImagePair]) -> list[Band]:
    """In the order of `RadarPaths`."""
    first_day = min(image.first_day for pair in pairs for image in pair.before + pair.after)
    last_day = max(image.last_day for pair in pairs for image in pair.after)
    radar_band = partial(
        Band,
        quantity=quantities.RADAR_DISTURBANCE,
        source="Sentinel-1, ASF HyP3",
        dates=(str(first_day), str(last_day)),
    )
    return [
        radar_band("radar disturbance"),
        radar_band("coherence loss"),
        radar_band("backscatter change", unit="dB"),
    ]


def _summarise_pair(pair: ImagePair, grid: Grid) -> PairSummary:
    # Sentinel-1 ascends at dusk and descends at dawn.
    solar_hour = (pair.track_seconds / 3600 + grid.middle_degrees[0] / 15) % 24
    return PairSummary(
        direction=tr("ascending") if solar_hour >= 12 else tr("descending"),
        time=pair.track_time,
        channel=pair.before[0].channel,
        before=[image.name for image in pair.before],
        after=[image.name for image in pair.after],
        masked=bool(pair.layover_paths),
    )


def _nan_mean(layers: Iterable[Floats], window: Window) -> Floats:
    """Each cell's mean over the layers that have a value there; NaN if none has."""
    total, count = np.zeros(window.shape, np.float32), np.zeros(window.shape, np.float32)
    for layer in layers:
        total += np.nan_to_num(layer)
        count += ~np.isnan(layer)
    with np.errstate(invalid="ignore"):
        return total / count


def _coherence_loss(pair: _PairOnGrid, tile: Window) -> Floats:
    """The share of the earlier coherence that is gone."""
    before, across_event = pair.read(tile)
    loss = np.clip(1 - across_event / before, 0, 1)
    return np.where(before >= MIN_COHERENCE, loss, np.float32("nan"))


def _backscatter_change(pair: _PairOnGrid, tile: Window, side: int) -> Floats:
    """The size of the change in decibels, up or down, with power summed over a moving square."""
    grown = tile.grown(side // 2)
    power = pair.read(grown)
    observed = ~np.isnan(power[0] + power[1])
    power[:, ~observed] = 0
    # Shifted copies are added, since a running sum would round differently in each tile.
    column_sums = reduce(np.add, (power[:, row : row + tile.height] for row in range(side)))
    before, after = reduce(
        np.add, (column_sums[:, :, column : column + tile.width] for column in range(side))
    )
    with np.errstate(invalid="ignore", divide="ignore"):
        decibels = np.abs(10 * np.log10(after / before))
    return np.where(observed[tile.slices_in(grown)], decibels, np.float32("nan"))
