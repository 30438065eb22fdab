"""Tests of a finished map."""
