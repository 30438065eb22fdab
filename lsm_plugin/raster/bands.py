"""What a band means, and how a GeoTIFF records it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, cast, get_args

from osgeo import gdal

from . import quantities
from .quantities import Quantity

Kind = Literal["continuous", "categorical", "circular"]
Role = Literal["conditioning", "trigger"]
RESULT_ROLE = "validation"
"""What files store as the role of a band that may not be a factor."""

FLAT = -1.0
"""The value of a circular band where there is no direction."""
COMPASS = (
    "North",
    "North-east",
    "East",
    "South-east",
    "South",
    "South-west",
    "West",
    "North-west",
)
MAX_CLASSES = 1000
MAX_CODE = 2**24  # float32 holds every whole number up to here


@dataclass(frozen=True)
class Band:
    name: str
    kind: Kind = "continuous"
    unit: str = ""
    role: Role = "conditioning"
    source: str = ""
    """The layer that the values were made from."""
    dates: tuple[str, str] | None = None
    """First and last day observed, in ISO form."""
    labels: Mapping[int, str] = field(default_factory=dict)
    colours: Mapping[int, str] = field(default_factory=dict)
    """#rrggbb or #rrggbbaa for each code."""
    quantity: Quantity = quantities.FACTOR
    """What the values measure."""
    basis: str = ""
    """For a map and its classes: 'fitted' to all samples, or 'out_of_fold'."""
    selected: str = ""
    """For a factor that `select` kept: how it was chosen and from what, as JSON."""
    breaks: str = ""
    """For classes: the four breaks, comma-separated."""
    excluded: str = ""
    """For a domain: the factor and the classes that it leaves out, as JSON."""
    lineage: str = field(default="", repr=False)
    """For a map or its classes: its model, ground and scenario, as JSON."""
    foreign: bool = field(default=False, repr=False, compare=False)
    """Read from another program's file, so its kind and fill values are still to be found."""
    paletted: bool = field(default=False, repr=False, compare=False)
    """Its file has a colour table."""
    flat_or_gap: bool = field(default=False, repr=False, compare=False)
    """A direction whose file marks flats and missing cells alike. Both are read as FLAT."""

    @property
    def stored_role(self) -> str:
        """The role as files record it, where it also marks results."""
        return self.role if self.quantity.may_be_factor else RESULT_ROLE

    def label(self, code: int) -> str:
        return self.labels.get(code, str(code))


_TEXT_FIELDS = ("source", "basis", "selected", "breaks", "excluded", "lineage")


def write_band(band: Band, target: gdal.Band) -> None:
    target.SetDescription(band.name)
    target.SetUnitType(band.unit)
    items = {name: getattr(band, name) for name in _TEXT_FIELDS}
    items |= {"kind": band.kind, "role": band.stored_role, "product": band.quantity.name}
    items["dates"] = "/".join(band.dates or ())
    for name, table in (("labels", band.labels), ("colours", band.colours)):
        items[name] = json.dumps(dict(table)) if table else ""
    for name, value in items.items():
        if value:
            target.SetMetadataItem(f"LSM_{name.upper()}", value)
    if band.colours and len(band.colours) == len(band.labels):
        target.SetDefaultRAT(_attribute_table(band))


def read_band(stored: gdal.Band, name: str) -> Band:
    """A band without our metadata is a continuous factor, unless its file names its classes."""
    items = {
        key[4:].lower(): value
        for key, value in stored.GetMetadata().items()
        if key.startswith("LSM_")
    }
    labels = _by_code(items.get("labels")) if "kind" in items else _foreign_labels(stored)
    kind = items.get("kind", "categorical" if labels else "continuous")
    role = items.get("role", "conditioning")
    if kind not in get_args(Kind) or role not in (*get_args(Role), RESULT_ROLE):
        raise ValueError(f"a band has the unknown kind or role '{kind}', '{role}'")
    quantity = quantities.quantity_named(items.get("product", ""))
    if role == RESULT_ROLE:
        role = "conditioning"
        quantity = quantities.derived_from(quantities.OTHER_RESULT, otherwise=quantity)
    days = items["dates"].split("/") if "dates" in items else None
    return Band(
        name=stored.GetDescription().strip() or name,
        kind=cast(Kind, kind),
        unit=stored.GetUnitType(),
        role=cast(Role, role),
        quantity=quantity,
        dates=(days[0], days[-1]) if days else None,
        labels=labels,
        colours=_by_code(items.get("colours")),
        foreign="kind" not in items,
        paletted=stored.GetColorTable() is not None,
        **{key: items.get(key, "") for key in _TEXT_FIELDS},
    )


def _by_code(text: str | None) -> dict[int, str]:
    return {int(code): str(value) for code, value in json.loads(text or "{}").items()}


def _foreign_labels(stored: gdal.Band) -> dict[int, str]:
    if stored.DataType in (gdal.GDT_Float32, gdal.GDT_Float64):
        return {}
    if names := stored.GetCategoryNames():
        return {code: name for code, name in enumerate(names) if name}
    table = stored.GetDefaultRAT()
    if table is None:
        return {}
    columns, rows = range(table.GetColumnCount()), range(table.GetRowCount())
    # ArcGIS marks every numeric column as the value, so the column's name comes first.
    values = [c for c in columns if table.GetNameOfCol(c).lower() == "value"] or [
        c for c in columns if table.GetUsageOfCol(c) == gdal.GFU_MinMax
    ]
    texts = [c for c in columns if table.GetTypeOfCol(c) == gdal.GFT_String]
    named = [c for c in texts if table.GetUsageOfCol(c) == gdal.GFU_Name]
    candidates = [[table.GetValueAsString(r, c).strip() for r in rows] for c in named or texts]
    if not values or not candidates:
        return {}
    # The column that tells most classes apart, in the fewest words.
    names = min(candidates, key=lambda column: (-len(set(column)), sum(map(len, column))))
    return {table.GetValueAsInt(r, values[0]): names[r] for r in rows if names[r]}


def _attribute_table(band: Band) -> gdal.RasterAttributeTable:
    table = gdal.RasterAttributeTable()
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Class", gdal.GFT_String, gdal.GFU_Name)
    for name, usage in (("Red", gdal.GFU_Red), ("Green", gdal.GFU_Green), ("Blue", gdal.GFU_Blue)):
        table.CreateColumn(name, gdal.GFT_Integer, usage)
    for row, (code, colour) in enumerate(band.colours.items()):
        table.SetValueAsInt(row, 0, code)
        table.SetValueAsString(row, 1, band.label(code))
        for column, level in enumerate(bytes.fromhex(colour[1:7]), start=2):
            table.SetValueAsInt(row, column, level)
    return table
