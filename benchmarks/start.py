"""What is paid before any cell is read: loading the plugin, starting a run, and compiling."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import table_head, through_qgis_process

LOAD = """
import time
from qgis.core import QgsApplication
application = QgsApplication([], False)
application.initQgis()
start = time.perf_counter()
import lsm
plugin = lsm.classFactory(None)
plugin.initGui()
print(time.perf_counter() - start)
plugin.unload()
"""


def start(data: Path) -> Iterator[str]:
    def best(name: str, **given: object) -> float:
        return min(through_qgis_process(name, **given)[0] for _ in range(5))

    folder, command = data / "ecuador", [sys.executable, "-c", LOAD]
    dem, out = folder / "dem.tif", {"OUTPUT": "out.tif"}
    loads = [float(subprocess.check_output(command, text=True)) for _ in range(5)]
    yield table_head("Job", "Seconds")
    yield f"| Loading the plugin into QGIS | {min(loads):.3f} |"
    yield f"| Ecuador's slope by `native:slope` | {best('native:slope', INPUT=dem, **out):.1f} |"
    yield f"| The same by `terrain` | {best('terrain', DEM=dem, FACTORS='slope', **out):.1f} |"
    given = {"DEM": dem, "INVENTORY": folder / "landslides.gpkg", "REPORT": "map.html"}
    os.environ["NUMBA_CACHE_DIR"] = str(Path("kernels").resolve())
    for when in ("the first run after installing", "later runs"):
        yield f"| `map` on Ecuador, {when} | {through_qgis_process('map', **given)[0]:.1f} |"
    del os.environ["NUMBA_CACHE_DIR"]
