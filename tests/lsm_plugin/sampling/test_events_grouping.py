"""Grouping landslides into events by a field's dates, years or names."""

import numpy as np
import pytest
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.sampling.events import assign_events


def test_rare_days_join_their_neighbours_in_time():
    days = (
        ["9.1.2020"] * 15 + ["10.1.2020"] * 15 + ["1.2.2019"] * 30 + ["3.3.2021"] * 2 + [None] * 5
    )
    events, names = assign_events(days, np.arange(len(days)), field="day", layer="slides")
    assert names == ["2019-02-01", "2020-01-09 – 2021-03-03"]
    assert np.bincount(events + 1).tolist() == [5, 30, 32]
    years = [1920 + number // 10 for number in range(1000)]
    assert len(assign_events(years, np.arange(1000), field="year", layer="slides")[1]) == 8


@pytest.mark.parametrize(
    "values",
    [
        ("2010-07-28", "2010-07-29"),
        (2010, 0),
        ("Ida", "ida"),
        ("Ida", "n/a"),
        ("2 Nov 2014", "Nov 3, 2014"),
        ("03/31/2010", "04/01/2010"),
    ],
)
def test_one_storm_is_not_two_events(values):
    with pytest.raises(InputError, match="two events"):
        assign_events(values * 50, np.arange(100), field="event", layer="slides")
