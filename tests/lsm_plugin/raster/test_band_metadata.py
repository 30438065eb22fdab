"""What a band means survives being written and read, and a result never becomes a factor."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from engine_layers import make_source
from helpers import NORTH, WEST, info, raster
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.raster import quantities
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.runner import save_raster
from osgeo import gdal

QUANTITIES = {
    constant: value
    for constant, value in vars(quantities).items()
    if isinstance(value, quantities.Quantity)
}
FACTOR_NAMES = {"distance", "worldcover"}
RESULT_NAMES = {
    *("susceptibility", "classes", "shap", "dominant", "applicability", "dissimilarity"),
    *("spread", "agreement", "change", "disturbance", "footprint", "landslides", "domain"),
}
CELLS = np.ones((4, 4), np.uint8)


def round_trip(band):
    source = replace(make_source(CELLS), bands=(band,))
    return save_raster(source, Path("band.tif"), Job(threads=1)).raster.bands[0]


def band_in(path):
    return open_raster(path).bands[0]


def test_every_stored_field_comes_back():
    band = Band(
        "géologie, 岩",
        kind="categorical",
        unit="class",
        role="trigger",
        source="geology.gpkg",
        dates=("2020-01-02", "2020-03-04"),
        labels={1: 'Schist "A"', 70_000: "Argile"},
        colours={1: "#102030", 70_000: "#40506070"},
        quantity=quantities.WORLDCOVER,
        basis="fitted",
        selected='{"method": "vif"}',
        breaks="0.1,0.2,0.3,0.4",
        excluded='["Water", "cover"]',
        lineage='{"subject": {}}',
    )
    stored = round_trip(band)
    assert stored == band
    assert not stored.foreign


def test_the_names_that_files_store_stay_the_same():
    named = [quantity for quantity in QUANTITIES.values() if quantity.name]
    assert len({quantity.name for quantity in named}) == len(named)
    assert {quantity.name for quantity in named if quantity.may_be_factor} >= FACTOR_NAMES
    assert {quantity.name for quantity in named if not quantity.may_be_factor} >= RESULT_NAMES


@pytest.mark.parametrize("quantity", QUANTITIES.values(), ids=QUANTITIES)
def test_every_quantity_comes_back_also_through_a_vrt(quantity):
    assert round_trip(Band("band", quantity=quantity)).quantity == quantity
    items = info("band.tif")["bands"][0]["metadata"][""]
    assert items["LSM_ROLE"] == ("conditioning" if quantity.may_be_factor else "validation")
    assert items.get("LSM_PRODUCT", "") == quantity.name
    gdal.BuildVRT("band.vrt", ["band.tif"]).Close()
    assert band_in("band.vrt").quantity == quantity


@pytest.mark.parametrize("kind", [{}, {"LSM_KIND": "continuous"}], ids=["no kind", "kind"])
@pytest.mark.parametrize("product", [None, "unknown", *sorted(FACTOR_NAMES | RESULT_NAMES)])
def test_a_band_stored_as_a_result_is_never_a_factor(product, kind):
    items = {"LSM_ROLE": "validation"} | kind | ({"LSM_PRODUCT": product} if product else {})
    band = band_in(raster("result.tif", CELLS, Metadata=items))
    assert not band.quantity.may_be_factor
    assert band.quantity.name == (product if product in RESULT_NAMES else "")
    assert not round_trip(band).quantity.may_be_factor


def test_a_result_stays_one_when_it_is_flipped_warped_or_joined_to_a_factor():
    items = {"LSM_ROLE": "validation"}
    raster("result.tif", CELLS, Metadata=items)
    raster("flipped.tif", CELLS, transform=(WEST, 30, 0, NORTH, 0, 30), Metadata=items)
    raster("factor.tif", CELLS, transform=(WEST + 120, 30, 0, NORTH, 0, -30))
    gdal.BuildVRT("joined.vrt", ["factor.tif", "result.tif"]).Close()
    gdal.BuildVRT("nested.vrt", ["joined.vrt"]).Close()
    gdal.Warp("warped.vrt", "result.tif", dstSRS="EPSG:4326").Close()
    assert band_in("factor.tif").quantity.may_be_factor
    for path in ("flipped.tif", "joined.vrt", "nested.vrt", "warped.vrt"):
        assert not band_in(path).quantity.may_be_factor, path


def test_another_programs_band_is_a_continuous_factor_unless_it_names_classes():
    plain = band_in(raster("plain.tif", CELLS))
    assert plain == Band("plain", source="plain")
    assert plain.foreign
    named = band_in(raster("named.tif", CELLS, CategoryNames=["", "Forest", "Water"]))
    assert (named.kind, named.labels) == ("categorical", {1: "Forest", 2: "Water"})


def test_a_satellite_image_is_dated_by_its_name():
    band = band_in(raster("T32TQQ_20230523T100559_B08.tif", CELLS))
    assert band.dates == ("2023-05-23", "2023-05-23")


@pytest.mark.parametrize(
    "items",
    [{"LSM_KIND": "ordinal"}, {"LSM_ROLE": "weight"}, {"LSM_LABELS": "{"}, {"LSM_LABELS": "[1]"}],
    ids=str,
)
def test_damaged_metadata_is_refused(items):
    with pytest.raises(InputError, match="'damaged' cannot be read"):
        open_raster(raster("damaged.tif", CELLS, Metadata={"LSM_KIND": "categorical"} | items))
