"""A categorical factor from polygons."""

from dataclasses import replace

import numpy as np
import shapely

from ..core.errors import InputError
from ..raster.bands import MAX_CLASSES, MAX_CODE, Band
from ..raster.grid import Grid
from ..raster.source import Source
from ..vector.features import Burner, Features, burnt, require_overlap

BLANK = "(blank)"


def categories(layer: Features, field: str, grid: Grid, name: str = "") -> Source:
    """The class under each cell's centre. Where polygons overlap, the smaller one wins."""
    burner, band, codes = class_polygons(layer, field, grid)
    return burnt(layer.name, replace(band, name=name.strip() or layer.name), burner, codes)


def class_polygons(
    layer: Features, field: str, grid: Grid, *, skip_blank: bool = False
) -> tuple[Burner, Band, list[int]]:
    """The polygons, largest first; a band that names their classes; and each one's code."""
    indices, polygons = layer.polygons()
    names = np.array([class_label(value) for value in layer.column(field)], object)
    order = np.argsort(-shapely.area(polygons), kind="stable")
    if skip_blank:
        order = order[names[indices[order]] != BLANK]
    labels = names[indices[order]].tolist()
    codes = _codes(sorted(set(labels)))
    if set(codes) <= {BLANK}:
        raise InputError(
            "Field '{field}' of layer '{layer}' is empty. Choose the field that names the class.",
            field=field,
            layer=layer.name,
        )
    if len(codes) > MAX_CLASSES:
        raise InputError(
            "Field '{field}' of layer '{layer}' has {count:,} different values; the limit is "
            "{limit:,}. Choose the field that names the class, not the polygon.",
            field=field,
            layer=layer.name,
            count=len(codes),
            limit=MAX_CLASSES,
        )
    burner = Burner.of(polygons[order], grid)
    require_overlap(burner, layer.name)
    band = Band(
        layer.name,
        kind="categorical",
        source=layer.name,
        labels={code: label for label, code in codes.items()},
    )
    return burner, band, [codes[label] for label in labels]


def class_label(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return BLANK if value is None else " ".join(str(value).split()) or BLANK


def _codes(labels: list[str]) -> dict[str, int]:
    """Whole numbers stay their own codes; names are numbered in alphabetical order."""
    named = [label for label in labels if label != BLANK]
    if all(x.isdecimal() and str(int(x)) == x and int(x) < MAX_CODE for x in named):
        codes = {label: int(label) for label in sorted(named, key=int)}
    else:
        codes = {label: code for code, label in enumerate(named, start=1)}
    if BLANK in labels:
        codes[BLANK] = max(codes.values(), default=0) + 1
    return codes
