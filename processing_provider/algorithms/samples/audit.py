from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Audit(Algorithm):
    """Checks the inventory and the factors for faults and biases, and gives a remedy for each.

    In the inventory, it finds landslides that cannot be used, are mapped twice or are smaller than
    a cell; areas that seem never to have been searched for landslides; and more landslides beside
    roads than the slopes there explain. In the factors, it finds gaps, constant and collinear
    factors, and any that seems to show the landslides' scars instead of their causes.

    'Map landslide susceptibility' runs this audit too.
    """

    title = "Audit the inputs"
    keywords = "quality, bias, check"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield shared.inventory()
        yield shared.mapped_area("By default the inventory's convex hull, with a margin.")
        yield p.features(
            "ROADS",
            "Roads",
            "To check whether the landslides were mapped mainly from roads. Without them, every "
            "distance factor in the stack is checked.",
            optional=True,
        )
        yield shared.event_date()
        yield from p.advanced(shared.seed())
        yield p.features_out("UNMAPPED", "Ground that seems unmapped", p.POLYGONS, "on request")
        yield from p.report_outputs()
        yield p.number_out("PROBLEMS", "Serious findings")
        yield p.text_out("FINDINGS", "The checks that found something, comma-separated")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.audit.audit import audit
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.core.subject import Subject
        from ....lsm_plugin.factors.distance import distance_to_features
        from ....lsm_plugin.raster.checksum import grid_digest
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.leakage import LandslideRecord, find_leaks
        from ....lsm_plugin.sampling.sample import draw_sample
        from ....lsm_plugin.sampling.settings import SampleSettings
        from ...framework.vector_outputs import write_polygons

        sampling, testing_leaks, auditing = run.job.split(6, 1, 3)
        stack = run.raster("STACK")
        layer = run.features("INVENTORY", stack.grid)
        roads = run.optional_features("ROADS", stack.grid)
        settings = SampleSettings(
            strategy="random" if stack.band_index("slope") is None else "plausible",
            ratio=0,  # the audit reads the pool of stable cells, and needs no stable points
            event=Period.parse_optional(run.text("EVENT_DATE")),
            seed=run.integer("SEED"),
        )
        area = run.optional_features("AREA", stack.grid)
        sample = draw_sample(stack, layer, area, settings, sampling)
        to_roads = distance_to_features(roads, stack.grid, testing_leaks.quiet) if roads else None
        landslides = LandslideRecord.of(layer, sample.inventory, settings.event)
        leaks = find_leaks(stack, landslides, testing_leaks)
        result, unmapped = audit(
            stack, sample, leaks=leaks, roads=to_roads, seed=settings.seed, job=auditing
        )
        subject = Subject(grid=grid_digest(stack.grid), factors=stack.band_names)
        run.out.write_findings(Result(result, subject))
        write_polygons(run.out, "UNMAPPED", unmapped, crs=stack.grid.crs)
        checks = dict.fromkeys(finding.check for finding in result.findings)
        return {"PROBLEMS": result.problems, "FINDINGS": ",".join(checks)}
