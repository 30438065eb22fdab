"""QGIS's network settings, for the libraries that do not go through Qt."""

from __future__ import annotations

from typing import TYPE_CHECKING
from urllib.parse import quote

from qgis.core import QgsApplication, QgsNetworkAccessManager
from qgis.PyQt.QtNetwork import QNetworkProxy

if TYPE_CHECKING:
    from ...lsm_plugin.satellite.network import Network


def qgis_proxy() -> tuple[str, tuple[str, ...]]:
    """Return the URL of QGIS's proxy, or '', and the beginnings of the URLs that bypass it."""
    # A new manager reads the settings as they are now, stored credentials included.
    manager = QgsNetworkAccessManager()
    manager.setupDefaultProxyAndCache()
    proxy = manager.fallbackProxy()
    address = ""
    if proxy.hostName() and proxy.type() != QNetworkProxy.ProxyType.NoProxy:
        scheme = "socks5h" if proxy.type() == QNetworkProxy.ProxyType.Socks5Proxy else "http"
        login = f"{quote(proxy.user(), '')}:{quote(proxy.password(), '')}@" if proxy.user() else ""
        address = f"{scheme}://{login}{proxy.hostName()}:{proxy.port()}"
    return address, tuple(filter(None, manager.noProxyList()))


def qgis_network() -> Network:
    """Return QGIS's proxy, timeout and trusted certificate authorities, for the engine."""
    from ...lsm_plugin.satellite.network import Network

    return Network(
        *qgis_proxy(),
        timeout=QgsNetworkAccessManager.timeout() / 1000 or Network.timeout,
        authorities=bytes(QgsApplication.authManager().trustedCaCertsPemText()),
    )
