"""Ensembles of decision trees as plain arrays, whichever library fitted them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats
from .bit_operations import MAX_DEPTH
from .bitsliced import Program, add_by_bit_slices, compile_program
from .walk import Nodes, add_by_walking, node_depths, pack_nodes


@dataclass(frozen=True)
class TreeEnsemble:
    """Decision trees whose leaves add up to log-odds.

    The nodes of all trees share the arrays, and each node comes after its parent. A value below a
    node's threshold goes left. Inputs are never missing: a cell that lacks a factor is not mapped.
    Model files store these fields by name.
    """

    roots: Nodes
    """The first node of each tree."""
    left: Nodes
    """Each node's left child; -1 at a leaf."""
    right: Nodes
    column: Nodes
    """The input column that the node splits on; 0 at a leaf."""
    value: Floats
    """The threshold, or at a leaf its output."""
    cover: Floats
    """The weight of the training rows that reached the node."""
    base: Floats
    """One number: the log-odds before any tree."""
    log_odds: ClassVar[bool] = True
    """Whether `margins` gives log-odds, and not a probability."""

    @classmethod
    def from_xgboost(cls, document: dict[str, Any]) -> TreeEnsemble:
        """Convert a binary:logistic model that was saved in xgboost's JSON schema."""
        keys = (
            "left_children",
            "right_children",
            "split_indices",
            "split_conditions",
            "sum_hessian",
        )
        trees = document["learner"]["gradient_booster"]["model"]["trees"]
        return cls.from_trees(
            [np.array([tree[key] for key in keys]) for tree in trees], float(base_margin(document))
        )

    @classmethod
    def from_trees(cls, trees: Sequence[NDArray], base: float) -> TreeEnsemble:
        """Join separate trees into an ensemble that starts from `base`.

        Each tree is an array of 5 x nodes, with the rows left, right, column, value and cover.
        Its children are numbered from its own root.
        """
        sizes = np.array([tree.shape[1] for tree in trees])
        roots = np.cumsum(sizes) - sizes
        left, right, column, value, cover = np.hstack(trees)
        offset = np.repeat(roots, sizes)
        is_leaf = left < 0
        return cls(
            roots.astype(np.int32),
            np.where(is_leaf, -1, left + offset).astype(np.int32),
            np.where(is_leaf, -1, right + offset).astype(np.int32),
            np.where(is_leaf, 0, column).astype(np.int32),
            value.astype(np.float32),
            cover.astype(np.float32),
            np.array([base], np.float32),
        )

    @classmethod
    def weighted_sum(cls, members: Sequence[tuple[Any, float]], shift: float) -> TreeEnsemble:
        """Build one ensemble that gives `shift` plus a weighted sum of (ensemble, weight) pairs."""
        trees, base = [], shift
        for ensemble, weight in members:
            base += weight * float(ensemble.base[0])
            value = np.where(ensemble.left < 0, weight * ensemble.value, ensemble.value)
            nodes = np.array(
                [ensemble.left, ensemble.right, ensemble.column, value, ensemble.cover], float
            )
            for root, tree in zip(
                ensemble.roots, np.split(nodes, ensemble.roots[1:], axis=1), strict=True
            ):
                tree[:2] -= root * (tree[0] >= 0)  # number the children from their own root
                trees.append(tree)
        return cls.from_trees(trees, base)

    def check(self, columns: int) -> None:
        """Raise ValueError unless the arrays form valid trees over that many input columns.

        The kernels check no index, so whatever is read from a file must pass this first.
        """
        nodes = np.arange(len(self.left))
        integer_arrays = (self.roots, self.left, self.right, self.column)
        float_arrays = (self.value, self.cover, self.base)
        if (
            any(array.dtype != np.int32 or array.ndim != 1 for array in integer_arrays)
            or any(array.dtype != np.float32 or array.ndim != 1 for array in float_arrays)
            or any(len(array) != len(nodes) for array in (*integer_arrays[1:], *float_arrays[:2]))
            or len(self.base) != 1
            or not all(np.isfinite(array).all() for array in float_arrays)
        ):
            raise ValueError("the trees' arrays do not fit together")
        is_split = self.left >= 0
        children = np.concatenate([self.left[is_split], self.right[is_split]])
        reached = np.concatenate([self.roots, children])
        if (
            np.any(children <= np.tile(nodes[is_split], 2))
            or np.any((reached < 0) | (reached >= len(nodes)))
            or np.bincount(reached).max(initial=0) > 1
            or np.any(self.cover[self.roots] <= 0)
            or np.any(self.cover < 0)
            or np.any((self.column < 0) | (self.column >= columns))
        ):
            raise ValueError("the trees' nodes do not form trees")

    def margins(self, columns: Floats) -> Floats:
        """Compute each cell's sum over the trees, from an array of columns x cells.

        Log-odds are added tree by tree in float32, as xgboost does.
        """
        columns = np.ascontiguousarray(columns, np.float32)
        out = np.full(columns.shape[1], self.base[0], np.float32 if self.log_odds else np.float64)
        if self._program is None:
            add_by_walking(columns, len(self.roots), self._packed, out)
        else:
            add_by_bit_slices(columns, *self._program, out[None])
        return out.astype(np.float32, copy=False)

    @cached_property
    def _packed(self) -> NDArray[np.uint32]:
        return pack_nodes(self.roots, self.left, self.right, self.column, self.value)

    @property
    def is_shallow(self) -> bool:
        """Whether every tree is shallow enough for the faster, bit-sliced kernel."""
        return bool(node_depths(self.roots, self.left, self.right).max(initial=0) <= MAX_DEPTH)

    @cached_property
    def _program(self) -> Program | None:
        if not self.is_shallow:
            return None
        return compile_program([self.roots], self.left, self.right, self.column, self.value)


@dataclass(frozen=True)
class Committee:
    """Several ensembles that are evaluated together, so that a shared split is tested only once."""

    bases: Floats
    """Ensembles x 1: the log-odds of each before any tree."""
    program: Program
    log_odds: ClassVar[bool] = True

    @classmethod
    def of(cls, members: Sequence[Any]) -> Committee | None:
        """Combine predictors. Returns None unless all are shallow ensembles of log-odds."""
        if not all(type(member) is TreeEnsemble and member.is_shallow for member in members):
            return None
        joined = TreeEnsemble.weighted_sum([(member, 1) for member in members], 0)
        tree_counts = [len(member.roots) for member in members]
        roots = np.split(joined.roots, np.cumsum(tree_counts)[:-1])
        program = compile_program(roots, joined.left, joined.right, joined.column, joined.value)
        return cls(np.array([member.base for member in members]), program)

    def margins(self, columns: Floats) -> Floats:
        """Compute the log-odds as ensembles x cells, from an array of columns x cells."""
        out = self.bases.repeat(columns.shape[1], axis=1)
        add_by_bit_slices(np.ascontiguousarray(columns, np.float32), *self.program, out)
        return out


class RandomForestPredictor(TreeEnsemble):
    """A random forest, whose leaves add up to a share of votes. They are summed in float64."""

    log_odds = False


def base_margin(document: dict[str, Any]) -> np.float32:
    """Return the log-odds that a model in xgboost's JSON schema starts from."""
    prior = np.float32(document["learner"]["learner_model_param"]["base_score"].strip("[]"))
    return -np.log(np.float32(1) / prior - np.float32(1))
