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
    """Takes one cell from each landslide, and stable points from the same kind of ground.

    A landslide smaller than a cell takes the cell under it. Any that is left out is counted, with
    the reason. Stable points lie inside the mapped area, on cells that no landslide touches. The
    least slope and the excluded classes hold for both. Water in a downloaded WorldCover is left out
    unless you list other classes, or 'none'.

    For 1,000 landslides or fewer, the stable points are drawn several times (field 'draw') and
    training averages over the draws, so that the map depends little on the seed.
    """

    title = "Sample landslides and stable ground"
    keywords = "points, negatives, training data"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield shared.inventory()
        yield shared.mapped_area("By default the inventory's convex hull, with a margin.")
        strategy = (
            "'plausible' leaves out flat ground, which is too easy to call stable, and "
            "'restricted' all but landslide-relevant ground. 'random' takes any ground, and "
            "'buffered' none near a landslide. 'all' takes every cell, at its natural prevalence."
        )
        yield p.choice("STRATEGY", "Strategy", strategy, choices.STRATEGIES, "plausible")
        yield p.number("RATIO", "Stable points per landslide", "In each draw.", 1.0, 0.1, 100)
        exclude = "Names or codes, comma-separated. The published rule excludes water and built-up."
        yield shared.exclude(exclude)
        yield shared.event_date()
        yield shared.type_field()
        types = "Comma-separated; by default all. Other landslides are still not stable ground."
        yield p.text("TYPES", "Types to sample", types)
        slope, cap = "By default 3 for 'plausible' and 10 for 'restricted'.", choices.MAX_LANDSLIDES
        toward = "Sets the draws if they are 0. For the learner 'auto', give 12,000."
        cells = "For 'all'. More are thinned in proportion."
        yield from p.advanced(
            shared.landcover(),
            p.number("MIN_SLOPE", "Least slope (degrees)", slope, None, 0, 90),
            p.number("BUFFER", "Buffer (m)", "For 'buffered'.", choices.BUFFER, 0, 100_000),
            p.number("MAX_CELLS", "Most cells", cells, choices.MAX_CELLS_SAMPLED, 100, 5_000_000),
            p.number("MAX_LANDSLIDES", "Most landslides", "More are thinned.", cap, 1, 2_000_000),
            p.number("DRAWS", "Draws of stable points", "0 chooses, up to 16.", 0, 0, 50),
            p.number(
                "STABLE_POINTS",
                "Stable points to draw toward",
                toward,
                choices.STABLE_POINTS,
                1,
                1_000_000,
            ),
            shared.admit(),
            shared.seed(),
        )
        yield p.features_out("OUTPUT", "Samples", p.POINTS)
        yield p.features_out("MAPPED_AREA", "Mapped area used", p.POLYGONS, "on request")
        yield from p.findings()
        yield p.number_out("POSITIVES", "Landslide points")
        yield p.number_out("NEGATIVES", "Stable points in each draw")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.core.subject import Subject
        from ....lsm_plugin.raster.checksum import grid_digest
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.inventory import Inventory
        from ....lsm_plugin.sampling.leakage import Landslides, note_leaks, refuse_plain_leaks
        from ....lsm_plugin.sampling.sample import SampleSettings, draw_sample
        from ...framework.vector_outputs import write_points, write_polygons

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
            event=Period.optional(run.text("EVENT_DATE")),
            type_field=run.text("TYPE_FIELD"),
            types=run.text("TYPES"),
            seed=run.integer("SEED"),
        )
        layer = run.features("INVENTORY", stack.grid, attributes=True)
        area = run.optional_features("AREA", stack.grid)
        inventory = Inventory.of(layer, stack.grid, run.job)
        landslides = Landslides.of(layer, inventory, settings.event)
        refuse_plain_leaks(stack, landslides, run.text("ADMIT"), run.job)
        sample = draw_sample(stack, layer, area, settings, run.job.part(0, 0.7), inventory)
        leaks = note_leaks(stack, landslides, run.text("ADMIT"), run.job.part(0.7, 0.9))
        subject = Subject(grid=grid_digest(stack.grid), samples=sample.points.digest(stack.grid))
        run.out.findings(Result(sample.findings, subject), sample=sample)
        write_points(run.out, "OUTPUT", sample, layer, run.fields("INVENTORY"), leaks)
        write_polygons(run.out, "MAPPED_AREA", sample.area.shapes, stack.grid.crs)
        return {"POSITIVES": sample.findings.positives, "NEGATIVES": sample.findings.negatives}
