"""Change seen from orbit."""
