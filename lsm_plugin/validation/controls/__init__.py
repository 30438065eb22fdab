"""The checks of `robustness`, after section 4.7 of the Italian paper."""
