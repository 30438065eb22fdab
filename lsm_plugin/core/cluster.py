"""Runs a job's tiles and fits on a Dask cluster instead of on local threads.

The workers need neither QGIS nor the plugin: they are sent the engine's source code.
"""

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

from .digest import digest
from .errors import InputError
from .executor import call_cancellable
from .job import Job
from .names import quote_names

ENGINE = Path(__file__).resolve().parents[1]
PACKAGE = __name__.split(".")[0]
CONNECT_TIMEOUT = 5  # seconds
WORKER_PACKAGES = ("numpy", "scipy", "numba", "osgeo", "shapely", "sklearn", "xgboost")


@contextmanager
def on_cluster(address: str, job: Job) -> Iterator[Job]:
    """Connect to a Dask scheduler, and yield a copy of the job whose parallel work runs there.

    Raises
    ------
    InputError
        If no scheduler answers, if its workers cannot run the engine, or if the cluster fails.
    """
    connect = partial(distributed.Client, address, timeout=CONNECT_TIMEOUT, set_as_default=False)
    try:
        client = call_cancellable(connect, job)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            "No Dask scheduler answers at '{address}' ({reason}). Check the address, or leave it "
            "empty to run here.",
            address=address,
            reason=error,
        ) from error
    try:
        with client, dask.config.set({"distributed.admin.large-graph-warning-threshold": "1TB"}):
            threads = call_cancellable(partial(_prepare_workers, client), job)
            job.info("Threads on the cluster: {count}.", count=threads)
            yield replace(job, cluster=DaskCluster(client, threads))
    except (CancelledError, distributed.KilledWorker, distributed.comm.CommClosedError) as error:
        raise InputError(
            "The cluster failed ({reason}). See its logs, and run again.", reason=repr(error)[:200]
        ) from error


@dataclass(frozen=True)
class DaskCluster:
    """The `Cluster` of a job that is connected to Dask."""

    client: Any
    threads: int
    """The total over all workers."""

    def pool(self, function: Callable[[Any], Any]) -> tuple[Executor, Callable[[Any], Any]]:
        """Send `function` once. Return an executor, and the call that submits one item to it."""
        pickler = _TaskPickler()
        pickled = pickler.dumps(partial(_call_with_pickled_item, function))
        self._check_workers_see(pickler.files)
        # As a task, and not as scattered data, it outlives the worker that holds it.
        remote_function = self.client.submit(cloudpickle.loads, pickled, pure=False)
        pool = self.client.get_executor(pure=False)
        return pool, lambda item: pool.submit(apply, remote_function, [_TaskPickler().dumps(item)])

    def _check_workers_see(self, files: set[str]) -> None:
        def file_sizes() -> dict[str, int | None]:
            return {
                path: Path(path).stat().st_size if Path(path).exists() else None for path in files
            }

        local_sizes = file_sizes()
        for worker, worker_sizes in self.client.run(file_sizes).items():
            if unseen := [path for path in files if worker_sizes[path] != local_sizes[path]]:
                raise InputError(
                    "Worker {worker} does not see {files}. Put the inputs on a disk that every "
                    "machine has at the same path.",
                    worker=worker,
                    files=quote_names(unseen, 3),
                )


def _call_with_pickled_item(function: Callable[[Any], Any], item: bytes) -> Any:
    """Items travel as bytes, so that the scheduler needs none of the engine's packages."""
    return function(cloudpickle.loads(item))


class _TaskPickler(cloudpickle.Pickler):
    """Pickles one value for the workers, and collects the files that they will need to open."""

    def __init__(self) -> None:
        self.buffer = io.BytesIO()
        self.files: set[str] = set()
        super().__init__(self.buffer)

    def dumps(self, value: object) -> bytes:
        self.dump(value)
        return self.buffer.getvalue()

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Job):
            return partial(Job, threads=1, tile_size=value.tile_size), ()
        if isinstance(value, Dispatcher):
            # A kernel goes by name, or each worker would compile it anew and without its cache.
            return _import_name, (value.py_func.__module__, value.py_func.__name__)
        if hasattr(type(value), "for_workers"):
            files, reduced = value.for_workers()
            self.files.update(files)
            return reduced
        return super().reducer_override(value)


def _import_name(module: str, name: str) -> Any:
    return getattr(importlib.import_module(module), name)


def _prepare_workers(client: Any) -> int:
    """Check the workers, give them this version of the engine, and count their threads."""
    threads = sum(client.nthreads().values())
    if not threads:
        raise InputError("The cluster has no workers. Start some, and run again.")
    _check_python_versions(client)  # first, since the other steps send compiled functions
    _check_packages(client)
    _upload_engine(client)
    return threads


def _upload_engine(client: Any) -> None:
    sources = {
        path.relative_to(ENGINE.parent).as_posix(): path.read_bytes()
        for path in sorted(ENGINE.rglob("*.py"))
    }
    version = f"lsm-{digest(PACKAGE, sources)}"
    package = PACKAGE

    def has_this_version() -> bool:
        return version in (getattr(sys.modules.get(package), "__file__", None) or "")

    def unload_engine() -> None:
        for name in [name for name in sys.modules if name.split(".")[0] == package]:
            del sys.modules[name]

    if not all(client.run(has_this_version).values()):
        client.run(unload_engine)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"{version}-{uuid.uuid4().hex[:8]}.zip")
            with zipfile.ZipFile(path, "w") as archive:
                for name, source in {"__init__.py": b"", **sources}.items():
                    archive.writestr(f"{package}/{name}", source)
            client.upload_file(str(path))


def _check_python_versions(client: Any) -> None:
    versions = client.get_versions()
    pythons = {
        ".".join(machine["host"]["python"].split(".")[:2])
        for machine in (versions["client"], *versions["workers"].values())
    }
    if len(pythons) > 1:
        raise InputError(
            "QGIS and the workers have different Pythons: {versions}. Run the workers on the "
            "same version of Python as QGIS.",
            versions=quote_names(sorted(pythons)),
        )


def _check_packages(client: Any) -> None:
    needed = WORKER_PACKAGES

    def missing_packages() -> list[str]:
        return [name for name in needed if importlib.util.find_spec(name) is None]

    for worker, names in client.run(missing_packages).items():
        if names:
            raise InputError(
                "Worker {worker} lacks the Python packages {names}. Install them there.",
                worker=worker,
                names=quote_names(names),
            )
