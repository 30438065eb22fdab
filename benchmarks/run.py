"""Times each job beside its peer: scripts/run python benchmarks/run.py DATA_FOLDER [CASE ...]"""

import argparse
from pathlib import Path

import factors
import learning
import mapping
import validation
from harness import HEADER, session

CASES = {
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

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with balakot/ and srtm/")
    parser.add_argument("cases", nargs="*", help=", ".join(CASES))
    arguments = parser.parse_args()
    data = arguments.data.resolve()
    with session():
        print(HEADER)
        for name in arguments.cases or CASES:
            for row in CASES[name](data):
                print(row, flush=True)
