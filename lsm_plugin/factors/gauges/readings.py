"""Parsing the readings of gauges, and telling them from codes for missing values and totals."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from ...core.arrays import Doubles
from ...core.errors import InputError
from ...core.job import Job
from ...core.numbers import parse_column, parse_number

MISSING_CODES = (
    *(-99999, -9999.99, -9999.9, -9999, -999.99, -999.9, -999, -99.99, -99.9, -99),
    *(9999, 9999.9, 9999.99, 99999, -32768, -32767, 32767, 65535),
)
MISSING_TEXT = re.compile(
    r"[-–—*?./x ]+|m|n\W?[adr]\W?|s\W?[di]\W?|k\W?a\W?|missing|no ?data|sin datos?|sem dados?"
    r"|mancante|manquant|fehlt|brak"
)
TRACE_TEXT = re.compile(r"t|tr|trace|traza|tracce")  # too little rain to measure
# Numbers such as -1, -88, 999.9 or 9998, which may be either a code or a reading.
POSSIBLE_CODE = re.compile(r"-(\d)\1*(\.\1+)?|-?([789])\3{2,}\d?(\.\d+)?|-?99\.99?")
RAIN_FIELD = re.compile(
    r"rain|prec|prcp|piogg|lluvia|chuva|pluie|niederschlag|regen|opad|(^|[\W_])mm"
)
# Distances from the median of the other gauges, in interdecile ranges.
SUSPICIOUS_DISTANCE = 10
IMPOSSIBLE_DISTANCE = 100
MIN_OTHER_GAUGES = 3


def parse_readings(cells: Sequence[object], field: str, layer: str) -> Doubles:
    """Turn a column's values into numbers. `field` and `layer` are names for a message.

    A blank, or a word or usual code that means one, gives NaN. A trace of rain gives 0.

    Raises
    ------
    InputError
        If any other text is not a number.
    """

    def replace_markers(cell: object) -> object:
        text = str(cell).strip().casefold()
        if MISSING_TEXT.fullmatch(text) or parse_number(text) in MISSING_CODES:
            return None
        return 0 if TRACE_TEXT.fullmatch(text) else cell

    values = np.array(parse_column(list(map(replace_markers, cells)), field, layer), float)
    # A code that was stored in single precision is no longer exact.
    is_code = np.isclose(values[:, None], MISSING_CODES, rtol=1e-6).any(axis=1)
    return np.where(is_code, np.nan, values)


def check_readings(values: Doubles, field: str, layer: str, job: Job) -> None:
    """Warn of a reading that is far from the others, and refuse one that cannot be real.

    Raises
    ------
    InputError
        If a value seems to be an unusual code for a missing reading, or the total of the others.
    """
    _refuse_unusual_codes(values, field, layer)
    if _largest_is_total(values):
        raise _false_reading_error(values.max(), layer)
    farthest = values[np.abs(values - np.median(values)).argmax()]
    others = values[values != farthest]
    if len(others) < 2:
        return
    distance = _interdecile_distance(farthest, others)
    if distance <= SUSPICIOUS_DISTANCE:
        return
    if farthest < 0 <= others.min() or distance > IMPOSSIBLE_DISTANCE:
        raise _false_reading_error(farthest, layer)
    job.warn(
        "A gauge of '{layer}' reads {value:g}, far from all others. Check it.",
        layer=layer,
        value=farthest,
    )


def _refuse_unusual_codes(values: Doubles, field: str, layer: str) -> None:
    may_be_code = np.array([bool(POSSIBLE_CODE.fullmatch(f"{value:.7g}")) for value in values])
    # Compare with the ordinary readings alone, since half of the gauges may have a code.
    ordinary = values[~may_be_code]
    if len(ordinary) < MIN_OTHER_GAUGES:
        return
    is_rain = bool(RAIN_FIELD.search(field.casefold()))
    for value in np.unique(values[may_be_code]):
        only_code_is_negative = value < 0 <= ordinary.min()
        is_well_below = ordinary.min() - value > np.ptp(ordinary)
        is_far_out = _interdecile_distance(value, ordinary) > SUSPICIOUS_DISTANCE
        if is_far_out or (only_code_is_negative and (is_rain or is_well_below)):
            raise _false_reading_error(value, layer)


def _interdecile_distance(value: float, others: Doubles) -> float:
    spread = np.ptp(np.quantile(others, [0.1, 0.9]))
    return float(abs(value - np.median(others)) / spread) if spread else 0.0


def _largest_is_total(values: Doubles) -> bool:
    index = int(values.argmax())
    others = np.delete(values, index)
    nonzero_count = np.count_nonzero(others)
    if others.min() < 0 or nonzero_count < MIN_OTHER_GAUGES:
        return False
    if nonzero_count == MIN_OTHER_GAUGES:
        # Among so few, one may be near the sum by chance, but hardly the last row, and exactly.
        is_last = index == len(others)
        return is_last and bool(np.isclose(values[index], others.sum(), rtol=1e-9))
    return bool(np.isclose(values[index], others.sum(), rtol=1e-3))


def _false_reading_error(value: float, layer: str) -> InputError:
    return InputError(
        "A gauge of '{layer}' reads {value:g}, far from all others. It seems to be a code for a "
        "missing value or a row of totals. Correct it, or leave it empty.",
        layer=layer,
        value=value,
    )
