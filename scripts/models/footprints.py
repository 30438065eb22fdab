"""From the dates of an event to its optical footprints."""

from lsm.lsm_plugin.core import choices
from lsm.processing_provider.framework import parameters as p
from lsm.processing_provider.framework import shared
from qgis.core import Qgis, QgsProcessingParameterDateTime

from .builder import Builder, Source

SLACK = 10  # days on either side of the same weeks a year earlier
DAYS_AFTER, DAYS_BEFORE = 20, 30
# qgis_process does not fill in a model's defaults for its expressions.
AFTER, BEFORE = f"coalesce(@DAYS_AFTER, {DAYS_AFTER})", f"coalesce(@DAYS_BEFORE, {DAYS_BEFORE})"
PERIODS = {
    "after": ("@LAST_DAY", "1", f"0 + {AFTER}"),
    "prior_year": ("@LAST_DAY", f"1 - 365 - {SLACK}", f"{AFTER} - 365 + {SLACK}"),
    "same_year": ("@FIRST_DAY", f"0 - {BEFORE}", "-1"),
}
BASELINES = ("prior_year", "same_year")


def event_inputs(b: Builder, column: float, row: float) -> Source:
    """Returns the catalogue."""
    for place, (name, label) in enumerate((("FIRST_DAY", "First day"), ("LAST_DAY", "Last day"))):
        kind = Qgis.ProcessingDateTimeParameterDataType.Date
        b.input(
            QgsProcessingParameterDateTime(name, f"{label} of the event", kind), column + place, row
        )
    after = "Shorter shows less regrowth; longer leaves less cloud."
    b.input(
        p.number("DAYS_AFTER", "Days of imagery after it", after, DAYS_AFTER, 1, 180),
        column + 2,
        row,
    )
    before = "For the same-year baseline."
    b.input(
        p.number("DAYS_BEFORE", "Days of imagery before it", before, DAYS_BEFORE, 1, 180),
        column + 3,
        row,
    )
    return b.input(shared.catalog("By default Earth Search."), column + 4, row)


def optical_steps(
    b: Builder, grid: Source, catalog: Source, column: float, row: float, *, handed_on: bool
) -> dict[str, Source]:
    """Returns each step's output by its name, such as 'ndvi_prior_year_change'."""
    made = {}
    for left, index in zip((column, column + 3), choices.INDICES, strict=True):
        for place, (period, (anchor, *offsets)) in enumerate(PERIODS.items()):
            # Noon keeps a change to summer time from moving the day.
            start, end = (
                Source.fromExpression(
                    f"format_date(make_datetime(year({anchor}), month({anchor}), day({anchor}), "
                    f"12, 0, 0) + make_interval(days:={days}), 'yyyy-MM-dd')"
                )
                for days in offsets
            )
            name = f"{index}_{period}"
            report = {"REPORT": f"Coverage {period.replace('_', ' ')}"}
            shown = report if handed_on and index == "ndvi" else None
            made[name] = b.step(
                name,
                "composite",
                left + place,
                row,
                shown,
                GRID=grid,
                START=start,
                END=end,
                INDEX=index,
                CATALOG=catalog,
            )
        for place, baseline in enumerate(BASELINES, start=1):
            name, label = f"{index}_{baseline}", f"{index.upper()} {baseline.replace('_', ' ')}"
            made[f"{name}_change"] = b.step(
                f"{name}_change",
                "change",
                left + place,
                row + 1 + 0.3 * handed_on,
                {"OUTPUT": f"{label} change"} if handed_on else None,
                BEFORE=made[name],
                AFTER=made[f"{index}_after"],
                NAME=f"Δ{index.upper()}, {baseline.replace('_', ' ')}",
            )
            made[f"{name}_footprint"] = b.step(
                f"{name}_footprint",
                "footprint",
                left + place,
                row + 2 + 0.6 * handed_on,
                {"OUTPUT": f"{label} footprint"} if handed_on else None,
                INPUT=made[f"{name}_change"],
            )
    return made


def optical_footprints() -> None:
    b = Builder(
        "Optical footprints of an event",
        "From the dates of an event to ΔNDVI and ΔNBR, and their footprints, against two baselines "
        "from Sentinel-2: the same weeks of the year before, and the weeks just before the event. "
        "Prefer the first, since the season matches. Ground under cloud is not observed.",
    )
    grid = b.input(shared.grid(), 0, 0)
    optical_steps(b, grid, event_inputs(b, 1, 0), 0, 1.3, handed_on=True)
    b.save("optical_footprints.model3")
