"""Satellite data: downloads from STAC catalogues, spectral indices, and change between dates."""
