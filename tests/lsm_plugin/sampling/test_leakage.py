"""The leakage guard's checks of a factor's date against the landslides' dates."""

import numpy as np
import pytest
from engine_layers import layer_of, stack_of
from helpers import point
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.core.period import Period
from lsm.lsm_plugin.sampling.inventory import Inventory
from lsm.lsm_plugin.sampling.leakage import LandslideRecord, find_leaks, guard

IMAGE = stack_of({"image": np.ones((10, 10))}, image={"dates": ("2023-03-01", "2023-03-10")})


def landslides_of(period="", day=None):
    layer = layer_of([point(2, 2), point(7, 7)], day=[day, day])
    inventory = Inventory.of(layer, IMAGE.grid, Job())
    return LandslideRecord.of(layer, inventory, Period.parse_optional(period), "day")


@pytest.mark.parametrize(
    ("period", "day", "words", "certain"),
    [
        ("2023-03-09", None, "after the event of 2023-03-09", True),
        ("2000/2020", None, "after all the landslides", False),
        ("", "2023-01-20", "after 100% of the dated landslides", True),
        ("", "5/1/2023", "could be any of", True),
    ],
)
def test_an_image_from_after_the_landslides_is_a_leak(period, day, words, certain):
    (leak,) = find_leaks(IMAGE, landslides_of(period, day), Job())
    assert words in leak.reason
    assert leak.certain == certain


@pytest.mark.parametrize(
    ("period", "day", "warnings"),
    [
        ("2023-03-11", None, 0),
        ("", "5/6/2023", 0),
        ("2023-03-10", None, 1),
        ("2000/2024", None, 1),
        ("", None, 1),
    ],
)
def test_an_earlier_image_passes_with_a_warning_if_that_is_in_doubt(period, day, warnings):
    job = Job()
    assert not guard(IMAGE, landslides_of(period, day), "", job).admitted
    assert len(job.warnings) == warnings


def test_a_leak_passes_only_if_it_is_admitted_by_name():
    landslides = landslides_of("2023-01-01")
    with pytest.raises(InputError, match="ADMIT"):
        guard(IMAGE, landslides, "", Job())
    assert [leak.factor for leak in guard(IMAGE, landslides, "Image", Job()).admitted] == ["image"]
