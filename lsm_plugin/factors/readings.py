"""The readings of gauges, told from codes for missing values and from totals."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..core.numbers import column_numbers, parse_number

MISSING = (
    *(-99999, -9999.99, -9999.9, -9999, -999.99, -999.9, -999, -99.99, -99.9, -99),
    *(9999, 9999.9, 9999.99, 99999, -32768, -32767, 32767, 65535),
)
MISSING_TEXT = re.compile(
    r"[-–—*?./x ]+|m|n\W?[adr]\W?|s\W?[di]\W?|k\W?a\W?|missing|no ?data|sin datos?|sem dados?"
    r"|mancante|manquant|fehlt|brak"
)
TRACE = re.compile(r"t|tr|trace|traza|tracce")  # too little rain to measure
# Such as -1, -88, 999.9 or 9998, which may be readings too.
CODE = re.compile(r"-(\d)\1*(\.\1+)?|-?([789])\3{2,}\d?(\.\d+)?|-?99\.99?")
RAIN = re.compile(r"rain|prec|prcp|piogg|lluvia|chuva|pluie|niederschlag|regen|opad|(^|[\W_])mm")
FAR_OUT, IMPOSSIBLE = 10, 100  # interdecile ranges from the median
FEWEST_OTHERS = 3


def readings_of(cells: Sequence[object], field: str, layer: str) -> Doubles:
    """NaN for a blank, and for a word or a usual code that means one. Refuses other text."""

    def plain(cell: object) -> object:
        text = str(cell).strip().casefold()
        if MISSING_TEXT.fullmatch(text) or parse_number(text) in MISSING:
            return None
        return 0 if TRACE.fullmatch(text) else cell

    values = np.array(column_numbers([plain(cell) for cell in cells], field, layer), float)
    return np.where(np.isclose(values[:, None], MISSING, rtol=1e-6).any(axis=1), np.nan, values)


def check_readings(values: Doubles, field: str, layer: str, job: Job) -> None:
    """Refuse a total, or a code that is not a usual one. A cloudburst is only warned of."""
    middle = np.median(values)
    farthest = values[np.abs(values - middle).argmax()]
    like_code = np.array([bool(CODE.fullmatch(f"{value:.7g}")) for value in values])
    plain = values[~like_code]
    # Codes are set against the plain readings alone, since half of the gauges may have one.
    for value in np.unique(values[like_code]) if len(plain) >= FEWEST_OTHERS else ():
        is_rain = bool(RAIN.search(field.casefold()))
        is_negative = value < 0 <= plain.min() and (is_rain or plain.min() - value > np.ptp(plain))
        if is_negative or _ranges_out(value, plain) > FAR_OUT:
            raise _no_reading(value, layer)
    others = values[values != farthest]
    if _is_total(values):
        raise _no_reading(values.max(), layer)
    if len(others) < 2 or (distance := _ranges_out(farthest, others)) <= FAR_OUT:
        return
    if farthest < 0 <= others.min() or distance > IMPOSSIBLE:
        raise _no_reading(farthest, layer)
    job.warn(
        "A gauge of '{layer}' reads {value:g}, far from all others. Check it.",
        layer=layer,
        value=farthest,
    )


def _ranges_out(value: float, others: Doubles) -> float:
    spread = np.ptp(np.quantile(others, [0.1, 0.9]))
    return float(abs(value - np.median(others)) / spread) if spread else 0.0


def _is_total(values: Doubles) -> bool:
    """Among few gauges one may be the sum of the rest by chance, but hardly the last, exactly."""
    index = int(values.argmax())
    others = np.delete(values, index)
    wet = np.count_nonzero(others)
    if others.min() < 0 or wet < FEWEST_OTHERS:
        return False
    if wet == FEWEST_OTHERS:
        return index == len(others) and bool(np.isclose(values[index], others.sum(), 1e-9))
    return bool(np.isclose(values[index], others.sum(), 1e-3))


def _no_reading(value: float, layer: str) -> InputError:
    return InputError(
        "A gauge of '{layer}' reads {value:g}, far from all others, as a code for a missing "
        "value or a row of totals would. Correct it, or leave it empty.",
        layer=layer,
        value=value,
    )
