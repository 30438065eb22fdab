"""Toolbox group: 3 Model."""
