"""Checks on a DEM, and the factors that come from a window of heights."""
