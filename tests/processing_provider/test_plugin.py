"""Loading the plugin, and the algorithms that it offers."""

import ast
import enum
import importlib
import runpy
import subprocess
import sys

from helpers import ROOT
from qgis.core import (
    QgsApplication,
)

# Scripts and saved models call the algorithms by these ids, so none may change or go.
ALGORITHM_IDS = {
    "start": "map sampledata setup",
    "factors": "categories composite distance download index interpolate landcover rainfall stack "
    "studyarea terrain",
    "samples": "audit sample",
    "model": "bytype compare explain select train",
    "mapping": "applicability classify explainmap exposure predict slopeunits uncertainty unitmap",
    "validation": "assess calibrate change domain footprint lift radarchange robustness",
    "reporting": "layout report",
}


def test_loading_imports_no_heavy_library():
    code = (
        "import sys, lsm, qgis.core; app = qgis.core.QgsApplication([], False); app.initQgis();"
        "before = set(sys.modules); plugin = lsm.classFactory(None); plugin.initProcessing();"
        "print(*(set(sys.modules) - before)); plugin.unload()"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "lsm.processing_provider.algorithms.start.map" in done.stdout
    loaded = {name.split(".")[0] for name in done.stdout.split()}
    assert not loaded & {"numpy", "numba", "scipy", "sklearn", "xgboost", "matplotlib", "osgeo"}


def algorithms():
    return QgsApplication.processingRegistry().providerById("lsm").algorithms()


def test_the_toolbox_has_exactly_these_algorithms():
    expected = [(group, name) for group, names in ALGORITHM_IDS.items() for name in names.split()]
    offered = [(algorithm.groupId(), algorithm.name()) for algorithm in algorithms()]
    assert sorted(offered) == sorted(expected)


def test_every_algorithm_has_an_icon_and_help_for_itself_and_its_inputs():
    for algorithm in algorithms():
        assert len(algorithm.shortHelpString()) > 150, algorithm.name()
        assert not algorithm.icon().isNull(), algorithm.name()
        for parameter in algorithm.parameterDefinitions():
            assert parameter.isDestination() or parameter.help(), (
                algorithm.name(),
                parameter.name(),
            )


def test_the_reference_is_up_to_date():
    script = runpy.run_path(ROOT / "scripts/build_reference.py")
    assert script["PAGE"].read_text("utf-8") == script["reference"]()


def test_enums_are_scoped_as_qt6_needs():
    unscoped = []
    for path in (ROOT / "processing_provider").rglob("*.py"):
        name = ".".join(("lsm", *path.relative_to(ROOT).with_suffix("").parts))
        module, tree = importlib.import_module(name), ast.parse(path.read_text("utf-8"))
        assert "PyQt5" not in path.read_text("utf-8")
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                owner = getattr(module, node.value.id, None)
                member = getattr(owner, node.attr, None)
                is_member = (
                    isinstance(member, enum.Enum) or type(type(member)).__name__ == "enumtype"
                )
                if is_member and isinstance(owner, type) and type(member) is not owner:
                    unscoped.append(f"{path.name}: {ast.unparse(node)}")
    assert not unscoped
