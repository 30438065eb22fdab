"""Conditioning factors."""
