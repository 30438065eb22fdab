"""Explaining a model by SHAP values: at its samples, and for every cell of a map."""
