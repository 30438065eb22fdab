"""From an inventory to training points: reading it, sampling, and the guard against leakage."""
