"""Susceptibility for every cell of a stack."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..factors.gaps import count_gaps, shared_gaps
from ..learning.factors import Encoder, owners_of
from ..learning.learner import Predictor, susceptibility
from ..learning.model import HeldOut, Model
from ..learning.selected import before_selection
from ..raster import quantities
from ..raster.bands import Band
from ..raster.checksum import cells_digest, checksum
from ..raster.file import open_raster
from ..raster.grid import Grid, Window, same_crs
from ..raster.lineage import lineage_of, write_lineage
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.writer import Writer
from .cells import CHUNK, require_mapped_cells
from .classify import delivered_classes
from .ground import Ground, map_lineage
from .scenario import Change, changed

RARE_CLASSES = 0.05


@dataclass(frozen=True)
class Coverage:
    mapped_cells: int
    gaps: dict[int, str]
    """Counts of cells that are not mapped, each with the factors that they lack."""
    outside: int
    """Cells that have a factor but lack most, and are not mapped either."""
    unseen: dict[str, int]
    """For each categorical factor: mapped cells in a class that training never met."""


@dataclass(frozen=True)
class _Written:
    coverage: Coverage
    ground_tallies: NDArray[np.int64]
    digests: list[str]
    """Of each map's cells."""


def predict(
    model: Model,
    stack: Source,
    path: Path,
    job: Job,
    *,
    out_of_fold: Path | None = None,
    uniform: bool = False,
    scenario: str = "",
) -> Coverage:
    """Write the model's susceptibility, from 0 to 1, for each cell that has all its factors.

    With `uniform`, the triggers are levelled out, so that the map is not of one storm. `scenario`
    says in words how the stack was changed; the map carries that label wherever it goes.
    """
    bands = [_band(model, basis, uniform, scenario) for basis in ("fitted", "out_of_fold")]
    if uniform:
        stack = _with_uniform_triggers(model, stack, job)
        scenario = "; ".join(filter(None, (scenario, tr("uniform rain"))))
    held = _held_out(model, stack) if out_of_fold else None
    maps = list(zip(filter(None, (path, out_of_fold)), bands, strict=False))
    ground = Ground.of(model, stack)
    if held and list(held.factors) != list(model.factors):
        # Each fold made its own selection, and may need factors that the final model does not.
        wider = Encoder.of(held.factors, before_selection(stack, job)[1] or stack)
        unseen = _write(model, wider, None, held, maps[1:], job.part(0, 0.5))
        written = _write(model, ground.encoder, ground, None, maps[:1], job.part(0.5, 1))
        written = replace(written, digests=written.digests + unseen.digests)
    else:
        written = _write(model, ground.encoder, ground, held, maps, job)
    _judge(written.coverage, stack.name, job)
    lineage = map_lineage(model, stack.grid, ground.subject(written.ground_tallies, scenario))
    for (target, _), cells in zip(maps, written.digests, strict=True):
        write_lineage(target, replace(lineage, cells=cells))
    if not shapely.from_wkt(lineage.mapped_area).intersects(shapely.box(*stack.grid.bounds)):
        job.warn(
            "Layer '{layer}' holds none of the ground that the model was trained on. Map its area "
            "of applicability too.",
            layer=stack.name,
        )
    return written.coverage


def note_delivered_classes(delivered: Path, out_of_fold: Path, job: Job) -> None:
    """Record the delivered classes in the out-of-fold map, for `classify` to match.

    `delivered` holds those classes, or else the fitted map, whose Jenks classes are meant.
    """
    with suppress(InputError):  # a map of under five values has no Jenks classes
        classes = delivered_classes(open_raster(delivered), job)
        write_lineage(out_of_fold, replace(lineage_of(open_raster(out_of_fold)), delivered=classes))


