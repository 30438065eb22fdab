"""Times everything, or some parts: scripts/run python benchmarks/run.py DATA [PART ...]"""

import argparse
import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import factors
import learning
import mapping
import validation
from areas import AREAS
from billion import billion
from harness import Row, session
from large_dem import large_dem
from stages import stages
from start import start
from study import study

PEERS = {
    case.__name__: case
    for case in (
        mapping.xgboost_map,
        mapping.forest_map,
        learning.shap_maps,
        learning.search,
        factors.terrain,
        factors.hydrology,
        factors.distance,
        mapping.jenks,
        mapping.lift,
        validation.robustness,
    )
}


def peers(data: Path, names: list[str]) -> Iterator[object]:
    yield Row.head()
    for name in names:
        yield from PEERS[name](data)


PARTS: dict[str, Callable[[Path], Iterator[object]]] = {
    "peers": partial(peers, names=list(PEERS)),
    "study": study,
    "start": start,
    **{name: partial(stages, name=name) for name in AREAS},
    "large_dem": large_dem,
    "billion": billion,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with balakot/, ecuador/ and srtm/")
    parser.add_argument("parts", nargs="*", help=", ".join([*PARTS, *PEERS]))
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - {*PARTS, *PEERS}:
        parser.error(f"there is no part {unknown}")
    data, kept = arguments.data.resolve(), os.environ.get("LSM_OUTPUT")
    kept = kept and Path(kept).resolve()
    with session():
        root = kept or Path.cwd()
        for name in arguments.parts or PARTS:
            (root / name).mkdir(parents=True)
            os.chdir(root / name)
            mapping.prepare.cache_clear()  # its files were in the last part's folder
            print(f"\n## {name}\n")
            for line in PARTS.get(name, partial(peers, names=[name]))(data):
                print(line, flush=True)
