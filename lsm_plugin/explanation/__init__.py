"""SHAP values at the samples and for every cell."""
