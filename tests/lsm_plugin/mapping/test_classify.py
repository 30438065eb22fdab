"""Classes, and the changes between two sets of them, against numpy on whole arrays."""

from pathlib import Path

import numpy as np
import pytest
from engine_layers import open_values
from helpers import CELL, read, smooth
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.mapping.class_transitions import compare_with_reference
from lsm.lsm_plugin.mapping.classify import classify, final_map_classes
from lsm.lsm_plugin.mapping.codes import read_classes, read_mask
from lsm.lsm_plugin.mapping.out_of_fold import matching_classes
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.lineage import lineage_of
from sklearn.metrics import confusion_matrix

BREAKS = [-1.0, 0.0, 0.5, 1.5]
CELL_KM2 = CELL**2 / 1e6


def classified(name, values, job=None):
    path = Path(f"{name}_classes.tif").resolve()
    source = open_values(f"{name}", values)
    return classify(source, path, job or Job(), breaks=BREAKS), open_raster(path)


def test_a_class_includes_its_upper_break_at_any_tile_size():
    values = smooth(0, (70, 90), 2).round(1)
    values[:4] = np.nan
    expected = np.where(np.isnan(values), np.nan, np.digitize(values, BREAKS, right=True) + 1)
    digests = set()
    for size in (16, 256):
        classification, classes = classified(f"map{size}", values, Job(tile_size=size))
        np.testing.assert_array_equal(read(f"map{size}_classes.tif"), expected)
        for code, share in enumerate(classification.classes, start=1):
            assert share.cells == (expected == code).sum()
            assert share.km2 == pytest.approx(share.cells * CELL_KM2)
        digests.add(lineage_of(classes).cells)
    assert len(digests) == 1


def test_transitions_are_the_confusion_matrix_in_square_kilometres():
    field = smooth(0, (50, 60), 2)
    _, reference = classified("old", field)
    classification, classes = classified("new", field + 0.5 * smooth(1, field.shape, 2))
    compared = compare_with_reference(
        classification, classes=classes, reference=reference, path=Path("change.tif"), job=Job()
    )
    old, new = read("old_classes.tif"), read("new_classes.tif")
    np.testing.assert_array_equal(read("change.tif"), new - old)
    np.testing.assert_allclose(
        compared.moves, confusion_matrix(old.ravel(), new.ravel()) * CELL_KM2
    )
    assert compared.changed_km2 == pytest.approx((old != new).sum() * CELL_KM2)


def test_matching_classes_cover_the_delivered_shares_on_any_scale():
    classification, classes = classified("fitted", smooth(0, (50, 60), 2))
    other = open_values("other", np.exp(smooth(1, (50, 60), 2)))
    matched = matching_classes(other, final_map_classes(classes, Job()), Job())
    cells = np.bincount(matched.read(other.grid.whole).astype(int).ravel())[1:]
    np.testing.assert_allclose(cells, [share.cells for share in classification.classes], atol=1)


@pytest.mark.parametrize(
    ("read", "value"),
    [(read_mask, 2), (read_mask, 0.5), (read_classes, 0), (read_classes, 6), (read_classes, -3)],
)
def test_a_value_that_is_no_code_is_named(read, value):
    layer = open_values("codes", [[1, np.nan, value]])
    with pytest.raises(InputError, match=f"holds the value {value},"):
        read(layer, layer.grid.whole)
