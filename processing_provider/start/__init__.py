"""Toolbox group: Start here."""
