"""Patches of one height that are no ground: the sea, and the collar around a clipped DEM.

The sea lies at exactly 0 m and reaches the DEM's edge or a void. A collar, of any height, ends in
steps far higher than the ground beside it has. Lakes, plains, polders and terraces are neither.
"""

from __future__ import annotations

import zlib
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse
from scipy.sparse.csgraph import connected_components

from ..core.arrays import Mask
from ..core.job import Job
from ..raster.grid import Window
from ..raster.runner import scan
from ..raster.source import Derived, Source, Values

PIECE = 1024  # cells; patches are found piece by piece, and joined
SMALL = 250_000  # cells; so small a DEM is always searched
COASTAL = 50  # metres; a DEM with lower ground may hide the sea behind a void rim
RIM_SHARE = 0.05  # of the rim, that a collar takes at least
CLIFF = 20  # metres; the least mean step at a collar's edge
CLIFF_RATIO = 5  # times the next step inland
SHEER = 100  # metres; a step that is no terrace even if it is the same all round
SEA_CORE = 9  # cells amid others at 0 m; a contour line has none


class _Tally(NamedTuple):
    """For each patch. A side is one between a cell of the patch and a cell outside it."""

    cells: NDArray
    core: NDArray
    """Cells whose four neighbours are in the patch."""
    open_sides: NDArray
    """To a void or the edge."""
    shore: NDArray
    """Sides to other heights."""
    steps: NDArray
    """Metres up or down, summed over the shore."""
    squared_steps: NDArray
    inland_steps: NDArray
    """Likewise, from the cell on the shore to the next."""
    whole_steps_down: NDArray
    """Sides to ground that is exactly one or two metres lower."""


class _Piece(NamedTuple):
    window: Window
    mask: bytes
    tally: NDArray
    borders: tuple[NDArray, ...]
    """The patches' numbers along its top, bottom, left and right; -1 for none."""


def without_sea_and_collar(heights: Source, rim: Values, probes: Values, job: Job) -> Source:
    """Heights in metres, with voids for the sea and any collar. The same source if it has neither.

    `rim` and `probes` are samples of the heights. They tell whether the whole must be searched.
    """
    for level in _suspect_levels(heights, rim, probes):
        masks, cells = _find(heights, level, job)
        if cells:
            job.note(
                "{cells:,} cells of '{layer}' at {level:g} m are the sea, or a collar around the "
                "ground, and are left out.",
                cells=cells,
                layer=heights.name,
                level=level,
            )
            blanked = partial(_blanked, masks)
            heights = Derived(heights.name, heights.grid, heights.bands, blanked, (heights,))
    return heights


def _suspect_levels(heights: Source, rim: Values, probes: Values) -> list[float]:
    voids = np.isnan(rim)
    clipped = voids.mean() > RIM_SHARE
    levels = []
    # Behind a void rim, a collar shows only in the probes.
    for sample in (rim, probes.ravel())[: 1 + int(clipped)]:
        values, counts = np.unique(sample[~np.isnan(sample)], return_counts=True)
        common = np.argsort(-counts, kind="stable")[:2]
        levels += values[common[counts[common] > RIM_SHARE * len(sample)]].tolist()
    if (
        heights.grid.height * heights.grid.width <= SMALL
        or (rim == 0).any()
        or (probes == 0).any()
        or (clipped and (probes < COASTAL).any())
    ):
        levels.append(0.0)
    return list(dict.fromkeys(levels))


def _find(heights: Source, level: float, job: Job) -> tuple[dict[tuple[int, int], bytes], int]:
    """The packed mask of what is no ground, by each piece's first cell; and how many cells."""
    scanned = scan(partial(_piece, heights, level), heights.grid, replace(job, tile_size=PIECE))
    pieces = [piece for piece in scanned if piece]
    if not pieces:
        return {}, 0
    starts = np.cumsum([0, *(piece.tally.shape[1] for piece in pieces)])
    patches = _joined(pieces, starts)
    tallies = np.hstack([piece.tally for piece in pieces])
    tally = _Tally(*(np.bincount(patches, row) for row in tallies))
    no_ground, masks = _is_no_ground(tally, level), {}
    for piece, start, end in zip(pieces, starts, starts[1:], strict=False):
        job.check_cancelled()
        chosen = no_ground[patches[start:end]]
        if chosen.all():
            masks[piece.window[:2]] = piece.mask
        elif chosen.any():
            labels = ndimage.label(_unpacked(piece.mask)[: piece.window.height])[0]
            masks[piece.window[:2]] = _packed(np.append(False, chosen)[labels])
    return masks, int(tally.cells[no_ground].sum())


