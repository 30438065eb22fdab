"""How requests leave the machine: proxy, certificates, time-outs and retries."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import requests
from requests.adapters import HTTPAdapter
from urllib3.util.retry import Retry

from .certificates import certificate_bundle

TRANSIENT_STATUSES = (429, 500, 502, 503, 504)
MAX_MESSAGE_LENGTH = 300


@dataclass(frozen=True)
class Network:
    """Settings for HTTP, applied alike to requests, pystac-client and GDAL."""

    proxy: str = field(default="", repr=False)
    """A URL, which may hold a password. If empty, the system's proxy is used."""
    direct: tuple[str, ...] = ()
    """The beginnings of URLs that bypass the proxy."""
    timeout: float = 60.0
    """Seconds without an answer."""
    retries: int = 4
    """How often a failed request is tried again."""
    pause: float = 0.5
    """Seconds before the first retry. It doubles for each of the others."""
    authorities: bytes = field(default=b"", repr=False)
    """Certificate authorities to trust beside the user's bundle, as PEM."""

    @cached_property
    def bundle(self) -> str:
        """The path of a PEM file with all trusted certificate authorities."""
        return str(certificate_bundle(self.authorities))

    def proxy_for(self, url: str) -> str:
        """Return the URL of the proxy for that address, or '' for a direct connection."""
        if url.startswith(self.direct):
            return ""
        if self.proxy:
            return self.proxy
        parts = urlsplit(url)
        return "" if proxy_bypass(parts.hostname or "") else getproxies().get(parts.scheme, "")

    def session(self, url: str, retry: Retry | int = 0) -> requests.Session:
        """Make a session for that address, with our proxy and certificates."""
        session = requests.Session()
        session.proxies = dict.fromkeys(("http", "https"), self.proxy_for(url))
        # Otherwise the environment's proxy would override the one chosen.
        session.trust_env = False
        for scheme in ("http://", "https://"):
            session.mount(scheme, _BundleAdapter(self.bundle, retry))
        return session

    def retry_policy(self) -> Retry:
        """Make urllib3's policy of retrying transient errors, for searches."""
        # Searches are POSTs, which by default are not retried.
        return Retry(
            self.retries,
            backoff_factor=self.pause,
            status_forcelist=TRANSIENT_STATUSES,
            allowed_methods=None,
        )

    def gdal_options(self, url: str) -> dict[str, str]:
        """Return GDAL's configuration options for reading that address.

        GDAL's own retries are off, since a new try may need a new token.
        """
        seconds = str(max(1, round(self.timeout)))
        return {
            "GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR",
            "GDAL_HTTP_MAX_RETRY": "0",
            "GDAL_HTTP_CONNECTTIMEOUT": seconds,
            "GDAL_HTTP_LOW_SPEED_TIME": seconds,
            "GDAL_HTTP_LOW_SPEED_LIMIT": "100",
            "GDAL_HTTP_MERGE_CONSECUTIVE_RANGES": "YES",
            "GDAL_HTTP_PROXY": self.proxy_for(url),
            "GDAL_HTTPS_PROXY": self.proxy_for(url),
            "GDAL_CURL_CA_BUNDLE": self.bundle,
        }


class _BundleAdapter(HTTPAdapter):
    """Forces our bundle, since pystac-client overrides a session's by passing verify=True."""

    def __init__(self, bundle: str, retry: Retry | int) -> None:
        super().__init__(max_retries=retry)
        self.bundle = bundle

    def send(self, *request: Any, **options: Any) -> requests.Response:
        return super().send(*request, **options | {"verify": self.bundle})


def is_remote(address: str) -> bool:
    """Tell whether the address is a URL of the web, and not a path."""
    return address.lower().startswith(("http://", "https://"))


def without_secrets(text: object) -> str:
    """Return a message's first line, without the passwords and queries (tokens) of its URLs."""
    line = (str(text).splitlines() or [""])[0]
    return re.sub(r"(?<=://)[^/\s]+@|\?[^\s'\"]*", "", line)[:MAX_MESSAGE_LENGTH]
