"""Mapping susceptibility: applying a model, and its folds' models, to every cell of a stack."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely

from ..core.arrays import Integers
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..factors.gaps import count_gaps, factors_by_gap_count
from ..learning.factors import Encoder, Factor, column_factor, first_columns
from ..learning.learner import Predictor, susceptibility
from ..learning.model import HeldOut, Model
from ..learning.selected_stack import undo_selection
from ..raster import quantities
from ..raster.bands import Band
from ..raster.checksum import cells_digest, checksum
from ..raster.crs import same_crs
from ..raster.file import open_raster
from ..raster.lineage import lineage_of, write_lineage
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.window import Window
from ..raster.writer import Writer
from .cells import encoded_chunks, require_mapped_cells
from .classify import final_map_classes
from .scenario import FactorChange, apply_changes
from .training_ground import Fingerprint, StackIdentifier, map_lineage

MINOR_CLASS_SHARE = 0.05  # of the mapped cells


@dataclass(frozen=True)
class Coverage:
    """How many cells were mapped, and why others were not."""

    mapped_cells: int
    gaps: dict[int, str]
    """Counts of cells that are not mapped, each with the factors that they lack."""
    outside: int
    """Cells that have a factor but lack most, and are not mapped either."""
    unseen: dict[str, int]
    """For each categorical factor: mapped cells in a class that training never met."""


class _Output(NamedTuple):
    path: Path
    band: Band


@dataclass(frozen=True)
class _WrittenMaps:
    coverage: Coverage
    fingerprint: Fingerprint
    """The sum of the tiles' fingerprints of the stack."""
    digests: dict[Path, str]
    """The digest of each map's cells."""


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

    Parameters
    ----------
    out_of_fold
        Where to write a second map, in which each block is mapped by the model that never saw it.
    uniform
        Whether to give each trigger one value everywhere, so that the map is not of one storm.
    scenario
        How the stack was changed, in words. The map carries that label wherever it goes.

    Raises
    ------
    InputError
        If the stack does not suit the model, or the model cannot give a map that is asked for.
    """
    band = Band(_band_name(model, uniform, scenario), quantity=quantities.SUSCEPTIBILITY)
    if uniform:
        stack = _with_uniform_triggers(model, stack, job)
        scenario = "; ".join(filter(None, (scenario, tr("uniform rain"))))
    held_out = _require_held_out(model, stack) if out_of_fold else None
    outputs = [_Output(path, replace(band, basis="fitted"))]
    if out_of_fold:
        outputs.append(_Output(out_of_fold, replace(band, basis="out_of_fold")))
    identifier = StackIdentifier.of(model, stack)

    digests = {}
    if held_out and list(held_out.factors) != list(model.factors):
        # Each fold made its own selection, and may need factors that the final model does not.
        folds_step, job = job.split(1, 1)
        selection = undo_selection(stack, job.quiet)
        encoder = Encoder.of(held_out.factors, selection.full_stack if selection else stack)
        mapper = _TileMapper(model, encoder, held_out=held_out, identifier=None)
        digests = mapper.write([outputs.pop()], folds_step).digests
        held_out = None
    mapper = _TileMapper(model, identifier.encoder, held_out=held_out, identifier=identifier)
    written = mapper.write(outputs, job)

    _report_coverage(written.coverage, stack.name, job)
    lineage = map_lineage(model, stack.grid, identifier.subject([written.fingerprint], scenario))
    for map_path, cells in (written.digests | digests).items():
        write_lineage(map_path, replace(lineage, cells=cells))
    extent = shapely.box(*stack.grid.bounds)
    if lineage.mapped_area and not shapely.from_wkt(lineage.mapped_area).intersects(extent):
        job.warn(
            "Layer '{layer}' holds none of the ground that the model was trained on. Map its area "
            "of applicability too.",
            layer=stack.name,
        )
    return written.coverage


def record_final_map_classes(final_map: Path, out_of_fold: Path, job: Job) -> None:
    """Record the final map's classes in the out-of-fold map, for `classify` to match.

    `final_map` holds those classes, or else the final map itself, whose Jenks classes are meant.
    """
    with suppress(InputError):  # a map of under five values has no Jenks classes
        classes = final_map_classes(open_raster(final_map), job)
        write_lineage(out_of_fold, replace(lineage_of(open_raster(out_of_fold)), delivered=classes))


class _TileMapper:
    """Writes susceptibility in one pass over a stack, and counts what it meets on the way.

    With `held_out`, the last map is the out-of-fold one. With `identifier`, the pass also takes the
    stack's fingerprint.
    """

    def __init__(
        self,
        model: Model,
        encoder: Encoder,
        *,
        held_out: HeldOut | None,
        identifier: StackIdentifier | None,
    ) -> None:
        self.encoder, self.held_out, self.identifier = encoder, held_out, identifier
        self.predictor = model.predictor
        self.final_factors = [encoder.factors.index(factor) for factor in model.factors]
        self.column_factor = column_factor(encoder.factors)
        self.class_columns = _class_columns(encoder.factors)

    def write(self, outputs: Sequence[_Output], job: Job) -> _WrittenMaps:
        grid, names = self.encoder.stack.grid, self.encoder.stack.band_names
        writers = [Writer(path, grid, [band], job) for path, band in outputs]
        map_count = len(outputs)
        tallies = write_tiles(
            lambda tile: self._map_tile(tile, map_count, job), writers, job, bands=len(names)
        )
        gaps, unseen, fingerprint, checksums = np.split(
            sum(tallies), np.cumsum([len(names) + 1, len(names), 2])
        )
        coverage = Coverage(
            mapped_cells=int(writers[0].summary.cells[0]),
            gaps=factors_by_gap_count(names, gaps[:-1]),
            outside=int(gaps[-1]),
            unseen={name: int(count) for name, count in zip(names, unseen, strict=True) if count},
        )
        digests = {
            output.path: cells_digest(grid, total)
            for output, total in zip(outputs, checksums, strict=True)
        }
        return _WrittenMaps(coverage, Fingerprint(*fingerprint), digests)

    def _map_tile(self, tile: Window, map_count: int, job: Job) -> tuple[list[Values], Integers]:
        """The tally is one flat array, since it is kept on disk to resume a map in sheets."""
        values = self.encoder.stack.read(tile)
        fingerprint = self.identifier.fingerprint(tile, values) if self.identifier else (0, 0)
        maps = np.full((map_count, values[0].size), np.nan, np.float32)
        gaps, unseen = np.zeros(len(values) + 1, np.int64), np.zeros(len(values), np.int64)
        if self.held_out:
            x, y = self.encoder.stack.grid.centres(tile.rows, tile.columns)
            cell_folds = self.held_out.folds_at(x, y[:, None]).ravel()
        for cells, columns, missing in encoded_chunks(self.encoder, values, job):
            if missing is not None:
                gaps += count_gaps(missing)
            for factor, classes in self.class_columns.items():
                unseen[factor] += len(cells) - np.count_nonzero(columns[classes].max(axis=0))
            # This also stands in the out-of-fold map, in blocks without samples.
            maps[:, cells] = self._susceptibility(self.predictor, self.final_factors, columns)
            if self.held_out:
                for fold, predictor in enumerate(self.held_out.predictors):
                    if (in_fold := cell_folds[cells] == fold).any():
                        maps[-1, cells[in_fold]] = self._susceptibility(
                            predictor,
                            self.held_out.fold_factors[fold],
                            columns.compress(in_fold, axis=1),
                        )
        rasters = list(maps.reshape(map_count, 1, *tile.shape))
        checksums = [checksum(raster, tile) for raster in rasters]
        return rasters, np.array([*gaps, *unseen, *fingerprint, *checksums])

    def _susceptibility(
        self, predictor: Predictor, factors: Sequence[int], columns: Values
    ) -> Values:
        """Apply a predictor that uses only these of the encoder's factors."""
        if len(factors) < len(self.encoder.factors):
            columns = columns[np.isin(self.column_factor, factors)]
        return susceptibility(predictor, columns)


