"""Grids, raster files and the tile runner."""
