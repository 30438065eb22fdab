"""A folder for each toolbox group, and a file for each algorithm."""
