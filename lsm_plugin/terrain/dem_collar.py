"""Masks patches of one height that are not ground: the sea, and the collar around a clipped DEM.

The sea lies at exactly 0 m and reaches the DEM's edge or a void. A collar is a border of one fill
value, at any height, and ends in steps far higher than any on the ground beside it. Lakes, plains,
polders and terraces are level too, but are kept.

A "patch" is a connected area at the suspect height, and its "shore" is where it meets others.
"""

from __future__ import annotations

import zlib
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse
from scipy.sparse.csgraph import connected_components

from ..core.arrays import Mask
from ..core.job import Job
from ..raster.runner import scan_tiles
from ..raster.source import Derived, Source, Values
from ..raster.window import Window

PIECE_SIDE = 1024  # cells; patches are found piece by piece, and then joined
SMALL_DEM_CELLS = 250_000  # so small a DEM is always searched for sea
COASTAL_HEIGHT = 50  # metres; a DEM with lower ground may hide the sea behind a void rim
MIN_RIM_SHARE = 0.05  # of the rim, that a collar takes
MIN_CLIFF = 20  # metres; the mean step on a collar's shore
MIN_CLIFF_RATIO = 5  # of that step to the next one inland
MIN_SHEER_CLIFF = 100  # metres; a step that is no terrace even if it is the same all round
MIN_CORE_CELLS = 9  # of the sea; the cells along a contour line at 0 m have no core

_Masks = dict[tuple[int, int], bytes]
"""The packed mask of each piece, by the row and the column of its first cell."""


class _PatchSums(NamedTuple):
    """Sums for each patch. A side is an edge between a cell of the patch and one outside it."""

    cells: NDArray
    core_cells: NDArray
    """Cells whose four neighbours are in the patch."""
    open_sides: NDArray
    """Sides to a void or to the DEM's edge."""
    shore_sides: NDArray
    """Sides to other heights."""
    steps: NDArray
    """Metres up or down, summed over the shore."""
    squared_steps: NDArray
    inland_steps: NDArray
    """Likewise, from the first cell beyond the shore to the second."""
    whole_steps_down: NDArray
    """Sides to ground that is exactly one or two metres lower."""


class _Piece(NamedTuple):
    """The patches in one square of the DEM, numbered from 0."""

    window: Window
    mask: bytes
    """The cells of all its patches, packed."""
    sums: NDArray
    """The fields of `_PatchSums` x patches."""
    top: NDArray
    """The patch of each cell along this side, or -1."""
    bottom: NDArray
    left: NDArray
    right: NDArray


def mask_sea_and_collar(heights: Source, rim: Values, probes: Values, job: Job) -> Source:
    """Turn the sea and any collar into voids. A DEM that has neither is returned as it is.

    `heights` are in metres. `rim` and `probes` are samples of them, from `dem_probes.py`, which
    tell at which heights the whole DEM must be searched.
    """
    for level in _suspect_levels(heights, rim, probes):
        masks, cells = _find_masks(heights, level, job)
        if cells:
            job.note(
                "{cells:,} cells of '{layer}' at {level:g} m are left out, because they are the "
                "sea or a border of fill values around the DEM.",
                cells=cells,
                layer=heights.name,
                level=level,
            )
            apply_masks = partial(_apply_masks, masks)
            heights = Derived(heights.name, heights.grid, heights.bands, apply_masks, (heights,))
    return heights


def _suspect_levels(heights: Source, rim: Values, probes: Values) -> list[float]:
    """List the heights that are common on the rim, and 0 m if there may be sea."""
    clipped = np.isnan(rim).mean() > MIN_RIM_SHARE
    levels = []
    # Behind a void rim, a collar shows only in the probes.
    for sample in (rim, probes.ravel()) if clipped else (rim,):
        values, counts = np.unique(sample[~np.isnan(sample)], return_counts=True)
        commonest = np.argsort(-counts, kind="stable")[:2]
        levels += values[commonest[counts[commonest] > MIN_RIM_SHARE * len(sample)]].tolist()
    if (
        heights.grid.height * heights.grid.width <= SMALL_DEM_CELLS
        or (rim == 0).any()
        or (probes == 0).any()
        or (clipped and (probes < COASTAL_HEIGHT).any())
    ):
        levels.append(0.0)
    return list(dict.fromkeys(levels))


