"""Running algorithms in QGIS and through qgis_process."""

import json
import subprocess
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from helpers import ROOT
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProject,
)

CONTEXTS = []  # of the current test's runs


class Results(dict):
    """An algorithm's outputs, with its `log` and `context`."""


def plain(value):
    if isinstance(value, list):
        return [plain(each) for each in value]
    return str(value) if isinstance(value, Path) else value


def run(name, /, *, feedback=None, threads=None, **parameters):
    algorithm = name
    if isinstance(name, str):
        algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"lsm:{name}")
    parameters = algorithm.preprocessParameters({k: plain(v) for k, v in parameters.items()})
    context, feedback = QgsProcessingContext(), feedback or QgsProcessingFeedback()
    context.setProject(QgsProject.instance())
    CONTEXTS.append(context)
    if threads:
        context.setMaximumThreads(threads)
    accepted, message = algorithm.checkParameterValues(parameters, context)
    if not accepted:
        raise QgsProcessingException(message)
    results = Results(algorithm.run(parameters, context, feedback, catchExceptions=False)[0])
    results.log, results.context = feedback.textLog(), context
    return results


@contextmanager
def refused(*words):
    """The run fails with a message that has these words, and leaves the folder as it was."""
    before = sorted(Path().rglob("*"))
    with pytest.raises(QgsProcessingException) as caught:
        yield
    message = str(caught.value)
    assert "Traceback" not in message, message
    for word in words:
        assert word in message
    # QGIS itself leaves statistics beside the rasters that it opens.
    assert [p for p in sorted(Path().rglob("*")) if p not in before and p.suffix != ".xml"] == []


@cache
def _enable_plugin():
    subprocess.run(["qgis_process", "plugins", "enable", "lsm"], check=True, capture_output=True)


def qgis_process_command(name, **parameters):
    _enable_plugin()
    words = [
        f"{key}={each}"
        for key, value in parameters.items()
        for each in (value if isinstance(value, list) else [value])
    ]
    return ["qgis_process", "--json", "run", name if "." in name else f"lsm:{name}", "--", *words]


def qgis_process(name, /, **parameters):
    done = subprocess.run(
        qgis_process_command(name, **parameters), capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)["results"]


def shipped_model(name):
    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(str(ROOT / f"resources/models/{name}.model3"))
    assert model.validate() == (True, [])
    return model
