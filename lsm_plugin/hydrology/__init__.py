"""Depression filling, flow routing, wetness, half-basins and slope units."""