def _find_masks(heights: Source, level: float, job: Job) -> tuple[_Masks, int]:
    """Find the sea or the collar at one height. Return its masks and its number of cells."""
    in_pieces = replace(job, tile_size=PIECE_SIDE)
    scanned = scan_tiles(partial(_measure_piece, heights, level), heights.grid, in_pieces)
    pieces = [piece for piece in scanned if piece]
    if not pieces:
        return {}, 0
    offsets = np.cumsum([0, *(piece.sums.shape[1] for piece in pieces)])
    patches = _join_patches(pieces, offsets)
    piece_sums = np.hstack([piece.sums for piece in pieces])
    sums = _PatchSums(*(np.bincount(patches, field) for field in piece_sums))
    is_masked = _is_sea_or_collar(sums, level)
    masks = {}
    for piece, (start, end) in zip(pieces, pairwise(offsets), strict=True):
        job.check_cancelled()
        masked_here = is_masked[patches[start:end]]
        if masked_here.all():
            masks[piece.window[:2]] = piece.mask
        elif masked_here.any():
            labels = ndimage.label(_unpack(piece.mask)[: piece.window.height])[0]
            masks[piece.window[:2]] = _pack(np.append(False, masked_here)[labels])
    return masks, int(sums.cells[is_masked].sum())


def _is_sea_or_collar(sums: _PatchSums, level: float) -> Mask:
    """Judge each patch by its size and its shore."""
    is_sea_level = level == 0
    shore = np.maximum(sums.shore_sides, 1)
    step = sums.steps / shore
    inland_step = sums.inland_steps / shore

    # A terrace has the same riser all round; a band of whole metres has lower ground beside it.
    even_steps = sums.squared_steps / shore - step**2 <= (0.01 * step) ** 2
    amid_lower = sums.whole_steps_down > shore / 4
    terrace = (even_steps & (inland_step <= step / 2) & (sums.shore_sides > 4)) | amid_lower
    at_edge = (sums.open_sides > 0) & ~amid_lower

    # Beside a collar lies real ground, which is not level all round.
    level_beyond = terrace | (inland_step < step / 100)
    min_step = np.where(level_beyond, MIN_SHEER_CLIFF, MIN_CLIFF)
    has_cliffs = (step > MIN_CLIFF_RATIO * inland_step) & (step > min_step)
    # Real ground may share any height but 0 m, so then the patches at the edge must agree.
    cliffs_overall = sums.steps[at_edge].sum() > MIN_CLIFF_RATIO * sums.inland_steps[at_edge].sum()
    has_cliffs &= is_sea_level or cliffs_overall

    has_core = sums.core_cells >= MIN_CORE_CELLS
    sea = is_sea_level & at_edge & has_core & (sums.shore_sides > 0) & ~terrace
    # A thin collar has no core. Stray cells beside a real cliff do not reach the edge.
    collar = has_cliffs & ((at_edge & (sums.cells >= MIN_CORE_CELLS)) | is_sea_level)
    certain = sea | collar
    # Where the DEM's edge cuts the sea or a collar, it leaves scraps too small to judge.
    scraps = (at_edge | has_cliffs) & (certain & at_edge).any()
    return certain | scraps


