"""Landslide and stable points, and the ground they may come from."""
