"""Factor rasters from other programs: fill values, aspect, class codes and the unit of slope."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import NORTH, WEST, hills, info, raster, read, smooth
from in_qgis import refused, run
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.foreign import as_factors
from lsm.lsm_plugin.learning.model import load_model
from lsm.lsm_plugin.mapping.training_stack import trained_on_raw
from lsm.lsm_plugin.raster.file import close_files, open_raster
from osgeo import gdal

QUICK = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 0, "REPORT": None}
SHAPE = (90, 100)
FIELD = smooth(0, SHAPE, 5)
RISING = (FIELD - FIELD.min()) / np.ptp(FIELD)
ROWS, COLUMNS = np.indices(SHAPE)
SOUTH, EAST = np.gradient(hills(SHAPE), 30)
ASPECT = np.degrees(np.arctan2(-EAST, SOUTH)) % 360
GRADIENT = 2 * np.hypot(SOUTH, EAST)
PATCHES = np.random.default_rng(0).integers(0, 30, (10, 10)).repeat(9, 0).repeat(10, 1)


def taken(values, name="layer", **options):
    """The band, its cells and the notes."""
    job = Job(threads=1)
    factor = as_factors(open_raster(raster(f"{name}.tif", values, **options)), job)
    assert not job.warnings
    try:
        return factor.bands[0], factor.read(factor.grid.whole)[0], " ".join(job.notes)
    finally:
        close_files()


def kinds(path):
    return [band["metadata"][""]["LSM_KIND"] for band in info(path)["bands"]]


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
    _, cells, notes = taken(filled)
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
    band, cells, notes = taken(values)
    np.testing.assert_array_equal(cells, np.float32(values))
    assert (band.kind, notes) == ("continuous", "")


BASIN = np.hypot(ROWS - 45, COLUMNS - 50) < 44
FOREST = 55 + 45 * RISING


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
    factor = as_factors(open_raster("forest.vrt"), job)
    cells = factor.read(factor.grid.whole)[0]
    close_files()
    lost = ~ground & (masked and nodata is None)
    np.testing.assert_array_equal(cells, np.where(lost, np.nan, values))
    expected = [True] if warning and nodata is None else []
    assert [warning in each for each in job.warnings] == expected


@pytest.mark.parametrize(
    "ground",
    [
        COLUMNS >= 39,
        COLUMNS >= 78,
        np.hypot(ROWS - 45, COLUMNS - 50) < 15,  # one burn
        (ROWS % 30 > 9) & (COLUMNS % 30 > 14),  # woods among fields
    ],
)
def test_zeros_that_may_be_a_fill_are_refused_with_remedies_that_work(ground):
    values = np.float32(np.where(ground, FOREST, 0))
    raster("forest.tif", values)
    with pytest.raises(InputError, match="set 0 as the layer's nodata value"):
        as_factors(open_raster("forest.tif"), Job())
    run("stack", LAYERS=["forest.tif"], AMOUNTS=["forest.tif"], OUTPUT="s.tif")
    np.testing.assert_array_equal(read("s.tif"), values)
    for nodata, expected in ((-9999, values), (0, np.where(ground, values, np.nan))):
        gdal.Translate(f"{nodata}.vrt", "forest.tif", noData=nodata)
        run("stack", LAYERS=[f"{nodata}.vrt"], OUTPUT="s.tif")
        np.testing.assert_array_equal(read("s.tif"), expected)


def test_a_listed_amount_keeps_even_a_collar_of_zeros():
    raster("forest.tif", np.where(BASIN, FOREST, 0))
    run("stack", LAYERS=["forest.tif"], OUTPUT="s.tif")
    assert np.isnan(read("s.tif")[~BASIN]).all()
    run("stack", LAYERS=["forest.tif"], AMOUNTS=["forest.tif"], OUTPUT="s.tif")
    np.testing.assert_array_equal(read("s.tif"), read("forest.tif"))


def test_a_name_does_not_make_classes_of_a_smooth_amount():
    levels = np.uint8(20 + 60 * RISING)
    for name in ("soil_organic_carbon", "soil_ksat", "soil_cohesion", "boden"):
        assert taken(levels, name)[0].kind == "continuous"
    assert taken(np.uint8(PATCHES + 1), "soil")[0].kind == "categorical"
    assert taken(np.uint8(1 + COLUMNS // 7), "geology")[0].kind == "categorical"
    with pytest.raises(InputError, match="CATEGORICAL or AMOUNTS"):
        taken(levels[::3, ::3].repeat(3, 0).repeat(3, 1), "soil_cohesion")


def test_a_climate_product_is_an_amount():
    coarse = np.int16(1564 + 7 * PATCHES)
    for name in ("chirps", "GPM_3IMERGM", "ERA5-Land", "WorldClim_bio12", "wc2.1_30s_bio_12"):
        assert taken(coarse, name)[0].kind == "continuous"
    assert taken(np.uint8(1 + PATCHES % 4), "geological_era")[0].kind == "categorical"


def test_fill_values_go_before_scaling_and_resampling_even_if_the_sample_misses_them():
    rain = np.full((600, 600), 15_000, np.int16) + np.arange(600, dtype=np.int16) % 50
    clean = raster("clean.tif", rain, Scale=0.1)
    rain[1, 7], rain[2, 300] = -999, -32768
    grid = raster("grid.tif", np.zeros((9, 300)), transform=(WEST, 60, 0, NORTH, 0, -60))
    run("stack", LAYERS=[raster("rain.tif", rain, Scale=0.1), clean], GRID=grid, OUTPUT="s.tif")
    np.testing.assert_allclose(read("s.tif", "rain"), read("s.tif", "clean"), atol=0.05)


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
    band, cells, _ = taken(np.where(flats, flat, values), name, nodata=-9999)
    assert band.kind == "circular"
    expected = np.where(flats, -1 if values.min() >= 0 else np.nan, ASPECT)
    np.testing.assert_allclose(cells, expected, atol=1e-3)


def test_what_is_made_from_aspect_is_no_direction():
    assert taken(np.cos(np.radians(ASPECT)), "aspect_cos")[0].kind == "continuous"
    assert taken(np.uint8(ASPECT // 45 + 1), "aspect")[0].kind == "categorical"


def test_north_averages_to_north_and_a_steep_flat_is_a_gap():
    fine = np.where((ROWS + COLUMNS) % 2, 359.0, 1.0)
    fine[:4] = -9999
    raster("facing.tif", fine, transform=(WEST, 15, 0, NORTH, 0, -15), nodata=-9999)
    raster("slope.tif", np.where(ROWS[:45, :50] == 0, 0, 20.5))
    run("stack", LAYERS=["slope.tif", "facing.tif"], OUTPUT="s.tif")
    facing = read("s.tif", "facing")
    assert (facing[0] == -1).all()
    assert np.isnan(facing[1]).all()
    np.testing.assert_allclose(np.cos(np.radians(facing[2:])), 1, atol=1e-6)
    both = [np.where(ROWS < 2, 20.5, 0), fine]
    factors = as_factors(open_raster(raster("both.tif", both, names=["slope", "aspect"])), Job())
    np.testing.assert_array_equal(
        factors.pick([1]).read(factors.grid.whole)[0, :4, 0], [np.nan, np.nan, -1, -1]
    )
    close_files()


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
        taken(codes)
    assert taken(codes, "uso_del_suolo")[0].kind == "categorical"
    assert taken(codes, "rain_mm")[0].kind == "continuous"


def test_a_colour_table_marks_classes():
    colours = gdal.ColorTable()
    colours.SetColorEntry(10, (0, 100, 0))
    with gdal.Translate("zones.vrt", raster("z.tif", np.uint8([10, 50, 255])[PATCHES % 3])) as file:
        file.GetRasterBand(1).SetColorTable(colours)
    run("stack", LAYERS=["zones.vrt"], OUTPUT="s.tif")
    assert (kinds("s.tif"), set(read("s.tif").ravel())) == (["categorical"], {10, 50, 255})


def test_the_user_says_which_kind_a_layer_is():
    raster("zones.tif", np.uint8([10, 50, 80])[PATCHES % 3])
    raster("aspect.tif", ASPECT)
    raster("dip.tif", 90 + 40 * RISING)
    layers = ["zones.tif", "aspect.tif", "dip.tif"]
    with refused("zones", "10, 50, 80", "AMOUNTS"):
        run("stack", LAYERS=layers, OUTPUT="s.tif")
    with refused("zones", "'CATEGORICAL', 'AMOUNTS'"):
        run("stack", LAYERS=layers, AMOUNTS=layers[:1], CATEGORICAL=layers[:1], OUTPUT="s.tif")
    raster("dem.tif", hills())
    with refused("dem", "0 to 360"):
        run("stack", LAYERS=layers[1:], DIRECTIONS=["dem.tif"], OUTPUT="s.tif")
    run("stack", LAYERS=layers, AMOUNTS=layers[:2], DIRECTIONS=layers[2:], OUTPUT="s.tif")
    assert kinds("s.tif") == ["continuous", "continuous", "circular"]
    run("stack", LAYERS=["s.tif"], OUTPUT="again.tif")
    assert kinds("again.tif") == kinds("s.tif")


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
    cells = taken(values, name, **options)[1]
    np.testing.assert_allclose(cells, np.degrees(np.arctan(GRADIENT)), atol=1e-3)


def test_a_gentle_slope_in_percent_is_told_by_the_heights():
    raster("dem.tif", hills(SHAPE) / 2)
    degrees = np.degrees(np.arctan(GRADIENT / 4))
    assert 25 * GRADIENT.max() < 90
    for values in (25 * GRADIENT, degrees):
        run("stack", LAYERS=["dem.tif", raster("slope.tif", values)], OUTPUT="s.tif")
        np.testing.assert_allclose(read("s.tif", "slope"), degrees, atol=1e-3)


def test_a_slope_of_unclear_unit_is_refused_and_its_length_is_left_alone():
    for values in (np.arctan(GRADIENT), 100 * np.degrees(np.arctan(GRADIENT))):
        with pytest.raises(InputError, match="slope_radians"):
            taken(values, "slope")
    assert taken(400 * RISING, "slope_length")[1].max() == 400
    rare = np.tile(20 + FIELD, (6, 6))
    rare[1, 1] = 140
    with pytest.raises(InputError, match="reaches 140"):
        taken(rare, "slope")


def test_a_replacement_loses_its_fill_values(case):
    run("train", STACK="stack.tif", SAMPLES="points.gpkg", **QUICK, MODEL="m.lsm")
    given = {"MODEL": "m.lsm", "STACK": "stack.tif"}
    run("predict", **given, OUTPUT="before.tif")
    case[0][0, :5] = -999
    wetter = raster("wetter.tif", case[0][0])
    run("predict", **given, REPLACEMENTS=[wetter], SCENARIO="a = wetter", OUTPUT="after.tif")
    assert np.isnan(read("after.tif")[:5]).all()
    np.testing.assert_array_equal(read("after.tif")[5:], read("before.tif")[5:])


def test_a_released_model_knows_the_stack_that_it_was_trained_on(case):
    run("train", STACK="stack.tif", SAMPLES="points.gpkg", **QUICK, MODEL="m.lsm")
    model = load_model("m.lsm")
    released = replace(model, record={k: v for k, v in model.record.items() if k != "grid"})
    other = open_raster(raster("other.tif", case[0] + 1, names=["a", "b", "c"]))
    assert trained_on_raw(released, open_raster("stack.tif"))
    assert not trained_on_raw(released, other)
    assert not trained_on_raw(model, open_raster("stack.tif"))


def test_real_layers_pass(data):
    for file, expected in (
        ("balakot/Geology.tif", "categorical"),
        ("balakot/Landcover.tif", "categorical"),
        ("regions/gerecse/lithology.tif", "categorical"),
        ("ecuador/terrain.tif", "continuous"),
        ("emilia/dem.tif", "continuous"),
    ):
        before = open_raster(data / file)
        after = as_factors(before, Job(threads=1))
        assert {band.kind for band in after.bands} == {expected}
        np.testing.assert_array_equal(after.read(after.grid.whole), before.read(after.grid.whole))
