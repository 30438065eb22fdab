"""Brings i18n/*.ts up to date with the source: scripts/run python scripts/translations.py

New sentences are added unfinished, and those that are gone are removed.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import jinja2
from jinja2 import nodes
from lsm.processing_provider.framework import translation
from lsm.processing_provider.provider import ALGORITHMS
from qgis.core import QgsApplication

ROOT = Path(__file__).resolve().parents[1]
LANGUAGES = ("it", "pl")
SPEAKERS = ("InputError", "tr", "tr_noop", "translated", "info", "note", "warn", "tell")
# Each macro, and which of its arguments it translates.
MACROS = {
    "_": slice(1),
    "note": slice(1),
    "heading": slice(1),
    "head": slice(None),
    "figure": slice(1, 2),
}
NOTICE = "Machine-translated by a language model. No native speaker has checked it."


def sentences() -> list[str]:
    found = dict.fromkeys((*_in_dialogs(), *_in_code(), *_in_templates()))
    return [text for text in found if re.search("[A-Za-z]{2}", text)]


def _in_dialogs() -> list[str]:
    asked: list[str] = []
    recorder = mock.Mock(get=lambda text, _: asked.append(text) or text)
    with mock.patch.object(translation, "_in_use", lambda: recorder):
        for kind in ALGORITHMS:
            algorithm = kind()
            algorithm.displayName(), algorithm.shortHelpString(), list(algorithm.declare())
    return asked


def _in_code() -> Iterator[str]:
    for path in sorted(
        [*ROOT.glob("lsm_plugin/**/*.py"), *ROOT.glob("processing_provider/**/*.py")]
    ):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_said = (
                isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
            )
            if is_said and re.findall(r"\w+", ast.unparse(node.func))[-1] in SPEAKERS:
                yield node.args[0].value


def _in_templates() -> Iterator[str]:
    for path in sorted(ROOT.glob("resources/templates/**/*.html")):
        for call in (
            jinja2.Environment(autoescape=True).parse(path.read_text("utf-8")).find_all(nodes.Call)
        ):
            arguments = call.args[MACROS.get(getattr(call.node, "name", ""), slice(0))]
            yield from (each.value for each in arguments if isinstance(each, nodes.Const))


def write(code: str, known: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    root.append(ElementTree.Comment(f" {NOTICE} "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "lsm"
    for text in sorted(sentences()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root, "")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    page = f"{head}{ElementTree.tostring(root, 'unicode')}\n"
    (translation.FOLDER / f"lsm_{code}.ts").write_text(page, "utf-8")


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    for code in LANGUAGES:
        write(code, translation.catalogue(code))
