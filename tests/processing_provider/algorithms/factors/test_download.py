"""The algorithm 'Download a DEM or land cover', from a server on loopback."""

from pathlib import Path

import numpy as np
from helpers import box, hills, info, load, point, points_of, raster, read, vector
from in_qgis import refused, run
from osgeo import gdal
from stac_items import cog, item, publish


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
    with refused("nothing of 'cop-dem-glo-30'", "omits some countries", "PRODUCT=dem90"):
        run("download", AREA="sea.gpkg", CATALOG=server.api, OUTPUT="none.tif")
    vector("border.gpkg", [box(0, 0, 60, 200)])
    assert "dem90" in run("download", AREA="border.gpkg", CATALOG=server.api, OUTPUT="b.tif").log
