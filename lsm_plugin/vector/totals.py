"""Recognise the rows of sums and means that spreadsheets have beneath their data."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ..core.job import Job
from ..core.names import quote_names

_TOTALS = "(grand |sub-?)?(tota(l|ls|le|les|li|ux|is)|gesamt(summe)?|summe|razem)"
_TOTAL = re.compile(rf"{_TOTALS}[\W\d]*")
# A place may be called Media, and a landslide a total loss, so these count only at a table's foot.
_SUMMARY = re.compile(
    rf"{_TOTALS}\W+\w+\W*|(sum|suma|somma|somme|soma|tot|mean|average|avg|median|min|max|minimum"
    r"|maximum|count|m[eé]dia|promedio|moyenne|mittel|mittelwert|durchschnitt|średnia)\W*"
)


def summary_rows(columns: Mapping[str, Sequence[object]], layer: str, job: Job) -> set[int]:
    """Find the rows that are labelled as 'Total', 'Mean' or the like, and note them in the log.

    A row's label is its first text, if that stands in a column of mostly distinct values. In a
    column of classes, 'total' is the damage and 'media' the confidence.
    """
    labels: dict[int, str] = {}
    rows = list(zip(*columns.values(), strict=True))
    mostly_distinct = [2 * len(set(map(str, values))) > len(values) for values in columns.values()]
    at_foot = True
    for number, row in reversed(list(enumerate(rows))):
        column = next((index for index, cell in enumerate(row) if _is_text(cell)), None)
        label = str(row[column]) if column is not None and mostly_distinct[column] else ""
        word = label.strip().casefold()
        if _TOTAL.fullmatch(word) or (at_foot and _SUMMARY.fullmatch(word)):
            labels[number] = label
        elif any(row):
            at_foot = False
    if labels:
        job.note(
            "Rows of layer '{layer}' that sum up the others, left out: {rows}.",
            layer=layer,
            rows=quote_names(reversed(labels.values()), 10),
        )
    return set(labels)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value.strip()[:1].isalpha()
