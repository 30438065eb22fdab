"""Land cover by Gaussian maximum likelihood, from training polygons."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.metrics import cohen_kappa_score, confusion_matrix

from ..core.blas import serial_blas
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import listed
from ..raster import quantities
from ..raster.grid import Window
from ..raster.runner import scan
from ..raster.source import Derived, Source, Values
from ..stats.cell_sampling import cell_hash
from ..stats.metrics import share
from ..vector.features import Burner, Features
from .categories import class_polygons

FOLDS = 5
CELLS_PER_POLYGON = 2000  # more add little, and would let one large polygon decide
RIDGE = 1e-6  # of a band's variance; keeps a class that is constant in one band usable
CHUNK = 32_768


@dataclass(frozen=True)
class ClassAccuracy:
    name: str
    polygons: int
    cells: int
    recall: float | None
    """Producer's accuracy; None for a class with one polygon, which cannot be held out."""
    precision: float | None


@dataclass(frozen=True, kw_only=True)
class Landcover:
    result_kind: ClassVar[str] = "landcover"

    verdict: str
    accuracy: float | None
    kappa: float | None
    classes: list[ClassAccuracy]
    confusion: list[list[int]]
    """Held-out cells: a row for each true class, a column for each assigned one."""


def landcover(
    image: Source, training: Features, field: str, name: str, seed: int, job: Job
) -> tuple[Source, Landcover]:
    burner, band, polygon_codes = class_polygons(training, field, image.grid, skip_blank=True)
    polygons, table = _training_cells(image, burner, np.array(polygon_codes), seed, job)
    codes = np.array(polygon_codes)[polygons]
    varying = np.flatnonzero(np.ptp(table, axis=0) > 0) if len(table) else np.arange(0)
    fewest = len(varying) + 2
    scarce = [label for code, label in band.labels.items() if (codes == code).sum() < fewest]
    if scarce or len(band.labels) < 2 or not len(varying):
        raise InputError(
            "Layer '{layer}' needs two classes or more that differ in '{image}', each over at "
            "least {fewest} cells with data. Too small: {classes}. Draw more or larger polygons.",
            layer=training.name,
            image=image.name,
            fewest=fewest,
            classes=listed(scarce),
        )
    mean, deviation = table[:, varying].mean(axis=0), table[:, varying].std(axis=0)
    scaled = (table[:, varying] - mean) / deviation
    model = _fit(scaled, codes)

    @serial_blas()
    def classify(window: Window, values: Values) -> Values:
        cells, out = (
            values.reshape(len(values), -1),
            np.full(window.height * window.width, np.nan, np.float32),
        )
        known = np.flatnonzero(_observed(cells))
        for part in np.split(known, range(CHUNK, len(known), CHUNK)) if len(known) else ():
            out[part] = model.predict((cells.take(part, axis=1).T - mean) / deviation)
        return out.reshape(1, *window.shape)

    days = [day for each in image.bands for day in each.dates or ()]
    band = replace(
        band,
        name=name or "landcover",
        source=image.name,
        role="conditioning",
        quantity=quantities.derived_from(*(each.quantity for each in image.bands)),
        dates=(min(days), max(days)) if days else None,
    )
    findings = _held_out(scaled, codes, polygons, dict(band.labels), seed, job)
    return Derived(
        image.name, image.grid, (band,), classify, (image.pick(varying.tolist()),)
    ), findings


def _observed(values: Values) -> NDArray[np.bool_]:
    """A scene's collar is 0 in every band, and often not declared as nodata."""
    return np.asarray(~np.isnan(values).any(axis=0) & values.any(axis=0))


def _fit(table: NDArray, codes: NDArray) -> QuadraticDiscriminantAnalysis:
    """Equal priors: how much of a class was drawn says nothing of how common it is."""
    count = len(np.unique(codes))
    model = QuadraticDiscriminantAnalysis(priors=np.full(count, 1 / count), reg_param=RIDGE, tol=0)
    return model.fit(table, codes)


def _training_cells(
    image: Source, burner: Burner, codes: NDArray, seed: int, job: Job
) -> tuple[NDArray, NDArray]:
    """Each cell's polygon, and its values. Ground that two classes claim is left out."""
    beneath = Burner(burner.grid, burner.shapes[::-1], burner.extents[:, ::-1])

    def thinned(rows: NDArray) -> NDArray:
        rows = rows[np.lexsort((cell_hash(rows[:, 1].astype(np.int64), seed), rows[:, 0]))]
        return rows[
            np.arange(len(rows)) - np.searchsorted(rows[:, 0], rows[:, 0]) < CELLS_PER_POLYGON
        ]

    def gather(tile: Window) -> NDArray:
        values, owners = image.read(tile), burner.indices(tile)
        kept = (
            (owners >= 0)
            & _observed(values)
            & (codes[owners] == codes[::-1][beneath.indices(tile)])
        )
        cells = tile.rows[:, None] * image.grid.width + tile.columns
        return thinned(np.column_stack([owners[kept], cells[kept], values[:, kept].T]))

    found = scan(
        gather, image.grid, job, bands=len(image.bands), wanted=lambda t: len(burner.near(t)) > 0
    )
    rows = thinned(np.concatenate(list(found)))
    return rows[:, 0].astype(np.int64), rows[:, 2:]


def _held_out(
    table: NDArray, codes: NDArray, polygons: NDArray, labels: dict[int, str], seed: int, job: Job
) -> Landcover:
    """Whole polygons are held out: the cells of one are too alike to test each other."""
    rng, folds, counts = np.random.default_rng(seed), np.full(polygons.max() + 1, -1), {}
    for code in labels:
        own = rng.permutation(np.unique(polygons[codes == code]))
        folds[own], counts[code] = np.arange(len(own)) % FOLDS if len(own) > 1 else -1, len(own)
    assigned, tested = np.zeros_like(codes), np.zeros(len(codes), bool)
    for fold in range(FOLDS):
        job.check_cancelled()
        test = folds[polygons] == fold
        for code in labels:  # a class is tested only where enough of it is left to learn from
            if (~test & (codes == code)).sum() < table.shape[1] + 2:
                test &= codes != code
        if test.any():
            assigned[test] = _fit(table[~test], codes[~test]).predict(table[test])
            tested |= test
    matrix = np.zeros((len(labels), len(labels)), int)
    accuracy = kappa = None
    verdict = tr("The accuracy is unknown: no class has two polygons, so none could be held out.")
    if tested.any():
        matrix = confusion_matrix(codes[tested], assigned[tested], labels=list(labels))
        accuracy = share(np.trace(matrix), matrix.sum())
        verdict = tr(
            "On polygons held out from training, {share:.1%} of the cells get the right class.",
            share=accuracy,
        )
    if len(np.unique(codes[tested])) > 1:
        kappa = float(cohen_kappa_score(codes[tested], assigned[tested]))
    classes = [
        ClassAccuracy(
            label,
            counts[code],
            int((codes == code).sum()),
            share(matrix[n, n], matrix[n].sum()) if matrix[n].any() else None,
            share(matrix[n, n], matrix[:, n].sum()) if matrix[n].any() else None,
        )
        for n, (code, label) in enumerate(labels.items())
    ]
    if tested.any() and (untested := [each.name for each in classes if each.recall is None]):
        verdict += " " + tr(
            "Not tested, for want of a second polygon: {classes}.", classes=listed(untested)
        )
    return Landcover(
        verdict=verdict, accuracy=accuracy, kappa=kappa, classes=classes, confusion=matrix.tolist()
    )
