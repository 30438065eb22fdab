"""Sentences in the user's language."""

from collections.abc import Callable
from string import Formatter

THIN_SPACE = "\u202f"

_translate: Callable[[str], str] = str
_code = "en"


def translate_with(translate: Callable[[str], str], code: str) -> None:
    global _translate, _code
    _translate, _code = translate, code


def language_code() -> str:
    return _code


def format_number(value: object, form: str = ",.0f") -> str:
    """An Italian or a Pole would take a comma between thousands for a decimal one."""
    text = format(value, form)
    return text.replace(",", THIN_SPACE) if "," in form and _code != "en" else text


class _Formatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return format_number(value, format_spec)


def tr(template: str, /, **values: object) -> str:
    """Translate, then fill in. The values are never translated or taken as a template."""
    return _Formatter().vformat(_translate(template), (), values)


def tr_noop(template: str) -> str:
    """Marks a constant for the translators. `tr` translates it when it is used."""
    return template
