"""Toolbox group: 1 Factors."""
