"""Factor rasters from other programs: fill values, aspect, class codes and the unit of slope."""

import numpy as np
import pytest
from factor_fields import (
    ASPECT,
    BASIN,
    COLUMNS,
    FIELD,
    FOREST,
    GRADIENT,
    PATCHES,
    RISING,
    ROWS,
    SHAPE,
)
from helpers import raster
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.external.factor_raster import read_as_factors
from lsm.lsm_plugin.raster.file import close_files, open_raster
from osgeo import gdal


def read_as_factor(values, name="layer", **options):
    """Write the values to a file, and return its band, its cells and the notes, as a factor."""
    job = Job(threads=1)
    factor = read_as_factors(open_raster(raster(f"{name}.tif", values, **options)), job)
    assert not job.warnings
    try:
        return factor.bands[0], factor.read(factor.grid.whole)[0], " ".join(job.notes)
    finally:
        close_files()


@pytest.mark.parametrize(
    ("fill", "values"),
    [
        *((fill, 400 + 2000 * RISING) for fill in (-999, -99, -32768, 9999, 65535, -999.9, 1e20)),
        (-99, 3000 * RISING),
        (999, 60 * RISING),
        (-1, 1500 + 400 * RISING),
        (-3000, np.int16(np.maximum(12_000 * RISING - 3000, -2000))),
        (255, np.uint8(100 * RISING)),
        (255, np.uint8(200 * RISING)),
        (-(2**31), np.exp(12 * RISING)),
    ],
)
def test_a_fill_value_is_no_data(fill, values):
    filled = values.copy()
    filled[:7] = fill
    _, cells, notes = read_as_factor(filled)
    np.testing.assert_array_equal(cells, np.where(ROWS < 7, np.nan, np.float32(values)))
    assert "no data" in notes


@pytest.mark.parametrize(
    "values",
    [
        np.int16(700 + 600 * RISING),
        np.minimum(np.int16(700 + 600 * RISING), 999),
        np.minimum(12_000 * RISING, 9999),
        np.int16(300 * RISING - 200),
        np.uint8(np.minimum(300 * RISING, 255)),
        np.uint8(255 * (FIELD > 1)),
        np.where(ROWS + COLUMNS, np.rint(np.exp(7 * RISING**4)), 9999),
        np.maximum(300 * FIELD, 0),
        np.full(SHAPE, 999),
        np.int16(100 + 8 * RISING),
        np.int16(20 * RISING) * 50,
        np.uint8(np.random.default_rng(0).poisson(2, SHAPE)),
        np.uint8(np.random.default_rng(0).poisson(0.05, SHAPE)),
        np.int16(900 + 60 * FIELD[::10, ::10]).repeat(10, 0).repeat(10, 1),
        360 * RISING,
        np.random.default_rng(0).uniform(0, 360, SHAPE),
    ],
)
def test_real_amounts_stay_as_they_are(values):
    band, cells, notes = read_as_factor(values)
    np.testing.assert_array_equal(cells, np.float32(values))
    assert (band.kind, notes) == ("continuous", "")


@pytest.mark.parametrize("nodata", [None, -9999, np.nan])
@pytest.mark.parametrize(
    ("ground", "masked", "warning"),
    [
        (BASIN, True, "collar"),
        ((ROWS % 89 > 0) & (COLUMNS % 99 > 0), True, "collar"),
        (PATCHES % 4 > 0, False, ""),
        (BASIN & (PATCHES % 4 > 0), False, ""),
    ],
)
def test_zeros_are_values_unless_they_are_an_undeclared_collar(ground, masked, warning, nodata):
    values, job = np.float32(np.where(ground, FOREST, 0)), Job(threads=1, tile_size=32)
    # In a GeoTIFF, GDAL would leave blocks of zeros unwritten, and read them as nodata.
    gdal.Translate("forest.vrt", raster("plain.tif", values), noData=nodata)
    factor = read_as_factors(open_raster("forest.vrt"), job)
    cells = factor.read(factor.grid.whole)[0]
    close_files()
    lost = ~ground & (masked and nodata is None)
    np.testing.assert_array_equal(cells, np.where(lost, np.nan, values))
    expected = [True] if warning and nodata is None else []
    assert [warning in each for each in job.warnings] == expected


