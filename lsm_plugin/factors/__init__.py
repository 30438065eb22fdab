"""Factors: the rasters that a model learns from, and the stack that holds them on one grid."""
