from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Audit(Algorithm):
    """Looks for what is wrong or biased in the inputs, and gives a remedy for each finding.

    In the inventory: landslides that would be lost, are mapped twice or are smaller than a cell;
    ground that seems never to have been searched; and a lean toward roads. In the factors: gaps,
    constant and collinear ones, and any that seems to show the scars themselves.

    'Map landslide susceptibility' runs it too.
    """

    title = "Audit the inputs"
    keywords = "quality, bias, check"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield shared.inventory()
        yield shared.mapped_area("By default the inventory's convex hull, with a margin.")
        yield p.features("ROADS", "Roads", "By default every distance in the stack.", optional=True)
        yield shared.event_date()
        yield from p.advanced(shared.seed())
        yield p.features_out("UNMAPPED", "Ground that seems unmapped", p.POLYGONS, "on request")
        yield from p.findings()
        yield p.number_out("PROBLEMS", "Serious findings")
        yield p.text_out("FINDINGS", "The checks that found something, comma-separated")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.audit.audit import audit
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.core.subject import Subject
        from ....lsm_plugin.factors.distance import distance
        from ....lsm_plugin.raster.checksum import grid_digest
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.leakage import Landslides, find_leaks
        from ....lsm_plugin.sampling.sample import SampleSettings, draw_sample
        from ...framework.vector_outputs import write_polygons

        stack, job, seed = run.raster("STACK"), run.job, run.integer("SEED")
        layer, roads = (
            run.features("INVENTORY", stack.grid),
            run.optional_features("ROADS", stack.grid),
        )
        settings = SampleSettings(
            strategy="random" if stack.find("slope") is None else "plausible",
            ratio=0,
            event=Period.optional(run.text("EVENT_DATE")),
            seed=seed,
        )
        sample = draw_sample(
            stack, layer, run.optional_features("AREA", stack.grid), settings, job.part(0, 0.6)
        )
        near = distance(roads, stack.grid, job) if roads else None
        landslides = Landslides.of(layer, sample.inventory, settings.event)
        leaks = find_leaks(stack, landslides, job.part(0.6, 0.7))
        findings, unmapped = audit(stack, sample, leaks, near, seed, job.part(0.7, 0.95))
        subject = Subject(grid=grid_digest(stack.grid), factors=stack.names)
        run.out.findings(Result(findings, subject))
        write_polygons(run.out, "UNMAPPED", unmapped, stack.grid.crs)
        checks = dict.fromkeys(finding.check for finding in findings.findings)
        return {"PROBLEMS": findings.problems, "FINDINGS": ",".join(checks)}
