"""Checks of an inventory and its factors, before a model is trained on them."""
