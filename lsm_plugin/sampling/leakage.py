"""Keeps what shows the landslides themselves out of the factors that are to foresee them."""

from __future__ import annotations

import math
import re

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.period import Period
from ..raster.source import Source, Values
from ..stats.metrics import roc_auc

IMAGERY = re.compile("nd[vwm]i|nbr|savi|evi\\b|landsat|sentinel|cover|lulc", re.IGNORECASE)
ON_THE_FEATURES = 0.95  # of the landslides; so many lie only on features that mark them
TELLING = 0.98  # AUC; no cause of landslides reaches it alone
ONE_EVENT = 366  # days; an inventory that spans more is one of many years


def refuse_leaks(stack: Source, event: Period | None, job: Job, inventory: str = "") -> None:
    """`inventory` is the source of the landslide layer, where that is known."""
    for band in stack.bands:
        names = {"factor": band.name, "layer": stack.name}
        if band.role == "validation":
            raise InputError(
                "'{factor}' in layer '{layer}' is a result or was made for validation, so it "
                "cannot be a factor: the map would be tested on what it was taught. Leave it out.",
                **names,
            )
        if inventory and band.source == inventory:
            raise InputError(
                "'{factor}' in layer '{layer}' was made from the inventory itself, so it would "
                "give the answer away. Leave it out.",
                **names,
            )
        if event and band.dates is None and IMAGERY.search(band.name):
            job.warn(
                "'{factor}' has no date, so it could not be checked against the event. If it comes "
                "from imagery, give it a time range in the layer's Temporal properties.",
                factor=band.name,
            )
        if band.dates is None or band.role == "trigger":
            continue
        seen = band.dates[1]
        if event is None:
            job.warn(
                "'{factor}' was observed up to {seen}. If landslides had happened by then, it may "
                "show their scars and flatter the accuracy. Give the event date to have it "
                "checked.",
                factor=band.name,
                seen=seen,
            )
        elif seen > str(event.first) and (event.last - event.first).days < ONE_EVENT:
            raise InputError(
                "'{factor}' in layer '{layer}' was observed up to {seen}, after the event of "
                "{event}, so it shows the scars and not their causes. Use imagery from before the "
                "event, or leave it out.",
                seen=seen,
                event=event.first,
                **names,
            )
        elif seen >= str(event.first):
            job.warn(
                "'{factor}' was observed up to {seen}, and the landslides date from {event} on. "
                "It may show their scars and flatter the accuracy.",
                factor=band.name,
                seen=seen,
                event=event.first,
            )


def refuse_giveaways(stack: Source, values: Values, labels: NDArray[np.bool_], job: Job) -> None:
    """What the values at the samples show, whatever a factor's metadata says."""
    in_the_cell = math.hypot(*stack.grid.cell_metres) / 2
    for band, column in zip(stack.bands, values, strict=True):
        on_features = column <= in_the_cell
        share = on_features[labels].mean() if band.product == "distance" else 0
        if share >= ON_THE_FEATURES and on_features[~labels].mean() < 0.5:
            raise InputError(
                "{share:.0%} of the landslides lie on the features that '{factor}' in layer "
                "'{layer}' measures to, as if those were the inventory itself. That gives the "
                "answer away. Leave it out.",
                share=share,
                factor=band.name,
                layer=stack.name,
            )
        area = roc_auc(labels, column, np.ones(len(labels)))
        if max(area, 1 - area) > TELLING or share > 0.5 > 5 * on_features[~labels].mean():
            job.warn(
                "'{factor}' alone all but finds the landslides. Check that it does not show the "
                "landslides themselves, or where they were looked for.",
                factor=band.name,
            )
