"""Puts sentences and numbers into the user's language.

Everything that a user reads goes through `tr`, directly or by way of `InputError` and `Job`. The
engine has no translations of its own: the plugin supplies them with `translate_with`. This module
must load on Python 3.9.
"""

from collections.abc import Callable
from string import Formatter

THIN_SPACE = "\u202f"

_translate: Callable[[str], str] = str
_code = "en"


def translate_with(translate: Callable[[str], str], code: str) -> None:
    """Set the function that looks up translations, and its language's code, such as 'it'."""
    global _translate, _code
    _translate, _code = translate, code


def language_code() -> str:
    """Return the two-letter code of the language in use."""
    return _code


def format_number(value: object, form: str = ",.0f") -> str:
    """Format a value as `format` does, but outside English with spaces between thousands.

    An Italian or a Pole would take a comma between thousands for a decimal comma.
    """
    text = format(value, form)
    return text.replace(",", THIN_SPACE) if "," in form and _code != "en" else text


class _Formatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return format_number(value, format_spec)


def tr(template: str, /, **values: object) -> str:
    """Translate a constant template, then fill in its named values as `str.format` does.

    The values are never translated, and braces in them are safe.
    """
    return _Formatter().vformat(_translate(template), (), values)


def tr_noop(template: str) -> str:
    """Mark a constant for the translators, and return it unchanged. Pass it to `tr` later."""
    return template
