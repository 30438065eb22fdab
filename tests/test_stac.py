"""composite and download, against local files and a server on loopback. Never a public service."""

import base64
import json
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pyproj
import pytest
import requests
from helpers import (
    NORTH,
    WEST,
    box,
    hills,
    info,
    load,
    point,
    points_of,
    raster,
    read,
    refused,
    run,
    smooth,
    vector,
)
from lsm.lsm_plugin.satellite.catalog import Catalog
from lsm.lsm_plugin.satellite.network import Network
from osgeo import gdal
from qgis.core import QgsNetworkAccessManager, QgsProcessingFeedback, QgsSettings

JUNE = {"START": "2023-06-01", "END": "2023-06-30"}
FINE = (WEST, 10, 0, NORTH, 0, -10)


def cog(path, values, **options):
    gdal.Translate(
        path,
        raster("/vsimem/plain.tif", values, **options),
        format="COG",
        creationOptions=[
            "BLOCKSIZE=128",
            "RESAMPLING=AVERAGE" if "SCL" not in path else "RESAMPLING=NEAREST",
        ],
    ).Close()
    return path


def item(name, collection, day, assets, **properties):
    corners = np.array(info(next(iter(assets.values())))["wgs84Extent"]["coordinates"][0])
    return {
        "type": "Feature",
        "id": name,
        "collection": collection,
        "bbox": [*corners.min(axis=0), *corners.max(axis=0)],
        "properties": {"datetime": f"{day}T10:00:00Z", **properties},
        "assets": {key: {"href": href} for key, href in assets.items()},
    }


def scene(
    name,
    day,
    ndvi,
    *,
    scl=4,
    stored=0,
    listed=None,
    keys=("nir", "red", "scl"),
    crs="EPSG:32632",
    transform=FINE,
    **properties,
):
    """An item whose true NDVI is given, with `stored` added to its digital numbers."""
    ndvi = np.broadcast_to(ndvi, np.shape(ndvi) or (120, 120))
    nir, red = (np.rint(1500 * (1 + sign * ndvi) + stored).astype(np.uint16) for sign in (1, -1))
    classes = np.broadcast_to(np.uint8(scl), np.array(ndvi.shape) // 2)
    coarse = (transform[0], 20, 0, transform[3], 0, -20)
    paths = [
        cog(f"{name}_{band}.tif", values, crs=crs, transform=cells)
        for band, values, cells in (
            ("B08", nir, transform),
            ("B04", red, transform),
            ("SCL", classes, coarse),
        )
    ]
    properties = {key.replace("_", ":", 1): value for key, value in properties.items()}
    found = item(name, "sentinel-2-l2a", day, dict(zip(keys, paths, strict=True)), **properties)
    if listed is not None:
        found["assets"][keys[0]]["raster:bands"] = [{"scale": 1e-4, "offset": listed}]
    return found


def publish(*items):
    Path("items.json").write_text(json.dumps({"type": "FeatureCollection", "features": items}))
    raster("grid.tif", np.zeros((40, 40)))
    return "items.json"


def composite(catalog, **parameters):
    return run(
        "composite",
        CATALOG=catalog,
        **{"GRID": "grid.tif", "CLOUD_MARGIN": 0, "OUTPUT": "out.tif"} | JUNE | parameters,
    )


class Server:
    def __init__(self, port):
        self.root = f"http://127.0.0.1:{port}"
        self.port, self.api, self.signed = port, f"{self.root}/v1", f"{self.root}/api/stac/v1"

    def set(self, **state):
        requests.post(f"{self.root}/control", json=state, timeout=5)

    def log(self, word=""):
        return [
            e for e in requests.get(f"{self.root}/control", timeout=5).json() if word in e["path"]
        ]


@pytest.fixture
def server(_in_own_folder):
    script = Path(__file__).with_name("stac_server.py")
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True) as process:
        yield Server(int(process.stdout.readline()))
        process.kill()
    gdal.VSICurlClearCache()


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


