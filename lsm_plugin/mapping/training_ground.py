"""How a stack relates to the ground that a model was trained on.

A model's measured accuracy holds only for its training stack. So each map records whether it was
made from that stack, and where the model's landslides and mapped area lie.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import osr

from ..core.arrays import Integers
from ..core.errors import InputError
from ..core.job import Job
from ..core.subject import Subject
from ..learning.factors import Encoder
from ..learning.model import Model
from ..raster.checksum import cells_digest, checksum, grid_digest
from ..raster.crs import same_crs, spatial_reference, transform_points
from ..raster.grid import Grid
from ..raster.lineage import Lineage, pack_cells
from ..raster.runner import scan_tiles
from ..raster.source import Source, Values
from ..raster.window import Window
from ..sampling.mapped_area import outline_from_samples

MAX_CELL_SIZE_RATIO = 1.3  # 25 m and 30 m pass, 20 m and 30 m do not
MIN_SAMPLES_UNCHANGED = 0.99  # as a share, for a stack to count as the training stack
SAME_VALUE = 1e-4  # relative and absolute
LARGEST_CELL_IN_DEGREES = 0.1


def refuse_other_cell_size(model: Model, stack: Source) -> None:
    """Raise InputError if the stack's cells are much larger or smaller than in training.

    Slope, curvature and wetness change with the cell size, so a model holds only at its own.
    """
    if not (model.grid or model.has_training):
        return
    trained_metres = math.sqrt(math.prod(_training_grid(model, stack.grid).cell_metres))
    stack_metres = math.sqrt(math.prod(stack.grid.cell_metres))
    if max(trained_metres / stack_metres, stack_metres / trained_metres) > MAX_CELL_SIZE_RATIO:
        raise InputError(
            "Layer '{layer}' has cells of {given:.3g} m, but the model was trained on cells of "
            "{trained:.3g} m, where the same slope or curvature means other ground. Derive the "
            "factors with CELL_SIZE={trained:.3g} from a DEM at least that fine, or train a model "
            "on these cells.",
            layer=stack.name,
            given=stack_metres,
            trained=trained_metres,
        )


class Fingerprint(NamedTuple):
    """What one tile contributes to the identity of a stack. Both parts add up over the tiles."""

    checksum: int
    unchanged_samples: int
    """The training samples in the tile at which the factors still have their training values."""


@dataclass(frozen=True, kw_only=True)
class StackIdentifier:
    """Identifies a stack by its values while its tiles are read, and compares it with training."""

    model_subject: Subject
    encoder: Encoder
    sample_rows: Integers
    sample_columns: Integers
    """With `sample_rows`, the cell of each training sample; off the grid in another CRS."""
    sample_values: Values
    """The training table. It has no rows if the model has no training record."""

    @classmethod
    def of(cls, model: Model, stack: Source) -> StackIdentifier:
        """Prepare to read the model's factors from a stack. Raises InputError if one is lacking."""
        rows = columns = np.empty(0, np.int64)
        values = np.empty((0, len(model.columns)), np.float32)
        if model.has_training:
            rows, columns = stack.grid.cells_at(model.training.x, model.training.y)
            values = model.training.table
            if not same_crs(_training_grid(model, stack.grid).crs, stack.grid.crs):
                rows = np.full_like(rows, -1)
        return cls(
            model_subject=model.subject,
            encoder=Encoder.of(model.factors, stack),
            sample_rows=rows,
            sample_columns=columns,
            sample_values=values,
        )

    def fingerprint(self, tile: Window, values: Values) -> Fingerprint:
        """Compute the fingerprint of a tile, given its values in `encoder.stack`."""
        inside = np.flatnonzero(tile.contains(self.sample_rows, self.sample_columns))
        rows, columns = (
            self.sample_rows[inside] - tile.row,
            self.sample_columns[inside] - tile.column,
        )
        encoded = self.encoder.columns(values[:, rows, columns]).T
        same = np.isclose(encoded, self.sample_values[inside], rtol=SAME_VALUE, atol=SAME_VALUE)
        return Fingerprint(checksum(values, tile), same.all(axis=1).sum())

    def subject(self, fingerprints: Iterable[Fingerprint], scenario: str) -> Subject:
        """Return the subject of the model's map of the stack, from all the tiles' fingerprints."""
        grid, total = self.encoder.stack.grid, Fingerprint(*np.sum(list(fingerprints), axis=0))
        samples = len(self.sample_rows)
        is_training_stack = samples and total.unchanged_samples >= MIN_SAMPLES_UNCHANGED * samples
        return replace(
            self.model_subject,
            grid=grid_digest(grid),
            ground=cells_digest(grid, total.checksum),
            on_training_ground=bool(is_training_stack) and not scenario,
            scenario=scenario,
        )


