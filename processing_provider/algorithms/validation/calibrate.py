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

    The ground is cut into blocks, which are shared between two halves. The first half chooses the
    threshold at which the share of landslide cells found most exceeds the share of other cells
    wrongly marked (Youden's index). The second half measures those two shares and the ROC curve.
    The report also compares the change inside and outside the landslides.

    To test a map only on ground that did not choose the threshold, save 'Test blocks' and give them
    to 'Test against footprints (lift)' as its domain.
    """

    title = "Calibrate a threshold"
    keywords = "youden, roc, threshold"

    def declare(self) -> Iterator[Any]:
        yield shared.change()
        yield shared.inventory()
        yield shared.domain()
        yield shared.mapped_area(
            "By default the whole map, or the convex hull of the landslides if that covers less "
            "than half of it."
        )
        size_help = "By default as for cross-validation."
        yield from p.advanced(
            shared.direction(),
            p.number(
                "BLOCK_SIZE", "Side of the blocks (m)", size_help, default=None, least=0, most=1e7
            ),
            shared.seed(),
        )
        yield p.raster_out("TEST_DOMAIN", "Test blocks", "on request")
        yield from p.report_outputs()
        yield p.number_out("THRESHOLD", "Youden's threshold")
        yield p.number_out("AUC", "AUC on the test blocks")
        yield p.number_out("RECALL", "Share of landslide cells found on the test blocks")
        yield p.number_out("FALSE_ALARMS", "Share of other cells marked on the test blocks")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.sampling.inventory import Inventory
        from ....lsm_plugin.validation.calibrate import calibrate
        from ....lsm_plugin.validation.masks import save_mask
        from ....lsm_plugin.validation.threshold import Threshold

        change = run.raster("CHANGE")
        grid = change.grid
        calibrating, saving = run.job.split(9, 1)
        findings, test_domain = calibrate(
            change,
            Inventory.of(run.features("INVENTORY", grid), grid, run.job),
            domain=run.optional_domain(grid),
            area=run.optional_area(grid),
            usual=Threshold.of(change, None, run.choice("DIRECTION")),
            block_metres=run.number("BLOCK_SIZE"),
            seed=run.integer("SEED"),
            job=calibrating,
        )
        if path := run.out.optional_path("TEST_DOMAIN"):
            save_mask(test_domain, path, saving)
        run.out.write_findings(findings)
        return {
            "THRESHOLD": findings.threshold,
            "AUC": findings.roc.area,
            "RECALL": findings.tested.recall,
            "FALSE_ALARMS": findings.tested.false_alarms,
        }
