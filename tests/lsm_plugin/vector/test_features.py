"""Features give valid shapes, whatever state their geometries are in."""

import pytest
import shapely
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.vector.features import Features
from osgeo import ogr


@pytest.mark.parametrize(
    ("lines", "area"),
    [
        ("LINESTRING (0 0, 10 0, 10 10, 0 10, 0 1)", 100),
        ("LINESTRING (0 0, 10 0, 10 10, 0 10)", 0),
        ("LINESTRING (0 0, 10 0, 20 0, 0 0)", 0),
        ("LINESTRING (0 0, 10 10, 10 0, 0 10, 0 0)", 50),
        ("MULTILINESTRING ((0 0, 10 0, 10 10), (0 0, 0 10, 10 10))", 100),
        ("MULTILINESTRING ((0 0, 10 0, 10 10, 0 10, 0 0), (2 2, 4 2, 4 4, 2 4, 2 2))", 96),
    ],
)
def test_an_outline_may_have_a_gap_a_twist_pieces_or_a_hole(lines, area):
    (shape,) = Features("a", [shapely.from_wkt(lines).wkb]).with_outlines_filled().shapes()[1]
    assert shape.area == pytest.approx(area)


def layer_of(*wkts):
    """Through OGR, which accepts the broken geometries that shapely refuses."""
    return Features(
        "a", [bytes(ogr.CreateGeometryFromWkt(w).ExportToWkb()) if w else b"" for w in wkts]
    )


def test_broken_polygons_are_repaired_and_empty_features_skipped():
    bow_tie, unclosed = "POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))", "POLYGON ((0 0, 3 0, 3 3, 0 3))"
    indices, shapes = layer_of(None, bow_tie, "POLYGON EMPTY", unclosed).shapes()
    assert indices.tolist() == [1, 3]
    assert shapely.is_valid(shapes).all()
    assert shapely.area(shapes).tolist() == [2, 9]


def test_nested_collections_are_split_into_single_parts():
    nested = "GEOMETRYCOLLECTION (MULTIPOINT (1 1, 2 2), POINT (3 3))"
    indices, x, y = layer_of("POINT (0 0)", None, nested).points()
    assert sorted(zip(indices, x, y, strict=True)) == [(0, 0, 0), (2, 1, 1), (2, 2, 2), (2, 3, 3)]


def test_a_layer_of_the_wrong_kind_is_refused():
    line = layer_of("LINESTRING (0 0, 1 1)")
    with pytest.raises(InputError, match="not a layer of points"):
        line.points()
    with pytest.raises(InputError, match="no polygons"):
        line.polygons()
