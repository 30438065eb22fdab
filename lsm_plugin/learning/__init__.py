"""Training models: the training table, folds, tuning, factor selection and the model file."""
