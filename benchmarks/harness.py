"""Timing, and what the cases share."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from lsm import classFactory
from lsm.lsm_plugin.core.job import available_cores
from lsm.lsm_plugin.raster.writer import CREATION_OPTIONS
from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback

THREADS = available_cores()
SAME_COMPRESSION = [*CREATION_OPTIONS, f"NUM_THREADS={THREADS}"]
MAX_FAILURES = 40
ENOUGH = 6.0  # seconds after which a job is not run again


@dataclass(frozen=True)
class Timing:
    seconds: float
    """In a process that is already running."""
    with_start: float
    gigabytes: float
    """Both through qgis_process."""


@dataclass(frozen=True)
class Row:
    job: str
    cells: int
    ours: Timing
    peer_name: str
    peer: float
    goals: tuple[float, float]
    """The peer's time over ours that we must reach, and aim for; below 1 where we may be slower."""
    agreement: str

    @staticmethod
    def head() -> str:
        times = "Ours (s)", "Beside", "Its time (s)", "Ratio", "Must, aim"
        return table_head("Job", "Million cells", *times, "`qgis_process` (s, GB)", "Agreement")

    def __str__(self) -> str:
        ours, (must, aim) = self.ours, self.goals
        ratio = self.peer / ours.seconds
        if must < 1:
            figures = f"{1 / ratio:.1f}× its time | at most {1 / must:g}×, {1 / aim:g}×"
        else:
            figures = f"{ratio:.1f}× faster | {must:g}×, {aim:g}×"
        missed = " (both missed)" if ratio < must else " (aim missed)" if ratio < aim else ""
        return (
            f"| {self.job} | {self.cells / 1e6:.3g} | {ours.seconds:.2f} | {self.peer_name} |"
            f" {self.peer:.2f} | {figures}{missed} | {ours.with_start:.1f}, {ours.gigabytes:.2f} |"
            f" {self.agreement} |"
        )


def table_head(*titles: str) -> str:
    return f"| {' | '.join(titles)} |\n" + "|---" * len(titles) + "|"


@contextmanager
def session() -> Iterator[None]:
    """QGIS with the plugin, in an empty folder."""
    application = QgsApplication([], False)
    application.initQgis()
    plugin = classFactory(None)
    plugin.initProcessing()
    gdal.UseExceptions()
    # The peers may use every core too.
    gdal.SetThreadLocalConfigOption("GDAL_NUM_THREADS", str(THREADS))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        yield


def best_time(
    work: Callable[[], object], least: int = 2, *, may_fail: tuple[type[Exception], ...] = ()
) -> float:
    """The best of up to five runs, which leaves out compiling. A slow peer needs only one."""
    seconds, began, failures = list[float](), time.time(), 0
    while len(seconds) < 5 and (len(seconds) < least or sum(seconds) < ENOUGH):
        # Replacing a file can cost more than writing it, so each run writes anew.
        for path in Path().glob("*.tif") if seconds else ():
            if path.stat().st_mtime > began:
                path.unlink()
        start = time.perf_counter()
        try:
            work()
        except may_fail:  # only whole runs count
            failures += 1
            if failures > MAX_FAILURES:
                raise
            continue
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def timed(name: str, **parameters: Any) -> Timing:
    return Timing(
        best_time(lambda: run(name, **parameters)), *through_qgis_process(name, **parameters)
    )


def run(name: str, **parameters: Any) -> dict[str, Any]:
    """An algorithm as Processing runs it, from opening its layers to renaming its outputs."""
    algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"lsm:{name}")
    context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
    return algorithm.run(parameters, context, feedback, catchExceptions=False)[0]


def through_qgis_process(name: str, **parameters: Any) -> tuple[float, float]:
    """Seconds, and peak memory in GB. The name may be a model's file, or a whole id."""
    words = [
        f"{key}={each}"
        for key, value in parameters.items()
        for each in (value if isinstance(value, list) else [value])
    ]
    return measured(
        ["qgis_process", "run", name if {".", ":"} & set(name) else f"lsm:{name}", "--", *words]
    )


def measured(command: list[str]) -> tuple[float, float]:
    # A child's peak starts from its parent's, so a small process stands between.
    launcher = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], stdout=sys.stderr, check=True);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    done = subprocess.run(
        [sys.executable, "-S", "-c", launcher, *command],
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        sys.exit(done.stderr)
    seconds, kilobytes = map(float, done.stdout.split())
    return seconds, kilobytes * 1024 / 1e9


def read(path: str, band: int = 1) -> np.ndarray:
    with gdal.Open(path) as dataset:
        stored = dataset.GetRasterBand(band)
        values = stored.ReadAsArray().astype(np.float32)
        values[values == stored.GetNoDataValue()] = np.nan
    return values


def columns_of(
    source: gdal.Dataset, factors: list[dict[str, Any]], block: np.ndarray
) -> np.ndarray:
    """Cells x a model's columns, from bands x cells of its stack."""
    columns = []
    for number, (factor, values) in enumerate(zip(factors, block, strict=True), start=1):
        if factor["kind"] == "categorical":
            labels = json.loads(source.GetRasterBand(number).GetMetadataItem("LSM_LABELS"))
            codes = {label: int(code) for code, label in labels.items()}
            columns += [values == codes[label] for label in factor["categories"]]
        elif factor["kind"] == "circular":
            angle = values * np.float32(np.pi / 180)
            columns += [np.sin(angle) * (values >= 0), np.cos(angle) * (values >= 0)]
        else:
            columns.append(values)
    return np.array(columns, np.float32).T.copy()


def cells_of(path: str) -> int:
    return int(np.prod(gdal.Info(path, format="json")["size"]))


def repeated(path: str, times: int, target: str) -> str:
    """A raster laid beside itself, `times` by `times`, with its metadata."""
    with gdal.Open(path) as small:
        width, height = small.RasterXSize, small.RasterYSize
        window = [0, 0, width * times, height * times]
        with gdal.quiet_errors():
            large = gdal.Translate("", small, format="MEM", srcWin=window)
        large.WriteArray(np.tile(small.ReadAsArray(), (times, times)))
    gdal.Translate(target, large, creationOptions=SAME_COMPRESSION, stats=True).Close()
    return target
