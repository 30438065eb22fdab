"""A surface interpolated from the readings of gauges."""
