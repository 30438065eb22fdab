"""The source of the graphical models in resources/models. build_models.py writes them."""