def _is_no_ground(tally: _Tally, level: float) -> Mask:
    shore = np.maximum(tally.shore, 1)
    step, inland = tally.steps / shore, tally.inland_steps / shore
    even = tally.squared_steps / shore - step**2 <= (0.01 * step) ** 2
    # A terrace has the same riser all round; a band of whole metres has lower ground beside it.
    amid_lower = tally.whole_steps_down > shore / 4
    terrace = (even & (inland <= step / 2) & (tally.shore > 4)) | amid_lower
    # Beside a collar lies real ground, which is not level all round.
    walled = terrace | (inland < step / 100)
    cliffs = (step > CLIFF_RATIO * inland) & (step > np.where(walled, SHEER, CLIFF))
    at_edge = (tally.open_sides > 0) & ~amid_lower
    # Any other height is also that of real ground, so its patches must agree.
    cliffs &= (
        level == 0 or tally.steps[at_edge].sum() > CLIFF_RATIO * tally.inland_steps[at_edge].sum()
    )
    wide = at_edge & (tally.core >= SEA_CORE) & (tally.shore > 0)
    main = wide & ~terrace & (level == 0)
    # A thin collar has no core. Stray cells beside a real cliff have no edge.
    main |= cliffs & ((at_edge & (tally.cells >= SEA_CORE)) | (level == 0))
    # Where the DEM's edge cuts the sea or a collar, it leaves scraps too small to judge.
    return main | ((at_edge | cliffs) & (main & at_edge).any())


def _piece(heights: Source, level: float, window: Window) -> _Piece | None:
    around = heights.read(window.grown(2))[0]
    same = around == np.float32(level)
    inside = same[2:-2, 2:-2]
    if not inside.any():
        return None
    labels, count = ndimage.label(inside)
    tally = _Tally(*np.zeros((len(_Tally._fields), count + 1)))

    def add(total: NDArray, patches: NDArray, amounts: NDArray | None = None) -> None:
        total += np.bincount(patches, amounts, count + 1)

    core = inside & same[1:-3, 2:-2] & same[3:-1, 2:-2] & same[2:-2, 1:-3] & same[2:-2, 3:-1]
    rows, columns = np.nonzero(inside & ~core)
    patches = labels[rows, columns]
    add(tally.core, labels[core])
    tally.cells[:] = tally.core
    add(tally.cells, patches)
    for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        beside, beyond = (around[rows + 2 + n * down, columns + 2 + n * across] for n in (1, 2))
        add(tally.open_sides, patches[np.isnan(beside)])
        shore = ~np.isnan(beside) & (beside != np.float32(level))
        steps = beside[shore].astype(np.float64) - level
        inland = np.where(beyond == np.float32(level), 0, np.abs(beyond - beside))[shore]
        add(tally.shore, patches[shore])
        add(tally.steps, patches[shore], np.abs(steps))
        add(tally.squared_steps, patches[shore], steps**2)
        add(tally.inland_steps, patches[shore], np.nan_to_num(inland))
        add(tally.whole_steps_down, patches[shore], (steps == -1) | (steps == -2))
    borders = labels[0], labels[-1], labels[:, 0], labels[:, -1]
    sums = np.array(tally)[:, 1:]
    return _Piece(window, _packed(inside), sums, tuple(border - 1 for border in borders))


def _joined(pieces: list[_Piece], starts: NDArray) -> NDArray:
    """Number the patches of all pieces, so that those which meet share a number."""
    places = {piece.window[:2]: index for index, piece in enumerate(pieces)}
    pairs = [np.zeros((2, 0), np.int64)]
    for (row, column), index in places.items():
        for place, own, facing in (((row + PIECE, column), 1, 0), ((row, column + PIECE), 3, 2)):
            if (other := places.get(place)) is not None:
                met = np.array([pieces[index].borders[own], pieces[other].borders[facing]])
                met = np.unique(met[:, (met >= 0).all(axis=0)], axis=1)
                pairs.append(met + starts[[[index], [other]]])
    first, second = np.hstack(pairs)
    graph = sparse.coo_matrix((np.ones(len(first)), (first, second)), (starts[-1],) * 2)
    return connected_components(graph, directed=False)[1]


def _blanked(masks: dict[tuple[int, int], bytes], window: Window, values: Values) -> Values:
    for row in range(window.row // PIECE * PIECE, window.row + window.height, PIECE):
        for column in range(window.column // PIECE * PIECE, window.column + window.width, PIECE):
            piece = Window(row, column, PIECE, PIECE)
            if (row, column) in masks and (shared := piece.overlap(window)):
                mask = _unpacked(masks[row, column])[shared.within(piece)]
                np.copyto(values[0][shared.within(window)], np.nan, where=mask)
    return values


def _packed(mask: Mask) -> bytes:
    """As a whole piece. A coast takes a few kilobytes."""
    whole = np.zeros((PIECE, PIECE), bool)
    whole[: mask.shape[0], : mask.shape[1]] = mask
    return zlib.compress(np.packbits(whole).tobytes(), 3)


def _unpacked(packed: bytes) -> Mask:
    bits = np.unpackbits(np.frombuffer(zlib.decompress(packed), np.uint8))
    return bits.view(bool).reshape(PIECE, PIECE)
