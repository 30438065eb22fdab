"""Which ground a model is applied to: whether it may be, and whether it was tested there."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import osr

from ..core.errors import InputError
from ..core.job import Job
from ..core.subject import Subject
from ..learning.factors import Encoder
from ..learning.model import Model
from ..raster.checksum import cells_digest, checksum, grid_digest
from ..raster.grid import Grid, Window, same_crs, spatial_reference, transform_points
from ..raster.lineage import Lineage, packed_cells
from ..raster.runner import scan
from ..raster.source import Source, Values
from ..sampling.mapped_area import outline_around

OTHER_CELL_SIZE = 1.3  # a ratio; 25 m and 30 m pass, 20 m and 30 m do not
SAME_SAMPLES = 0.99  # of the training rows must be found again in the stack
LARGEST_CELL_IN_DEGREES = 0.1


def refuse_other_cell_size(model: Model, stack: Source) -> None:
    """Slope, curvature and wetness change with the cell size, so a model holds only at its own."""
    trained = math.sqrt(math.prod(_training_grid(model, stack.grid).cell_metres))
    given = math.sqrt(math.prod(stack.grid.cell_metres))
    if max(trained / given, given / trained) > OTHER_CELL_SIZE:
        raise InputError(
            "Layer '{layer}' has cells of {given:.3g} m, but the model was trained on cells of "
            "{trained:.3g} m, where the same slope or curvature means other ground. Derive the "
            "factors with CELL_SIZE={trained:.3g} from a DEM at least that fine, or train a model "
            "on these cells.",
            layer=stack.name,
            given=given,
            trained=trained,
        )


@dataclass(frozen=True)
class Ground:
    """Identifies a stack by its values while its tiles are read, and compares it with training."""

    model: Model
    encoder: Encoder
    rows: NDArray[np.int64]
    columns: NDArray[np.int64]
    """With `rows`, the cell of each training row; off the grid if that is in another CRS."""

    @classmethod
    def of(cls, model: Model, stack: Source) -> Ground:
        rows, columns = stack.grid.cells_at(model.training["x"], model.training["y"])
        if not same_crs(_training_grid(model, stack.grid).crs, stack.grid.crs):
            rows = np.full_like(rows, -1)
        return cls(model, Encoder.of(model.factors, stack), rows, columns)

    def tally(self, tile: Window, values: Values) -> NDArray[np.int64]:
        """The tile's checksum, and how many training rows it holds unchanged."""
        here = np.flatnonzero(tile.holds(self.rows, self.columns))
        at_samples = values[:, self.rows[here] - tile.row, self.columns[here] - tile.column]
        same = np.isclose(
            self.encoder.columns(at_samples).T, self.model.training["table"][here], 1e-4, 1e-4
        )
        return np.array([checksum(values, tile), same.all(axis=1).sum()])

    def subject(self, tallies: NDArray[np.int64], scenario: str) -> Subject:
        """From the sum of all tiles' tallies."""
        grid = self.encoder.stack.grid
        return replace(
            self.model.subject,
            grid=grid_digest(grid),
            ground=cells_digest(grid, tallies[0]),
            on_training_ground=bool(tallies[1] >= SAME_SAMPLES * len(self.rows)) and not scenario,
            scenario=scenario,
        )


def subject_on(model: Model, stack: Source, scenario: str, job: Job) -> Subject:
    """The subject of the model's map of a stack, without making that map. Reads every cell."""
    ground = Ground.of(model, stack)
    factors = ground.encoder.stack
    tallies = scan(
        lambda tile: ground.tally(tile, factors.read(tile)),
        stack.grid,
        job,
        bands=len(factors.bands),
    )
    return ground.subject(np.sum([*tallies], axis=0), scenario)


def map_lineage(model: Model, grid: Grid, subject: Subject) -> Lineage:
    """For a map on that grid: its subject, and where the model learned, in the grid's CRS."""
    trained = _training_grid(model, grid)
    x, y, labels = (model.training[name] for name in ("x", "y", "labels"))
    stored = model.record.get("mapped_area")
    area = shapely.from_wkt(stored) if stored else outline_around(x, y, trained)
    landslides = np.column_stack([x, y])[labels]
    if not same_crs(trained.crs, grid.crs):

        def moved(places: NDArray) -> NDArray:
            return transform_points(places[:, 0], places[:, 1], trained.crs, grid.crs)

        area, landslides = shapely.transform(area, moved), moved(landslides)
        if not np.isfinite(area.bounds).all():  # beyond the reach of the grid's projection
            area, landslides = shapely.Polygon(), landslides[:0]
    rows, columns = grid.cells_at(landslides[:, 0], landslides[:, 1])
    decimals = max(0, 2 - math.floor(math.log10(grid.cell_x)))
    return Lineage(
        subject=subject,
        mapped_area=shapely.to_wkt(area, rounding_precision=decimals),
        landslides=packed_cells((rows * grid.width + columns)[grid.whole.holds(rows, columns)]),
    )


def _training_grid(model: Model, given: Grid) -> Grid:
    if stored := model.record.get("grid"):
        return Grid(**stored)
    # Models of release 0.1.0 record no grid, but their samples lie at the centres of its cells.
    x, y = (np.unique(model.training[name]) for name in "xy")
    cell_x, cell_y = (float(np.diff(each).min()) if len(each) > 1 else 0 for each in (x, y))
    cell_x, cell_y = cell_x or cell_y, cell_y or cell_x
    height, width = round(np.ptp(y) / cell_y) + 1, round(np.ptp(x) / cell_x) + 1
    crs = model.held_out.crs if model.held_out else _likely_crs(cell_x, given)
    return Grid(height, width, x[0] - cell_x / 2, y[-1] + cell_y / 2, cell_x, cell_y, crs)


def _likely_crs(cell: float, given: Grid) -> str:
    """Such a model without folds has no CRS either. Its cells tell degrees from lengths."""
    in_degrees = cell < LARGEST_CELL_IN_DEGREES
    if in_degrees == bool(spatial_reference(given.crs).IsGeographic()):
        return given.crs
    return osr.GetUserInputAsWKT("EPSG:4326") if in_degrees else given.local_plane()
