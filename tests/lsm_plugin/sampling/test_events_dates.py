"""Grouping landslides into events by a field of dates, years or names."""

from datetime import date, timedelta

import numpy as np
import pytest
from date_forms import DAYS, FORMS
from hypothesis import given, settings
from hypothesis import strategies as st
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.sampling.events import assign_events, first_days

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def events(values, each=25, field="when", job=None):
    column = [value for value in values for _ in range(each)]
    numbers, names = assign_events(
        column, np.arange(len(column)), field=field, layer="slides", job=job
    )
    return numbers[::each].tolist(), names


@settings(seeded, max_examples=25)
@given(st.lists(DAYS, min_size=2, max_size=6), st.sampled_from(FORMS))
def test_every_form_gives_the_same_events(days, form):
    days = [date(1972, 6, 1) + timedelta(400), *days]
    assert events(map(form, days)) == events(map(str, days))


@pytest.mark.parametrize("form", FORMS)
def test_the_days_of_one_storm_are_one_event(form):
    with pytest.raises(InputError, match="two events"):
        events(form(date(2023, 5, day)) for day in (1, 2, 3, 4))


@pytest.mark.parametrize(
    ("real", "blanks"),
    [
        (("2010-08-01", "2023-05-01"), ("1899-12-30", "1900-01-01", "1970-01-01T00:00:00Z")),
        (("2010-08-01", "2023-05-01"), ("9999-12-31", "0202-05-01", "20123-05-01", "0000-00-00")),
        (("20/08/2010", "01/05/2023"), ("00/01/1900", "30/12/1899", "01/05/20123", "n.d.")),
        ((2010, 2023), (202, 20123, 1900, -9999)),
        ((2010, 2023), (23, 3023)),
        ((40391, 45047), (0, 1, 25569, 2958465)),
        ((1280620800, 1682899200), (0, -2209161600, 253402214400)),
    ],
)
def test_placeholders_are_no_event_and_are_counted(real, blanks):
    job = Job()
    numbers, names = events([*real, *blanks], job=job)
    assert (numbers, names) == ([0, 1] + [-1] * len(blanks), events(real)[1])
    assert job.notes[0].endswith(f": {25 * len(blanks)}.") and not job.warnings
    assert [day.year for day in first_days([*real, *blanks])] == [2010, 2023]


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("n", range(1, 4000)),
        ("n", range(45_001, 45_200)),
        ("n", range(1600, 2000)),
        ("ID_FRANA", range(30_000, 45_000, 77)),
        ("n", [f"LS-{number // 2}" for number in range(200)]),
        ("area", np.random.default_rng(0).lognormal(8, 1.5, 300).tolist()),
    ],
)
def test_ids_and_measurements_are_refused(field, values):
    with pytest.raises(InputError, match=f"'{field}'.*'slides'.*ids"):
        events(values, each=1, field=field)


def test_a_catalogue_with_a_day_for_each_landslide_is_not_ids():
    serials = range(20_000, 45_000, 97)
    days = [str(date(1899, 12, 30) + timedelta(serial)) for serial in serials]
    assert events(serials, each=1) == events(days, each=1)


@pytest.mark.parametrize(
    "names",
    [
        ["Ida", "Maria 2017", "May"],
        ["1", "2", "3"],
        ["101", "202", "2001", "3001"],
        ["2005-2010", "2011-2015", "before 2005"],
        ["2012-13", "2013-14"],
    ],
)
def test_events_may_have_names_or_numbers(names):
    assert events(names) == (list(range(len(names))), names)


def test_day_and_month_are_asked_for_only_where_it_matters():
    for values in (
        ("5/1/2023", "5/2/2023", "5/3/2023"),  # one storm, or three
        ("2/9/2023", "8/3/2023"),  # in either order
        ("23-05-01", "23-05-02"),  # or the 23rd of May in two years
        ("13/1/2020", "1/14/2021", "5/1/2023", "5/2/2023"),
    ):
        with pytest.raises(InputError, match=r"'when'.*'slides'.*could be any of.*year first"):
            events(values)
    job = Job()
    assert events(("5/1/2010", "3/4/2023"), job=job)[0] == [0, 1] and "either" in job.notes[0]
    assert events(("5/1/2023", "5/2/2023", "8/20/2010"))[1] == ["2010-08-20", "2023-05-01"]
    assert events(("16/05/23", "17/05/23", "01/08/10"))[1] == ["2010-08-01", "2023-05-16"]
    assert first_days(["5/1/2023"]) == [date(2023, 1, 5)]


def test_a_year_or_month_is_one_event_with_its_days():
    numbers, names = events((2010, "2010-07-28", "2023-05", "2023-05-31", 2011))
    assert (numbers, names) == ([0, 0, 2, 2, 1], ["2010", "2011", "2023-05"])


def test_dates_in_an_unknown_language_are_not_taken_for_names():
    with pytest.raises(InputError, match=r"not understood.*'1 mei 2023'"):
        events(("1 mei 2023", "2 mei 2023"))
