"""The outline of the mapped area."""

import numpy as np
import shapely
from engine_layers import make_grid
from helpers import box
from lsm.lsm_plugin.sampling.mapped_area import (
    MAX_VERTICES,
    mapped_area_edge,
    outline_from_samples,
    simplified_outline,
)

GRID = make_grid(1000, 1000)


def test_areas_that_were_sampled_apart_stay_apart():
    cells = np.random.default_rng(0).uniform(0, 100, (2, 1000)) + np.repeat([100, 700], 500)
    outline = outline_from_samples(*GRID.centres(*cells), GRID)
    truth = shapely.union_all(shapely.from_wkt([box(100, 100, 200, 200), box(700, 700, 800, 800)]))
    assert (outline & truth).area > 0.9 * (outline | truth).area


def test_an_intricate_outline_is_simplified_without_losing_its_area():
    specks = [box(r, c, r + 8, c + 8) for r in range(100, 400, 10) for c in range(100, 400, 10)]
    specks = shapely.from_wkt(specks)
    outline = simplified_outline(specks, GRID)
    assert shapely.get_num_coordinates(outline) <= MAX_VERTICES
    assert shapely.contains(outline, shapely.centroid(specks)).all()


def test_an_edge_is_drawn_only_for_a_part_of_the_map():
    assert len(mapped_area_edge(box(0, 0, 500, 500), GRID)) == 1
    assert mapped_area_edge(box(-5, -5, 1005, 1005), GRID) == mapped_area_edge("", GRID) == []
