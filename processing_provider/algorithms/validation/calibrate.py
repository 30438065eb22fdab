from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Calibrate(Algorithm):
    """Finds the threshold of change that best marks the mapped landslides, and tests it on others.

    Blocks of ground are dealt into two halves. Youden's threshold is fitted on one, and its recall,
    false alarms and ROC curve come from the other. The report also shows the change inside and
    outside the landslides.

    To keep the test of a map clear of the calibration, give 'Test blocks' to 'Test against
    footprints' as its domain.
    """

    title = "Calibrate a threshold"
    keywords = "youden, roc, threshold"

    def declare(self) -> Iterator[Any]:
        yield shared.change()
        yield shared.inventory()
        yield shared.domain()
        yield shared.mapped_area("By default all observed ground.")
        size = "By default as for cross-validation."
        yield from p.advanced(
            shared.direction(),
            p.number("BLOCK_SIZE", "Side of the blocks (m)", size, None, 0, 1e7),
            shared.seed(),
        )
        yield p.raster_out("TEST_DOMAIN", "Test blocks", "on request")
        yield from p.findings()
        yield p.number_out("THRESHOLD", "Youden's threshold")
        yield p.number_out("AUC", "AUC on the test blocks")
        yield p.number_out("RECALL", "Landslide cells found there")
        yield p.number_out("FALSE_ALARMS", "Other ground marked there")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.sampling.inventory import Inventory
        from ....lsm_plugin.validation.calibrate import calibrate
        from ....lsm_plugin.validation.masks import save_mask
        from ....lsm_plugin.validation.threshold import Threshold

        change, job = run.raster("CHANGE"), run.job
        findings, untouched = calibrate(
            change,
            Inventory.of(run.features("INVENTORY", change.grid), change.grid, job),
            run.domain(change.grid),
            run.area(change.grid),
            Threshold.of(change, None, run.choice("DIRECTION")),
            run.number("BLOCK_SIZE"),
            run.integer("SEED"),
            job.part(0, 0.85),
        )
        if path := run.out.optional_path("TEST_DOMAIN"):
            save_mask(untouched, path, job.part(0.85, 0.95))
        run.out.findings(findings)
        return {
            "THRESHOLD": findings.threshold,
            "AUC": findings.roc.area,
            "RECALL": findings.tested.recall,
            "FALSE_ALARMS": findings.tested.false_alarms,
        }
