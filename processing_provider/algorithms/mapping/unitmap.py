from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import learner_parameters, shared
from ...framework import parameters as p
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class UnitMap(Algorithm):
    """Trains, validates and maps by polygon: slope units or catchments.

    Each unit gets the mean and standard deviation of every continuous factor, the mean of every
    trigger, and the share of every class. A unit counts as failed if a landslide's inner point lies
    in it, or a landslide covers a tenth of it. Units outside the mapped area are mapped, but not
    used for training.

    The classes rank whole units against each other, so they have a legend of their own. Scattered
    polygons are refused. To rate parcels or sites, make the map of cells, and give its classes to
    'Exposure' or to QGIS's 'Zonal statistics'.
    """

    title = "Map by unit"
    keywords = "slope units, catchments, zonal"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield shared.inventory()
        units_help = "From 'Slope units', or other polygons that tile the ground."
        yield p.features("UNITS", "Units", units_help, kind=p.POLYGONS)
        yield shared.mapped_area("By default the inventory's convex hull, with a margin.")
        yield shared.event_date()
        yield from learner_parameters.learner("auto")
        yield from p.advanced(*shared.folds(), shared.admit(), shared.seed())
        yield p.features_out("OUTPUT", "Susceptibility by unit", p.POLYGONS)
        yield p.raster_out("CLASSES", "Classes as a raster", "on request")
        yield from p.report_outputs()
        yield p.number_out("AUC_SPATIAL", "AUC by spatial blocks")
        yield shared.auc_slope()
        yield p.number_out("AUC_RANDOM", "AUC by a random split")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.workflows.by_unit import map_units, save_unit_classes
        from ...framework.settings import train_settings
        from ...gui.class_layers import write_units

        stack = run.training_stack()
        layer = run.features("UNITS", stack.grid, attributes=True)
        fitting, saving = run.job.split(9, 1)
        mapped = map_units(
            stack,
            layer,
            landslides=run.features("INVENTORY", stack.grid),
            area=run.optional_features("AREA", stack.grid),
            settings=train_settings(run),
            job=fitting,
        )
        if run.out.optional_path("CLASSES") or run.out.optional_path("REPORT"):
            save_unit_classes(mapped, layer.name, run.out.path("CLASSES"), saving)
        run.out.write_findings(Result(mapped.findings, mapped.lineage.subject))
        write_units(run.out, "OUTPUT", mapped, layer)
        spatial, random = mapped.findings.training.spatial, mapped.findings.training.random
        return {
            "AUC_SPATIAL": spatial and spatial["auc"].mean,
            "AUC_SLOPE": mapped.findings.training.auc_slope,
            "AUC_RANDOM": random and random["auc"].mean,
        }
