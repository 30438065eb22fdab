"""Finding and installing the Python packages that the plugin needs."""
