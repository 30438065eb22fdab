"""A categorical factor from polygons, such as geology, that keeps the names of its classes."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from ..core.errors import InputError
from ..raster.bands import MAX_CLASSES, MAX_CODE, Band
from ..raster.grid import Grid
from ..raster.source import Source
from ..vector.burning import Burner, burn_values, require_overlap
from ..vector.features import Features

BLANK = "(blank)"
"""The class of a feature whose field is empty."""


@dataclass(frozen=True)
class ClassPolygons:
    """Polygons with a class each, ready to be rasterised."""

    burner: Burner
    """The polygons, largest first, so that smaller ones are drawn on top."""
    band: Band
    """A categorical band, whose labels name the codes."""
    codes: list[int]
    """Each polygon's class code."""


def rasterise_categories(layer: Features, field: str, grid: Grid, name: str = "") -> Source:
    """Give each cell the class of the polygon under its centre, or of the smallest of several.

    The band is called `name`, by default after the layer. Cells under no polygon have no data.
    """
    polygons = class_polygons(layer, field, grid)
    band = replace(polygons.band, name=name.strip() or layer.name)
    return burn_values(layer.name, band, polygons.burner, polygons.codes)


def class_polygons(
    layer: Features, field: str, grid: Grid, *, skip_blank: bool = False
) -> ClassPolygons:
    """Give each polygon a class code from the value of its field.

    With `skip_blank`, polygons whose field is empty are left out, and do not form a class.

    Raises
    ------
    InputError
        If the field is empty or has too many values, or the polygons miss the grid.
    """
    feature_indices, polygons = layer.polygons()
    feature_labels = np.array([class_label(value) for value in layer.column(field)], object)
    order = np.argsort(-shapely.area(polygons), kind="stable")
    if skip_blank:
        order = order[feature_labels[feature_indices[order]] != BLANK]
    labels = feature_labels[feature_indices[order]].tolist()
    codes = _assign_codes(sorted(set(labels)))
    if set(codes) <= {BLANK}:
        raise InputError(
            "Field '{field}' of layer '{layer}' is empty. Choose the field that names the class.",
            field=field,
            layer=layer.name,
        )
    if len(codes) > MAX_CLASSES:
        raise InputError(
            "Field '{field}' of layer '{layer}' has {count:,} different values; the limit is "
            "{limit:,}. Choose the field that names the class, not one that identifies each "
            "polygon.",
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
    return ClassPolygons(burner, band, [codes[label] for label in labels])


def class_label(value: object) -> str:
    """Turn a field's value into a class name: 3.0 is '3', and extra spaces are dropped."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return BLANK if value is None else " ".join(str(value).split()) or BLANK


def _assign_codes(labels: list[str]) -> dict[str, int]:
    """Whole numbers stay their own codes; names are numbered in alphabetical order."""
    named = [label for label in labels if label != BLANK]
    if all(map(_is_code, named)):
        codes = {label: int(label) for label in sorted(named, key=int)}
    else:
        codes = {label: code for code, label in enumerate(named, start=1)}
    if BLANK in labels:
        codes[BLANK] = max(codes.values(), default=0) + 1
    return codes


def _is_code(label: str) -> bool:
    return label.isdecimal() and str(int(label)) == label and int(label) < MAX_CODE
