"""Toolbox group: 5 Validation."""
