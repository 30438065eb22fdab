"""The figures of docs/accuracy.md: scripts/run python benchmarks/accuracy.py DATA [STUDY ...]"""

import itertools
import json
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from harness import read, run, session
from lsm.lsm_plugin.factors.terrain_catalogue import DEFAULT_TERRAIN_FACTORS
from lsm.lsm_plugin.learning.learners.catalogue import LEARNERS
from osgeo import gdal, ogr
from scipy import ndimage

WINDOWS = (
    (344_000, 3_826_000),
    (356_000, 3_824_000),
    (352_000, 3_841_000),
    (348_000, 3_831_000),
    (358_000, 3_834_000),
)


def results(name: str, **parameters: Any) -> dict[str, Any]:
    run(name, **parameters, RESULTS="results.json")
    return json.loads(Path("results.json").read_text("utf-8"))


def balakot_map(folder: Path, **changed: Any) -> dict[str, Any]:
    parameters = {
        "DEM": str(folder / "AW3D30.tif"),
        "INVENTORY": str(folder / "landslides.shp"),
        "CATEGORICAL": [str(folder / "Geology.shp"), str(folder / "Landcover.shp")],
        "CLASS_FIELDS": "Formation,LANDCOVE_D",
        "DISTANCE_TO": [str(folder / "Confirmed_faults.shp")],
        "SUSCEPTIBILITY": "map.tif",
        "CLASSES": "classes.tif",
    }
    return results("map", **parameters | changed)


def balakot(data: Path) -> None:
    slides = data / "balakot/landslides.shp"
    start = time.perf_counter()
    print(balakot_map(slides.parent)["verdict"], f"({time.perf_counter() - start:.0f} s)")
    early = balakot_map(slides.parent, INVENTORY=f"{slides}|subset=Year_obs <= 2006")
    print("Up to 2006:", early["training"]["verdict"])
    later = f"{slides}|subset=Year_obs > 2006"
    print(results("lift", CLASSES="classes.tif", FOOTPRINTS=[later])["verdict"])
    found = results("assess", SUSCEPTIBILITY="map.tif", INVENTORY=later)
    print(found["verdict"], f"Rate curve {found['rate']['area']:.3f}")


def ecuador(data: Path) -> None:
    folder = data / "ecuador"
    points = f"delimitedtext://{(folder / 'samples.csv').as_uri()}?xField=x&yField=y&crs=EPSG:32717"
    fixed = {"STACK": str(folder / "terrain.tif"), "SAMPLES": points, "LABEL": "lslpts"}
    for size in (None, 750):
        runs = [
            run("train", **fixed, LEARNER="logistic", BLOCK_SIZE=size, SEED=seed, MODEL="m.lsm")
            for seed in range(10)
        ]
        means = [np.mean([each[key] for each in runs]) for key in ("AUC_RANDOM", "AUC_SPATIAL")]
        print(f"Ecuador, block size {size}: random {means[0]:.3f}, spatial {means[1]:.3f}")


def polish(data: Path) -> None:
    """All cells, Pearson's selection and a random 70/30 split, beside spatial folds."""
    balakot_map(
        data / "balakot", TUNING="none", FACTORS=list(DEFAULT_TERRAIN_FACTORS), STACK="stack.tif"
    )
    given = {"STACK": "stack.tif", "INVENTORY": str(data / "balakot/landslides.shp")}
    print(
        results("sample", **given, STRATEGY="all", MAX_CELLS=1_000_000, OUTPUT="all.fgb")["verdict"]
    )
    deep = {"n_estimators": 200, "max_depth": 8, "learning_rate": 0.1, "scale_pos_weight": 10}
    found = results(
        "train",
        STACK="stack.tif",
        SAMPLES="all.fgb",
        SELECTION="pearson",
        TUNING="none",
        HYPERPARAMETERS=json.dumps(deep),
        HOLDOUT=30,
        MODEL="m.lsm",
    )
    print(found["verdict"], found["holdout"], found["left_out"])


def learners(data: Path) -> None:
    balakot_map(data / "balakot", TUNING="none", STACK="stack.tif")
    given = {"STACK": "stack.tif", "INVENTORY": str(data / "balakot/landslides.shp")}
    found = results("compare", **given, LEARNERS=list(LEARNERS), TUNING="none")
    for trial in found["trials"]:
        print(
            trial["learner"],
            *(
                f"{trial[s]['auc']['mean']:.3f} ± {trial[s]['auc']['deviation']:.3f}"
                for s in ("spatial", "random")
            ),
        )
    print(found["verdict"])


def seeds(data: Path) -> None:
    folder = data / "balakot"
    with ogr.Open(str(folder / "landslides.shp")) as store:
        places = np.array([f.geometry().Centroid().GetPoint_2D() for f in store.GetLayer()])
    for x, y in WINDOWS:
        half = np.sort(np.abs(places - (x, y)).max(axis=1))[120]
        corners = [x - half, y + half, x + half, y - half]
        gdal.Translate("dem.tif", str(folder / "AW3D30.tif"), projWin=corners).Close()
        high = []
        for seed in (42, 1, 2):
            balakot_map(folder, DEM="dem.tif", SEED=seed)
            high.append(read("classes.tif") >= 4)
        kept = [(a & b).sum() / a.sum() for a, b in itertools.permutations(high, 2)]
        print(f"Window at {x}, {y}: kept {np.mean(kept):.1%}, at least {min(kept):.1%}")


def unrelated(_: Path) -> None:
    rng = np.random.default_rng(0)

    def field(cells: float) -> np.ndarray:
        smooth = ndimage.gaussian_filter(rng.normal(size=(400, 400)), cells)[100:300, 100:300]
        return (smooth - smooth.mean()) / smooth.std()

    def write(path: str, values: np.ndarray) -> str:
        with gdal.GetDriverByName("GTiff").Create(path, 200, 200) as dataset:
            dataset.SetGeoTransform((500_000, 30, 0, 5_000_000, 0, -30))
            dataset.SetProjection("EPSG:32632")
            dataset.WriteArray(values.astype(np.uint8))
        return path

    for cells in (2, 5, 10, 25):
        verdicts = Counter(
            run(
                "lift",
                CLASSES=write("c.tif", 1 + np.digitize(field(cells), [-0.5, 0.25, 0.85, 1.4])),
                FOOTPRINTS=[write("f.tif", field(cells) > 1.2)],
            )["VERDICT"]
            for _ in range(300)
        )
        print(f"Smoothed over {cells} cells:", dict(verdicts))


if __name__ == "__main__":
    data = Path(sys.argv[1]).resolve()
    with session():
        for study in (ecuador, unrelated, balakot, seeds, learners, polish):
            if study.__name__ in sys.argv[2:] or not sys.argv[2:]:
                study(data)
