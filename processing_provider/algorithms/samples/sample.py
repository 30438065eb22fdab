from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Sample(Algorithm):
    """Makes the points that a model is trained on: one cell from each landslide, and stable points
    from the same kind of ground.

    A landslide smaller than a cell takes the cell under it. Any landslide that is left out is
    counted, with the reason. Stable points lie inside the mapped area, on cells that no landslide
    touches. The minimum slope and the excluded classes apply to landslides and stable points alike.
    If the land cover is a downloaded WorldCover, the strategies 'plausible' and 'restricted' leave
    out water automatically, unless you list other classes to exclude, or 'none'.

    For 1,000 landslides or fewer, several sets of stable points are drawn, and numbered in the
    field 'draw'. Training averages over these draws, so that the map depends little on the seed.
    """

    title = "Sample landslides and stable ground"
    keywords = "points, negatives, training data"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield shared.inventory()
        yield shared.mapped_area("By default the inventory's convex hull, with a margin.")
        yield p.choice(
            "STRATEGY",
            "Strategy",
            "Which ground is sampled. 'plausible' leaves out flat ground, which is too easy to "
            "call stable. 'restricted' keeps only the steeper ground where landslides are to be "
            "expected. 'random' takes any ground, and 'buffered' takes no stable point near a "
            "landslide. 'all' takes every cell, so landslide cells are as rare as on the ground.",
            choices.STRATEGIES,
            "plausible",
        )
        yield p.number(
            "RATIO",
            "Stable points per landslide",
            "In each draw.",
            default=1.0,
            least=0.1,
            most=100,
        )
        yield shared.exclude(
            "Class names or codes, comma-separated. To follow the two papers, exclude water and "
            "built-up land."
        )
        yield shared.event_date()
        yield shared.type_field()
        yield p.text(
            "TYPES",
            "Types to sample",
            "Values of the type field, comma-separated; by default all. No stable point is placed "
            "on a landslide of another type.",
        )
        yield from p.advanced(
            shared.landcover(),
            p.number(
                "MIN_SLOPE",
                "Minimum slope (degrees)",
                "By default 3 for 'plausible' and 10 for 'restricted'.",
                default=None,
                least=0,
                most=90,
            ),
            p.number(
                "BUFFER",
                "Buffer (m)",
                "For the strategy 'buffered': the least distance from a stable point to a "
                "landslide.",
                default=choices.BUFFER,
                least=0,
                most=100_000,
            ),
            p.number(
                "MAX_CELLS",
                "Most cells",
                "For the strategy 'all'. If there are more cells, landslide and stable cells are "
                "thinned by the same share.",
                default=choices.MAX_CELLS_SAMPLED,
                least=100,
                most=5_000_000,
            ),
            p.number(
                "MAX_LANDSLIDES",
                "Most landslides",
                "If there are more landslides, this many are chosen at random.",
                default=choices.MAX_LANDSLIDES,
                least=1,
                most=2_000_000,
            ),
            p.number(
                "DRAWS",
                "Draws of stable points",
                "With 0, the number is chosen from the size of the inventory, up to 16.",
                default=0,
                least=0,
                most=50,
            ),
            p.number(
                "STABLE_POINTS",
                "Stable points to aim for",
                "If the number of draws is 0, draws are repeated until they hold about this many "
                "stable points in all. For the learner 'auto', give 12000.",
                default=choices.STABLE_POINTS,
                least=1,
                most=1_000_000,
            ),
            shared.admit(),
            shared.seed(),
        )
        yield p.features_out("OUTPUT", "Samples", p.POINTS)
        yield p.features_out("MAPPED_AREA", "Mapped area used", p.POLYGONS, "on request")
        yield from p.report_outputs()
        yield p.number_out("POSITIVES", "Landslide points")
        yield p.number_out("NEGATIVES", "Stable points in each draw")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.core.subject import Subject
        from ....lsm_plugin.raster.checksum import grid_digest
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.inventory import Inventory
        from ....lsm_plugin.sampling.leakage import (
            LandslideRecord,
            refuse_certain_leaks,
            warn_of_leaks,
        )
        from ....lsm_plugin.sampling.sample import draw_sample
        from ....lsm_plugin.sampling.settings import SampleSettings
        from ...framework.vector_outputs import write_polygons, write_sample_points

        sampling, testing_leaks, _writing = run.job.split(7, 2, 1)
        stack = run.raster("STACK")
        settings = SampleSettings(
            strategy=run.choice("STRATEGY"),
            ratio=run.number("RATIO"),
            min_slope=run.optional_number("MIN_SLOPE"),
            buffer=run.number("BUFFER"),
            max_cells=run.integer("MAX_CELLS"),
            exclude=run.text("EXCLUDE"),
            landcover=run.text("LANDCOVER"),
            max_landslides=run.integer("MAX_LANDSLIDES"),
            wanted_stable=run.integer("STABLE_POINTS"),
            draws=run.integer("DRAWS"),
            event=Period.parse_optional(run.text("EVENT_DATE")),
            type_field=run.text("TYPE_FIELD"),
            types=run.text("TYPES"),
            seed=run.integer("SEED"),
        )
        layer = run.features("INVENTORY", stack.grid, attributes=True)
        area = run.optional_features("AREA", stack.grid)
        inventory = Inventory.of(layer, stack.grid, run.job)
        landslides = LandslideRecord.of(layer, inventory, settings.event)
        admit = run.text("ADMIT")
        refuse_certain_leaks(stack, landslides, admit, run.job)
        sample = draw_sample(stack, layer, area, settings, sampling, inventory=inventory)
        leaks = warn_of_leaks(stack, landslides, admit, testing_leaks)
        subject = Subject(grid=grid_digest(stack.grid), samples=sample.points.digest(stack.grid))
        run.out.write_findings(Result(sample.findings, subject), sample=sample)
        write_sample_points(
            run.out, "OUTPUT", sample, layer=layer, carried=run.fields("INVENTORY"), leaks=leaks
        )
        write_polygons(run.out, "MAPPED_AREA", sample.area.shapes, crs=stack.grid.crs)
        return {"POSITIVES": sample.findings.positives, "NEGATIVES": sample.findings.negatives}
