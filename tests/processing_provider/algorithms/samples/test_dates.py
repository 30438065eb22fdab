"""Dates in parameters and fields, however they are written."""

from datetime import date, timedelta

import numpy as np
import pytest
from helpers import point, raster, smooth, vector
from hypothesis import given, settings
from hypothesis import strategies as st
from in_qgis import refused, run
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.core.period import Period
from lsm.lsm_plugin.factors.episodes import parse_episodes
from lsm.lsm_plugin.sampling.events import events_of, first_days

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
DAYS = st.dates(date(1974, 1, 1), date(2025, 12, 31))
MONTHS = (
    "January February March April May June July August September October November December",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada "
    "grudnia",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
)


def english(day):
    return MONTHS[0].split()[day.month - 1]


FORMS = [
    str,
    lambda day: f"{day:%Y%m%d}",
    lambda day: f"{day:%Y/%m/%d} 14:30:00+02",
    lambda day: f"{day}T23:59:59.999Z",
    lambda day: (day - date(1899, 12, 30)).days,
    lambda day: (day - date(1899, 12, 30)).days + 0.75,
    lambda day: (day - date(1970, 1, 1)).days * 86_400 + 3600,
    lambda day: (day - date(1970, 1, 1)).days * 86_400_000.0,
    lambda day: f"{day:%d}-{english(day)[:3]}-{day:%y}",
    lambda day: f"{english(day)} {day.day}, {day.year} 2:30 PM",
    *(lambda day, own=own: f"{day.day} {own.split()[day.month - 1]} {day.year}" for own in MONTHS),
]


def events(values, each=25, field="when", job=None):
    column = [value for value in values for _ in range(each)]
    numbers, names = events_of(column, np.arange(len(column)), field, "slides", job)
    return numbers[::each].tolist(), names


@seeded
@given(DAYS, st.integers(0, 400))
def test_every_form_gives_the_same_days(day, length):
    last = min(day + timedelta(length), date(2025, 12, 31))
    for form in FORMS:
        assert Period.of(str(form(day))) == Period(day, day)
        assert Period.of(f"{form(day)}/{form(last)}") == Period(day, last)
        assert first_days([form(day)]) == [day]


@seeded
@given(DAYS, st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%y", "%y-%m-%d", "%D"]))
def test_a_day_in_any_order_is_right_or_a_question(day, form):
    try:
        answer = str(Period.of(day.strftime(form)))
    except InputError as error:
        assert f"'{day}'" in str(error) and (day.day <= 12 or "%Y" not in form)
    else:
        assert answer == str(day)


@settings(seeded, max_examples=300)
@given(st.text("0123456789/-.,: TWZe+may²", max_size=24) | st.text(max_size=12) | st.floats())
def test_any_value_is_a_period_or_a_message(value):
    assert len(first_days([value])) <= 1
    try:
        period = Period.of(str(value))
    except InputError as error:
        assert "Write" in str(error)
    else:
        assert period.first <= period.last and Period.of(str(period)) == period


@settings(seeded, max_examples=25)
@given(st.lists(DAYS, min_size=2, max_size=6), st.sampled_from(FORMS))
def test_every_form_gives_the_same_events(days, form):
    days = [date(1972, 6, 1) + timedelta(400), *days]
    assert events(map(form, days)) == events(map(str, days))


@pytest.mark.parametrize(
    ("meant", "texts"),
    {
        "2023-05-01": "1er mai 2023|1° maggio 2023|lunes, 1 de mayo de 2023|1. Mai 2023|1.V.2023"
        "|1 maja 2023 r.|May 1st, 2023|01MAY2023|2023-May-01|2023年5月1日|20230501T101500Z"
        "|Mon May 1 12:00:00 UTC 2023|20230501101500|2023-W18-1|45047,5|2023.5.1|1.6829e9",
        "2023-05-16": "16/05/2023|5/16/2023|16.05.2023 14.30|16052023|5/16/23|16. 5. 2023",
        "2023-05-01/2023-05-31": "2023-05|05/2023|maggio 2023|May-23|202305|2023-05-00",
        "2023-05-01/2023-05-17": "1/5/2023/17/5/2023|1-17 May 2023|2023-05-01 to 2023-05-17",
        "2023-01-01/2023-12-31": "2023|2023.0|2,023|2023-00-00",
        "1900-01-01/2020-12-31": "1900/2020|1900-2020|1900-01-01/2020-12-31",
        "1966-11-04": "04-Nov-66|-99705600000",
    }.items(),
    ids=lambda text: text[:10],
)
def test_dates_as_people_write_them(meant, texts):
    assert {text: str(Period.of(text)) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), meant
    )


@pytest.mark.parametrize(
    "text",
    ["16 maggio", "May 23", "31/02/2023", "202", "20123", "1899-12-30", "2020/1990", "5/1/2023"],
)
def test_a_parameter_that_is_no_certain_date_is_refused(text):
    with pytest.raises(InputError, match=f"{text}.*Write"):
        Period.of(text)


def test_episodes_take_any_form():
    typed = parse_episodes("a=1 maggio 2023/3 maggio 2023; b=16/05/2023")
    clean = parse_episodes("a=2023-05-01/2023-05-03; b=2023-05-16")
    np.testing.assert_equal(typed, clean)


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


QUICK = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 0, "MODEL": "m.lsm", "REPORT": None}


def train(seen, field, values, **parameters):
    """On 150 points of which every other is a landslide, and a factor last `seen` on that day."""
    places = np.random.default_rng(0).choice(3600, 150, replace=False)
    name = f"{seen}_{field}"
    raster(f"{name}.tif", smooth(0, (60, 60), 2), names=["ndvi"], Metadata={"LSM_DATES": seen})
    column = {field: [values[number // 2 % len(values)] for number in range(150)]}
    shapes = [point(*divmod(place, 60)) for place in places]
    vector(f"{name}.gpkg", shapes, landslide=[1, 0] * 75, **column)
    return lambda: run("train", STACK=f"{name}.tif", SAMPLES=f"{name}.gpkg", **QUICK, **parameters)


@pytest.mark.parametrize(
    ("field", "values", "parameters"),
    [
        ("event_date", ["5/1/2023"], {}),
        ("day", ["5/1/2023", "5/1/2023", "5/1/2025"], {"EVENT_FIELD": "day"}),
    ],
)
def test_the_guard_asks_only_if_its_answer_depends_on_the_order(field, values, parameters):
    before, between, after = (
        train(seen, field, values, **parameters)
        for seen in ("2022-12-01", "2023-03-01", "2023-06-01")
    )
    assert "scars" not in before().log
    with refused("ndvi", f"'{field}'", "'2023-01-05', '2023-05-01'", "year first"):
        between()
    with refused("ndvi", "scars and not their causes"):
        after()


def test_a_run_counts_the_placeholders():
    done = train("2000-01-01", "day", ["2010-08-01", "45047", "1899-12-30"], EVENT_FIELD="day")()
    assert "('1899-12-30'): 25." in done.log
