from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Select(Algorithm):
    """Ranks the factors by their tie to the landslides, and writes a stack without the weakest.

    Pearson's correlation, ANOVA and symmetrical uncertainty each drop the lowest of six Jenks
    groups. 'vif' instead drops collinear factors until no variance inflation is above 10. The
    report shows all four, and the correlation between factors.

    A selection that has seen the test points flatters a model. So keep the full stack: training on
    the thinned one selects from it again inside each fold.
    """

    title = "Select factors"
    keywords = "pearson, anova, vif, collinearity"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield from shared.samples()
        about = "'su' is symmetrical uncertainty, which also sees ties that are not straight lines."
        yield p.choice("METHOD", "Method", about, choices.SELECTIONS, "pearson")
        yield from p.advanced(shared.admit())
        yield p.raster_out("OUTPUT", "Selected factors", "by default")
        yield from p.findings()
        yield p.text_out("FACTORS", "The kept factors, comma-separated")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.subject import Subject
        from ....lsm_plugin.factors.stack import save_factors
        from ....lsm_plugin.learning.selected import thinned
        from ....lsm_plugin.learning.selection import select
        from ....lsm_plugin.learning.training_table import training_rows
        from ....lsm_plugin.raster.checksum import grid_digest
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.leakage import guard
        from ....lsm_plugin.sampling.points import Points

        stack, method = run.training_stack(), run.choice("METHOD")
        points = Points.of(run.features("SAMPLES", stack.grid, attributes=True), run.text("LABEL"))
        guarded = guard(stack, points.landslides(None), run.text("ADMIT"), run.job.part(0, 0.1))
        findings = select(training_rows(guarded, points, run.job.part(0.1, 0.3)), method)
        if path := run.out.optional_path("OUTPUT"):
            save_factors(thinned(stack, findings.kept, method), path, run.job.part(0.3, 0.9))
        admitted = [leak.factor for leak in guarded.admitted]
        subject = Subject(grid=grid_digest(stack.grid), admitted=admitted)
        run.out.findings(Result(findings, subject))
        return {"FACTORS": ",".join(findings.kept)}
