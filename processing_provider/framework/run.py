"""`Run`, through which an algorithm reads its parameters and writes its outputs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.staging import Staging
from ...lsm_plugin.core.subject import Subject
from ...lsm_plugin.factors.external.factor_raster import read_as_factors
from ...lsm_plugin.raster.align import align
from ...lsm_plugin.raster.file import Raster
from ...lsm_plugin.raster.grid import Grid
from ...lsm_plugin.raster.lineage import lineage_of, subject_of
from ...lsm_plugin.raster.source import Source
from ...lsm_plugin.vector.burning import Burner, area_burner
from .arguments import Arguments
from .destinations import Destinations
from .layer_reader import LayerReader
from .outputs import Outputs

if TYPE_CHECKING:
    from ...lsm_plugin.learning.model import Model
    from ...lsm_plugin.validation.bootstrap import LiftSettings


class Run(LayerReader):
    """One run of an algorithm, as `Algorithm.execute` receives it.

    Read every parameter through it. It checks the value, converts it for the engine, records it
    in the provenance that outputs carry, and keeps outputs from overwriting inputs::

        grid = run.raster("GRID").grid
        roads = run.features("INPUT", grid)
        factor = distance(roads, grid, run.job, run.text("NAME"))
        save_factors(factor, run.out.path("OUTPUT"), run.job)

    Its methods for text, numbers, choices and files are in `ValueReader`, and those for layers in
    `LayerReader`. The ones here read parameters that `shared.py` declares for many algorithms.

    Attributes
    ----------
    job
        Progress, cancelling, messages and threads. Pass it to the engine.
    out
        The paths to write to, and the writers of reports and vector layers.
    context
        QGIS's processing context, for the rare algorithm that needs the project.
    """

    def __init__(self, arguments: Arguments, job: Job, staging: Staging) -> None:
        destinations = Destinations(arguments, job, staging)
        super().__init__(arguments, job, staging, destinations)
        self.out = Outputs(arguments, job, staging, destinations)

    def scheduler(self) -> str:
        """Read the Dask SCHEDULER's address, or ''. It changes no result, so is not recorded."""
        if not self._arguments.definition("SCHEDULER"):
            return ""
        return self._arguments.convert("SCHEDULER", "String").strip()

    def training_stack(self) -> Raster:
        """Open STACK for training, refusing a band that could hold either classes or amounts."""
        return read_as_factors(self.raster_of(self._raster_layer("STACK")), self.job, ask=True)

    def model_and_stack(self) -> tuple[Model, Raster]:
        """Load MODEL, and open STACK with each factor read as it was in training.

        Raises
        ------
        InputError
            If the stack's cell size does not suit the model.
        """
        from ...lsm_plugin.learning.model import load_model
        from ...lsm_plugin.mapping.training_ground import refuse_other_cell_size
        from .factor_layers import stack_for_model

        model = load_model(self.file("MODEL"))
        stack = stack_for_model(self.raster_of(self._raster_layer("STACK")), model, self.job)
        refuse_other_cell_size(model, stack)
        return model, stack

    def optional_slope(self, mapped: Raster) -> Source | None:
        """Take the slope from STACK, on the grid of the map `mapped`; None if STACK is not set."""
        from ...lsm_plugin.validation.slope_baseline import slope_from_stack

        return slope_from_stack(self.raster("STACK"), mapped) if self.is_set("STACK") else None

    def optional_area(self, grid: Grid, name: str = "AREA") -> Burner | None:
        """Read polygons, ready to be rasterised on the grid; None if the parameter is not set."""
        return area_burner(self.features(name, grid), grid) if self.is_set(name) else None

    def optional_domain(self, grid: Grid) -> Source | None:
        """Open the DOMAIN mask, resampled to the grid; None if it is not set."""
        mask = self.optional_raster("DOMAIN")
        return align(mask.require_one_band(), grid, nearest=True) if mask else None

    def lift_settings(self) -> LiftSettings:
        """Read the parameters that `shared.bootstrap` declares."""
        from ...lsm_plugin.validation.bootstrap import LiftSettings

        return LiftSettings(
            block_metres=self.number("BLOCK_SIZE"),
            resamples=self.integer("RESAMPLES"),
            seed=self.integer("SEED"),
        )

    def subject_of(self, mapped: Raster) -> Subject:
        """Identify the model, ground and scenario behind a susceptibility map or its classes.

        The raster's metadata is checked against every cell only if RESULTS is to be written.
        """
        if self.out.optional_path("RESULTS"):
            return subject_of(mapped, self.job.quiet)
        return lineage_of(mapped).subject

    def refuse_testing_on_factors(self, factors: tuple[str, ...], tests: str) -> None:
        """Refuse a layer that is in one of the parameters `factors` and in the parameter `tests`.

        Call it after those parameters have been read.
        """
        inputs = self.job.provenance["inputs"]
        test_sources = {layer["source"] for layer in inputs.get(tests, ())}
        for layer in (layer for name in factors for layer in inputs.get(name, ())):
            if layer["source"] in test_sources:
                raise InputError(
                    "Layer '{layer}' is both a factor and a footprint, so the map would be tested "
                    "on what it was taught. Leave it out of the factors.",
                    layer=layer["name"],
                )
