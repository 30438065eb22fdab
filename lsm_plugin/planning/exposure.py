"""Exposure: the buildings, roads and people in each susceptibility class, by district."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import shapely

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import format_number, tr
from ..core.names import unused_name
from ..factors.categories import class_label
from ..mapping.codes import read_classes
from ..raster.classes import HIGH, UNIT_CLASS_COLOURS
from ..raster.grid import Grid
from ..raster.source import NO_CODE, Derived, Source, Values
from ..raster.window import Window
from ..vector.burning import area_burner
from ..vector.features import Features
from ..vector.geometry import Shapes
from .density import amounts_per_cell, check_plausible_total, reference_area
from .exposure_table import ALL_GROUND, COLUMNS, OFF_THE_MAP
from .feature_exposure import tabulate_features
from .raster_exposure import tabulate_raster


@dataclass(frozen=True)
class Districts:
    """The areas to report on, in the map's CRS. They may overlap."""

    shapes: Shapes
    names: list[str]

    @classmethod
    def of(cls, layer: Features | None, name_field: str, grid: Grid) -> Districts:
        """Read districts from a layer of polygons. Without a layer, the whole map is one.

        Without `name_field` they are named by the first field of text, or else numbered.

        Raises
        ------
        InputError
            If no polygon lies on the grid.
        """
        if layer is None:
            return cls(np.array([shapely.box(*grid.bounds)]), [tr("The whole map")])
        area_burner(layer, grid)  # refuses a layer that lies elsewhere
        indices, shapes = layer.shapes()
        text_columns = (
            column
            for column in layer.attributes.values()
            if any(isinstance(value, str) for value in column)
        )
        numbers = range(1, len(layer.geometries) + 1)
        names = layer.column(name_field) if name_field else next(text_columns, numbers)
        has_area = shapely.area(shapes) > 0
        return cls(shapes[has_area], [class_label(names[index]) for index in indices[has_area]])


@dataclass(frozen=True)
class Asset:
    """How much of one layer lies in each class. Written to results files."""

    name: str
    unit: str
    """'count' for buildings and points, 'km' for lines, or 'sum' for a raster."""
    total: list[float]
    """Six amounts: off the map or on its nodata, then from Very low to Very high."""
    by_zone: list[list[float]]
    """The same six for each district."""


@dataclass(frozen=True, kw_only=True)
class Exposure:
    """The assets in each class and district. Written to results files."""

    result_kind: ClassVar[str] = "exposure"

    verdict: str
    """A line for each asset, then any remarks. The last line is always the caveat on risk."""
    zones: list[str]
    """The districts' names."""
    assets: list[Asset]
    ranks: list[int]
    """For each district. Rank 1 has the most of the first asset on High or Very high ground."""
    of_units: bool = False
    """Whether the classes rank whole units, as those of `unitmap` do."""


def exposure(
    classes: Source,
    layers: Sequence[Source | Features],
    districts: Districts,
    *,
    highest_class: bool = False,
    raster_values: str = "auto",
    job: Job,
) -> Exposure:
    """Count buildings and points, measure lines in km, and add up rasters, by district and class.

    Parameters
    ----------
    highest_class
        Whether a building takes the highest class on its outline, and not just that inside it.
    raster_values
        What a raster's values are: 'per_cell', 'per_km2', 'per_hectare', 'per_m2', or 'auto' to go
        by its unit and name.

    Raises
    ------
    InputError
        If a layer lies off the map, has polygons too large for buildings, or may be a density.
    """
    classes = _refusing_other_codes(classes.require_one_band())
    assets: list[Asset] = []
    for layer, step in job.each(layers):
        if isinstance(layer, Source):
            unit = "sum"
            square_metres = reference_area(layer.require_one_band(), raster_values)
            amounts = amounts_per_cell(layer, square_metres, job)
            table = tabulate_raster(amounts, classes, districts.shapes, step)
            if square_metres is None:
                check_plausible_total(layer, table[ALL_GROUND, 1:].sum(), classes.grid, job)
        else:
            unit, table = tabulate_features(
                layer, classes, districts.shapes, highest_class=highest_class, job=step
            )
        _check_on_map(layer.name, table[ALL_GROUND], job)
        name = unused_name(layer.name, (asset.name for asset in assets))
        assets.append(Asset(name, unit, table[ALL_GROUND].tolist(), table[:ALL_GROUND].tolist()))
    ranks = _rank_districts(assets)
    of_units = tuple(classes.bands[0].colours.values()) == UNIT_CLASS_COLOURS
    return Exposure(
        verdict=_verdict(assets, districts.names, ranks, of_units=of_units),
        zones=districts.names,
        assets=assets,
        ranks=ranks,
        of_units=of_units,
    )


def _refusing_other_codes(classes: Source) -> Source:
    """Return the same raster, which raises InputError if a cell that is read is not 1 to 5."""

    def read(window: Window) -> Values:
        codes = read_classes(classes, window)
        return np.where(codes == NO_CODE, np.float32("nan"), codes)[None]

    return Derived(classes.name, classes.grid, classes.bands, read, ())


def _check_on_map(layer: str, totals: Doubles, job: Job) -> None:
    if not totals.any():
        job.warn("Layer '{layer}' holds nothing to count on the map.", layer=layer)
    elif totals[OFF_THE_MAP] and not totals[1:].any():
        raise InputError(
            "Nothing of layer '{layer}' lies on the map, so it would seem to be safe. Check "
            "its CRS, or leave it out.",
            layer=layer,
        )


def _rank_districts(assets: Sequence[Asset]) -> list[int]:
    """Rank by the first asset on high ground. Later assets break ties, and equals share a rank."""
    exposed = np.column_stack(
        [np.reshape(asset.by_zone, (-1, COLUMNS))[:, HIGH:].sum(axis=1) for asset in assets]
    )
    _, position, tied = np.unique(-exposed, axis=0, return_inverse=True, return_counts=True)
    districts_ahead = np.cumsum(tied) - tied
    return (districts_ahead + 1)[position.ravel()].tolist()


def exposure_sentences(
    assets: Sequence[Asset], districts: Sequence[str], ranks: Sequence[int], *, of_units: bool
) -> list[str]:
    """Say how much of each asset is on High or Very high ground, and which district has most."""
    lines = []
    for asset in assets:
        exposed, on_map = sum(asset.total[HIGH:]), sum(asset.total[1:])
        is_length = asset.unit == "km"
        lines.append(
            tr(
                "{name}: {amount} on High or Very high ground, which is {share:.1%} of the total "
                "on the map.",
                name=asset.name,
                amount=f"{format_number(exposed, ',.1f')} km"
                if is_length
                else format_number(exposed),
                share=exposed / (on_map or 1),
            )
        )
    if len(districts) > 1 and ranks.count(1) == 1:
        leader = ranks.index(1)
        if any(assets[0].by_zone[leader][HIGH:]):
            lines.append(
                tr(
                    "The district with the most of '{name}' on such ground is '{zone}'.",
                    zone=districts[leader],
                    name=assets[0].name,
                )
            )
    if of_units:
        lines.append(tr("These classes rank whole units, and not the ground under each asset."))
    return lines


def _verdict(
    assets: Sequence[Asset], districts: Sequence[str], ranks: Sequence[int], *, of_units: bool
) -> str:
    caveat = tr(
        "These figures show where things stand, and not their risk. Debris also reaches the "
        "ground below a slope."
    )
    return "\n".join([*exposure_sentences(assets, districts, ranks, of_units=of_units), caveat])
