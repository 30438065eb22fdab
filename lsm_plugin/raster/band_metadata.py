"""How a `Band` is stored in a raster file, and read back from ours or from another program's.

The name and unit go in GDAL's own fields. The rest goes in metadata items named LSM_KIND, LSM_ROLE
and so on. Their names and values are a file format, which later releases must still read.
"""

from __future__ import annotations

import json
from typing import cast, get_args

from osgeo import gdal

from . import quantities
from .bands import RESULT_ROLE, Band, Kind, Role

PREFIX = "LSM_"
TEXT_FIELDS = ("source", "basis", "selected", "breaks", "excluded", "lineage")
"""The fields of `Band` that are stored as they are, under their own names."""


def write_band(band: Band, gdal_band: gdal.Band) -> None:
    """Store the description of a band in a file that is being written."""
    gdal_band.SetDescription(band.name)
    gdal_band.SetUnitType(band.unit)
    items = {name: getattr(band, name) for name in TEXT_FIELDS} | {
        "kind": band.kind,
        "role": band.stored_role,
        "product": band.quantity.name,
        "dates": "/".join(band.dates or ()),
        "labels": json.dumps(dict(band.labels)) if band.labels else "",
        "colours": json.dumps(dict(band.colours)) if band.colours else "",
    }
    for name, value in items.items():
        if value:
            gdal_band.SetMetadataItem(PREFIX + name.upper(), value)
    if band.colours and len(band.colours) == len(band.labels):
        gdal_band.SetDefaultRAT(_attribute_table(band))


def read_band(gdal_band: gdal.Band, default_name: str) -> Band:
    """Read the description of a band from its file.

    A band from another program is a continuous factor, unless its file names its classes.

    Raises
    ------
    ValueError
        If the metadata is damaged, or has a kind or role that this release does not know.
    """
    items = {
        key.removeprefix(PREFIX).lower(): value
        for key, value in gdal_band.GetMetadata().items()
        if key.startswith(PREFIX)
    }
    foreign = "kind" not in items
    labels = _foreign_labels(gdal_band) if foreign else _text_by_code(items.get("labels"))
    kind = items.get("kind", "categorical" if labels else "continuous")
    role = items.get("role", "conditioning")
    if kind not in get_args(Kind) or role not in (*get_args(Role), RESULT_ROLE):
        raise ValueError(f"a band has the unknown kind or role '{kind}', '{role}'")
    quantity = quantities.quantity_named(items.get("product", ""))
    if role == RESULT_ROLE:
        # A result is never a factor, even if its quantity is missing, unknown or that of a factor.
        role = "conditioning"
        quantity = quantities.derived_from(quantities.OTHER_RESULT, otherwise=quantity)
    days = items["dates"].split("/") if "dates" in items else None
    return Band(
        name=gdal_band.GetDescription().strip() or default_name,
        kind=cast(Kind, kind),
        unit=gdal_band.GetUnitType(),
        role=cast(Role, role),
        quantity=quantity,
        dates=(days[0], days[-1]) if days else None,
        labels=labels,
        colours=_text_by_code(items.get("colours")),
        foreign=foreign,
        paletted=gdal_band.GetColorTable() is not None,
        **{name: items.get(name, "") for name in TEXT_FIELDS},
    )


def _text_by_code(stored: str | None) -> dict[int, str]:
    table = json.loads(stored or "{}")
    if not isinstance(table, dict):
        raise ValueError("a band's labels or colours are not listed by code")
    return {int(code): str(text) for code, text in table.items()}


def _foreign_labels(gdal_band: gdal.Band) -> dict[int, str]:
    """Find the names of classes in another program's category names or attribute table."""
    if gdal_band.DataType in (gdal.GDT_Float32, gdal.GDT_Float64):
        return {}
    if names := gdal_band.GetCategoryNames():
        return {code: name for code, name in enumerate(names) if name}
    table = gdal_band.GetDefaultRAT()
    if table is None:
        return {}
    columns, rows = range(table.GetColumnCount()), range(table.GetRowCount())
    # ArcGIS marks every numeric column as the value, so a column's name counts before its usage.
    code_columns = [c for c in columns if table.GetNameOfCol(c).lower() == "value"]
    code_columns += [c for c in columns if table.GetUsageOfCol(c) == gdal.GFU_MinMax]
    text_columns = [c for c in columns if table.GetTypeOfCol(c) == gdal.GFT_String]
    name_columns = [c for c in text_columns if table.GetUsageOfCol(c) == gdal.GFU_Name]
    candidates = [
        [table.GetValueAsString(row, column).strip() for row in rows]
        for column in name_columns or text_columns
    ]
    if not code_columns or not candidates:
        return {}
    # Take the column that tells the most classes apart, and of equals the shortest.
    names = min(candidates, key=lambda texts: (-len(set(texts)), sum(map(len, texts))))
    return {table.GetValueAsInt(row, code_columns[0]): names[row] for row in rows if names[row]}


def _attribute_table(band: Band) -> gdal.RasterAttributeTable:
    """Build the table from which other programs take the names and colours of classes."""
    table = gdal.RasterAttributeTable()
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Class", gdal.GFT_String, gdal.GFU_Name)
    for name, usage in (("Red", gdal.GFU_Red), ("Green", gdal.GFU_Green), ("Blue", gdal.GFU_Blue)):
        table.CreateColumn(name, gdal.GFT_Integer, usage)
    for row, (code, colour) in enumerate(band.colours.items()):
        table.SetValueAsInt(row, 0, code)
        table.SetValueAsString(row, 1, band.label(code))
        red_green_blue = bytes.fromhex(colour[1:7])
        for column, intensity in enumerate(red_green_blue, start=2):
            table.SetValueAsInt(row, column, intensity)
    return table
