"""The manual's links lead somewhere, and its commands run."""

import re
import shlex
from pathlib import Path

import pytest
from helpers import ROOT
from in_qgis import run
from qgis.core import QgsApplication

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    text = page.read_text("utf-8")
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_recipes_run_in_their_order():
    recipes = (ROOT / "docs/recipes.md").read_text("utf-8")
    commands = re.findall(r"^qgis_process run lsm:(\w+) -- (.*)", recipes, re.MULTILINE)
    for name, arguments in commands:
        algorithm = QgsApplication.processingRegistry().algorithmById(f"lsm:{name}")
        values = {}
        for argument in shlex.split(arguments):
            key, _, value = argument.partition("=")
            assert algorithm.parameterDefinition(key), f"{name} has no {key}"
            values.setdefault(key, []).append(value)
        # As in qgis_process, a parameter that is given several times is a list.
        run(name, **{key: given if given[1:] else given[0] for key, given in values.items()})
    assert "Simulated region" in Path("report.html").read_text("utf-8")
    assert Path("map.pdf").read_bytes().startswith(b"%PDF")
