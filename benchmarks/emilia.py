"""A real Sentinel-2 pair over landslides: scripts/run python benchmarks/emilia.py DATA"""

import shutil
import sys
from pathlib import Path

import numpy as np
from harness import run, session, table_head
from osgeo import gdal

BEFORE, AFTER = "2023-04-28", "2023-05-23"
SEEDS = range(50)


def cells(path: str) -> np.ndarray:
    return gdal.Open(path).ReadAsArray()


def emilia(folder: Path) -> None:
    print(table_head("Day", "Observed"))
    for image in sorted(folder.glob("s2_*.tif")):
        day = image.stem.removeprefix("s2_")
        for index in ("ndvi", "nbr"):
            run("index", INDEX=index, NIR=str(image), OUTPUT=f"{index}_{day}.tif")
        print(f"| {day} | {np.isfinite(cells(f'ndvi_{day}.tif')).mean():.0%} |")
    slides = str(folder / "landslides.gpkg")
    with gdal.Translate("slides.tif", f"ndvi_{AFTER}.tif", scaleParams=[[0, 1, 0, 0]]) as canvas:
        gdal.Rasterize(canvas, slides, burnValues=[1])
    mapped = cells("slides.tif") == 1
    print()
    print(table_head("Index", "Threshold", "Value", "Landslide cells found", "Other marked", "AUC"))
    for index in ("ndvi", "nbr"):
        pair = {"BEFORE": f"{index}_{BEFORE}.tif", "AFTER": f"{index}_{AFTER}.tif"}
        change = run("change", **pair, OUTPUT=f"{index}_change.tif")["OUTPUT"]
        for method in ("fixed", "unsupervised"):
            done = run("footprint", INPUT=change, METHOD=method, OUTPUT=f"{index}_{method}.tif")
            marked = cells(done["OUTPUT"])
            found, false = (marked[each & (marked <= 1)].mean() for each in (mapped, ~mapped))
            print(f"| {index} | {method} | {done['THRESHOLD']:.2f} | {found:.0%} | {false:.1%} | |")
        fits = [run("calibrate", CHANGE=change, INVENTORY=slides, SEED=seed) for seed in SEEDS]
        value, found, false, auc = (
            np.median([fit[key] for fit in fits])
            for key in ("THRESHOLD", "RECALL", "FALSE_ALARMS", "AUC")
        )
        lowest, highest = (end(fit["AUC"] for fit in fits) for end in (min, max))
        print(
            f"| {index} | calibrated | {value:.2f} | {found:.0%} | {false:.1%} |"
            f" {auc:.2f} ({lowest:.2f} to {highest:.2f}) |"
        )


if __name__ == "__main__":
    data = Path(sys.argv[1]).resolve()
    with session():
        # A copy, since QGIS leaves statistics beside the rasters that it opens.
        emilia(shutil.copytree(data / "emilia", Path("emilia")))
