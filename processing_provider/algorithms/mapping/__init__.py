"""Toolbox group: 4 Map."""
