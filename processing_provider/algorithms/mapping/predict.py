from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core.errors import InputError
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Predict(Algorithm):
    """Maps susceptibility, from 0 to 1, for every cell of a stack. It ranks ground; it is not the
    chance that the ground fails.

    Factors are matched by name, and classes by label. A cell that lacks a factor gets no value. A
    class that training never met is mapped from the other factors. The log counts both.

    In the out-of-fold map, each block is mapped by a model that never saw it. Use that map for any
    test against the landslides that the model was trained on.

    A model with a storm's rain among its factors maps that storm. For planning, also make the map
    under uniform rain, which sets each trigger to its median at the training landslides.

    A scenario maps another storm or a cleared forest without training again. Its map is labelled as
    a scenario wherever it appears. The stack may also be of another region, with cells of the same
    size. In both cases, classify the new map with the original map's classes as the reference, and
    check the area of applicability.
    """

    title = "Predict susceptibility"
    keywords = "scenario, transfer, map"

    def declare(self) -> Iterator[Any]:
        yield p.model_file()
        yield shared.stack()
        yield from shared.scenario()
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "Susceptibility")
        yield p.raster_out("OUT_OF_FOLD", "Out-of-fold susceptibility", "on request")
        yield shared.uniform_rain()

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.mapping.predict import predict, record_final_map_classes
        from ...framework.factor_layers import read_model_and_scenario

        model, stack, scenario = read_model_and_scenario(run)
        out_of_fold, job = run.out.optional_path("OUT_OF_FOLD"), run.job
        if scenario and out_of_fold:
            raise InputError(
                "A scenario cannot be tested against the inventory. Skip the out-of-fold map."
            )
        if path := run.out.optional_path("UNIFORM_RAIN"):
            uniform_step, job = job.split(1, 1)
            predict(model, stack, path, uniform_step, uniform=True, scenario=scenario)
        fitted = run.out.path("OUTPUT")
        predict(model, stack, fitted, job, out_of_fold=out_of_fold, scenario=scenario)
        if out_of_fold:
            record_final_map_classes(fitted, out_of_fold, job.quiet)
        return {}
