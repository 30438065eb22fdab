"""Latitudes and longitudes are read however they are written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsm.lsm_plugin.vector.angles import parse_angle

SPELLINGS = (
    "{d}°{m:02}′{s:06.3f}″{h}",
    "{d}º {m}' {s:.3f}'' {h}",
    "{h} {d}° {m}’ {s:.3f}”",
    "{sign}{d}°{m}'{s:.3f}\"",
    "{d} {m} {s:.3f} {h}",
    "{d}:{m:02}:{s:06.3f}{h}",
    "{d}-{m}-{s:.3f}{h}",
    "{d}d{m}m{s:.3f}s {h}",
    "{sign}{d}d {m}m {s:.3f}s",
    "{d} deg {m}' {s:.3f}\" {h}",
    "{h}{d:03} {minutes:08.5f}",
    "{d}°{minutes:.5f}'{h}",
    "{sign}{d} {minutes:.5f}",
    "{size:.7f} {h}",
    "{h}{size:.7f}°",
    "{sign}{size:.7f}°",
)


def spell(degrees, letters, spelling):
    whole, rest = divmod(round(abs(degrees) * 3_600_000), 3_600_000)
    parts = {"d": whole, "m": rest // 60_000, "s": rest % 60_000 / 1000, "minutes": rest / 60_000}
    sign, letter = "-" * (degrees < 0), letters[degrees < 0]
    return spelling.format(size=abs(degrees), sign=sign, h=letter, **parts)


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(
    st.floats(-180, 180),
    st.sampled_from(["NS", "EW", "ns", ("Este", "Oeste"), ("Nord", "Süd")]),
    st.sampled_from(SPELLINGS),
    st.sampled_from(".,"),
)
def test_an_angle_is_read_back_however_it_is_spelt(degrees, letters, spelling, mark):
    text = spell(degrees, letters, spelling).replace(".", mark)
    assert parse_angle(text).degrees == pytest.approx(degrees, abs=1e-6)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.text("0123456789°'\".,:- NSEWOdmsſ", max_size=14))
def test_any_text_is_an_angle_or_nothing(text):
    angle = parse_angle(text)
    assert angle is None or abs(angle.degrees) <= 360


@pytest.mark.parametrize("text", ["3°75'S", "3.5°30'", "N 3 S", "3 4 5 6", "near the bridge"])
def test_what_is_no_angle_is_not_guessed_at(text):
    assert parse_angle(text) is None
