"""The Italian and Polish texts."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from helpers import ROOT
from lsm.processing_provider.framework.translation import catalogue

IN_ANOTHER_LANGUAGE = """
import os, sys, lsm
from qgis.core import QgsApplication, QgsSettings
application = QgsApplication([], False)
application.initQgis()
QgsSettings().setValue("locale/overrideFlag", True)
QgsSettings().setValue("locale/userLocale", sys.argv[1])
plugin = lsm.classFactory(None)
plugin.initProcessing()
from in_qgis import run
run("report", INPUTS=[sys.argv[2]], OUTPUT="r.html")
run("classify", INPUT=sys.argv[3], OUTPUT="c.tif", REPORT="c.html")
os._exit(0)
"""


def placeholders(text):
    return sorted(parts[1:3] for parts in Formatter().parse(text) if parts[1] is not None)


@pytest.mark.parametrize("code", ["it", "pl"])
def test_no_text_is_stale_or_untranslated(code):
    script, known = runpy.run_path(ROOT / "scripts/translations.py"), catalogue(code)
    assert set(known) == set(script["sentences"]()), "run scripts/translations.py, and translate"
    assert [text for text in known if placeholders(text) != placeholders(known[text])] == []
    assert script["NOTICE"] in (ROOT / f"i18n/lsm_{code}.ts").read_text("utf-8")


@pytest.mark.parametrize(("locale", "words"), [("it_IT", "Molto alta"), ("pl_PL", "Bardzo")])
def test_reports_and_verdicts_are_in_the_users_language(region, locale, words):
    command = [
        sys.executable,
        "-c",
        IN_ANOTHER_LANGUAGE,
        locale,
        region / "results.json",
        region / "susceptibility.tif",
    ]
    paths = os.pathsep.join([str(ROOT / "tests/support"), os.environ["QGIS_PLUGINPATH"], *sys.path])
    environment = {
        "QGIS_CUSTOM_CONFIG_PATH": str(Path.cwd()),
        "XDG_CONFIG_HOME": str(Path.cwd()),
        "PYTHONPATH": paths,
    }
    subprocess.run(command, env=os.environ | environment, check=True)
    for page in (Path(name).read_text("utf-8") for name in ("r.html", "c.html")):
        assert f'lang="{locale[:2]}"' in page and words in page
    assert not re.search(r">\d+,\d{3}<", Path("c.html").read_text("utf-8"))
    assert "Very high" not in Path("c.html").read_text("utf-8")
