"""Searching local STAC items, and the addresses of their files."""

import json
from datetime import date
from pathlib import Path

import pytest
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.satellite.catalog import Catalog
from lsm.lsm_plugin.satellite.items import Query
from lsm.lsm_plugin.satellite.network import Network

JUNE = date(2023, 6, 1), date(2023, 6, 30)


def document(name, bbox=(9, 45, 10, 46), day="2023-06-10", cloud=0):
    return {
        "id": name,
        "bbox": bbox,
        "properties": {"datetime": f"{day}T10:00:00Z", "eo:cloud_cover": cloud},
        "assets": {"data": {"href": "data.tif"}},
    }


def search(content, bounds=(9.5, 45.5, 9.6, 45.6), query_type=Query):
    Path("items.json").write_text(json.dumps(content))
    query = query_type(collection="any", bounds=bounds, days=JUNE, max_cloud=60)
    return Catalog("items.json", Network()).search(query, Job())


def test_items_are_selected_by_place_day_and_cloud_and_each_counts_once():
    items = search(
        [
            document("with_heights", bbox=(9, 45, 0, 10, 46, 900)),
            document("last_day", day="2023-06-30"),
            document("last_day", day="2023-06-30"),
            document("late", day="2023-07-01"),
            document("cloudy", cloud=61),
            document("elsewhere", bbox=(11, 45, 12, 46)),
        ]
    )
    assert [item.id for item in items] == ["last_day", "with_heights"]
    assert Path(items[0].assets["data"]["href"]) == Path("data.tif").resolve()


@pytest.mark.parametrize(("west", "count"), [(179.6, 1), (-179.8, 1), (0, 0)])
def test_an_item_may_cross_the_antimeridian(west, count):
    crossing = document("crossing", bbox=(179.5, 45, -179.5, 46))
    assert len(search(crossing, (west, 45, west + 0.1, 46))) == count


@pytest.mark.parametrize(
    "content",
    [
        7,
        {"features": None},
        document("a", bbox=None),
        document("a", bbox=[]),
        document("a", cloud="some"),
        document("a") | {"properties": {}},
        document("a") | {"assets": []},
    ],
)
def test_malformed_items_are_refused(content):
    with pytest.raises(InputError, match="cannot be searched"):
        search(content)


def test_a_programming_error_is_not_blamed_on_the_catalogue():
    class FaultyQuery(Query):
        def matches(self, item):
            return item.no_such_field

    with pytest.raises(AttributeError):
        search(document("a"), query_type=FaultyQuery)


def test_s3_assets_are_read_over_https_without_credentials():
    url = Catalog("items.json", Network()).url_of("s3://copernicus-dem-30m/a/b.tif")
    assert url == "https://copernicus-dem-30m.s3.amazonaws.com/a/b.tif"
