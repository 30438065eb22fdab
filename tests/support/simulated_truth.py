"""The right answer for the simulated region."""

from helpers import read


def true_susceptibility(region):
    """What a perfect model of balanced samples would give."""
    odds = read(region / "true_susceptibility.tif")
    odds /= odds[read(region / "stack.tif", "slope") >= 3].mean()
    return odds / (1 + odds)
