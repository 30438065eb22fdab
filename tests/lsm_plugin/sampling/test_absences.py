"""Absences in an inventory are left out, and ordinary attributes are not taken for labels."""

import pytest
import shapely
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.sampling.absences import select_landslides
from lsm.lsm_plugin.vector.features import Features


def kept_rows(**fields):
    rows = range(len(next(iter(fields.values()))))
    layer = Features("slides", [shapely.Point(n, 0).wkb for n in rows], fields)
    return [int(shapely.from_wkb(wkb).x) for wkb in select_landslides(layer, Job()).geometries]


@pytest.mark.parametrize(
    ("field", "yes", "no"),
    [
        ("lslpts", "TRUE", "FALSE"),
        ("Presence", 1.0, 0.0),
        ("frana", "Sì", "no"),
        ("is_landslide", True, False),
        ("Deslizamiento", "1,0", "0,0"),
        ("LS", 1, -1),
        ("landslide_occurred", 1, 0),
        ("LS_NLS", "LS", "NLS"),
        ("frana", "S", "N"),
        ("class", "Landslide", "stable"),
        ("kind", "earth flow", "Non-landslide"),
    ],
)
def test_rows_labelled_as_absences_are_left_out(field, yes, no):
    assert kept_rows(**{field: [yes, no, no, yes, yes]}, active=[1, 1, 0, 0, 1]) == [0, 3, 4]


@pytest.mark.parametrize(
    "fields",
    [
        {"class": [1, 0, 1]},
        {"gridcode": [1, 0, 0]},
        {"stable": ["yes", "no", "no"]},
        {"landslide": [1, 0, None]},
        {"landslide": [0, 0, 0]},
        {"landslide": [2, 0, 0, 1]},
        {"presence": [1, 0, 1], "frana": [0, 1, 1]},
        {"zz": [1] * 25 + [0] * 50},
        {"status": [1] * 175 + [0] * 100},
        {"CID": [1, 1, 0, 0] * 87 + [1]},
        {"label": [1] * 40 + [2] * 40},
        {"ls_class": [1, 1, 0]},
    ],
)
def test_a_field_that_may_be_a_label_is_refused_with_a_remedy_that_works(fields):
    name, values = next(iter(fields.items()))
    with pytest.raises(InputError, match=f"Field '{name}' of layer 'slides'"):
        kept_rows(**fields)
    assert len(kept_rows(**fields | {"landslide": [1] * len(values)})) == len(values)


@pytest.mark.parametrize(
    "fields",
    [
        {"active": ["yes"] * 30 + ["no"] * 30, "verified": [0, 1] * 30},
        {"reached_stream": [True] * 30 + [False] * 30, "landslide_dam": [0, 0, 1] * 20},
        {"state": ["active", "stable", "dormant"], "cracks": ["presence", "absence", "absence"]},
        {"landslide_class": ["S", "F", "F"], "tipo": ["S", "S", "F"], "ls": ["S", "F", "S"]},
        {"type": [1] * 30 + [2] * 50, "campaign": [1] * 40 + [2] * 40},
        {"landslide": [0, 1, 2], "class": [1, 2, 3], "Id": [0, 0, 0]},
    ],
)
def test_an_ordinary_attribute_is_no_label(fields):
    assert len(kept_rows(**fields)) == len(next(iter(fields.values())))
