"""Figures, HTML and layer styles."""
