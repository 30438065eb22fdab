"""The simulated region, whose true susceptibility is known."""
