"""The five susceptibility classes, whose codes run from 1 (Very low) to 5 (Very high)."""

from ..core.language import tr_noop

CLASS_NAMES = (
    tr_noop("Very low"),
    tr_noop("Low"),
    tr_noop("Moderate"),
    tr_noop("High"),
    tr_noop("Very high"),
)
CLASS_COLOURS = ("#2c7bb6", "#abd9e9", "#ffffbf", "#fdae61", "#d7191c")  # ColorBrewer RdYlBu
CLASS_COUNT = len(CLASS_NAMES)
"""The number of classes."""
HIGH = 4
"""The code of the class High. Codes from here up are reported as "High + Very high"."""

# Slope units are ranked against each other, so their classes get names and colours of their own.
# Otherwise the class of a unit would be mistaken for that of the cells in it.
UNIT_CLASS_NAMES = (
    tr_noop("Very low among units"),
    tr_noop("Low among units"),
    tr_noop("Moderate among units"),
    tr_noop("High among units"),
    tr_noop("Very high among units"),
)
UNIT_CLASS_COLOURS = ("#edf8fb", "#b3cde3", "#8c96c6", "#8856a7", "#810f7c")  # ColorBrewer BuPu