def _measure_piece(heights: Source, level: float, window: Window) -> _Piece | None:
    """Find and measure the patches in one square; None if no cell there is at that height."""
    with_halo = heights.read(window.grown(2))[0]
    at_level = with_halo == np.float32(level)
    inside = at_level[2:-2, 2:-2]
    if not inside.any():
        return None
    labels, count = ndimage.label(inside)
    sums = _PatchSums(*np.zeros((len(_PatchSums._fields), count + 1)))

    def add(total: NDArray, patches: NDArray, amounts: NDArray | None = None) -> None:
        total += np.bincount(patches, amounts, count + 1)

    core = (
        inside
        & at_level[1:-3, 2:-2]
        & at_level[3:-1, 2:-2]
        & at_level[2:-2, 1:-3]
        & at_level[2:-2, 3:-1]
    )
    rows, columns = np.nonzero(inside & ~core)
    patches = labels[rows, columns]
    add(sums.core_cells, labels[core])
    sums.cells[:] = sums.core_cells
    add(sums.cells, patches)
    for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        beside, beyond = (with_halo[rows + 2 + n * down, columns + 2 + n * across] for n in (1, 2))
        add(sums.open_sides, patches[np.isnan(beside)])
        shore = ~np.isnan(beside) & (beside != np.float32(level))
        steps = beside[shore].astype(np.float64) - level
        inland = np.where(beyond == np.float32(level), 0, np.abs(beyond - beside))[shore]
        add(sums.shore_sides, patches[shore])
        add(sums.steps, patches[shore], np.abs(steps))
        add(sums.squared_steps, patches[shore], steps**2)
        add(sums.inland_steps, patches[shore], np.nan_to_num(inland))
        add(sums.whole_steps_down, patches[shore], (steps == -1) | (steps == -2))
    sides = labels[0], labels[-1], labels[:, 0], labels[:, -1]
    # Label 0 is the rest of the square.
    return _Piece(window, _pack(inside), np.array(sums)[:, 1:], *(side - 1 for side in sides))


def _join_patches(pieces: list[_Piece], offsets: NDArray) -> NDArray:
    """Number the patches of all pieces, so that those which meet share a number.

    `offsets` says how many patches come before each piece, and ends with their total.
    """
    index_at = {piece.window[:2]: index for index, piece in enumerate(pieces)}
    links = [np.zeros((2, 0), np.int64)]

    def link(index: int, side: NDArray, other: int, other_side: NDArray) -> None:
        facing = np.array([side, other_side])
        touching = np.unique(facing[:, (facing >= 0).all(axis=0)], axis=1)
        links.append(touching + offsets[[[index], [other]]])

    for (row, column), index in index_at.items():
        if (below := index_at.get((row + PIECE_SIDE, column))) is not None:
            link(index, pieces[index].bottom, below, pieces[below].top)
        if (beside := index_at.get((row, column + PIECE_SIDE))) is not None:
            link(index, pieces[index].right, beside, pieces[beside].left)
    first, second = np.hstack(links)
    graph = sparse.coo_matrix((np.ones(len(first)), (first, second)), (offsets[-1],) * 2)
    return connected_components(graph, directed=False)[1]


def _apply_masks(masks: _Masks, window: Window, values: Values) -> Values:
    first_row = window.row // PIECE_SIDE * PIECE_SIDE
    first_column = window.column // PIECE_SIDE * PIECE_SIDE
    for row in range(first_row, window.row + window.height, PIECE_SIDE):
        for column in range(first_column, window.column + window.width, PIECE_SIDE):
            piece = Window(row, column, PIECE_SIDE, PIECE_SIDE)
            if (row, column) in masks and (shared := piece.intersection(window)):
                mask = _unpack(masks[row, column])[shared.slices_in(piece)]
                np.copyto(values[0][shared.slices_in(window)], np.nan, where=mask)
    return values


def _pack(mask: Mask) -> bytes:
    """Compress a mask, padded to a whole piece. A coast then takes a few kilobytes."""
    whole = np.zeros((PIECE_SIDE, PIECE_SIDE), bool)
    whole[: mask.shape[0], : mask.shape[1]] = mask
    return zlib.compress(np.packbits(whole).tobytes(), 3)


def _unpack(packed: bytes) -> Mask:
    bits = np.unpackbits(np.frombuffer(zlib.decompress(packed), np.uint8))
    return bits.view(bool).reshape(PIECE_SIDE, PIECE_SIDE)
