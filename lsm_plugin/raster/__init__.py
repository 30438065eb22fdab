"""Grids, stacks, burnt vectors and the tile runner."""