@pytest.mark.parametrize(
    "kind",
    [
        {"s2_processing_baseline": "03.01"},
        {"s2_processing_baseline": "05.00", "stored": 1000, "listed": -0.1},
        {"s2_processing_baseline": "05.09", "listed": -0.1, "earthsearch_boa_offset_applied": True},
        {
            "s2_processing_baseline": "04.00",
            "listed": -0.1,
            "earthsearch_boa_offset_applied": False,
        },
        {
            "s2_processing_baseline": "04.00",
            "stored": 1000,
            "earthsearch_boa_offset_applied": False,
        },
        {"s2_processing_baseline": "05.10", "stored": 1000, "keys": ("B08", "B04", "SCL")},
        {"stored": 1000},
    ],
)
def test_each_kind_of_item_gets_its_own_offset(kind):
    composite(publish(scene("s", "2023-06-10", 0.8, **kind)))
    np.testing.assert_allclose(read("out.tif"), 0.8, atol=1e-5)


def test_an_item_that_cannot_show_its_offset_or_lacks_a_file_is_left_out(server):
    flag = {"s2_processing_baseline": "05.00", "earthsearch_boa_offset_applied": False}
    publish(
        *(
            scene(name, f"2023-06-1{n}", ndvi, scl=scl, **flag)
            for n, (name, ndvi, scl) in enumerate(
                [("bright", 0.3, 5), ("green", 0.8, 4), ("gone", 0.6, 4), ("bad", 0.5, 4)]
            )
        )
    )
    Path("gone_B08.tif").unlink()
    log = composite(server.api, SKIP="bad").log
    assert "'bright' is left out" in log
    assert "'gone' is left out" in log
    np.testing.assert_allclose(read("out.tif"), 0.8, atol=1e-5)


def test_no_cloud_leaks_into_coarse_cells():
    cloud = smooth(0, (256, 256), 2) > 1
    ndvi = np.kron(np.where(cloud, 0.05, 0.8), np.ones((2, 2)))
    catalog = publish(
        scene("s", "2023-06-10", ndvi, scl=np.where(cloud, 9, 4), s2_processing_baseline="03.01")
    )
    raster("coarse.tif", np.zeros((56, 56)), transform=(WEST, 90, 0, NORTH, 0, -90))
    assert composite(catalog, GRID="coarse.tif")["COVERAGE"] > 0.7
    assert np.nanmin(read("out.tif")) == pytest.approx(0.8, abs=1e-4)


def test_dem_tiles_of_two_cell_sizes_join_as_one_plane_and_are_fetched_about_once(server):
    items = []
    for n, (west, north, cell) in enumerate(
        [(9, 50, 1), (9.3, 50, 1), (9, 50.3, 1.5), (9.3, 50.3, 1.5)]
    ):
        rows, columns = (np.indices((1080, int(1080 / cell))) + 0.5) / 3600
        heights = (
            3000 * (west - 9 + columns * cell)
            + 2000 * (north - rows - 49)
            + np.random.default_rng(n).normal(0, 0.01, rows.shape)
        )
        raster(
            "plain.tif",
            heights,
            crs="EPSG:4326",
            transform=(west, cell / 3600, 0, north, 0, -1 / 3600),
        )
        gdal.Translate(
            f"t{n}.tif",
            "plain.tif",
            format="COG",
            creationOptions=["BLOCKSIZE=1024", "OVERVIEWS=NONE"],
        ).Close()
        items.append(item(f"t{n}", "cop-dem-glo-30", "2021-04-22", {"data": f"t{n}.tif"}))
    publish(*items, item("other", "cop-dem-glo-90", "2021-04-22", {"data": "plain.tif"}))
    vector(
        "area.gpkg",
        ["POLYGON ((9.01 49.71, 9.59 49.71, 9.59 50.29, 9.01 50.29, 9.01 49.71))"],
        crs="EPSG:4326",
    )
    run("download", AREA="area.gpkg", CATALOG=server.api, OUTPUT="dem.tif")
    np.testing.assert_allclose(np.diff(read("dem.tif")), 3000 / 3600, atol=0.1)
    assert sum(e["bytes"] for e in server.log("files")) < 1.3 * sum(
        p.stat().st_size for p in Path().glob("t?.tif")
    )
    run("download", AREA="area.gpkg", CATALOG="items.json", OUTPUT="local.tif")
    np.testing.assert_array_equal(read("local.tif"), read("dem.tif"))


