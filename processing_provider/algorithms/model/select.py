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
    """Ranks the factors by how strongly they are associated with the landslides, and writes a stack
    without the weakest.

    Pearson's correlation, ANOVA and symmetrical uncertainty each score the factors, sort the scores
    into six groups by Jenks natural breaks, and drop the lowest group. 'vif' instead drops
    collinear factors until no variance inflation factor is above 10. The report shows all four
    methods, and the correlation between factors.

    A selection that has seen the test points flatters a model. So do not delete or move the full
    stack: training on the selected factors goes back to it, and selects again inside each fold.
    """

    title = "Select factors"
    keywords = "pearson, anova, vif, collinearity"

    def declare(self) -> Iterator[Any]:
        yield shared.stack()
        yield from shared.samples()
        about = "'su' is symmetrical uncertainty, which also detects relations that are not linear."
        yield p.choice("METHOD", "Method", about, choices.SELECTIONS, "pearson")
        yield from p.advanced(shared.admit())
        yield p.raster_out("OUTPUT", "Selected factors", "by default")
        yield from p.report_outputs()
        yield p.text_out("FACTORS", "The kept factors, comma-separated")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.subject import Subject
        from ....lsm_plugin.factors.stack import save_factors
        from ....lsm_plugin.learning.selected_stack import selected_stack
        from ....lsm_plugin.learning.selection import select
        from ....lsm_plugin.learning.training_table import training_rows
        from ....lsm_plugin.raster.checksum import grid_digest
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.leakage import guard
        from ....lsm_plugin.sampling.points import Points

        stack, method = run.training_stack(), run.choice("METHOD")
        points = Points.of(run.features("SAMPLES", stack.grid, attributes=True), run.text("LABEL"))
        checking, reading, writing = run.job.split(1, 2, 7)
        guarded = guard(stack, points.landslides(None), run.text("ADMIT"), checking)
        findings = select(training_rows(guarded, points, reading), method)
        if path := run.out.optional_path("OUTPUT"):
            save_factors(selected_stack(stack, findings.kept, method), path, writing)
        admitted = [leak.factor for leak in guarded.admitted]
        subject = Subject(grid=grid_digest(stack.grid), admitted=admitted)
        run.out.write_findings(Result(findings, subject))
        return {"FACTORS": ",".join(findings.kept)}
