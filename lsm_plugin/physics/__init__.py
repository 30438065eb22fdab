"""Physically based models: how far debris runs."""
