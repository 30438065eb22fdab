"""Factor rasters that other programs wrote: finding their fill values, kinds and units.

This plugin's own rasters state all three in their metadata. Others must be judged by their names
and cells. `Band.foreign` marks a band that has not been judged yet.
"""
