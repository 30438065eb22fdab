"""STAC items, each one scene or tile with links to its files, and queries that select them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, timezone
from pathlib import Path
from typing import Any

from pystac.utils import make_absolute_href, str_to_datetime

from ..raster.grid import Bounds

Asset = dict[str, Any]
"""A STAC asset: the description of one file, whose address is under 'href'."""


@dataclass(frozen=True, kw_only=True)
class Item:
    """The parts of a STAC item that this plugin uses."""

    id: str
    collection: str | None
    bounds: Bounds
    """In degrees. West exceeds east across the antimeridian."""
    time: datetime
    """When it was taken, in UTC."""
    cloud_cover: float | None
    """In percent of the whole item, if it says."""
    properties: dict[str, Any]
    assets: dict[str, Asset]
    """By key, with absolute addresses."""

    def asset(self, *keys: str) -> Asset | None:
        """Return the asset of the first key that the item has, since catalogues differ in keys."""
        return next((self.assets[key] for key in keys if key in self.assets), None)

    def touches(self, bounds: Bounds) -> bool:
        """Tell whether the item's bounds meet these, which are in degrees."""
        west, south, east, north = self.bounds
        other_west, other_south, other_east, other_north = bounds
        if east < west:
            east += 360
        shares_longitudes = any(
            west + turn <= other_east and east + turn >= other_west for turn in (-360, 0, 360)
        )
        return shares_longitudes and south <= other_north and north >= other_south


@dataclass(frozen=True, kw_only=True)
class Query:
    """What to search a catalogue for."""

    collection: str
    bounds: Bounds
    """In degrees."""
    days: tuple[date, date] | None = None
    """The first and the last day; None for any time."""
    max_cloud: float = 100
    """In percent."""

    def matches(self, item: Item) -> bool:
        """Tell whether the item's place, day and cloud cover fit. Its collection is not checked."""
        return (
            item.touches(self.bounds)
            and (not self.days or self.days[0] <= item.time.date() <= self.days[1])
            and (item.cloud_cover or 0) <= self.max_cloud
        )


@contextmanager
def parsing_stac() -> Iterator[None]:
    """Turn the errors that JSON of the wrong shape causes into a ValueError.

    Put only the parsing inside, or a programming error would be blamed on the catalogue.
    """
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"it is not valid STAC: {error!r}") from error


def parse_item(document: dict[str, Any], base: str) -> Item:
    """Read an item's JSON, or raise a ValueError. Relative addresses start from `base`."""
    with parsing_stac():
        item_id, properties = str(document["id"]), document["properties"]
        box = [float(edge) for edge in document["bbox"]]
        half = len(box) // 2  # each corner may have a height too
        bounds = box[0], box[1], box[half], box[half + 1]
        time = str_to_datetime(properties.get("datetime") or properties["start_datetime"])
        assets = {
            key: asset | {"href": make_absolute_href(asset["href"], base)}
            for key, asset in document["assets"].items()
        }
    cloud_cover = properties.get("eo:cloud_cover")
    if cloud_cover and not isinstance(cloud_cover, int | float):
        raise ValueError(f"the cloud cover of '{item_id}' is not a number")
    return Item(
        id=item_id,
        collection=document.get("collection"),
        bounds=bounds,
        time=time.astimezone(timezone.utc) if time.tzinfo else time,
        cloud_cover=cloud_cover,
        properties=properties,
        assets=assets,
    )


def read_local_items(root: Path) -> Iterator[Item]:
    """Read a JSON file of one item or many, or a folder of such files at any depth.

    Raises
    ------
    ValueError
        If a file is not JSON, an item is malformed, or a single file holds anything but items.
    """
    root = root.resolve()
    for path in sorted(root.rglob("*json")) if root.is_dir() else [root]:
        content = json.loads(path.read_bytes())
        if isinstance(content, dict):
            content = content.get("features", content)
        for document in content if isinstance(content, list) else [content]:
            if isinstance(document, dict) and "assets" in document and "bbox" in document:
                yield parse_item(document, str(path))
            elif not root.is_dir():
                raise ValueError(
                    "it holds something other than items; for a static catalogue, give its folder"
                )
