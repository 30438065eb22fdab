"""One module for each learner."""
