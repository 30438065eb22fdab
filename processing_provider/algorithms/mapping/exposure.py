from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run

AMOUNTS = ("auto", "per_cell", "per_km2", "per_hectare", "per_m2")


class Exposure(Algorithm):
    """Counts buildings, measures roads and adds up people in each class, for each district.

    Points and buildings are counted, lines are measured in kilometres, and a raster is summed as
    people per cell. The districts are ranked by how much of the first asset lies on High or Very
    high ground.

    Separate parts of one feature are separate buildings, and a road drawn twice counts once. A
    raster whose unit or name says that it is a density is multiplied by each cell's area.

    The result is not a measure of risk. It takes no account of how far debris runs, or of how
    strong a building is.
    """

    title = "Exposure"
    keywords = "buildings, population, roads, elements at risk"

    def declare(self) -> Iterator[Any]:
        yield shared.classes()
        about = "Buildings, roads, or a raster of people per cell."
        yield p.layers("ASSETS", "Assets", about, p.ANY_LAYER, optional=False)
        yield p.features(
            "ZONES",
            "Districts",
            "By default the whole map is one district.",
            kind=p.POLYGONS,
            optional=True,
        )
        yield p.field(
            "ZONE_FIELD",
            "District name field",
            "By default the first text field.",
            "ZONES",
            optional=True,
        )
        rule_help = (
            "'inside' takes the class under a point inside the building. 'highest' also looks "
            "along its outline, and takes the highest class."
        )
        amounts_help = (
            "Whether the values are counts or densities. 'auto' goes by the raster's unit or name, "
            "such as people/km2, and assumes 'per_cell' if they say nothing."
        )
        yield from p.advanced(
            p.choice(
                "BUILDINGS", "A building's class", rule_help, choices.BUILDING_RULES, "inside"
            ),
            p.choice("AMOUNTS", "A raster's values", amounts_help, AMOUNTS, "auto"),
        )
        yield p.features_out("OUTPUT", "Ranked districts", p.POLYGONS)
        yield p.features_out("TABLE", "Exposure table", p.TABLE, "by default")
        yield from p.report_outputs()
        yield p.number_out("EXPOSED", "The first asset on High or Very high ground")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.planning.exposure import Districts, exposure
        from ....lsm_plugin.raster.classes import HIGH
        from ....lsm_plugin.reporting.results import Result
        from ...gui.class_layers import write_exposure

        classes = run.raster("CLASSES")
        layer = (
            run.features("ZONES", classes.grid, attributes=True) if run.is_set("ZONES") else None
        )
        districts = Districts.of(layer, run.text("ZONE_FIELD"), classes.grid)
        findings = exposure(
            classes,
            run.rasters_or_features("ASSETS", classes.grid),
            districts,
            highest_class=run.choice("BUILDINGS") == "highest",
            raster_values=run.choice("AMOUNTS"),
            job=run.job,
        )
        subject = run.subject_of(classes)
        run.out.write_findings(Result(findings, subject))
        write_exposure(
            run.out,
            findings,
            zones=districts.shapes,
            crs=classes.grid.crs,
            scenario=subject.scenario or "",
        )
        return {"EXPOSED": sum(findings.assets[0].total[HIGH:])}
