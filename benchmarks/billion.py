"""Maps and classifies a billion cells.

The stack is a VRT that lays Balakot's real factors beside themselves.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from harness import cells_of, run, table_head, through_qgis_process
from mapping import prepare
from osgeo import gdal

CELLS = 1e9


def write_virtual_stack(stack: str, path: str) -> None:
    times = math.ceil(math.sqrt(CELLS / cells_of(stack)))
    gdal.Translate(path, stack).Close()
    root = ElementTree.parse(path).getroot()
    width, height = (int(root.attrib[key]) for key in ("rasterXSize", "rasterYSize"))
    root.attrib |= {"rasterXSize": str(width * times), "rasterYSize": str(height * times)}
    for band in root.iter("VRTRasterBand"):
        source = ElementTree.tostring(band.find("SimpleSource"))
        for number in range(1, times**2):
            band.append(ElementTree.fromstring(source))
            band[-1].find("DstRect").attrib |= {
                "xOff": str(number % times * width),
                "yOff": str(number // times * height),
            }
    ElementTree.ElementTree(root).write(path)


def billion(data: Path) -> Iterator[str]:
    prepare(data)
    given = {"STACK": "stack.tif", "SAMPLES": "samples.gpkg", "TUNING": "none", "FOLDS": 0}
    run("train", **given, MODEL="quick.lsm")
    write_virtual_stack("stack.tif", "country.vrt")
    yield f"{cells_of('country.vrt'):,} cells\n"
    yield table_head("Algorithm", "Seconds", "GB")
    for name, given in (
        ("predict", {"MODEL": "quick.lsm", "STACK": "country.vrt", "OUTPUT": "map.vrt"}),
        ("classify", {"INPUT": "map.vrt", "OUTPUT": "classes.vrt"}),
    ):
        seconds, peak = through_qgis_process(name, **given)
        yield f"| `{name}` | {seconds:.0f} | {peak:.2f} |"
