"""Searching a STAC catalogue, remote or local, and getting addresses to read its files from."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

import pystac
import requests
from pystac.utils import str_to_datetime
from pystac_client import Client
from pystac_client.errors import ClientTypeError
from pystac_client.exceptions import APIError
from pystac_client.stac_api_io import StacApiIO
from pystac_client.warnings import DoesNotConformTo

from ..core.errors import InputError
from ..core.executor import call_cancellable
from ..core.job import Job
from .certificates import refuse_untrusted
from .items import Item, Query, parse_item, parsing_stac, read_local_items
from .network import Network, is_remote, without_secrets

NAMED_CATALOGS = {
    "earth-search": "https://earth-search.aws.element84.com/v1",
    "planetary-computer": "https://planetarycomputer.microsoft.com/api/stac/v1",
}
# An API at this path is laid out as Planetary Computer, whose files need a token from the second.
SIGNED_API_PATH = "/api/stac/v1"
SIGNING_SERVICE_PATH = "/api/sas/v1/token"
TOKEN_MARGIN = timedelta(minutes=2)  # a token is renewed so long before it expires
PAGE_SIZE = 100
MAX_ITEMS = 5000
MAX_ITEMS_READ = 20 * MAX_ITEMS  # ends the search of a server that ignores the query
SEARCH_ERRORS = (
    APIError,
    ClientTypeError,
    DoesNotConformTo,
    pystac.STACError,
    pystac.STACTypeError,
    OSError,
    ValueError,
)


class _Token(NamedTuple):
    query: str
    expiry: datetime


@dataclass(frozen=True)
class Catalog:
    """A STAC API, or a local file or folder of items."""

    address: str
    """A URL or a path."""
    network: Network
    _tokens: dict[str, _Token] = field(default_factory=dict, repr=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, repr=False)

    @classmethod
    def from_text(cls, text: str, network: Network) -> Catalog:
        """Make a catalogue from a URL, a path, or a name such as 'Earth Search'."""
        return cls(NAMED_CATALOGS.get(text.lower().replace(" ", "-"), text.rstrip("/")), network)

    @property
    def name(self) -> str:
        """The address without any password or token, for messages and metadata."""
        return without_secrets(self.address)

    def search(self, query: Query, job: Job) -> list[Item]:
        """Return the items that match the query, each once, in the order of their ids.

        Raises
        ------
        InputError
            If the catalogue cannot be read, or over MAX_ITEMS match.
        """

        def find_items() -> list[Item]:
            if is_remote(self.address):
                candidates = self._search_api(query, job)
            else:
                candidates = read_local_items(Path(self.address))
            return list(islice(filter(query.matches, candidates), MAX_ITEMS + 1))

        try:
            items = call_cancellable(find_items, job)
        except SEARCH_ERRORS as error:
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

    def _search_api(self, query: Query, job: Job) -> Iterator[Item]:
        transport = StacApiIO()
        transport.session = self.network.session(self.address, self.network.retry_policy())
        with parsing_stac():
            client = Client.open(self.address, stac_io=transport, timeout=self.network.timeout)
            can_filter = client.conforms_to("QUERY")
        west, south, east, north = query.bounds
        cloud_filter = {"eo:cloud_cover": {"lte": query.max_cloud}}
        search = client.search(
            collections=[query.collection],
            bbox=[max(west, -180), south, min(east, 180), north],
            datetime=query.days and "/".join(map(str, query.days)),
            query=cloud_filter if can_filter and query.max_cloud < 100 else None,
            limit=PAGE_SIZE,
        )
        documents = search.items_as_dicts()
        for _ in range(MAX_ITEMS_READ):
            with parsing_stac():
                if (document := next(documents, None)) is None:
                    return
                links = document.get("links", ())
                self_link = next((link["href"] for link in links if link.get("rel") == "self"), "")
                base = urljoin(f"{self.address}/", self_link)
            job.check_cancelled()
            yield parse_item(document, base)

    def url_of(self, href: str, *, renew_token: bool = False) -> str:
        """Return the address at which an asset can be read now, with a token if it needs one.

        Raises
        ------
        InputError
            If a remote catalogue points to a local file, or any points to a GDAL virtual file.
        """
        url = urlsplit(href)
        if url.scheme == "s3":  # public buckets, without credentials
            return f"https://{url.netloc}.s3.amazonaws.com{url.path}"
        if not is_remote(href):
            if is_remote(self.address) or href.startswith("/vsi"):
                raise InputError(
                    "The catalogue '{catalog}' points to '{href}', which is not a web address. "
                    "Use another catalogue.",
                    catalog=self.name,
                    href=without_secrets(href),
                )
            return href
        host = url.hostname or ""
        is_catalog_storage = (
            host.endswith(".blob.core.windows.net") or host == urlsplit(self.address).hostname
        )
        if not self.address.endswith(SIGNED_API_PATH) or not is_catalog_storage:
            return href
        account, container = host.split(".")[0], url.path.split("/")[1]
        token = self._token(f"{account}/{container}", renew=renew_token)
        return url._replace(query=token.query).geturl()

    def _token(self, container: str, *, renew: bool) -> _Token:
        with self._lock:
            token = self._tokens.get(container)
            if renew or not token or token.expiry - TOKEN_MARGIN < datetime.now(timezone.utc):
                token = self._tokens[container] = self._request_token(container)
            return token

    def _request_token(self, container: str) -> _Token:
        url = f"{self.address.removesuffix(SIGNED_API_PATH)}{SIGNING_SERVICE_PATH}/{container}"
        with self.network.session(url) as session:
            response = session.get(url, timeout=self.network.timeout)
        response.raise_for_status()
        content = response.json()
        if not isinstance(content, dict) or not {"token", "msft:expiry"} <= content.keys():
            raise requests.RequestException("the token service sent no token")
        return _Token(content["token"], str_to_datetime(content["msft:expiry"]))
