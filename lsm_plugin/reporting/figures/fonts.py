"""Installed fonts for the scripts that matplotlib's own font lacks, such as Chinese or Sinhala."""

from contextlib import suppress
from functools import cache

from matplotlib.font_manager import FontEntry, FontProperties, findSystemFonts, fontManager
from matplotlib.ft2font import FT2Font


def fallback_families(text: str) -> list[str]:
    """Name the installed font families that draw what the default font cannot.

    The list is empty if the default font has every character, or if no other font does.
    """
    missing = {ord(character) for character in text if character.isprintable()}
    missing -= _characters(fontManager.findfont(FontProperties()))
    families = []
    for font in _installed_fonts() if missing else ():
        with suppress(OSError, RuntimeError):  # removed or damaged since it was listed
            if covered := missing & FT2Font(font.fname).get_charmap().keys():
                families.append(font.name)
                missing -= covered
        if not missing:
            break
    return families


@cache
def _characters(path: str) -> frozenset[int]:
    return frozenset(FT2Font(path).get_charmap())


def _installed_fonts() -> list[FontEntry]:
    """List the installed fonts, with the plain sans-serif ones first."""
    # matplotlib lists the fonts once, and would never see one that the user installs for us.
    for path in set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}:
        with suppress(OSError, RuntimeError):  # such as a font of bitmaps
            fontManager.addfont(path)
    # A last-resort font claims every character, and draws it as a box.
    fonts = [font for font in fontManager.ttflist if "LastResort" not in font.name.replace(" ", "")]
    return sorted(
        fonts,
        key=lambda font: (
            (font.style, font.weight) != ("normal", 400),
            "Sans" not in font.name,
            font.name,
        ),
    )
