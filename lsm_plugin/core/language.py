"""Sentences in the user's language."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate  # noqa: PLW0603 - there is one language at a time
    _translate = translate


def say(template: str, /, **values: object) -> str:
    """Translate, then fill in. The values are never translated or taken as a template."""
    return _translate(template).format(**values)


def phrase(template: str) -> str:
    """Marks a constant for the translators. `say` translates it when it is used."""
    return template