def _class_columns(factors: Sequence[Factor]) -> dict[int, slice]:
    """The one-hot columns of each categorical factor, by the factor's index."""
    return {
        index: slice(first, first + len(factors[index].categories))
        for index, first in enumerate(first_columns(factors))
        if factors[index].kind == "categorical"
    }


def _with_uniform_triggers(model: Model, stack: Source, job: Job) -> Source:
    """The model's factors, each trigger everywhere at its median among the training landslides."""
    factors, changes = Encoder.of(model.factors, stack).stack, []
    for index, factor in enumerate(model.factors):
        if factor.is_monotone:
            median = float(np.median(model.training_values(factor.name)[model.training.labels]))
            changes.append(FactorChange(index, scale=0, shift=median))
            job.info(
                "For the map under uniform rain, '{factor}' is {level:.4g} {unit} everywhere.",
                factor=factor.name,
                level=median,
                unit=factor.unit,
            )
    if not changes:
        raise InputError(
            "The model has no rain or other trigger among its factors, so its map needs no uniform "
            "version. Skip that output."
        )
    return apply_changes(factors, changes)


def _require_held_out(model: Model, stack: Source) -> HeldOut:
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


def _band_name(model: Model, uniform: bool, scenario: str) -> str:
    name = "susceptibility under uniform rain" if uniform else "susceptibility"
    if scenario:
        return f"scenario {name}"
    if not uniform and any(factor.role == "trigger" for factor in model.factors):
        return f"event-conditioned {name}"
    return name


def _report_coverage(coverage: Coverage, layer: str, job: Job) -> None:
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
        tell = job.warn if count > MINOR_CLASS_SHARE * coverage.mapped_cells else job.note
        tell(
            "{count:,} cells are in a class of '{factor}' that training never met. "
            "They are mapped from the other factors.",
            count=count,
            factor=name,
        )
