"""Vector features and tables: reading them, burning them onto a grid, and distances to them."""
