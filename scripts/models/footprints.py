"""The model that goes from the dates of an event to its optical footprints."""

from typing import NamedTuple

from lsm.lsm_plugin.core import choices
from lsm.processing_provider.framework import parameters as p
from lsm.processing_provider.framework import shared
from qgis.core import Qgis, QgsProcessingParameterDateTime

from .builder import ModelBuilder, Place, Source


class ImagePeriod(NamedTuple):
    """The days from which a composite takes its images. Each field is a QGIS expression."""

    anchor: str
    """A date."""
    start: str
    """Days from the anchor."""
    end: str


DAYS_AFTER = 20
DAYS_BEFORE = 30
SLACK = 10  # days on either side of the same weeks a year earlier
# qgis_process does not fill in a model's defaults for its expressions.
AFTER = f"coalesce(@DAYS_AFTER, {DAYS_AFTER})"
BEFORE = f"coalesce(@DAYS_BEFORE, {DAYS_BEFORE})"
PERIODS = {
    "after": ImagePeriod("@LAST_DAY", "1", f"0 + {AFTER}"),
    "prior_year": ImagePeriod("@LAST_DAY", f"1 - 365 - {SLACK}", f"{AFTER} - 365 + {SLACK}"),
    "same_year": ImagePeriod("@FIRST_DAY", f"0 - {BEFORE}", "-1"),
}
BASELINES = ("prior_year", "same_year")


def optical_footprints() -> ModelBuilder:
    model = ModelBuilder(
        "Optical footprints of an event",
        "From the dates of an event to ΔNDVI and ΔNBR, and their footprints, against two baselines "
        "from Sentinel-2: the same weeks of the year before, and the weeks just before the event. "
        "Prefer the first, since the season matches. Ground under cloud is not observed.",
    )
    grid = model.input(shared.grid(), at=(0, 0))
    catalog = add_event_inputs(model, at=(1, 0))
    add_optical_steps(model, grid=grid, catalog=catalog, at=(0, 1.3), with_outputs=True)
    return model


def add_event_inputs(model: ModelBuilder, *, at: Place) -> Source:
    """Add a row of inputs: the event's days, the days of imagery, and the catalogue (returned)."""
    column, row = at
    date = Qgis.ProcessingDateTimeParameterDataType.Date
    after = "A shorter period shows less regrowth. A longer one leaves less ground under cloud."
    before = "The length of the same-year baseline."
    definitions = [
        QgsProcessingParameterDateTime("FIRST_DAY", "First day of the event", date),
        QgsProcessingParameterDateTime("LAST_DAY", "Last day of the event", date),
        p.number(
            "DAYS_AFTER", "Days of imagery after it", after, default=DAYS_AFTER, least=1, most=180
        ),
        p.number(
            "DAYS_BEFORE",
            "Days of imagery before it",
            before,
            default=DAYS_BEFORE,
            least=1,
            most=180,
        ),
    ]
    for offset, definition in enumerate(definitions):
        model.input(definition, at=(column + offset, row))
    catalog = shared.catalog("By default Earth Search.")
    return model.input(catalog, at=(column + len(definitions), row))


def add_optical_steps(
    model: ModelBuilder, *, grid: Source, catalog: Source, at: Place, with_outputs: bool
) -> dict[str, Source]:
    """Add each index's composites, its changes from both baselines, and their footprints.

    Return each step's output by the step's name, such as 'ndvi_prior_year_change'. With
    `with_outputs`, the changes, footprints and coverage reports are outputs of the model.
    """
    column, row = at
    room_for_outputs = 0.3 if with_outputs else 0
    steps = {}
    for left, index in zip((column, column + len(PERIODS)), choices.INDICES, strict=True):
        for offset, (period_name, period) in enumerate(PERIODS.items()):
            name = f"{index}_{period_name}"
            report = {"REPORT": f"Coverage {period_name.replace('_', ' ')}"}
            steps[name] = model.step(
                name,
                "composite",
                at=(left + offset, row),
                outputs=report if with_outputs and index == "ndvi" else None,
                GRID=grid,
                START=_day(period.anchor, period.start),
                END=_day(period.anchor, period.end),
                INDEX=index,
                CATALOG=catalog,
            )
        for offset, baseline in enumerate(BASELINES, start=1):
            name = f"{index}_{baseline}"
            label = f"{index.upper()} {baseline.replace('_', ' ')}"
            change = steps[f"{name}_change"] = model.step(
                f"{name}_change",
                "change",
                at=(left + offset, row + 1 + room_for_outputs),
                outputs={"OUTPUT": f"{label} change"} if with_outputs else None,
                BEFORE=steps[name],
                AFTER=steps[f"{index}_after"],
                NAME=f"Δ{index.upper()}, {baseline.replace('_', ' ')}",
            )
            steps[f"{name}_footprint"] = model.step(
                f"{name}_footprint",
                "footprint",
                at=(left + offset, row + 2 + 2 * room_for_outputs),
                outputs={"OUTPUT": f"{label} footprint"} if with_outputs else None,
                INPUT=change,
            )
    return steps


def _day(anchor: str, days_later: str) -> Source:
    # Noon keeps a change to summer time from moving the day.
    return Source.fromExpression(
        f"format_date(make_datetime(year({anchor}), month({anchor}), day({anchor}), "
        f"12, 0, 0) + make_interval(days:={days_later}), 'yyyy-MM-dd')"
    )
