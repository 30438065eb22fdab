"""Sentences in the user's language."""

from collections.abc import Callable

_translate: Callable[[str], str] = str
_code = "en"


def translate_with(translate: Callable[[str], str], code: str) -> None:
    global _translate, _code
    _translate, _code = translate, code


def language_code() -> str:
    return _code


def say(template: str, /, **values: object) -> str:
    """Translate, then fill in. The values are never translated or taken as a template."""
    return _translate(template).format(**values)


def phrase(template: str) -> str:
    """Marks a constant for the translators. `say` translates it when it is used."""
    return template
