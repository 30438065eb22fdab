"""Brings i18n/*.ts up to date with the source: scripts/run python scripts/translations.py

New sentences are added unfinished, and those that are gone are removed.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

from lsm.processing_provider.framework import translation
from lsm.processing_provider.provider import ALGORITHMS
from qgis.core import QgsApplication

ROOT = Path(__file__).resolve().parents[1]
LANGUAGES = ("it", "pl")
# The functions and classes that translate their first argument.
TRANSLATORS = ("InputError", "tr", "tr_noop", "info", "note", "warn", "tell")
NOTICE = "Machine-translated by a language model. No native speaker has checked it."


def sentences() -> list[str]:
    """List every text that needs translating, once. Symbols such as "p" need none."""
    texts = dict.fromkeys((*sentences_in_dialogs(), *sentences_in_code()))
    return [text for text in texts if re.search("[A-Za-z]{2}", text)]


def sentences_in_dialogs() -> list[str]:
    """List the titles, labels and help, by building each dialog and recording what it asks for."""
    requested: list[str] = []
    recorder = mock.Mock(get=lambda text, _: requested.append(text) or text)
    with mock.patch.object(translation, "_in_use", lambda: recorder):
        for algorithm_class in ALGORITHMS:
            algorithm = algorithm_class()
            algorithm.displayName()
            algorithm.shortHelpString()
            list(algorithm.declare())
    return requested


def sentences_in_code() -> Iterator[str]:
    """Yield each constant that the source passes first to one of the `TRANSLATORS`."""
    paths = [*ROOT.glob("lsm_plugin/**/*.py"), *ROOT.glob("processing_provider/**/*.py")]
    for path in sorted(paths):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
                function_name = re.findall(r"\w+", ast.unparse(node.func))[-1]
                if function_name in TRANSLATORS:
                    yield node.args[0].value


def write(code: str, known: dict[str, str]) -> None:
    """Rewrite the .ts file of one language, keeping the `known` translations that still apply."""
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
