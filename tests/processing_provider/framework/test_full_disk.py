"""Under any limit on file size, a run succeeds whole or leaves the old files byte for byte.

LSM_SWEEP=20 tries that many more limits for each case, and the edges of every file.
"""

import os
import resource
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from helpers import hills, raster
from in_qgis import qgis_process_command, run
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.integrity import check_complete
from lsm.lsm_plugin.core.sidecars import VECTOR_SUFFIXES
from output_cases import (
    CASES,
    contents,
    destinations,
    every_output,
    file_size_limit,
    run_case,
    snapshot,
    write_inputs,
)
from qgis.core import QgsApplication, QgsProcessingException

EXTRA_LIMITS = int(os.environ.get("LSM_SWEEP", "0"))


@pytest.fixture(scope="module")
def inputs(qgis, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("tiny"))
        write_inputs()
        return Path.cwd()


@pytest.fixture
def out(_in_own_folder, inputs, tmp_path, monkeypatch):
    monkeypatch.chdir(inputs)
    return tmp_path


def sweep(name, outputs, folder, limits):
    """Run whole, then under each limit that `limits` picks from the files' sorted sizes."""
    run_case(name, **outputs)
    whole = contents(folder)
    sizes = sorted({path.stat().st_size for path in whole})
    chosen = set(limits(sizes))
    if EXTRA_LIMITS:
        chosen |= {size + step for size in sizes for step in (-1, 0)}
        chosen |= set(np.linspace(0, 1.1 * sizes[-1], EXTRA_LIMITS, dtype=int).tolist())
    failures = 0
    for limit in sorted(chosen):
        old = snapshot(folder)
        try:
            with file_size_limit(limit):
                run_case(name, **outputs)
        except QgsProcessingException as error:
            failures += 1
            assert str(error).startswith("Cannot write"), (limit, str(error))
            assert snapshot(folder) == old, limit
        else:
            assert contents(folder) == whole, limit
    assert failures


def throughout(sizes):
    return [0, sizes[-1] // 2, *(size - 1 for size in sizes), 2 * sizes[-1]]


def test_no_algorithm_is_left_out():
    provider = QgsApplication.processingRegistry().providerById("lsm")
    assert set(CASES) == {
        each.name() for each in provider.algorithms() if destinations(each.name())
    }


@pytest.mark.parametrize("name", CASES)
def test_every_output_of_every_algorithm(name, out):
    outputs = every_output(name, out)
    sweep(name, outputs, out, lambda sizes: [0, sizes[len(sizes) // 2] - 1, sizes[-1] - 40])


@pytest.mark.parametrize("ending", VECTOR_SUFFIXES)
@pytest.mark.parametrize(
    ("name", "output"), [("sample", "OUTPUT"), ("studyarea", "OUTPUT"), ("exposure", "TABLE")]
)
def test_every_vector_format(name, output, ending, out):
    outputs = {"OUTPUT": "TEMPORARY_OUTPUT", output: out / f"layer{ending}"}
    sweep(name, outputs, out, throughout)


@pytest.mark.parametrize("ending", [".tif", ".tiff", ".vrt"])
@pytest.mark.parametrize("name", ["terrain", "categories"])
def test_every_raster_format(name, ending, out):
    sweep(name, {"OUTPUT": out / f"raster{ending}"}, out, throughout)


@pytest.mark.parametrize(
    ("name", "output", "file"),
    [
        ("layout", "OUTPUT", "map.pdf"),
        ("layout", "OUTPUT", "map.png"),
        ("layout", "PROJECT", "map.qgz"),
        ("train", "MODEL", "model.lsm"),
    ],
)
def test_every_other_format(name, output, file, out):
    sweep(name, {output: out / file}, out, lambda sizes: [sizes[-1] // 2, sizes[-1] - 40])


@pytest.mark.parametrize("ending", [".gpkg", ".sqlite"])
def test_a_layer_added_to_a_database(ending, out):
    database = out / f"all{ending}"
    run_case("studyarea", OUTPUT=f"ogr:dbname='{database}' table=\"area\" (geom)")
    outputs = {
        "OUTPUT": f"ogr:dbname='{database}' table=\"samples\" (geom)",
        "RESULTS": out / "results.json",
    }
    sweep("sample", outputs, out, lambda sizes: [*throughout(sizes), 10**7])


@pytest.mark.parametrize("file", ["map.pdf", "map.png", "map.qgz"])
def test_a_gap_in_the_middle_is_noticed(file, out):
    """As when the disk is full only for a moment."""
    path = out / file
    run_case("layout", **{"PROJECT" if path.suffix == ".qgz" else "OUTPUT": path})
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2] + whole[len(whole) // 2 + 512 :])
    with pytest.raises(InputError, match="only a part"):
        check_complete(path)


@pytest.mark.parametrize("room", [0.2, 0.999])
def test_qgis_process_says_that_the_disk_is_full(room):
    run("terrain", DEM=raster("dem.tif", hills((600, 600))), OUTPUT="whole.tif")
    limit = int(room * Path("whole.tif").stat().st_size)

    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    command = qgis_process_command("terrain", DEM="dem.tif", OUTPUT="out/t.tif")
    done = subprocess.run(
        command, capture_output=True, text=True, preexec_fn=limit_file_size, check=False
    )
    assert done.returncode
    assert "Free some disk space" in done.stderr
    assert "Traceback" not in done.stderr
    assert not list(Path("out").iterdir())
