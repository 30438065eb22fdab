"""A real Dask scheduler and two worker processes, on loopback."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple

import numpy as np
import pytest
from distributed import Client
from helpers import load, raster, read
from in_qgis import refused, run
from qgis.core import QgsProcessingFeedback


class LocalCluster(NamedTuple):
    address: str
    client: Client
    workers: list[subprocess.Popen]
    start_worker: Callable[[], subprocess.Popen]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A scheduler and two workers, which know nothing of QGIS or of this checkout."""
    folder = tmp_path_factory.mktemp("cluster")
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
    with ExitStack() as running:

        def start(*words):
            command = [
                sys.executable,
                "-m",
                "dask",
                *words,
                "--host",
                "127.0.0.1",
                "--no-dashboard",
            ]
            command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", "scheduler.json"]
            process = running.enter_context(subprocess.Popen(command, cwd=folder, env=environment))
            running.callback(process.kill)
            return process

        def worker():
            return start(
                "worker", "--nthreads", "1", "--no-nanny", "--local-directory", str(folder)
            )

        start("scheduler", "--port", "0")
        workers = [worker(), worker()]
        with Client(scheduler_file=str(folder / "scheduler.json"), set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield LocalCluster(
                json.loads((folder / "scheduler.json").read_text())["address"],
                client,
                workers,
                worker,
            )


def test_maps_equal_local_ones(cluster, region):
    model = {"MODEL": region / "model.lsm", "STACK": region / "stack.tif"}
    dem = region / "dem.tif"
    for name, given in {
        "terrain": {"DEM": dem, "FACTORS": "slope,plan_curvature", "CELL_SIZE": 60},
        "distance": {"INPUT": region / "roads.gpkg", "GRID": dem},
        "stack": {"LAYERS": ["terrain.tif", dem], "AREA": region / "mapped_area.gpkg"},
        "predict": model | {"SCENARIO": "slope * 1.1"},
        "classify": {"INPUT": "predict.tif"},
        "explainmap": model | {"FACTORS": "slope"},
        "applicability": model,
        "uncertainty": model | {"SAMPLES": region / "samples.gpkg", "MODELS": 5},
    }.items():
        run(name, **given, OUTPUT=f"{name}.tif")
        done = run(name, **given, SCHEDULER=cluster.address, OUTPUT="far.tif")
        assert "Threads on the cluster: 2" in done.log
        np.testing.assert_array_equal(read("far.tif"), read(f"{name}.tif"), name)
    seen = cluster.client.run(
        lambda dask_worker: (dask_worker.state.executed_count, "qgis" in __import__("sys").modules)
    )
    assert all(tasks > 0 and not has_qgis for tasks, has_qgis in seen.values())


@pytest.mark.parametrize("learner", ["xgboost", "auto"])
def test_fits_equal_local_ones(cluster, case, learner):
    given = {
        "STACK": "stack.tif",
        "SAMPLES": "points.gpkg",
        "LEARNER": learner,
        "FOLDS": 2,
        "SEARCH_SETTINGS": 3,
    }
    for name, address in (("here", ""), ("far", cluster.address)):
        run("train", **given, SCHEDULER=address, MODEL=f"{name}.lsm", RESULTS=f"{name}.json")
    assert load("far.json")["spatial"] == load("here.json")["spatial"]
    here, far = np.load("here.lsm"), np.load("far.lsm")
    assert all(np.array_equal(here[key], far[key]) for key in here if key != "manifest.json")


def test_a_study_equals_a_local_one(cluster, region):
    given = {
        "STACK": region / "stack.tif",
        "INVENTORY": region / "landslides.gpkg",
        "LEARNERS": "logistic,evidence",
        "FOLDS": 2,
    }
    for name, address in (("here", ""), ("far", cluster.address)):
        run("compare", **given, SCHEDULER=address, RESULTS=f"{name}.json")
    assert load("far.json")["trials"] == load("here.json")["trials"]


def test_a_worker_may_be_killed_midway(cluster):
    address, client, workers, start_worker = cluster
    dem = raster("dem.tif", np.random.default_rng(0).uniform(0, 99, (3000, 5000)))
    run("terrain", DEM=dem, FACTORS="slope", OUTPUT="here.tif")
    feedback, victim = QgsProcessingFeedback(), workers.pop()
    feedback.progressChanged.connect(lambda percent: percent > 20 and victim.kill())
    run("terrain", DEM=dem, FACTORS="slope", SCHEDULER=address, OUTPUT="far.tif", feedback=feedback)
    assert victim.wait(10) < 0
    np.testing.assert_array_equal(read("far.tif"), read("here.tif"))
    workers.append(start_worker())
    client.wait_for_workers(2, timeout=120)


def test_errors_on_workers_keep_their_words(cluster):
    codes = raster("{odd}.tif", np.full((9, 9), 1.5))
    with refused("'{odd}'", "1.5"):
        run("stack", LAYERS=[codes], CATEGORICAL=[codes], SCHEDULER=cluster.address, OUTPUT="o.tif")
    with refused("one machine"):
        run("terrain", DEM=codes, FACTORS="twi", SCHEDULER=cluster.address, OUTPUT="o.tif")


def test_workers_that_lack_a_file_a_package_or_our_python_are_named(cluster, monkeypatch):
    address, client, *_ = cluster
    raster("map.tif", np.random.default_rng(0).random((9, 9)))

    def classify(path="map.tif"):
        run("classify", INPUT=path, SCHEDULER=address, OUTPUT="o.tif")

    def claim(version):
        versions = sys.modules["distributed.versions"]
        versions.real = getattr(versions, "real", versions.get_system_info)
        versions.get_system_info = lambda: versions.real() | version

    if sys.platform == "linux":
        with refused("Worker tcp://127.0.0.1", "does not see", "map.tif"):
            classify("/proc/self/cwd/map.tif")  # another folder for each process
    client.run(claim, {"python": "3.1.4"})
    try:
        with refused("different Pythons", "3.1"):
            classify()
    finally:
        client.run(claim, {})
    monkeypatch.setattr("lsm.lsm_plugin.core.cluster.WORKER_PACKAGES", ("numpy", "absent_package"))
    with refused("Worker tcp://127.0.0.1", "lacks", "absent_package"):
        classify()


def test_an_unreachable_scheduler_is_a_clear_error():
    values = raster("map.tif", np.random.default_rng(0).random((9, 9)))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with refused("No Dask scheduler", address):
            run("classify", INPUT=values, SCHEDULER=address, OUTPUT="o.tif")
