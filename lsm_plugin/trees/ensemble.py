"""An ensemble of decision trees as plain arrays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from .bit_operations import MAX_DEPTH
from .bitsliced import Program, compile_program, sliced_margins
from .walk import node_depths, pack, walked_sums


@dataclass(frozen=True)
class TreeEnsemble:
    """Trees whose leaves add up to log-odds.

    Nodes of all trees share the arrays, each after its parent. A value below a node's threshold
    goes left. Inputs are never missing: a cell that lacks a factor is not mapped.
    """

    roots: NDArray[np.int32]
    left: NDArray[np.int32]
    """-1 at a leaf."""
    right: NDArray[np.int32]
    column: NDArray[np.int32]
    value: NDArray[np.float32]
    """The threshold, or at a leaf its output."""
    cover: NDArray[np.float32]
    """The weight of the training rows that reached the node."""
    base: NDArray[np.float32]
    """One number: the log-odds before any tree."""
    log_odds: ClassVar[bool] = True

    @classmethod
    def from_xgboost(cls, document: dict[str, Any]) -> TreeEnsemble:
        """From a binary:logistic model in xgboost's JSON schema."""
        keys = (
            "left_children",
            "right_children",
            "split_indices",
            "split_conditions",
            "sum_hessian",
        )
        trees = document["learner"]["gradient_booster"]["model"]["trees"]
        return cls.of_trees(
            [np.array([tree[key] for key in keys]) for tree in trees], float(base_margin(document))
        )

    @classmethod
    def of_trees(cls, trees: Sequence[NDArray], base: float) -> TreeEnsemble:
        """Each tree is rows of left, right, column, value and cover, counted from its own root."""
        sizes = np.array([tree.shape[1] for tree in trees])
        roots = np.cumsum(sizes) - sizes
        left, right, column, value, cover = np.hstack(trees)
        shift, leaves = np.repeat(roots, sizes), left < 0
        return cls(
            roots.astype(np.int32),
            np.where(leaves, -1, left + shift).astype(np.int32),
            np.where(leaves, -1, right + shift).astype(np.int32),
            np.where(leaves, 0, column).astype(np.int32),
            value.astype(np.float32),
            cover.astype(np.float32),
            np.array([base], np.float32),
        )

    @classmethod
    def weighted(cls, parts: Sequence[tuple[Any, float]], shift: float) -> TreeEnsemble:
        """The sum of several forests, each times its weight, plus `shift`."""
        trees, base = [], shift
        for forest, weight in parts:
            base += weight * float(forest.base[0])
            value = np.where(forest.left < 0, weight * forest.value, forest.value)
            nodes = np.array([forest.left, forest.right, forest.column, value, forest.cover], float)
            for root, tree in zip(
                forest.roots, np.split(nodes, forest.roots[1:], axis=1), strict=True
            ):
                tree[:2] -= root * (tree[0] >= 0)
                trees.append(tree)
        return cls.of_trees(trees, base)

    def check(self, columns: int) -> None:
        """Raise ValueError unless the kernels, which check no index, can follow these arrays."""
        nodes = np.arange(len(self.left))
        whole = (self.roots, self.left, self.right, self.column)
        real = (self.value, self.cover, self.base)
        if (
            any(array.dtype != np.int32 or array.ndim != 1 for array in whole)
            or any(array.dtype != np.float32 or array.ndim != 1 for array in real)
            or any(len(array) != len(nodes) for array in (*whole[1:], *real[:2]))
            or len(self.base) != 1
            or not all(np.isfinite(array).all() for array in real)
        ):
            raise ValueError("the trees' arrays do not fit together")
        splits = self.left >= 0
        children = np.concatenate([self.left[splits], self.right[splits]])
        reached = np.concatenate([self.roots, children])
        if (
            np.any(children <= np.tile(nodes[splits], 2))
            or np.any((reached < 0) | (reached >= len(nodes)))
            or np.bincount(reached).max(initial=0) > 1
            or np.any(self.cover[self.roots] <= 0)
            or np.any(self.cover < 0)
            or np.any((self.column < 0) | (self.column >= columns))
        ):
            raise ValueError("the trees' nodes do not form trees")

    def margins(self, columns: NDArray[np.float32]) -> NDArray[np.float32]:
        """Log-odds for columns x cells, added tree by tree in float32, as xgboost does."""
        columns = np.ascontiguousarray(columns, np.float32)
        out = np.full(columns.shape[1], self.base[0], np.float32 if self.log_odds else np.float64)
        if self._program is None:
            walked_sums(columns, len(self.roots), self._packed, out)
        else:
            sliced_margins(columns, *self._program, out[None])
        return out.astype(np.float32, copy=False)

    @cached_property
    def _packed(self) -> NDArray[np.uint32]:
        return pack(self.roots, self.left, self.right, self.column, self.value)

    @property
    def is_shallow(self) -> bool:
        return bool(node_depths(self.roots, self.left, self.right).max(initial=0) <= MAX_DEPTH)

    @cached_property
    def _program(self) -> Program | None:
        if not self.is_shallow:
            return None
        return compile_program([self.roots], self.left, self.right, self.column, self.value)


@dataclass(frozen=True)
class Committee:
    """Forests of log-odds that are mapped together, which answers each test only once."""

    bases: NDArray[np.float32]
    program: Program
    log_odds: ClassVar[bool] = True

    @classmethod
    def of(cls, forests: Sequence[Any]) -> Committee | None:
        """None unless all are shallow."""
        if not all(type(each) is TreeEnsemble and each.is_shallow for each in forests):
            return None
        whole = TreeEnsemble.weighted([(each, 1) for each in forests], 0)
        roots = np.split(
            whole.roots, np.cumsum([len(each.roots) for each in forests[:-1]], dtype=int)
        )
        program = compile_program(roots, whole.left, whole.right, whole.column, whole.value)
        return cls(np.array([each.base for each in forests]), program)

    def margins(self, columns: NDArray[np.float32]) -> NDArray[np.float32]:
        """Forests x cells."""
        out = self.bases.repeat(columns.shape[1], axis=1)
        sliced_margins(np.ascontiguousarray(columns, np.float32), *self.program, out)
        return out


class RandomForestPredictor(TreeEnsemble):
    """Trees whose leaves add up to a share of votes: a random forest. The sum is in float64."""

    log_odds = False


def base_margin(document: dict[str, Any]) -> np.float32:
    prior = np.float32(document["learner"]["learner_model_param"]["base_score"].strip("[]"))
    return -np.log(np.float32(1) / prior - np.float32(1))
