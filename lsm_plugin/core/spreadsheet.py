"""Keeps spreadsheets from running the text in our CSV files as formulas."""

import re

FORMULA = re.compile(r"\s*[=+\-@]")
NUMBER = re.compile(r"\s*[+-]?[\d.,]*\d([eE][+-]?\d+)?\s*[%°]?\s*")


def escape_formula(cell: str) -> str:
    """Put an apostrophe before text that starts like a formula. Signed numbers stay as they are."""
    return f"'{cell}" if FORMULA.match(cell) and not NUMBER.fullmatch(cell) else cell