def subject_on(model: Model, stack: Source, scenario: str, job: Job) -> Subject:
    """Return the subject of the model's map of a stack, without making it. Reads every cell."""
    identifier = StackIdentifier.of(model, stack)
    factors = identifier.encoder.stack
    fingerprints = scan_tiles(
        lambda tile: identifier.fingerprint(tile, factors.read(tile)),
        stack.grid,
        job,
        bands=len(factors.bands),
    )
    return identifier.subject(fingerprints, scenario)


def map_lineage(model: Model, grid: Grid, subject: Subject) -> Lineage:
    """Return what a map on this grid records: its subject, and where the model was trained.

    The mapped area and the training landslides are brought to the grid's CRS. A model without a
    training record has neither.
    """
    if not model.has_training:
        return Lineage(subject=subject)
    training, training_grid = model.training, _training_grid(model, grid)
    if stored := model.manifest.get("mapped_area"):
        area = shapely.from_wkt(stored)
    else:
        area = outline_from_samples(training.x, training.y, training_grid)
    landslides = np.column_stack([training.x, training.y])[training.labels]
    if not same_crs(training_grid.crs, grid.crs):

        def reproject(places: NDArray) -> NDArray:
            return transform_points(places[:, 0], places[:, 1], training_grid.crs, grid.crs)

        area, landslides = shapely.transform(area, reproject), reproject(landslides)
        if not np.isfinite(area.bounds).all():  # beyond the reach of the grid's projection
            area, landslides = shapely.Polygon(), landslides[:0]
    rows, columns = grid.cells_at(landslides[:, 0], landslides[:, 1])
    decimals = max(0, 2 - math.floor(math.log10(grid.cell_x)))  # to a hundredth of a cell
    return Lineage(
        subject=subject,
        mapped_area=shapely.to_wkt(area, rounding_precision=decimals),
        landslides=pack_cells((rows * grid.width + columns)[grid.whole.contains(rows, columns)]),
    )


def _training_grid(model: Model, map_grid: Grid) -> Grid:
    if model.grid:
        return model.grid
    # Models of release 0.1.0 record no grid, but their samples lie at the centres of its cells.
    x, y = np.unique(model.training.x), np.unique(model.training.y)
    cell_x, cell_y = (float(np.diff(axis).min()) if len(axis) > 1 else 0 for axis in (x, y))
    cell_x, cell_y = cell_x or cell_y, cell_y or cell_x
    return Grid(
        height=round(np.ptp(y) / cell_y) + 1,
        width=round(np.ptp(x) / cell_x) + 1,
        west=x[0] - cell_x / 2,
        north=y[-1] + cell_y / 2,
        cell_x=cell_x,
        cell_y=cell_y,
        crs=model.held_out.crs if model.held_out else _likely_crs(cell_x, map_grid),
    )


def _likely_crs(cell_size: float, map_grid: Grid) -> str:
    """Such a model without folds has no CRS either. Its cell size tells degrees from lengths."""
    in_degrees = cell_size < LARGEST_CELL_IN_DEGREES
    if in_degrees == bool(spatial_reference(map_grid.crs).IsGeographic()):
        return map_grid.crs
    return osr.GetUserInputAsWKT("EPSG:4326") if in_degrees else map_grid.local_crs()
