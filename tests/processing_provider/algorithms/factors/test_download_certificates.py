"""Downloads from a TLS server on loopback, whose certificate nobody trusts at first."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from helpers import ROOT, box, hills, vector
from in_qgis import refused, run
from lsm.lsm_plugin.satellite.certificates import BUNDLE_VARIABLES
from osgeo import gdal
from qgis.core import QgsApplication, QgsAuthCertUtils
from stac_items import cog, item, publish

download = partial(run, "download", AREA="area.gpkg", OUTPUT="dem.tif")


def certificate(name):
    """Self-signed, and so its own authority."""
    Path(name).mkdir()
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        f"-subj /CN={name} -addext subjectAltName=IP:127.0.0.1 "
        f"-keyout {name}.key -out {name}/authority.pem"
    )
    subprocess.run(command.split(), check=True, capture_output=True)
    return str(Path(name, "authority.pem").resolve())


@pytest.fixture
def secure(monkeypatch):
    """The server's address. Its catalogue needs a token, so all three clients have work."""
    for variable in BUNDLE_VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    publish(item("tile", "cop-dem-glo-30", "2021-04-22", {"data": cog("tile.tif", hills())}))
    vector("area.gpkg", [box(5, 5, 20, 20)])
    command = [
        sys.executable,
        ROOT / "tests/support/stac_server.py",
        certificate("office"),
        "office.key",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        yield f"https://127.0.0.1:{int(process.stdout.readline())}"
        process.kill()
    gdal.VSICurlClearCache()


@pytest.mark.parametrize("variable", ["REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"])
def test_each_variable_counts_whatever_the_others_name(secure, monkeypatch, variable):
    installers = certificate("installer")
    for other in BUNDLE_VARIABLES:
        monkeypatch.setenv(other, installers)
    monkeypatch.setenv(variable, "office/authority.pem")
    assert download(CATALOG=f"{secure}/api/stac/v1")["COVERAGE"] == 1


def test_an_authority_added_in_qgis_counts(secure):
    manager, authority = (
        QgsApplication.authManager(),
        QgsAuthCertUtils.certFromFile("office/authority.pem"),
    )

    def rebuild():
        manager.rebuildCaCertsCache()
        manager.rebuildTrustedCaCertsCache()

    assert manager.storeCertAuthority(authority)
    rebuild()
    try:
        assert download(CATALOG=f"{secure}/api/stac/v1")["COVERAGE"] == 1
    finally:
        manager.removeCertAuthority(authority)
        rebuild()


def test_an_unknown_authority_is_refused_with_the_remedy(secure, monkeypatch):
    items = json.loads(Path("items.json").read_text())
    items["features"][0]["assets"]["data"]["href"] = f"{secure}/files/tile.tif"
    Path("remote.json").write_text(json.dumps(items))
    for catalog in (f"{secure}/v1", "remote.json"):  # pystac-client meets it first, then GDAL
        with refused("not trusted", "REQUESTS_CA_BUNDLE"):
            download(CATALOG=catalog)
    monkeypatch.setenv("SSL_CERT_FILE", "moved.pem")
    with refused("moved.pem", "SSL_CERT_FILE"):
        download(CATALOG=f"{secure}/v1")
    monkeypatch.setenv("SSL_CERT_FILE", "office")
    assert download(CATALOG="remote.json")["COVERAGE"] == 1
