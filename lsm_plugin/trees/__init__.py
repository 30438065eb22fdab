"""One representation of tree ensembles, and its kernels."""