def test_a_name_does_not_make_classes_of_a_smooth_amount():
    levels = np.uint8(20 + 60 * RISING)
    for name in ("soil_organic_carbon", "soil_ksat", "soil_cohesion", "boden"):
        assert read_as_factor(levels, name)[0].kind == "continuous"
    assert read_as_factor(np.uint8(PATCHES + 1), "soil")[0].kind == "categorical"
    assert read_as_factor(np.uint8(1 + COLUMNS // 7), "geology")[0].kind == "categorical"
    with pytest.raises(InputError, match="CATEGORICAL or AMOUNTS"):
        read_as_factor(levels[::3, ::3].repeat(3, 0).repeat(3, 1), "soil_cohesion")


def test_a_climate_product_is_an_amount():
    coarse = np.int16(1564 + 7 * PATCHES)
    for name in ("chirps", "GPM_3IMERGM", "ERA5-Land", "WorldClim_bio12", "wc2.1_30s_bio_12"):
        assert read_as_factor(coarse, name)[0].kind == "continuous"
    assert read_as_factor(np.uint8(1 + PATCHES % 4), "geological_era")[0].kind == "categorical"


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("layer", ASPECT),
        ("Esposizione_10m", ASPECT),
        ("aspect", np.radians(ASPECT)),
        ("orientación", (ASPECT + 180) % 360 - 180),
    ],
)
@pytest.mark.parametrize("flat", [-1, -9999])
def test_aspect_is_a_direction(name, values, flat):
    flats = (ROWS < 4) & (values.min() >= 0 or flat == -9999)
    band, cells, _ = read_as_factor(np.where(flats, flat, values), name, nodata=-9999)
    assert band.kind == "circular"
    expected = np.where(flats, -1 if values.min() >= 0 else np.nan, ASPECT)
    np.testing.assert_allclose(cells, expected, atol=1e-3)


def test_what_is_made_from_aspect_is_no_direction():
    assert read_as_factor(np.cos(np.radians(ASPECT)), "aspect_cos")[0].kind == "continuous"
    assert read_as_factor(np.uint8(ASPECT // 45 + 1), "aspect")[0].kind == "categorical"


@pytest.mark.parametrize(
    "codes",
    [
        np.uint8([10, 50, 80])[PATCHES % 3],
        np.float32(PATCHES + 1),
        np.int16([111, 112, 211, 311, 312, 512])[PATCHES % 6],
        np.uint8(1 + COLUMNS // 20),
        np.uint8([10, 50, 80])[np.random.default_rng(0).integers(0, 3, SHAPE)],
    ],
)
def test_what_may_be_class_codes_is_asked_about(codes):
    with pytest.raises(InputError, match="CATEGORICAL or AMOUNTS"):
        read_as_factor(codes)
    assert read_as_factor(codes, "uso_del_suolo")[0].kind == "categorical"
    assert read_as_factor(codes, "rain_mm")[0].kind == "continuous"


@pytest.mark.parametrize(
    ("name", "values", "options"),
    [
        ("slope", 100 * GRADIENT, {}),
        ("pendenza", 100 * GRADIENT, {}),
        ("layer", 100 * GRADIENT, {"names": ["Slope"], "UnitType": "%"}),
        ("slope_rad", np.arctan(GRADIENT), {}),
        ("slope_tangent", GRADIENT, {}),
        ("slope", np.degrees(np.arctan(GRADIENT)), {}),
    ],
)
def test_slope_becomes_degrees(name, values, options):
    cells = read_as_factor(values, name, **options)[1]
    np.testing.assert_allclose(cells, np.degrees(np.arctan(GRADIENT)), atol=1e-3)


def test_a_slope_of_unclear_unit_is_refused_and_its_length_is_left_alone():
    for values in (np.arctan(GRADIENT), 100 * np.degrees(np.arctan(GRADIENT))):
        with pytest.raises(InputError, match="slope_radians"):
            read_as_factor(values, "slope")
    assert read_as_factor(400 * RISING, "slope_length")[1].max() == 400
    rare = np.tile(20 + FIELD, (6, 6))
    rare[1, 1] = 140
    with pytest.raises(InputError, match="reaches 140"):
        read_as_factor(rare, "slope")


def test_real_layers_keep_their_values(data):
    for file, expected in (
        ("balakot/Geology.tif", "categorical"),
        ("balakot/Landcover.tif", "categorical"),
        ("regions/gerecse/lithology.tif", "categorical"),
        ("ecuador/terrain.tif", "continuous"),
        ("emilia/dem.tif", "continuous"),
    ):
        before = open_raster(data / file)
        after = read_as_factors(before, Job(threads=1))
        assert {band.kind for band in after.bands} == {expected}
        np.testing.assert_array_equal(after.read(after.grid.whole), before.read(after.grid.whole))
