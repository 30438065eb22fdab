"""The user's language, from Qt Linguist's files in i18n/, which need no compiling."""

from functools import cache

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QXmlStreamReader

from ...lsm_plugin.core.files import RESOURCES

FOLDER = RESOURCES.parent / "i18n"


def translated(text: str) -> str:
    return _in_use().get(text, text)


def language() -> str:
    """English, unless there is a translation."""
    code = QgsApplication.locale()[:2]
    return code if (FOLDER / f"lsm_{code}.ts").is_file() else "en"


@cache
def _in_use() -> dict[str, str]:
    # QGIS itself changes its language only when it starts.
    return {} if language() == "en" else catalogue(language())


def catalogue(code: str) -> dict[str, str]:
    reader, source, found = QXmlStreamReader((FOLDER / f"lsm_{code}.ts").read_bytes()), "", {}
    while not reader.atEnd():
        if reader.readNext() == QXmlStreamReader.TokenType.StartElement:
            if reader.name() == "source":
                source = reader.readElementText()
            elif reader.name() == "translation" and (text := reader.readElementText()):
                found[source] = text
    return found
