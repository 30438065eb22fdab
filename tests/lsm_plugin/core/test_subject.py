"""Telling whether two results are about the same map."""

from dataclasses import replace

import pytest
from lsm.lsm_plugin.core.subject import Subject

MAP = Subject(model="m", samples="s", grid="g", ground="values", scenario="", breaks="1,2,3,4")


@pytest.mark.parametrize(
    ("changes", "difference"),
    [
        ({}, ""),
        ({"breaks": None}, ""),
        ({"breaks": "1,2,3,5"}, "breaks"),
        ({"ground": "other", "breaks": "1,2,3,5"}, "ground"),
        ({"model": None, "ground": None, "grid": "other"}, "ground"),
        ({"scenario": "rain * 2", "ground": "other"}, "scenario"),
        ({"samples": "other", "scenario": "rain * 2"}, "model"),
    ],
)
def test_the_most_basic_difference_is_named(changes, difference):
    other = replace(MAP, **changes)
    assert MAP.difference_from(other) == other.difference_from(MAP) == difference


def test_classes_of_another_map_do_not_pass_for_its_own():
    assert MAP.with_classes(MAP) == MAP
    assert MAP.with_classes(replace(MAP, model="other")).difference_from(MAP) == "breaks"