def _write(
    model: Model,
    encoder: Encoder,
    ground: Ground | None,
    held: HeldOut | None,
    maps: list[tuple[Path, Band]],
    job: Job,
) -> _Written:
    """With `held`, the last map is the out-of-fold one."""
    factors, grid, owners = encoder.factors, encoder.stack.grid, owners_of(encoder.factors)
    one_hot = {
        i: slice(*np.searchsorted(owners, [i, i + 1]))
        for i, f in enumerate(factors)
        if f.kind == "categorical"
    }

    def mapped(predictor: Predictor, used: Sequence[int], columns: Values) -> Values:
        whole = len(used) == len(factors)
        return susceptibility(predictor, columns if whole else columns[np.isin(owners, used)])

    final = [factors.index(factor) for factor in model.factors]

    def map_tile(tile: Window) -> tuple[list[Values], NDArray[np.int64]]:
        values = encoder.stack.read(tile)
        identity = ground.tally(tile, values) if ground else (0, 0)
        values = values.reshape(len(factors), -1)
        out = np.full((len(maps), values.shape[1]), np.nan, np.float32)
        gaps, unseen = np.zeros(len(values) + 1, np.int64), np.zeros(len(values), np.int64)
        folds = _folds(held, grid, tile) if held else None
        for first in range(0, values.shape[1], CHUNK):
            job.check_cancelled()
            chunk = values[:, first : first + CHUNK]
            cells = np.arange(first, first + chunk.shape[1])
            if np.isnan(chunk.min()):
                missing = np.isnan(chunk)
                gaps += count_gaps(missing)
                whole = ~missing.any(axis=0)
                chunk, cells = chunk.compress(whole, axis=1), cells[whole]
            columns = encoder.columns(chunk)
            for index, rows in one_hot.items():
                unseen[index] += len(cells) - np.count_nonzero(columns[rows].max(axis=0))
            out[:, cells] = mapped(model.predictor, final, columns)
            if held and folds is not None:
                for fold, pair in enumerate(zip(held.predictors, held.fold_factors, strict=True)):
                    if (here := folds[cells] == fold).any():
                        out[-1, cells[here]] = mapped(*pair, columns.compress(here, axis=1))
        layers = list(out.reshape(-1, 1, *tile.shape))
        checksums = [checksum(layer, tile) for layer in layers]
        return layers, np.array([*gaps, *unseen, *identity, *checksums])

    writers = [Writer(path, grid, [band], job) for path, band in maps]
    gaps, unseen, identity, checksums = np.split(
        sum(write_tiles(map_tile, writers, job, bands=len(factors))),
        np.cumsum([len(factors) + 1, len(factors), 2]),
    )
    names = encoder.stack.names
    coverage = Coverage(
        int(writers[0].summary.cells[0]),
        shared_gaps(names, gaps[:-1]),
        int(gaps[-1]),
        {name: int(count) for name, count in zip(names, unseen, strict=True) if count},
    )
    return _Written(coverage, identity, [cells_digest(grid, each) for each in checksums])


def _with_uniform_triggers(model: Model, stack: Source, job: Job) -> Source:
    """The model's factors, each trigger everywhere at its median among the training landslides."""
    encoder, levels = Encoder.of(model.factors, stack), {}
    for index, factor in enumerate(model.factors):
        if factor.role == "trigger" and factor.kind == "continuous":
            column = model.training["table"][:, model.columns.index(factor.name)]
            level = levels[index] = float(np.median(column[model.training["labels"]]))
            job.info(
                "Uniform '{factor}': {level:.4g} {unit}",
                factor=factor.name,
                level=level,
                unit=factor.unit,
            )
    if not levels:
        raise InputError(
            "The model has no rain or other trigger among its factors, so its map needs no uniform "
            "version. Skip that output."
        )

    return changed(encoder.stack, [Change(index, 0, level) for index, level in levels.items()])


def _held_out(model: Model, stack: Source) -> HeldOut:
    if model.held_out is None:
        raise InputError(
            "The model was trained without folds, so it has no out-of-fold map. "
            "Train it with 2 or more, or skip that output."
        )
    if not same_crs(model.held_out.crs, stack.grid.crs):
        raise InputError(
            "Layer '{layer}' is not in the CRS that the model's blocks were laid out in. "
            "Use the training stack for the out-of-fold map, or skip that output.",
            layer=stack.name,
        )
    return model.held_out


def _folds(held: HeldOut, grid: Grid, tile: Window) -> NDArray[np.int64]:
    x, y = grid.centres(tile.rows, tile.columns)
    return held.folds_at(x, y[:, None]).ravel()


def _band(model: Model, basis: str, uniform: bool, scenario: str) -> Band:
    triggered = any(factor.role == "trigger" for factor in model.factors)
    name = "event-conditioned susceptibility" if triggered and not scenario else "susceptibility"
    name = "susceptibility under uniform rain" if uniform else name
    name = f"scenario {name}" if scenario else name
    return Band(name, quantity=quantities.SUSCEPTIBILITY, basis=basis)


def _judge(coverage: Coverage, layer: str, job: Job) -> None:
    for count, names in coverage.gaps.items():
        job.warn("{count:,} cells lack {factors}, and are not mapped.", count=count, factors=names)
    if coverage.outside:
        job.note("{count:,} cells lack most factors, and are not mapped.", count=coverage.outside)
    require_mapped_cells(coverage.mapped_cells, layer)
    for name, count in coverage.unseen.items():
        if count == coverage.mapped_cells:
            raise InputError(
                "No class of '{factor}' in layer '{layer}' is known to the model. "
                "Give the classes the names or codes that they had in training.",
                factor=name,
                layer=layer,
            )
        # A small class often has no sample; a large one means other ground or other codes.
        tell = job.warn if count > RARE_CLASSES * coverage.mapped_cells else job.note
        tell(
            "{count:,} cells are in a class of '{factor}' that training never met. "
            "They are mapped from the other factors.",
            count=count,
            factor=name,
        )
