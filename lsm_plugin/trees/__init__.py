"""Tree ensembles as plain arrays, with fast prediction and exact SHAP values."""
