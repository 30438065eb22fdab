"""'Sentinel-2 composite' over HTTP: paging, faults, tokens, resuming and proxies, on loopback."""

import base64
import json
import threading
import time
from pathlib import Path

import numpy as np
import pytest
from composite_runs import composite
from helpers import NORTH, WEST, raster, read, smooth
from in_qgis import refused
from osgeo import gdal
from qgis.core import QgsNetworkAccessManager, QgsProcessingFeedback, QgsSettings
from stac_items import FINE, publish, scene


@pytest.fixture
def five_days():
    publish(
        *(
            scene(f"s{n}", f"2023-06-0{n + 1}", 0.5 + n / 20, s2_processing_baseline="03.01")
            for n in range(5)
        )
    )


@pytest.fixture
def short_timeout():
    usual = QgsNetworkAccessManager.timeout()
    QgsNetworkAccessManager.setTimeout(1000)
    yield
    QgsNetworkAccessManager.setTimeout(usual)


def test_pages_are_followed_and_only_the_needed_windows_are_read(server):
    noisy = 0.5 + 0.1 * np.clip(smooth(0, (2048, 2048), 0.3), -3, 3)
    publish(
        *(
            scene(
                f"s{n}",
                f"2023-06-0{n + 1}",
                noisy if n == 2 else n / 4.1,
                s2_processing_baseline="03.01",
            )
            for n in range(5)
        )
    )
    raster("fine.tif", np.zeros((100, 100)), transform=FINE)
    assert composite(server.api, GRID="fine.tif")["SCENES"] == 5
    np.testing.assert_allclose(
        read("out.tif"), np.clip(noisy[:100, :100], 1 / 4.1, 3 / 4.1), atol=1e-3
    )
    searches = server.log("search")
    assert len(searches) == 3
    assert searches[0]["body"]["limit"] == 100
    assert sum(e["bytes"] for e in server.log("s2_B08")) < Path("s2_B08.tif").stat().st_size / 20

    server.set(log=[])
    raster("coarse.tif", np.zeros((256, 256)), transform=(WEST, 80, 0, NORTH, 0, -80))
    composite(server.api, GRID="coarse.tif")
    assert sum(e["bytes"] for e in server.log("s2_B08")) < Path("s2_B08.tif").stat().st_size / 10
    np.testing.assert_allclose(
        read("out.tif")[20:, 20:], noisy.reshape(256, 8, 256, 8).mean((1, 3))[20:, 20:], atol=2e-3
    )


@pytest.mark.parametrize("fault", [{"status": 429}, {"status": 503}, {"stall": 4}])
def test_passing_faults_are_retried(server, five_days, short_timeout, fault):
    places = (
        {"match": "v1$"},
        {"match": "search", "after": 1},
        {"match": "s2_B04"},
        {"match": "s1_B08", "after": 1},
    )
    server.set(faults=[place | fault for place in places])
    composite(server.api, COUNT="count.tif")
    np.testing.assert_allclose(read("out.tif"), 0.6, atol=1e-5)
    assert (read("count.tif") == 5).all()


def test_tokens_that_expire_are_renewed_and_never_shown(server, five_days):
    server.set(token_uses=14)
    composite(server.signed, RESULTS="r.json")
    np.testing.assert_allclose(read("out.tif"), 0.6, atol=1e-5)
    assert len(server.log("/api/sas/v1/token/127/files")) > 1
    assert b"secret" not in Path("r.json").read_bytes() + Path("out.tif").read_bytes()
    server.set(token_uses=1000, faults=[{"match": "s3_B04", "status": 403, "times": 99}])
    with pytest.raises(Exception, match="Item 's3'") as caught:
        composite(server.signed)
    assert "secret" not in str(caught.value)


def test_an_interrupted_run_resumes(server, five_days):
    noisy = np.clip(smooth(0, (400, 400), 0.3), -1, 1) / 1e3 + 0.7
    items = json.loads(Path("items.json").read_text())["features"][:4]
    publish(*items, scene("s4", "2023-06-05", noisy, s2_processing_baseline="03.01"))
    raster("grid.tif", np.zeros((120, 120)), transform=FINE)
    server.set(faults=[{"match": "s4_B08", "status": 500, "after": 2, "times": 99}])
    with refused("s4", "run again"):
        composite(server.api)
    server.set(faults=[], log=[])
    gdal.VSICurlClearCache()
    assert "Resuming: 4 of 5" in composite(server.api).log
    np.testing.assert_allclose(read("out.tif"), 0.6, atol=1e-5)
    assert "Resuming" not in composite(server.api).log


@pytest.mark.parametrize("place", ["search", "B08"])
def test_cancel_does_not_wait_for_a_stalled_server(server, five_days, place):
    server.set(faults=[{"match": place, "stall": 30, "times": 99}])
    feedback, start = QgsProcessingFeedback(), time.monotonic()
    threading.Timer(1, feedback.cancel).start()
    with refused("Cancelled"):
        composite(server.api, feedback=feedback)
    assert time.monotonic() - start < 10


def test_searches_that_fail_or_find_nothing_are_explained(server, five_days):
    with refused("no Sentinel-2 item", "2022-01-01", "Widen"):
        composite(server.api, START="2022-01-01", END="2022-02-01")
    with refused("NBR", "5 lack a band"):
        composite(server.api, INDEX="nbr")
    with refused("grid.tif", "STAC API"):
        composite("grid.tif", GRID=raster("/vsimem/g.tif", np.zeros((4, 4))))
    server.set(faults=[{"match": "search", "status": 400}])
    with refused(server.api, "cannot be searched"):
        composite(server.api)
    publish(scene("white", "2023-06-01", 0.1, scl=9, s2_processing_baseline="03.01"))
    with refused("clear view"):
        composite(server.api)


def test_a_remote_catalogue_cannot_point_at_local_files(server):
    item = scene("s", "2023-06-10", 0.8, s2_processing_baseline="03.01")
    item["assets"]["nir"]["href"] = "/vsimem/plain.tif"
    publish(item)
    with refused("not a web address"):
        composite(server.api)


@pytest.mark.parametrize("excepted", [False, True])
def test_requests_follow_qgiss_proxy_settings(server, five_days, excepted):
    settings = QgsSettings()
    chosen = {
        "proxyEnabled": True,
        "proxyType": "HttpProxy",
        "proxyHost": "127.0.0.1",
        "proxyPort": server.port,
    }
    chosen |= {"proxyUser": "me", "proxyPassword": "p@ss", "noProxyUrls": [server.root] * excepted}
    for key, value in chosen.items():
        settings.setValue(f"proxy/{key}", value)
    server.set(token_uses=1000)
    try:
        composite(server.signed)
    finally:
        settings.remove("proxy")
    login = None if excepted else "Basic " + base64.b64encode(b"me:p@ss").decode()
    assert {(entry["proxied"], entry["login"]) for entry in server.log()} == {(not excepted, login)}
