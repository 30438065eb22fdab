"""Toolbox group 6: Report."""
