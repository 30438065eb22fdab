"""Staged outputs appear only on success, and never replace an input or another layer's files."""

from pathlib import Path

import pytest
from interrupted_runs import file_texts
from lsm.lsm_plugin.core.errors import Cancelled, InputError
from lsm.lsm_plugin.core.staging import Staging


def write_old(*names):
    for name in names:
        Path(name).write_text("old")


def test_an_output_appears_only_when_the_run_succeeds():
    write_old("map.tif")
    with pytest.raises(Cancelled), Staging() as staging:
        staging.stage("map.tif").write_text("new")
        raise Cancelled
    assert file_texts() == {"map.tif": "old"}
    with Staging() as staging:
        staging.stage("map.tif").write_text("new")
        assert Path("map.tif").read_text() == "old"
    assert file_texts() == {"map.tif": "new"}


def test_old_sidecars_go_but_the_style_and_a_shared_prj_stay():
    write_old("area.shp", "area.dbf", "area.qix", "area.qml", "area.prj", "area.asc")
    with Staging() as staging:
        staging.stage("area.shp").write_text("new")
    kept = dict.fromkeys(["area.qml", "area.prj", "area.asc"], "old")
    assert file_texts() == {"area.shp": "new"} | kept


def test_an_input_is_protected_whether_it_is_read_before_or_after_staging():
    write_old("dem.tif")
    with pytest.raises(InputError, match="overwrite the input 'DEM'"), Staging() as staging:
        staging.protect(["dem.tif"], "DEM")
        staging.stage("dem.tif")
    with pytest.raises(InputError, match="overwrite the input 'DEM'"), Staging() as staging:
        staging.stage("dem.tif")
        staging.protect(["dem.tif"], "DEM")
    assert file_texts() == {"dem.tif": "old"}


@pytest.mark.parametrize(
    ("existing", "targets", "words"),
    [
        ([], ["a.tif", "./a.tif"], "both set"),
        (["area.dbf"], ["area.shp"], "belongs to the layer 'area.dbf'"),
        (["area.asc"], ["area.shp"], "'area.prj', which belongs to the layer 'area.asc'"),
        (["dem.tif", "dem.tif.ovr"], ["dem.tif.ovr"], "belongs to the layer 'dem.tif'"),
    ],
)
def test_a_target_that_is_not_free_is_refused(existing, targets, words):
    write_old(*existing)
    with pytest.raises(InputError, match=words), Staging() as staging:
        for target in targets:
            staging.stage(target)
    assert file_texts() == dict.fromkeys(existing, "old")
