"""Days and periods, however they are written."""

from datetime import date, timedelta

import pytest
from date_forms import DAYS, FORMS
from hypothesis import given, settings
from hypothesis import strategies as st
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.period import Period
from lsm.lsm_plugin.sampling.events import first_days

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


@seeded
@given(DAYS, st.integers(0, 400))
def test_every_form_gives_the_same_days(day, length):
    last = min(day + timedelta(length), date(2025, 12, 31))
    for form in FORMS:
        assert Period.parse(str(form(day))) == Period(day, day)
        assert Period.parse(f"{form(day)}/{form(last)}") == Period(day, last)
        assert first_days([form(day)]) == [day]


@seeded
@given(DAYS, st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%y", "%y-%m-%d", "%D"]))
def test_a_day_in_any_order_is_right_or_a_question(day, form):
    try:
        answer = str(Period.parse(day.strftime(form)))
    except InputError as error:
        assert f"'{day}'" in str(error) and (day.day <= 12 or "%Y" not in form)
    else:
        assert answer == str(day)


@settings(seeded, max_examples=300)
@given(st.text("0123456789/-.,: TWZe+may²", max_size=24) | st.text(max_size=12) | st.floats())
def test_any_value_is_a_period_or_a_message(value):
    assert len(first_days([value])) <= 1
    try:
        period = Period.parse(str(value))
    except InputError as error:
        assert "Write" in str(error)
    else:
        assert period.first <= period.last and Period.parse(str(period)) == period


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
    assert {text: str(Period.parse(text)) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), meant
    )


@pytest.mark.parametrize(
    "text",
    ["16 maggio", "May 23", "31/02/2023", "202", "20123", "1899-12-30", "2020/1990", "5/1/2023"],
)
def test_a_parameter_that_is_no_certain_date_is_refused(text):
    with pytest.raises(InputError, match=f"{text}.*Write"):
        Period.parse(text)
