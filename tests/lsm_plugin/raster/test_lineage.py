"""A map's lineage comes back from its file, and shows whether the map was changed since."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from helpers import raster, smooth
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.core.subject import Subject
from lsm.lsm_plugin.raster.checksum import grid_digest
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.lineage import (
    FinalMapClasses,
    Lineage,
    cells_digest_of,
    lineage_of,
    pack_cells,
    subject_of,
    write_lineage,
)
from osgeo import gdal

FIELD = smooth(0, (40, 50), 2)


@pytest.fixture
def lineage():
    """The lineage that has been written into map.tif."""
    source = open_raster(raster("map.tif", FIELD))
    lineage = Lineage(
        subject=Subject(model="model", grid=grid_digest(source.grid), on_training_ground=True),
        cells=cells_digest_of(source, Job()),
        mapped_area="POLYGON ((0 0, 1 0, 1 1, 0 0))",
        landslides=pack_cells(np.array([1999, 3, 70, 3])),
        delivered=FinalMapClasses(breaks=[0.5], inside=[0.25], outside=[0.75]),
    )
    write_lineage(Path("map.tif"), lineage)
    return lineage


def test_a_lineage_comes_back_whatever_the_tiles(lineage):
    source = open_raster("map.tif")
    assert lineage_of(source) == lineage
    assert lineage_of(source).landslide_cells().tolist() == [3, 70, 1999]
    assert subject_of(source, Job(tile_size=7)) == lineage.subject


def test_a_map_with_one_edited_cell_is_another_map(lineage):
    with gdal.Open("map.tif", gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).WriteArray(np.zeros((1, 1)), 20, 30)
    subject = subject_of(open_raster("map.tif"), Job())
    assert (subject.model, subject.on_training_ground) == ("model", False)


def test_a_clipped_map_forgets_its_landslides_and_mapped_area(lineage):
    gdal.Translate("clipped.tif", "map.tif", srcWin=(5, 5, 20, 20)).Close()
    clipped = open_raster("clipped.tif")
    subject = replace(lineage.subject, grid=grid_digest(clipped.grid))
    assert lineage_of(clipped) == Lineage(subject=subject, cells=lineage.cells)


def test_another_programs_map_has_no_model():
    assert lineage_of(open_raster(raster("other.tif", FIELD))).subject.model == ""


@pytest.mark.parametrize(
    "stored",
    [
        "{",
        "[]",
        "{}",
        '{"subject": null}',
        '{"subject": {"newer_field": 1}}',
        '{"subject": {}, "newer_field": ""}',
        '{"subject": {}, "landslides": 5}',
        '{"subject": {}, "delivered": {"breaks": []}}',
    ],
)
def test_a_damaged_or_newer_lineage_is_refused(stored):
    source = open_raster(raster("map.tif", FIELD, Metadata={"LSM_LINEAGE": stored}))
    with pytest.raises(InputError, match="'map' comes from a newer release"):
        lineage_of(source)


def test_a_damaged_provenance_is_refused():
    raster("map.tif", FIELD, Metadata={"LSM_BASIS": "fitted"})
    with gdal.Open("map.tif", gdal.GA_Update) as dataset:
        dataset.SetMetadataItem("LSM_PROVENANCE", json.dumps({"settings": []}))
    with pytest.raises(InputError, match="metadata is damaged"):
        lineage_of(open_raster("map.tif"))


@pytest.mark.parametrize("error", [TypeError, AttributeError, KeyError])
def test_a_programming_error_does_not_pass_as_a_damaged_file(lineage, monkeypatch, error):
    def faulty_init(self, **fields):
        raise error

    monkeypatch.setattr(Lineage, "__init__", faulty_init)
    with pytest.raises(error):
        lineage_of(open_raster("map.tif"))
