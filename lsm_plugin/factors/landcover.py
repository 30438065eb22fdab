"""Classifying an image into land cover by Gaussian maximum likelihood, from training polygons."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.metrics import cohen_kappa_score, confusion_matrix

from ..core.arrays import Doubles, Floats, Integers, Mask
from ..core.blas import serial_blas
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import quote_names
from ..raster import quantities
from ..raster.runner import scan_tiles
from ..raster.source import Derived, Source
from ..raster.window import Window
from ..stats.cell_sampling import cell_hash
from ..stats.metrics import ratio_or_zero
from ..vector.burning import Burner
from ..vector.features import Features
from .categories import ClassPolygons, class_polygons

FOLDS = 5
NO_FOLD = -1
MAX_CELLS_PER_POLYGON = 2000  # more add little, and would let one large polygon decide
RIDGE = 1e-6  # of a band's variance; keeps a class that is constant in one band usable
CELLS_AT_ONCE = 32_768


@dataclass(frozen=True)
class ClassAccuracy:
    """How well one class is recognised. The fields are keys of results files."""

    name: str
    polygons: int
    """The number of its polygons that gave training cells."""
    cells: int
    """The number of its training cells."""
    recall: float | None
    """Producer's accuracy; None for a class with one polygon, which cannot be held out."""
    precision: float | None
    """User's accuracy; None likewise."""


@dataclass(frozen=True, kw_only=True)
class LandcoverAccuracy:
    """Accuracy on polygons held out from training. The fields are keys of results files."""

    result_kind: ClassVar[str] = "landcover"

    verdict: str
    accuracy: float | None
    """The share of held-out cells that get the right class; None if none could be held out."""
    kappa: float | None
    """Cohen's kappa; None unless two classes or more were tested."""
    classes: list[ClassAccuracy]
    confusion: list[list[int]]
    """Held-out cells: a row for each true class, a column for each assigned one."""


@dataclass(frozen=True)
class _TrainingCells:
    values: Doubles
    """Cells x bands."""
    codes: Integers
    """Each cell's class."""
    polygons: Integers
    """The index of each cell's polygon."""


def classify_landcover(
    image: Source, training: Features, field: str, job: Job, *, name: str, seed: int
) -> tuple[Source, LandcoverAccuracy]:
    """Learn the classes of training polygons, and classify the image by maximum likelihood.

    Each class is a multivariate normal distribution over the bands that vary.

    Parameters
    ----------
    field
        The field of `training` that holds the class.
    name
        The name of the resulting band; if empty, 'landcover'.
    seed
        Chooses the cells of large polygons, and the folds of the cross-validation.

    Raises
    ------
    InputError
        If there are fewer than two classes, or one covers too few cells.
    """
    polygons = class_polygons(training, field, image.grid, skip_blank=True)
    labels = polygons.band.labels
    cells = _read_training_cells(image, polygons, seed, job)
    used_bands = np.flatnonzero((cells.values != cells.values[:1]).any(axis=0))
    min_cells = _min_cells_per_class(len(used_bands))
    too_small = [label for code, label in labels.items() if (cells.codes == code).sum() < min_cells]
    if too_small or len(labels) < 2 or not len(used_bands):
        raise InputError(
            "Layer '{layer}' needs two classes or more that differ in '{image}', each over at "
            "least {fewest} cells with data. Too small: {classes}. Draw more or larger polygons.",
            layer=training.name,
            image=image.name,
            fewest=min_cells,
            classes=quote_names(too_small),
        )
    table = cells.values[:, used_bands]
    mean, deviation = table.mean(axis=0), table.std(axis=0)
    cells = replace(cells, values=(table - mean) / deviation)
    model = _fit(cells.values, cells.codes)

    @serial_blas()
    def classify(window: Window, values: Floats) -> Floats:
        values = values.reshape(len(values), -1)
        codes = np.full(window.height * window.width, np.nan, np.float32)
        observed = np.flatnonzero(_is_observed(values))
        for start in range(0, len(observed), CELLS_AT_ONCE):
            chunk = observed[start : start + CELLS_AT_ONCE]
            codes[chunk] = model.predict((values.take(chunk, axis=1).T - mean) / deviation)
        return codes.reshape(1, *window.shape)

    days = [day for band in image.bands for day in band.dates or ()]
    landcover_band = replace(
        polygons.band,
        name=name or "landcover",
        source=image.name,
        role="conditioning",
        quantity=quantities.derived_from(*(band.quantity for band in image.bands)),
        dates=(min(days), max(days)) if days else None,
    )
    inputs = (image.select_bands(used_bands.tolist()),)
    landcover = Derived(image.name, image.grid, (landcover_band,), classify, inputs)
    return landcover, _measure_accuracy(cells, labels, seed, job)


def _is_observed(values: Floats) -> Mask:
    """The padding around a scene is 0 in every band, and often not declared as nodata."""
    return np.asarray(~np.isnan(values).any(axis=0) & values.any(axis=0))


def _min_cells_per_class(band_count: int) -> int:
    """A class needs more cells than bands, or its covariance cannot be estimated."""
    return band_count + 2


