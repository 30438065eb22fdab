"""Learners, folds, tuning and the model file."""
