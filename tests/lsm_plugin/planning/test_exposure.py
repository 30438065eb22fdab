"""Adding up assets by class and district, against shapely and numpy."""

import numpy as np
import pytest
import shapely
from engine_layers import open_values
from helpers import CELL, NORTH, WEST, box
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.planning.asset_shapes import without_repeated_stretches
from lsm.lsm_plugin.planning.density import reference_area
from lsm.lsm_plugin.planning.exposure import Districts, exposure
from lsm.lsm_plugin.vector.features import Features

CODES = np.random.default_rng(0).integers(1, 6, (12, 12)).astype(np.uint8)
# A province, and the two towns that it consists of.
DISTRICTS = Districts(
    shapely.from_wkt([box(0, 0, 12, 12), box(0, 0, 12, 4), box(0, 4, 12, 12)]),
    ["province", "west", "east"],
)


@pytest.fixture
def classes():
    return open_values("classes", CODES)


def class_polygons():
    cells = shapely.from_wkt([box(r, c, r + 1, c + 1) for r, c in np.ndindex(CODES.shape)])
    return [shapely.union_all(cells[CODES.ravel() == code]) for code in range(1, 6)]


def random_places(*shape):
    """Some lie off the map."""
    return np.random.default_rng(1).uniform(-2, 14, (*shape, 2)) * (CELL, -CELL) + (WEST, NORTH)


def test_roads_are_as_long_as_their_intersections_with_each_class(classes):
    roads = shapely.linestrings(random_places(6, 4))
    result = exposure(
        classes, [Features("roads", shapely.to_wkb(roads).tolist())], DISTRICTS, job=Job()
    )
    (asset,) = result.assets
    for district, km in zip(DISTRICTS.shapes, asset.by_zone, strict=True):
        expected = [
            shapely.length(shapely.intersection(roads, area & district)).sum() / 1000
            for area in class_polygons()
        ]
        np.testing.assert_allclose(km[1:], expected, atol=1e-6)
    assert sum(asset.total) == pytest.approx(shapely.length(roads).sum() / 1000)


def test_points_are_counted_in_every_district_that_holds_them(classes):
    points = shapely.points(random_places(300))
    result = exposure(
        classes, [Features("wells", shapely.to_wkb(points).tolist())], DISTRICTS, job=Job()
    )
    (asset,) = result.assets
    assert [row[1:] for row in asset.by_zone] == [
        [shapely.contains(area & district, points).sum() for area in class_polygons()]
        for district in DISTRICTS.shapes
    ]
    assert asset.total[0] == (~shapely.contains(DISTRICTS.shapes[0], points)).sum()
    assert result.ranks == [1, 3, 2]


def test_coarse_cells_of_people_are_shared_among_the_maps_cells(classes):
    people = np.arange(16.0).reshape(4, 4)
    layer = open_values("p", people, transform=(WEST, 3 * CELL, 0, NORTH, 0, -3 * CELL))
    (asset,) = exposure(classes, [layer], DISTRICTS, job=Job()).assets
    shared = np.kron(people, np.ones((3, 3))) / 9
    for columns, sums in zip((np.s_[:], np.s_[:4], np.s_[4:]), asset.by_zone, strict=True):
        expected = np.bincount(CODES[:, columns].ravel(), shared[:, columns].ravel())
        np.testing.assert_allclose(sums, expected)


def test_overlapping_lines_add_up_to_their_union(classes):
    stretches = [(0, 70), (100, 40), (45, 50), (150, 200), (190, 260)]
    lines = shapely.linestrings([[(WEST + x, NORTH - 10) for x in ends] for ends in stretches])
    kept, removed = without_repeated_stretches(lines, classes.grid, Job())
    union = shapely.union_all(lines).length
    assert shapely.length(kept).sum() == pytest.approx(union)
    assert removed == pytest.approx(shapely.length(lines).sum() - union)


@pytest.mark.parametrize(
    ("unit", "square_metres"),
    [
        ("people/km²", 1e6),
        ("Einwohner pro Hektar", 1e4),
        ("persons m^-2", 1),
        ("people per acre", 4046.856),
        ("people per pixel", 0),
        ("km2", None),
        ("", None),
    ],
)
def test_a_rasters_unit_says_what_area_its_values_are_per(unit, square_metres):
    layer = open_values("people", np.ones((2, 2)), UnitType=unit)
    assert reference_area(layer, "auto") == square_metres


def test_a_density_of_an_unknown_area_is_refused_unless_the_user_says():
    layer = open_values("density", np.ones((2, 2)))
    with pytest.raises(InputError, match="seems to be a density"):
        reference_area(layer, "auto")
    assert reference_area(layer, "per_hectare") == 1e4