def _fit(values: Doubles, codes: Integers) -> QuadraticDiscriminantAnalysis:
    # Equal priors: how much of a class was drawn says nothing of how common it is.
    count = len(np.unique(codes))
    model = QuadraticDiscriminantAnalysis(priors=np.full(count, 1 / count), reg_param=RIDGE, tol=0)
    return model.fit(values, codes)


def _read_training_cells(
    image: Source, polygons: ClassPolygons, seed: int, job: Job
) -> _TrainingCells:
    """Cells under polygons of two classes are left out."""
    burner, codes = polygons.burner, np.array(polygons.codes)
    reversed_burner = Burner(burner.grid, burner.shapes[::-1], burner.extents[:, ::-1])

    def read_tile(tile: Window) -> Doubles:
        values = image.read(tile)
        top_polygon = burner.indices(tile)
        bottom_code = codes[::-1][reversed_burner.indices(tile)]
        usable = (top_polygon >= 0) & _is_observed(values) & (codes[top_polygon] == bottom_code)
        cell_numbers = tile.rows[:, None] * image.grid.width + tile.columns
        rows = np.column_stack([top_polygon[usable], cell_numbers[usable], values[:, usable].T])
        return _thin_large_polygons(rows, seed)

    def has_polygons(tile: Window) -> bool:
        return len(burner.near(tile)) > 0

    tiles = scan_tiles(read_tile, image.grid, job, bands=len(image.bands), wanted=has_polygons)
    rows = _thin_large_polygons(np.concatenate(list(tiles)), seed)
    polygon_indices = rows[:, 0].astype(np.int64)
    return _TrainingCells(rows[:, 2:], codes[polygon_indices], polygon_indices)


def _thin_large_polygons(rows: Doubles, seed: int) -> Doubles:
    """Each row is a polygon's index, a cell's number and its values.

    The cells with the lowest hash are kept, so the choice does not depend on the tiles.
    """
    rows = rows[np.lexsort((cell_hash(rows[:, 1].astype(np.int64), seed), rows[:, 0]))]
    rank_in_polygon = np.arange(len(rows)) - np.searchsorted(rows[:, 0], rows[:, 0])
    return rows[rank_in_polygon < MAX_CELLS_PER_POLYGON]


def _cross_validate(
    cells: _TrainingCells, class_codes: list[int], seed: int, job: Job
) -> tuple[Integers, Integers]:
    """Return the true and the predicted class of each cell that could be held out.

    Whole polygons are held out, since the cells of one are too alike to test each other.
    """
    rng = np.random.default_rng(seed)
    polygon_folds = np.full(cells.polygons.max() + 1, NO_FOLD)
    for code in class_codes:
        shuffled = rng.permutation(np.unique(cells.polygons[cells.codes == code]))
        if len(shuffled) > 1:
            polygon_folds[shuffled] = np.arange(len(shuffled)) % FOLDS

    min_cells = _min_cells_per_class(cells.values.shape[1])
    predicted = np.zeros_like(cells.codes)
    tested = np.zeros(len(cells.codes), bool)
    for fold in range(FOLDS):
        job.check_cancelled()
        test = polygon_folds[cells.polygons] == fold
        for code in class_codes:  # a class is tested only where enough is left to learn from
            if (~test & (cells.codes == code)).sum() < min_cells:
                test &= cells.codes != code
        if test.any():
            model = _fit(cells.values[~test], cells.codes[~test])
            predicted[test] = model.predict(cells.values[test])
            tested |= test
    return cells.codes[tested], predicted[tested]


def _measure_accuracy(
    cells: _TrainingCells, labels: Mapping[int, str], seed: int, job: Job
) -> LandcoverAccuracy:
    true, predicted = _cross_validate(cells, list(labels), seed, job)
    confusion = np.zeros((len(labels), len(labels)), int)
    accuracy = kappa = None
    if len(true):
        confusion = confusion_matrix(true, predicted, labels=list(labels))
        accuracy = ratio_or_zero(np.trace(confusion), confusion.sum())
    if len(np.unique(true)) > 1:
        kappa = float(cohen_kappa_score(true, predicted))
    classes = []
    for index, (code, label) in enumerate(labels.items()):
        in_class = cells.codes == code
        correct, tested = confusion[index, index], confusion[index].sum()
        classes.append(
            ClassAccuracy(
                name=label,
                polygons=len(np.unique(cells.polygons[in_class])),
                cells=int(in_class.sum()),
                recall=ratio_or_zero(correct, tested) if tested else None,
                precision=ratio_or_zero(correct, confusion[:, index].sum()) if tested else None,
            )
        )
    return LandcoverAccuracy(
        verdict=_verdict(accuracy, classes),
        accuracy=accuracy,
        kappa=kappa,
        classes=classes,
        confusion=confusion.tolist(),
    )


def _verdict(accuracy: float | None, classes: list[ClassAccuracy]) -> str:
    if accuracy is None:
        return tr("The accuracy is unknown: no class has two polygons, so none could be held out.")
    verdict = tr(
        "On polygons held out from training, {share:.1%} of the cells get the right class.",
        share=accuracy,
    )
    if untested := [result.name for result in classes if result.recall is None]:
        verdict += " " + tr(
            "To be tested, these classes need a second polygon: {classes}.",
            classes=quote_names(untested),
        )
    return verdict
