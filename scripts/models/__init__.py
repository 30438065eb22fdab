"""The shipped graphical models."""
