"""A Dask cluster in place of the local threads. Workers get the engine's own code and functions."""

from __future__ import annotations

import importlib.util
import io
import sys
import tempfile
import uuid
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import cloudpickle
import dask
import distributed
from dask.utils import apply
from numba.core.dispatcher import Dispatcher

from .errors import InputError
from .executor import abandonable
from .job import Job
from .names import listed
from .resume import digest

ENGINE = Path(__file__).resolve().parents[1]
PACKAGE = __name__.split(".")[0]
CONNECTING = 5  # seconds
NEEDED = ("numpy", "scipy", "numba", "osgeo", "shapely", "sklearn", "xgboost")


@contextmanager
def connected(address: str, job: Job) -> Iterator[Job]:
    """The same job, with its tiles and fits on the cluster."""
    connect = partial(distributed.Client, address, timeout=CONNECTING, set_as_default=False)
    try:
        client = abandonable(connect, job)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            "No Dask scheduler answers at '{address}' ({reason}). Check the address, or leave it "
            "empty to run here.",
            address=address,
            reason=error,
        ) from error
    try:
        with client, dask.config.set({"distributed.admin.large-graph-warning-threshold": "1TB"}):
            threads = abandonable(partial(_prepare, client), job)
            job.info("Threads on the cluster: {count}.", count=threads)
            yield replace(job, cluster=DaskCluster(client, threads))
    except (CancelledError, distributed.KilledWorker, distributed.comm.CommClosedError) as error:
        raise InputError(
            "The cluster failed ({reason}). See its logs, and run again.", reason=repr(error)[:200]
        ) from error


@dataclass(frozen=True)
class DaskCluster:
    client: Any
    threads: int

    def pool(self, function: Callable[[Any], Any]) -> tuple[Executor, Callable[[Any], Any]]:
        packer = _Packer()
        parcel = packer.pack(partial(_unpacked_call, function))
        self._check_files(packer.files)
        # As a task, and not as scattered data, it outlives the worker that holds it.
        loaded = self.client.submit(cloudpickle.loads, parcel, pure=False)
        pool = self.client.get_executor(pure=False)
        return pool, lambda item: pool.submit(apply, loaded, [_Packer().pack(item)])

    def _check_files(self, files: set[str]) -> None:
        def sizes() -> dict[str, int | None]:
            return {
                path: Path(path).stat().st_size if Path(path).exists() else None for path in files
            }

        own = sizes()
        for worker, theirs in self.client.run(sizes).items():
            if unseen := [path for path in own if theirs[path] != own[path]]:
                raise InputError(
                    "Worker {worker} does not see {files}. Put the inputs on a disk that every "
                    "machine has at the same path.",
                    worker=worker,
                    files=listed(unseen, 3),
                )


def _unpacked_call(function: Callable[[Any], Any], item: bytes) -> Any:
    """Items travel as bytes, so that the scheduler needs none of the engine's packages."""
    return function(cloudpickle.loads(item))


class _Packer(cloudpickle.Pickler):
    def __init__(self) -> None:
        self.buffer, self.files = io.BytesIO(), set[str]()
        super().__init__(self.buffer)

    def pack(self, value: object) -> bytes:
        self.dump(value)
        return self.buffer.getvalue()

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Job):
            return partial(Job, threads=1, tile_size=value.tile_size), ()
        if isinstance(value, Dispatcher):
            # By name, or each worker would compile it anew and without its cache.
            return _member, (value.py_func.__module__, value.py_func.__name__)
        if hasattr(type(value), "for_workers"):
            path, reduced = value.for_workers()
            self.files.update(path)
            return reduced
        return super().reducer_override(value)


def _member(module: str, name: str) -> Any:
    return getattr(importlib.import_module(module), name)


def _prepare(client: Any) -> int:
    """Checks the workers, and gives them this version of the engine. Returns their threads."""
    threads = sum(client.nthreads().values())
    if not threads:
        raise InputError("The cluster has no workers. Start some, and run again.")
    _check_packages(client)
    sources = {
        path.relative_to(ENGINE.parent).as_posix(): path.read_bytes()
        for path in sorted(ENGINE.rglob("*.py"))
    }
    version, package = f"lsm-{digest(PACKAGE, sources)}", PACKAGE

    def has_it() -> bool:
        return version in (getattr(sys.modules.get(package), "__file__", None) or "")

    def forget() -> None:
        for name in [name for name in sys.modules if name.split(".")[0] == package]:
            del sys.modules[name]

    if not all(client.run(has_it).values()):
        client.run(forget)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"{version}-{uuid.uuid4().hex[:8]}.zip")
            with zipfile.ZipFile(path, "w") as archive:
                for name, source in {"__init__.py": b"", **sources}.items():
                    archive.writestr(f"{package}/{name}", source)
            client.upload_file(str(path))
    return threads


def _check_packages(client: Any) -> None:
    needed = NEEDED

    def lacking() -> list[str]:
        return [name for name in needed if importlib.util.find_spec(name) is None]

    # Code travels compiled, so this must be asked before any function is sent.
    versions = client.get_versions()
    pythons = {
        ".".join(each["host"]["python"].split(".")[:2])
        for each in (versions["client"], *versions["workers"].values())
    }
    if len(pythons) > 1:
        raise InputError(
            "QGIS and the workers have different Pythons: {versions}. Give the workers QGIS's.",
            versions=listed(sorted(pythons)),
        )
    for worker, names in client.run(lacking).items():
        if names:
            raise InputError(
                "Worker {worker} lacks the Python packages {names}. Install them there.",
                worker=worker,
                names=listed(names),
            )
