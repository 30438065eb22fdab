from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Landcover(Algorithm):
    """Classifies an image from training polygons, by Gaussian maximum likelihood.

    Accuracy is measured on whole polygons that were held out, so draw several for each class. To
    use bands from several files, or to add NDVI, stack them first. The result keeps the image's
    dates, so that land cover from after the landslides is refused as a factor.
    """

    title = "Land cover from training polygons"
    keywords = "maximum likelihood, classification"

    def declare(self) -> Iterator[Any]:
        yield p.raster("IMAGE", "Image", "All its bands are used.")
        yield p.features(
            "TRAINING",
            "Training polygons",
            "Several for each class, spread over the image.",
            kind=p.POLYGONS,
        )
        yield p.field(
            "FIELD",
            "Class field",
            "The field that holds each polygon's class, as a name or a code.",
            "TRAINING",
        )
        yield shared.factor_name("By default 'landcover'.")
        yield from p.advanced(shared.seed())
        yield p.raster_out("OUTPUT", "Land cover")
        yield from p.report_outputs()
        yield p.number_out("ACCURACY", "Overall accuracy on held-out polygons")
        yield p.number_out("KAPPA", "Kappa on held-out polygons")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.landcover import classify_landcover
        from ....lsm_plugin.factors.stack import save_factors

        image = run.raster("IMAGE")
        layer = run.features("TRAINING", image.grid, attributes=True)
        training, classifying = run.job.split(1, 4)
        landcover, accuracy = classify_landcover(
            image,
            layer,
            run.text("FIELD"),
            training,
            name=run.text("NAME"),
            seed=run.integer("SEED"),
        )
        save_factors(landcover, run.out.path("OUTPUT"), classifying)
        run.out.write_findings(accuracy)
        return {"ACCURACY": accuracy.accuracy, "KAPPA": accuracy.kappa}
