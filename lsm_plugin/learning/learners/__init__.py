"""A module for each learner, and the catalogue that lists them."""
