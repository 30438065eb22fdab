"""Opening the files of a STAC item as rasters, with retries when the network fails."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

import requests
from osgeo import gdal

from ..core.errors import InputError
from ..core.executor import parallel_map
from ..core.job import Job
from ..raster.file import Raster, close_files, open_raster
from ..raster.gdal_errors import strict_gdal
from .catalog import Catalog
from .certificates import refuse_untrusted
from .items import Item
from .network import is_remote, without_secrets

Task = TypeVar("Task")
Result = TypeVar("Result")
AssetOpener = Callable[[str], Raster]
"""Opens an asset by its href."""

CONNECTIONS = 8
DRIVERS = ("GTiff", "JP2OpenJPEG")  # none that can point on to other files


class AssetMissing(InputError):
    """An asset's file does not exist, so trying again cannot help."""


@dataclass
class _Attempt:
    """One try at reading an item's assets."""

    catalog: Catalog
    item: Item
    is_retry: bool
    remote_paths: list[str] = field(default_factory=list)
    """GDAL's paths of the remote files opened so far."""

    def open_asset(self, href: str) -> Raster:
        path = self.catalog.url_of(href, renew_token=self.is_retry and not self.remote_paths)
        if is_remote(path):
            # These threads end with the run, and their settings with them.
            for key, value in self.catalog.network.gdal_options(path).items():
                gdal.SetThreadLocalConfigOption(key, value)
            path = f"/vsicurl/{path}"
            self.remote_paths.append(path)
        return open_raster(path, self.item.id, drivers=DRIVERS)


def with_assets(
    catalog: Catalog, item: Item, work: Callable[[AssetOpener], Result], job: Job
) -> Result:
    """Return `work(open_asset)`. If reading fails, call it again after a pause, with a new token.

    Raises
    ------
    AssetMissing
        If a file does not exist.
    InputError
        If the last retry fails too.
    """
    network = catalog.network
    failures = 0
    while True:
        attempt = _Attempt(catalog, item, is_retry=failures > 0)
        try:
            with strict_gdal(), gdal.quiet_errors():
                return work(attempt.open_asset)
        except (InputError, requests.RequestException) as error:
            cause = error.__cause__ or error
            refuse_untrusted(cause, catalog.name)
            reason = without_secrets(cause)
            is_missing = "code: 404" in reason or "No such file" in reason
            # A request that fails while a file's tags are read can look like any fault in them,
            # so every error is retried once a remote file is involved.
            is_local_fault = isinstance(error, InputError) and not attempt.remote_paths
            if is_missing or is_local_fault or failures == network.retries:
                raise (AssetMissing if is_missing else InputError)(
                    "Item '{item}' of '{catalog}' cannot be read ({reason}). Check the connection "
                    "and run again: the download resumes where it stopped. For a composite, you "
                    "can also list the item under SKIP.",
                    item=item.id,
                    catalog=catalog.name,
                    reason=reason,
                ) from None
        finally:
            close_files()
        for path in attempt.remote_paths:
            gdal.VSICurlPartialClearCache(path.split("?")[0])
        time.sleep(network.pause * 2**failures)
        job.check_cancelled()
        failures += 1


def in_parallel(work: Callable[[Task], Result], tasks: Sequence[Task], job: Job) -> list[Result]:
    """Do tasks that mostly wait on the network. Cancelling does not wait for a stalled request."""
    return list(parallel_map(work, tasks, replace(job, threads=CONNECTIONS), abandon=True))