def test_the_median_is_over_clear_views_and_one_pass_counts_once():
    classes = np.repeat(np.arange(12), 5)[None, :].repeat(60, axis=0)
    old = {"s2_processing_baseline": "03.01"}
    catalog = publish(
        scene("a", "2023-06-01", 0.2, scl=classes, **old),
        scene("b0", "2023-06-10", 0.9, s2_sequence="0", **old),
        scene("b1", "2023-06-10", 0.4, s2_sequence="1", **old),
        scene("c", "2023-06-30", 0.8, **old),
        scene("late", "2023-07-01", 0.1, **old),
        scene("cloudy", "2023-06-20", 0.1, eo_cloud_cover=61, **old),
    )
    raster("fine.tif", np.zeros((120, 150)), transform=FINE)
    done = composite(catalog, GRID="fine.tif", COUNT="count.tif", REPORT="r.html")
    clear = np.isin(np.arange(120) // 10, [2, 4, 5, 6, 7])
    np.testing.assert_allclose(read("out.tif")[7, :120], np.where(clear, 0.4, 0.6), atol=1e-5)
    np.testing.assert_array_equal(read("count.tif")[7], [*(2 + clear), *[0] * 30])
    assert np.isnan(read("out.tif")[:, 120:]).all()
    assert (done["COVERAGE"], done["SCENES"]) == (pytest.approx(0.8), 4)
    assert info("out.tif")["bands"][0]["metadata"][""]["LSM_DATES"] == "2023-06-01/2023-06-30"


def test_tiles_of_two_utm_zones_join_without_a_seam():
    """The true NDVI rises with longitude, across 12° east."""
    items = []
    for zone, west in ((32, 734_000), (33, 263_000)):
        rows, columns = np.indices((300, 300)) + 0.5
        longitude = pyproj.Proj(32600 + zone)(
            west + 10 * columns, 4_989_000 - 10 * rows, inverse=True
        )[0]
        where = {"crs": f"EPSG:326{zone}", "transform": (west, 10, 0, 4_989_000, 0, -10)}
        items.append(
            scene(
                f"z{zone}",
                "2023-06-10",
                0.5 + 8 * (longitude - 12),
                s2_processing_baseline="03.01",
                **where,
            )
        )
    catalog = publish(*items)
    raster(
        "grid.tif",
        np.zeros((30, 100)),
        crs="EPSG:4326",
        transform=(11.98, 0.0004, 0, 45.008, 0, -0.0003),
    )
    assert composite(catalog, COUNT="count.tif")["COVERAGE"] == 1
    expected = 0.5 + 8 * (-0.02 + 0.0004 * (np.arange(100) + 0.5))
    # A cell on a tile's edge is the mean of its covered part: off by less than one cell's rise.
    np.testing.assert_allclose(read("out.tif"), np.tile(expected, (30, 1)), atol=8 * 0.0004)
    assert (read("count.tif") == 1).all()


def test_real_items_give_a_seamless_ndvi_over_forest(data):
    raster(
        "grid.tif",
        np.zeros((1700, 900)),
        crs="EPSG:32633",
        transform=(499_980, 120, 0, 5_200_020, 0, -120),
    )
    done = composite(data / "sentinel2", START="2023-08-01", END="2023-08-31", MAX_CLOUD=100)
    assert done["SCENES"] == 10
    assert done["COVERAGE"] > 0.99
    ndvi = read("out.tif")
    assert np.nanmax(ndvi) <= 1
    forest = read(data / "sentinel2/S2B_33TWM_20230820_0_L2A/SCL.tif")[:, :900] == 4
    assert np.nanmedian(ndvi[:915][forest]) == pytest.approx(0.8, abs=0.05)
    assert np.nanmean(ndvi, axis=1).min() > 0.65
    # Where they overlap, the tiles' own pixels differ by up to 0.016: each was corrected alone.
    for tile in ("TWL", "TWM"):
        Path(tile).mkdir()
        for folder in (data / "sentinel2").glob(f"*{tile}*"):
            shutil.copytree(folder, Path(tile, folder.name), copy_function=shutil.copyfile)
        composite(tile, START="2023-08-01", END="2023-08-31", MAX_CLOUD=100)
        assert abs(np.nanmean((read("out.tif") - ndvi)[835:914])) < 0.016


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
    assert time.monotonic() - start < 25


def test_searches_that_fail_or_find_nothing(server, five_days):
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
    found = scene("s", "2023-06-10", 0.8, s2_processing_baseline="03.01")
    found["assets"]["nir"]["href"] = "/vsimem/plain.tif"
    publish(found)
    with refused("not a web address"):
        composite(server.api)


def test_s3_assets_are_read_over_https_without_credentials():
    url = Catalog("items.json", Network()).url_of("s3://copernicus-dem-30m/a/b.tif")
    assert url == "https://copernicus-dem-30m.s3.amazonaws.com/a/b.tif"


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


def tiles(collection, asset, values, day):
    """Two tiles side by side, in degrees, over the default grid."""
    for n, half in enumerate(np.hsplit(values, 2)):
        name = f"{collection}_{day}_{n}"
        path = cog(
            f"{name}.tif",
            half,
            crs="EPSG:4326",
            transform=(8.98 + n * 0.03, 1 / 3000, 0, 45.17, 0, -1 / 3000),
        )
        yield item(name, collection, day, {asset: path})


def test_a_downloaded_dem_and_worldcover_go_through_the_chain(server):
    heights, columns = hills((180, 180)), np.indices((180, 180))[1]
    cover = np.uint8([10, 40, 50, 80, 90, 30])[columns // 12 % 6]
    publish(
        *tiles("cop-dem-glo-30", "data", heights, "2021-04-22"),
        *tiles("esa-worldcover", "map", np.full_like(cover, 60), "2020-06-30"),
        *tiles("esa-worldcover", "map", cover, "2021-06-30"),
    )
    area = vector("area.gpkg", [box(0, 0, 60, 70)])
    assert run("download", AREA=area, CATALOG=server.api, OUTPUT="dem.tif")["COVERAGE"] == 1
    run("download", AREA=area, PRODUCT="worldcover", CATALOG=server.signed, OUTPUT="cover.tif")
    west, _, _, north, _, _ = info("dem.tif")["geoTransform"]
    top, left, shape = (
        round((45.17 - north) * 3000),
        round((west - 8.98) * 3000),
        read("dem.tif").shape,
    )
    window = np.s_[top : top + shape[0], left : left + shape[1]]
    assert left < 90 < left + shape[1]
    np.testing.assert_array_equal(read("dem.tif"), heights[window])
    np.testing.assert_array_equal(read("cover.tif"), cover[window])

    run("terrain", DEM="dem.tif", FACTORS=["slope"], OUTPUT="slope.tif")
    run("stack", LAYERS=["slope.tif", "cover.tif"], OUTPUT="stack.tif")
    steep = read("slope.tif") >= 10
    run("domain", STACK="stack.tif", OUTPUT="domain.tif")
    np.testing.assert_array_equal(read("domain.tif"), steep & np.isin(cover[window], [10, 30]))
    slides = vector("slides.gpkg", [point(row, 3) for row in range(5, 55, 5)])
    run(
        "sample",
        STACK="stack.tif",
        INVENTORY=slides,
        AREA=area,
        RATIO=10,
        OUTPUT="s.gpkg",
        RESULTS="s.json",
    )
    points = points_of("s.gpkg", "stack.tif")
    assert set(cover[window][points["row"], points["column"]]) == {10, 30, 40, 50, 90}
    assert "'Water'" in load("s.json")["ground"]
    with refused("landcover", "2021-12-31"):
        run("sample", STACK="stack.tif", INVENTORY=slides, EVENT_DATE="2019-05-01", OUTPUT="t.gpkg")

    # The same codes in another map mean nothing.
    raster("other.tif", cover[window], crs="EPSG:4326", transform=info("dem.tif")["geoTransform"])
    run("stack", LAYERS=["slope.tif"], CATEGORICAL=["other.tif"], OUTPUT="stack.tif")
    run("domain", STACK="stack.tif", OUTPUT="domain.tif")
    np.testing.assert_array_equal(read("domain.tif"), steep)
    vector("sea.gpkg", [box(9000, 0, 9010, 10)])
    with refused("nothing of 'cop-dem-glo-30'"):
        run("download", AREA="sea.gpkg", CATALOG=server.api, OUTPUT="none.tif")
