"""Loads the translations for QGIS's language from Qt Linguist's files in i18n/, uncompiled.

Use the engine's `tr` for sentences, here as everywhere. It looks its template up with
`translate_verbatim`, and then fills in the values. Call `translate_verbatim` itself only for text
that is no template, such as a parameter's help, in which braces are ordinary characters.
"""

from functools import cache

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QXmlStreamReader

from ...lsm_plugin.core.folders import RESOURCES
from ...lsm_plugin.core.language import translate_with

FOLDER = RESOURCES.parent / "i18n"


def use_qgis_language() -> None:
    """Make the engine's `tr` speak the language that QGIS is set to."""
    translate_with(translate_verbatim, _language_code())


def translate_verbatim(text: str) -> str:
    """Return the translation of exactly this text, or the text itself if there is none."""
    return _in_use().get(text, text)


def catalogue(code: str) -> dict[str, str]:
    """Read a language's finished translations, by their English text."""
    reader = QXmlStreamReader((FOLDER / f"lsm_{code}.ts").read_bytes())
    translations = {}
    english = ""
    while not reader.atEnd():
        if reader.readNext() == QXmlStreamReader.TokenType.StartElement:
            if reader.name() == "source":
                english = reader.readElementText()
            elif reader.name() == "translation" and (text := reader.readElementText()):
                translations[english] = text
    return translations


def _language_code() -> str:
    """Return the code of QGIS's language, or 'en' if the plugin has no translation into it."""
    code = QgsApplication.locale()[:2]
    return code if (FOLDER / f"lsm_{code}.ts").is_file() else "en"


@cache
def _in_use() -> dict[str, str]:
    # It can be cached, since QGIS changes its language only when it starts.
    code = _language_code()
    return {} if code == "en" else catalogue(code)
