"""Maps of a linear model, whose value at every cell is known."""

from pathlib import Path

import numpy as np
import pytest
from helpers import raster, read
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.factors import Encoder
from lsm.lsm_plugin.mapping.applicability import map_applicability
from lsm.lsm_plugin.mapping.cells import apply_to_cells
from lsm.lsm_plugin.mapping.predict import predict
from lsm.lsm_plugin.mapping.training_ground import refuse_other_cell_size, subject_on
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.lineage import lineage_of
from scipy.special import expit
from small_models import from_weights, trained


@pytest.fixture
def holed(case):
    """The bands of holed.tif, whose first ten rows lack 'b'."""
    bands = case[0].copy()
    bands[1, :10] = np.nan
    raster("holed.tif", bands, names=["a", "b", "c"])
    return bands


def test_a_model_without_a_training_record_predicts(holed):
    model, stack, job = from_weights(a=2, b=-1, c=0), open_raster("holed.tif"), Job()
    refuse_other_cell_size(model, stack)
    coverage = predict(model, stack, Path("map.tif"), job)
    np.testing.assert_allclose(read("map.tif"), expit(2 * holed[0] - holed[1]), atol=1e-6)
    assert (coverage.mapped_cells, coverage.gaps) == (9000, {1000: "'b'"})
    assert job.warnings == ["1,000 cells lack 'b', and are not mapped."]
    subject = lineage_of(open_raster("map.tif")).subject
    assert (subject.model, subject.on_training_ground) == (model.subject.model, False)


def test_applicability_refuses_a_model_without_a_training_record(case):
    paths = {"index_path": Path("index.tif"), "mask_path": Path("mask.tif")}
    with pytest.raises(InputError, match="no training samples"):
        map_applicability(
            from_weights(a=1), open_raster("stack.tif"), **paths, is_scenario=False, job=Job()
        )


def test_only_the_training_stack_counts_as_training_ground(case):
    model, stack = trained(case, "logistic"), open_raster("stack.tif")
    other = open_raster(raster("other.tif", case[0] + 1, names=["a", "b", "c"]))
    predict(model, stack, Path("map.tif"), Job(tile_size=64))
    subject = lineage_of(open_raster("map.tif")).subject
    assert subject.on_training_ground
    assert subject == subject_on(model, stack, "", Job())
    assert not subject_on(model, other, "", Job()).on_training_ground


@pytest.mark.parametrize("chunk_size", [70, 100_000])
def test_a_function_sees_only_cells_that_have_every_factor(holed, chunk_size):
    def total(columns):
        assert columns.size and not np.isnan(columns).any()
        return columns.sum(axis=0)

    stack = open_raster("holed.tif")
    encoder = Encoder.of(from_weights(b=1, c=1).factors, stack)
    (result,) = apply_to_cells(
        encoder, stack.grid.whole, total, layers=1, job=Job(), chunk_size=chunk_size
    )
    np.testing.assert_array_equal(result, holed[1] + holed[2])
