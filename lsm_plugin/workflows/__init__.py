"""Jobs that chain several stages: `map`, comparisons, and models by type or by unit."""
