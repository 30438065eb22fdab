"""Finding items in a STAC API, or in local files of them."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, timezone
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

import pystac
import requests
from pystac.utils import make_absolute_href, str_to_datetime
from pystac_client import Client
from pystac_client.errors import ClientTypeError
from pystac_client.exceptions import APIError
from pystac_client.stac_api_io import StacApiIO
from pystac_client.warnings import DoesNotConformTo

from ..core.errors import InputError
from ..core.executor import abandonable
from ..core.job import Job
from ..raster.grid import Bounds
from .certificates import refuse_untrusted
from .network import Network, is_remote, without_secrets

KNOWN = {
    "earth-search": "https://earth-search.aws.element84.com/v1",
    "planetary-computer": "https://planetarycomputer.microsoft.com/api/stac/v1",
}
SIGNED_API = "/api/stac/v1"  # Planetary Computer's layout, with its tokens at /api/sas/v1
PAGE = 100
MAX_ITEMS = 5000
TOKEN_MARGIN = timedelta(minutes=2)


@dataclass(frozen=True)
class Item:
    id: str
    collection: str | None
    bounds: Bounds
    """In degrees. West exceeds east across the antimeridian."""
    time: datetime
    properties: dict[str, Any]
    assets: dict[str, dict[str, Any]]
    """With absolute hrefs."""

    def asset(self, *keys: str) -> dict[str, Any] | None:
        return next((self.assets[key] for key in keys if key in self.assets), None)

    def touches(self, bounds: Bounds) -> bool:
        west, south, east, north = self.bounds
        east += 360 * (east < west)
        across = any(
            west + turn <= bounds[2] and east + turn >= bounds[0] for turn in (-360, 0, 360)
        )
        return across and south <= bounds[3] and north >= bounds[1]


@dataclass(frozen=True, kw_only=True)
class Query:
    collection: str
    bounds: Bounds
    days: tuple[date, date] | None = None
    max_cloud: float = 100

    def admits(self, item: Item) -> bool:
        return (
            item.touches(self.bounds)
            and (not self.days or self.days[0] <= item.time.date() <= self.days[1])
            and (item.properties.get("eo:cloud_cover") or 0) <= self.max_cloud
        )


@dataclass(frozen=True)
class Catalog:
    address: str
    network: Network
    _tokens: dict[str, tuple[str, datetime]] = field(default_factory=dict, repr=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, repr=False)

    @classmethod
    def at(cls, text: str, network: Network) -> Catalog:
        return cls(KNOWN.get(text.lower().replace(" ", "-"), text.rstrip("/")), network)

    @property
    def name(self) -> str:
        return without_secrets(self.address)

    def search(self, query: Query, job: Job) -> list[Item]:
        def find() -> list[Item]:
            found = self._from_api(query, job) if is_remote(self.address) else self._from_files()
            return list(
                islice(filter(query.admits, (_item(*pair) for pair in found)), MAX_ITEMS + 1)
            )

        try:
            items = abandonable(find, job)
        except (
            APIError,
            ClientTypeError,
            DoesNotConformTo,
            pystac.STACError,
            pystac.STACTypeError,
            OSError,
            ValueError,
            KeyError,
            TypeError,
            AttributeError,
        ) as error:
            refuse_untrusted(error, self.name)
            raise InputError(
                "The catalogue '{catalog}' cannot be searched ({reason}). It must be a STAC API "
                "or a file of STAC items. Check the address, the connection and QGIS's proxy "
                "settings.",
                catalog=self.name,
                reason=without_secrets(error),
            ) from error
        if len(items) > MAX_ITEMS:
            raise InputError(
                "The search of '{catalog}' finds over {limit:,} items. Narrow the area or the "
                "dates.",
                catalog=self.name,
                limit=MAX_ITEMS,
            )
        if len({item.collection for item in items}) > 1:  # local files may hold several
            items = [item for item in items if item.collection == query.collection]
        return sorted({item.id: item for item in items}.values(), key=lambda item: item.id)

    def url_of(self, href: str, *, afresh: bool = False) -> str:
        """Where to read an asset now. `afresh` distrusts the token in hand."""
        parts = urlsplit(href)
        if parts.scheme == "s3":  # public buckets, without credentials
            return f"https://{parts.netloc}.s3.amazonaws.com{parts.path}"
        if not is_remote(href):
            if is_remote(self.address) or href.startswith("/vsi"):
                raise InputError(
                    "The catalogue '{catalog}' points to '{href}', which is not a web address. "
                    "Use another catalogue.",
                    catalog=self.name,
                    href=without_secrets(href),
                )
            return href
        host = parts.hostname or ""
        own = host.endswith(".blob.core.windows.net") or host == urlsplit(self.address).hostname
        if not self.address.endswith(SIGNED_API) or not own:
            return href
        container = f"{host.split('.')[0]}/{parts.path.split('/')[1]}"
        return parts._replace(query=self._token(container, afresh)).geturl()

    def _token(self, container: str, afresh: bool) -> str:
        with self._lock:
            held = self._tokens.get(container)
            if afresh or not held or held[1] - TOKEN_MARGIN < datetime.now(timezone.utc):
                url = f"{self.address.removesuffix(SIGNED_API)}/api/sas/v1/token/{container}"
                with self.network.session(url) as session:
                    answer = session.get(url, timeout=self.network.timeout)
                answer.raise_for_status()
                fields = answer.json()
                if not isinstance(fields, dict) or not {"token", "msft:expiry"} <= fields.keys():
                    raise requests.RequestException("the token service sent no token")
                held = self._tokens[container] = (
                    fields["token"],
                    str_to_datetime(fields["msft:expiry"]),
                )
            return held[0]

    def _from_api(self, query: Query, job: Job) -> Iterator[tuple[dict[str, Any], str]]:
        transport = StacApiIO()
        transport.session = self.network.session(self.address, self.network.retry())
        client = Client.open(self.address, stac_io=transport, timeout=self.network.timeout)
        clouds = query.max_cloud < 100 and client.conforms_to("QUERY")
        west, south, east, north = query.bounds
        search = client.search(
            collections=[query.collection],
            bbox=[max(west, -180), south, min(east, 180), north],
            datetime=query.days and "/".join(map(str, query.days)),
            query={"eo:cloud_cover": {"lte": query.max_cloud}} if clouds else None,
            limit=PAGE,
        )
        for document in islice(search.items_as_dicts(), 20 * MAX_ITEMS):
            job.check_cancelled()
            own = (link["href"] for link in document.get("links", ()) if link.get("rel") == "self")
            yield document, urljoin(f"{self.address}/", next(own, ""))

    def _from_files(self) -> Iterator[tuple[dict[str, Any], str]]:
        """A file of one item or of many, or a folder of such files at any depth."""
        root = Path(self.address).resolve()
        for path in sorted(root.rglob("*json")) if root.is_dir() else [root]:
            document = json.loads(path.read_bytes())
            for each in (
                document if isinstance(document, list) else document.get("features", [document])
            ):
                if "assets" in each and "bbox" in each:
                    yield each, str(path)
                elif not root.is_dir():
                    raise ValueError(
                        "it holds something other than items; for a static catalogue, give its "
                        "folder"
                    )


def _item(document: dict[str, Any], base: str) -> Item:
    box, properties = document["bbox"], document["properties"]
    half = len(box) // 2
    time = str_to_datetime(properties.get("datetime") or properties["start_datetime"])
    return Item(
        str(document["id"]),
        document.get("collection"),
        (box[0], box[1], box[half], box[half + 1]),
        time.astimezone(timezone.utc) if time.tzinfo else time,
        properties,
        {
            key: asset | {"href": make_absolute_href(asset["href"], base)}
            for key, asset in document["assets"].items()
        },
    )
