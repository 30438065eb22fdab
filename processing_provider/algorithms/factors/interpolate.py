from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Interpolate(Algorithm):
    """Makes a surface from gauges by inverse distance weighting, and measures its error by leaving
    each gauge out in turn.

    Gauges beyond the grid count too. Those without a value, or with a code such as -9999, are left
    out, and those at one place are averaged. Numbers may be text, with a decimal comma.
    """

    title = "Interpolate gauges (IDW)"
    keywords = "idw, gauges, precipitation"

    def declare(self) -> Iterator[Any]:
        yield p.features(
            "INPUT", "Gauges", "Points, or a table with x and y, or lon and lat.", kind=p.POINTS
        )
        yield p.field(
            "FIELD",
            "Value field",
            "Such as rain in mm. Gauges without a value are left out.",
            "INPUT",
        )
        yield shared.grid()
        yield shared.factor_name("By default the field's name.")
        role_help = "'trigger' for the rain of one storm; 'conditioning' for a long-term mean."
        yield p.choice("ROLE", "Role", role_help, choices.FACTOR_ROLES, "conditioning")
        yield from p.advanced(
            p.number(
                "POWER",
                "Power of the distance",
                "The higher, the more the nearest gauge counts.",
                default=2.0,
                least=0.1,
                most=10,
            ),
            p.number(
                "NEIGHBOURS",
                "Nearest gauges to use",
                "How many gauges each cell's value is computed from.",
                default=12,
                least=1,
                most=200,
            ),
        )
        yield p.raster_out("OUTPUT", "Interpolated surface")
        yield from p.report_outputs()
        yield p.number_out("RMSE", "Leave-one-out root mean square error")
        yield p.number_out("MAE", "Leave-one-out mean absolute error")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.gauges.interpolate import interpolate_gauges
        from ....lsm_plugin.factors.stack import save_factors
        from ....lsm_plugin.raster.bands import Band

        grid, field = run.raster("GRID").grid, run.text("FIELD")
        layer = run.features("INPUT", grid, attributes=True)
        role: Any = run.choice("ROLE")
        band = Band(run.text("NAME") or field, role=role, source=layer.source)
        surface, accuracy = interpolate_gauges(
            layer,
            field,
            grid,
            run.job,
            band=band,
            power=run.number("POWER"),
            neighbours=run.integer("NEIGHBOURS"),
        )
        save_factors(surface, run.out.path("OUTPUT"), run.job)
        run.out.write_findings(accuracy)
        return {"RMSE": accuracy.rmse, "MAE": accuracy.mae}
