"""Depression filling, flow routing, the factors that come from flow, and slope units."""
