"""Computing a smooth but costly function of position at a few cells, and interpolating the rest."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Integers
from .window import Window


class _Axis(NamedTuple):
    """The nodes of the lattice around a window's rows, or around its columns."""

    nodes: Integers
    """The rows or columns at which the function is computed."""
    previous_node: Integers
    """For each row or column of the window, the index of the node at or before it."""
    fraction: Doubles
    """For each, how far it lies towards the next node, from 0 to 1."""


def interpolate_from_lattice(
    function: Callable[[Integers, Integers], NDArray], window: Window, spacing: int
) -> NDArray:
    """Compute a function at every `spacing`-th row and column, and interpolate it bilinearly.

    The lattice is counted from the grid's corner, so a cell's value does not depend on the window.
    `function(rows, columns)` returns an array of the shape (..., cells). The result has the same
    data type, and the shape (..., rows, columns).
    """
    down, across = _axis(window.rows, spacing), _axis(window.columns, spacing)
    rows, columns = np.meshgrid(down.nodes, across.nodes, indexing="ij")
    at_nodes = function(rows.ravel(), columns.ravel())
    at_nodes = at_nodes.reshape(*at_nodes.shape[:-1], *rows.shape)

    changes = np.diff(at_nodes, axis=-1)[..., across.previous_node]
    node_rows = (
        at_nodes[..., across.previous_node] + across.fraction.astype(changes.dtype) * changes
    )

    # In place, because these arrays are as large as the window.
    cells = np.diff(node_rows, axis=-2).take(down.previous_node, axis=-2)
    cells *= down.fraction[:, None].astype(cells.dtype)
    cells += node_rows.take(down.previous_node, axis=-2)
    return cells


def _axis(positions: Integers, spacing: int) -> _Axis:
    previous, remainder = np.divmod(positions, spacing)
    nodes = np.arange(previous[0], previous[-1] + 2) * spacing
    return _Axis(nodes, previous - previous[0], remainder / spacing)
