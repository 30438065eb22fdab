"""Toolbox group: 2 Samples."""
