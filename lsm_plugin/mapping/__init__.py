"""From a model to a classified map."""
